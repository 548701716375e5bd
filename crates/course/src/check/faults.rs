//! Why a conclusion does not follow from some marks, whatever the technique.

use krakoku_explain::evidence::words;
use krakoku_grid::{
    Budget, Candidate, CandidateSet, Deduction, Position, Truth, TruthKind, TruthSet,
};
use krakoku_proof::Checker;

use super::phrases;
use crate::lesson::Form;
use crate::{Answer, Lesson, Marking, Verdict};

/// A learner's proof takes a few hundred picks. One that takes this many has most of the board.
const MOST_PICKS: u64 = 1_000_000;

/// A counterexample of more candidates is only shown on the board.
const MOST_PICKS_NAMED: usize = 5;

fn checker() -> Checker {
    Checker::new(Budget::UNLIMITED).most_picks(MOST_PICKS)
}

pub(super) fn is_proven(position: &Position, deduction: &Deduction) -> bool {
    checker().check(position, deduction).is_ok()
}

/// One way to pick from each of the sets with no two picks in conflict.
pub(super) fn way_to_meet(sets: &[CandidateSet], allowed: CandidateSet) -> Option<CandidateSet> {
    checker().way_to_meet(sets, allowed).ok().flatten()
}

/// A conclusion that can be wrong although each of the sets has a true candidate, with those.
fn escape(sets: &[CandidateSet], claim: &Deduction) -> Option<(Candidate, CandidateSet)> {
    let if_true = claim.eliminations.iter().map(|it| (it, it.conflicts()));
    let if_false = claim.placements.iter().map(|it| (it, CandidateSet::of(it)));
    if_true
        .chain(if_false)
        .find_map(|(conclusion, barred)| Some((conclusion, way_to_meet(sets, !barred)?)))
}

/// Shows how the pattern can be filled with a conclusion wrong.
pub(super) fn counterexample(position: &Position, deduction: &Deduction) -> Verdict {
    let of_truths = deduction.truths.iter().map(Truth::candidates);
    let guardians = |&deadly: &CandidateSet| position.marks_in(deadly.cells()) - deadly;
    let sets = of_truths.chain(deduction.deadly.iter().map(guardians));
    let sets = Vec::from_iter(sets.map(|set| set & position.marks()));
    let Some((conclusion, picks)) = escape(&sets, deduction) else {
        return Verdict::wrong("There are too many marks to check. Keep only the pattern.");
    };

    let (digit, cell) = (conclusion.digit(), conclusion.cell());
    let doubt = if deduction.eliminations.contains(conclusion) {
        format!("{cell} can still be {digit}")
    } else {
        format!("{cell} need not be {digit}")
    };
    let others = (picks & position.live()).without(conclusion);
    let reason = match others.len() {
        0 => format!("Your marks do not decide it: {doubt}."),
        1..=MOST_PICKS_NAMED => {
            let others = phrases::candidates(others);
            format!("Your marks do not decide it: {doubt}, with {others}.")
        }
        _ => format!("Your marks do not decide it: {doubt}, with the digits that are boxed."),
    };
    Verdict::wrong(reason).showing(others.with(conclusion))
}

/// Finds a cell or a house that the learner has taken to be fully marked, and is not.
///
/// That is one which the proof would need if its unmarked candidates were gone. If there is none, it
/// is one through a mark that lies in none of the marked truths.
pub(super) fn false_link(
    lesson: &Lesson,
    position: &Position,
    answer: &Answer,
    marked_truths: TruthSet,
) -> Option<Verdict> {
    if lesson.marking() == Marking::Cells {
        return None;
    }
    let pattern = (answer.pattern | answer.placements) & position.live();
    let marked = |truth: Truth| truth.candidates() & pattern;
    let unmarked = |truth: Truth| (truth.candidates() & position.live()) - pattern;

    // A truth with a victim in it would only beg the question.
    let touched = TruthSet::from_iter(pattern.iter().flat_map(Candidate::truths)) - marked_truths;
    let touched = touched.filter(|truth| !unmarked(truth).intersects(answer.eliminations));
    let mut doubtful = Vec::from_iter(touched);
    doubtful.sort_by_key(|&truth| (marked(truth).len() < 2, unmarked(truth).len()));

    let would_prove = |assumed: TruthSet| {
        let sets = Vec::from_iter((assumed | marked_truths).iter().map(marked));
        escape(&sets, &answer.claim()).is_none()
    };
    let mut assumed = touched.filter(|truth| marked(truth).len() >= 2);
    if would_prove(assumed) {
        for &truth in doubtful.iter().rev() {
            if would_prove(assumed.without(truth)) {
                assumed.remove(truth);
            }
        }
    } else {
        let stray = pattern - marked_truths.candidates();
        assumed = touched.filter(|truth| truth.candidates().intersects(stray));
    }

    let truth = doubtful.into_iter().find(|&it| assumed.contains(it))?;
    let overlooked = unmarked(truth).first()?;
    let consequence = match (truth.kind(), lesson.form) {
        (TruthKind::Cell(_), _) => String::from("that cell is no strong link"),
        (TruthKind::House(_, house), Form::AnySize(_)) => {
            format!("{} is no strong link", words::house(house))
        }
        (TruthKind::House(_, house), _) => return Some(phrases::not_covered(overlooked, house)),
    };
    Some(phrases::also_holds(overlooked, &consequence))
}

/// The verdict on a mark where the position has no candidate.
pub(super) fn no_such_candidate(position: &Position, absent: Candidate) -> Verdict {
    let (digit, cell) = (absent.digit(), absent.cell());
    if position.filled().contains(cell) {
        return Verdict::wrong(format!("{cell} is filled already."));
    }
    let placed = position.marked(digit) & position.filled() & cell.peers();
    let Some(blocker) = placed.first() else {
        return Verdict::wrong(format!("{cell} has no candidate {digit}."));
    };
    let shared = (blocker.house_set() & cell.house_set()).first();
    let house = words::house(shared.expect("peers share a house"));
    let a_digit = phrases::a_digit(digit);
    let reason = format!("{cell} cannot be {digit}: {house} has {a_digit} in {blocker} already.");
    Verdict::wrong(reason).showing(CandidateSet::of(Candidate::new(digit, blocker)))
}
