//! Checks an answer in which only the [outline] of the pattern is marked. The finder lists the
//! patterns of the position, and those with this outline supply the rest of the proof.

use std::ops::ControlFlow;

use krakoku_grid::{CandidateSet, Deduction, Pattern, Position, Query, TruthSet};
use krakoku_solver::{Assumption, Step, Technique};

use super::{faults, phrases, requirements};
use crate::outline::outline;
use crate::{Answer, Lesson, Verdict};

pub(super) fn check(lesson: &Lesson, position: &Position, answer: &Answer) -> Verdict {
    let mut proof = answer.claim();
    // What each of the pattern's rules makes false, the plainest rule first.
    let mut by_rule = Vec::new();
    let state = lesson.finder().start(position);
    state.find_each(Query::new().every_pattern(), |step| {
        if has_marked_outline(&step, position, answer) {
            let deduction = step.deduction();
            proof.truths |= deduction.truths;
            proof.deadly.extend(&deduction.deadly);
            by_rule.push(deduction.falsified());
        }
        ControlFlow::Continue(())
    });
    proof.deadly.sort();
    proof.deadly.dedup();

    if by_rule.is_empty() {
        return requirements::first_unmet(lesson, position, answer)
            .unwrap_or_else(|| no_such_pattern(lesson, position, answer));
    }
    if !faults::is_proven(position, &proof) {
        let fault = faults::counterexample(position, &proof);
        let reason = format!("You have found the pattern. {}", fault.reason);
        return Verdict { reason, ..fault };
    }
    // An exocet has many more rules than its lesson teaches, so only the learner's own is completed.
    let claimed = proof.falsified();
    let own_rule = by_rule.into_iter().find(|it| it.intersects(claimed));
    let missed = (own_rule.unwrap_or_default() & position.live()) - claimed;
    phrases::right(answer, missed, CandidateSet::EMPTY)
}

/// Whether the marks are the step's outline. They may also have other cells of its proof, as the
/// subset of a unique rectangle is, and filled cells.
fn has_marked_outline(step: &Step, position: &Position, answer: &Answer) -> bool {
    let marked = answer.pattern.cells();
    let of_proof = step.deduction().truths.candidates() & position.live();
    outline(step).is_some_and(|outline| {
        let allowed = outline | of_proof.cells() | position.filled();
        outline.is_subset(marked) && marked.is_subset(allowed)
    })
}

fn no_such_pattern(lesson: &Lesson, position: &Position, answer: &Answer) -> Verdict {
    let of_cells = Deduction {
        truths: TruthSet::of_cells(answer.pattern.cells() - position.filled()),
        ..answer.claim()
    };
    let technique = lesson.selection().techniques()[0];
    let rests_on_its_cells = technique.assumption() == Assumption::Nothing
        && ![Technique::Exocet, Technique::Fireworks].contains(&technique);
    if faults::is_proven(position, &of_cells) {
        phrases::other_technique(lesson.name, None)
    } else if rests_on_its_cells {
        faults::counterexample(position, &of_cells)
    } else {
        let name = lesson.name;
        Verdict::wrong(format!(
            "These cells are no {name} from which anything follows."
        ))
    }
}
