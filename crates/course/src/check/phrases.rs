//! The sentences that several checks share.

use krakoku_explain::evidence::words;
use krakoku_grid::{Candidate, CandidateSet, Digit, House};

use crate::{Answer, Outcome, Verdict};

/// A remark names up to so many candidates. More are only shown on the board.
const MOST_NAMED: usize = 4;

/// Such as "a 7" or "an 8".
pub(super) fn a_digit(digit: Digit) -> String {
    let article = if digit.get() == 8 { "an" } else { "a" };
    format!("{article} {digit}")
}

/// Such as "7 in r1c2 and 3 in r4c4".
pub(super) fn candidates(candidates: CandidateSet) -> String {
    let one = |it: Candidate| format!("{} in {}", it.digit(), it.cell());
    words::list(candidates.iter().map(one))
}

/// Such as "1 cell" or "3 cells".
pub(super) fn counted(count: usize, singular: &str, plural: &str) -> String {
    format!("{count} {}", if count == 1 { singular } else { plural })
}

/// The verdict on a right answer. It could have removed the `missed` candidates too, and did not
/// need its `spare` marks. A learner who has placed a digit is not told of more to remove.
pub(super) fn right(answer: &Answer, missed: CandidateSet, spare: CandidateSet) -> Verdict {
    let named = |set: CandidateSet| match set.len() {
        ..=MOST_NAMED => candidates(set),
        count => format!("the {count} candidates that are boxed"),
    };
    let (reason, shown) = if !missed.is_empty() && answer.placements.is_empty() {
        (format!("Right. It also removes {}.", named(missed)), missed)
    } else if !spare.is_empty() {
        (
            format!("Right. It also holds without {}.", named(spare)),
            spare,
        )
    } else {
        (String::from("Right."), CandidateSet::EMPTY)
    };
    Verdict::new(Outcome::Right, reason).showing(shown)
}

/// The verdict on sound reasoning by another technique than the `wanted` one.
pub(super) fn other_technique(wanted: &str, found: Option<&str>) -> Verdict {
    let found = found.map_or_else(String::new, |name| format!(" ({name})"));
    let reason =
        format!("That is sound, but it is another technique{found}. Now find the {wanted}.");
    Verdict::new(Outcome::OtherTechnique, reason)
}

/// The verdict on an answer that has overlooked a candidate.
pub(super) fn also_holds(overlooked: Candidate, consequence: &str) -> Verdict {
    let (cell, a_digit) = (overlooked.cell(), a_digit(overlooked.digit()));
    Verdict::wrong(format!("{cell} also holds {a_digit}, so {consequence}."))
        .showing(CandidateSet::of(overlooked))
}

pub(super) fn not_covered(overlooked: Candidate, house: House) -> Verdict {
    also_holds(
        overlooked,
        &format!("{} is not covered", words::house(house)),
    )
}
