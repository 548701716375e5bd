//! Checks a digit that a learner has placed as a single.

use krakoku_explain::evidence::words;
use krakoku_grid::{Candidate, CandidateSet, HouseKind, Pattern, Position, Truth, TruthKind};
use krakoku_solver::basics::SingleKind;

use super::phrases;
use crate::lesson::Form;
use crate::singles::singles;
use crate::{Answer, Lesson, Outcome, Verdict, lessons};

pub(super) fn check(
    lesson: &Lesson,
    kind: SingleKind,
    position: &Position,
    answer: &Answer,
) -> Verdict {
    let Some(placed) = answer.placements.single() else {
        return Verdict::new(Outcome::Unfinished, "Put one digit in a cell.");
    };
    let mut singles = singles(position).into_iter();
    match singles.find(|(_, step)| step.deduction().placements.contains(placed)) {
        Some((easiest, _)) if easiest <= kind => {
            phrases::right(answer, CandidateSet::EMPTY, CandidateSet::EMPTY)
        }
        Some((easiest, _)) => {
            let other = lessons().find(|it| it.form == Form::Single(easiest));
            phrases::other_technique(lesson.name, other.map(|it| it.name))
        }
        None => not_alone(kind, position, placed),
    }
}

/// Names the rivals of a candidate, in the cell or the house that the learner most likely means.
fn not_alone(kind: SingleKind, position: &Position, placed: Candidate) -> Verdict {
    let rivals = |truth: Truth| (truth.candidates() & position.live()).without(placed);
    let truths = placed.truths().into_iter();
    let meant = truths.filter(|&truth| argues_from(kind, truth));
    let truth = meant.min_by_key(|&truth| rivals(truth).len());
    let truth = truth.expect("each kind argues from one of a candidate's truths");

    let rivals = rivals(truth);
    let (digit, cell) = (placed.digit(), placed.cell());
    let reason = match truth.kind() {
        TruthKind::Cell(_) => {
            let others = words::list(rivals.digits());
            format!("{cell} has other candidates too: nothing rules out {others}.")
        }
        TruthKind::House(_, house) => {
            let house = words::house(house);
            let others = words::list(rivals.iter().map(Candidate::cell));
            format!("The {digit} of {house} could also go in {others}.")
        }
    };
    Verdict::wrong(reason).showing(rivals)
}

fn argues_from(kind: SingleKind, truth: Truth) -> bool {
    let TruthKind::House(_, house) = truth.kind() else {
        return kind == SingleKind::Naked;
    };
    match kind {
        SingleKind::FullHouse => true,
        SingleKind::HiddenInBox => house.kind() == HouseKind::Box,
        SingleKind::HiddenInLine => house.kind() != HouseKind::Box,
        SingleKind::Naked => false,
    }
}
