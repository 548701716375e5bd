//! Checks an answer in which the whole proof is marked.
//!
//! A cell or a house whose candidates are all marked is a truth of the learner's proof. To see what
//! technique those truths make, they are put on an empty grid, where a finder can find nothing else.

use std::ops::ControlFlow;

use krakoku_grid::{
    CandidateSet, Cell, CellSet, Deduction, Element, Pattern, Position, Query, TruthSet,
};
use krakoku_solver::Solver;

use super::{faults, phrases, requirements};
use crate::lesson::Form;
use crate::{Answer, Lesson, Marking, Verdict};

/// So many of the patterns among the marks are looked at, for each candidate that is removed.
const MOST_PATTERNS: usize = 500;

/// The marks of a chain's detour that are never held against it.
const SHORT_DETOUR: usize = 6;

pub(super) fn check(lesson: &Lesson, position: &Position, answer: &Answer) -> Verdict {
    let deduction = Deduction {
        truths: marked_truths(lesson.marking(), position, answer),
        ..answer.claim()
    };
    let follows = |candidate| {
        let further = Deduction::eliminating(CandidateSet::of(candidate), deduction.truths);
        faults::is_proven(position, &further)
    };
    if !faults::is_proven(position, &deduction) {
        // A pattern that removes something has no false link, and is only asked for too much.
        let does_nothing = !answer.eliminations.iter().any(follows);
        let false_link = || faults::false_link(lesson, position, answer, deduction.truths);
        return requirements::first_unmet(lesson, position, answer)
            .or_else(|| does_nothing.then(false_link).flatten())
            .unwrap_or_else(|| faults::counterexample(position, &deduction));
    }

    let alone = alone_on_a_grid(position, deduction.truths);
    let victims = deduction.falsified() & position.live();
    let marks = answer.pattern - answer.placements;
    let Some(spare) = least_spare(&lesson.finder(), &alone, marks, victims) else {
        return other_technique(lesson, &alone, victims);
    };
    if !may_be_spared(lesson, position, answer, spare) {
        return requirements::first_unmet(lesson, position, answer).unwrap_or_else(|| {
            Verdict::wrong(format!("You have marked more than the {}.", lesson.name))
        });
    }
    let missed = (position.live() - victims).filter(follows);
    phrases::right(answer, missed, spare)
}

/// A chain may be longer than it need be. But a learner who marks most candidates of its digits, and
/// needs few of them, has not picked it out.
fn may_be_spared(
    lesson: &Lesson,
    position: &Position,
    answer: &Answer,
    spare: CandidateSet,
) -> bool {
    let of_its_digits = CandidateSet::product(answer.pattern.digits(), CellSet::full());
    let unmarked = (of_its_digits & position.live()) - answer.pattern;
    match lesson.form {
        Form::AnySize(_) => spare.len() <= SHORT_DETOUR || answer.pattern.len() <= unmarked.len(),
        _ => spare.is_empty(),
    }
}

/// The cells, and the digits in houses, that have no candidate but those that are marked.
fn marked_truths(marking: Marking, position: &Position, answer: &Answer) -> TruthSet {
    let pattern = answer.pattern & position.live();
    if marking == Marking::Cells {
        return TruthSet::of_cells(pattern.cells());
    }
    // A candidate that the learner places need not be marked as a part of the pattern too.
    let marked = pattern | answer.placements;
    let touched = TruthSet::from_iter(marked.iter().flat_map(|mark| mark.truths()));
    touched.filter(|truth| (truth.candidates() & position.live()).is_subset(marked))
}

/// The empty grid, in which these truths have only the candidates that they have in the position.
fn alone_on_a_grid(position: &Position, truths: TruthSet) -> Position {
    let removed = truths.candidates() - position.live();
    Position::new(&[None; Cell::COUNT], CellSet::EMPTY, removed)
        .expect("it has every candidate that the position has")
}

/// Of the finder's steps that remove one of the victims, the one that leaves the fewest marks spare.
/// It gives those marks.
fn least_spare(
    finder: &Solver,
    alone: &Position,
    marks: CandidateSet,
    victims: CandidateSet,
) -> Option<CandidateSet> {
    let state = finder.start(alone);
    let mut least: Option<CandidateSet> = None;
    for victim in victims {
        let mut count = 0;
        state.find_each(Query::new().target(victim).every_pattern(), |step| {
            let spare = marks - step.deduction().truths.candidates();
            least = least.into_iter().chain([spare]).min_by_key(|it| it.len());
            count += 1;
            if count == MOST_PATTERNS || least == Some(CandidateSet::EMPTY) {
                return ControlFlow::Break(());
            }
            ControlFlow::Continue(())
        });
        if least == Some(CandidateSet::EMPTY) {
            break;
        }
    }
    least
}

/// The verdict on marks that prove their conclusions in another way than the lesson's.
fn other_technique(lesson: &Lesson, alone: &Position, victims: CandidateSet) -> Verdict {
    let mut name = None;
    if let Some(victim) = victims.first() {
        let state = Solver::default().start(alone);
        state.find_each(Query::new().target(victim), |step| {
            name = Some(step.name());
            ControlFlow::Break(())
        });
    }
    phrases::other_technique(lesson.name, name.as_deref())
}
