//! Says why a position has no solution.

use krakoku_grid::{CandidateSet, Mistake, Position, Solutions};
use krakoku_step::{Note, Report, Status};

/// A player may strike out a right digit by mistake, and perhaps a second. Notes that lack so many
/// right digits were never meant to be complete.
const FEWEST_GAPS_OF_PARTIAL_NOTES: usize = 3;

/// The report for a position that has no solution, with a note on the likely cause.
pub(crate) fn no_solution_report(position: &Position) -> Report {
    Report {
        notes: Vec::from_iter(diagnose(position)),
        ..Report::new(position, Status::NoSolution)
    }
}

/// As [`no_solution_report`], with the player's mistakes.
pub(crate) fn mistakes_report(position: &Position) -> Report {
    let mut report = no_solution_report(position);
    report.mistakes = Mistake::all_in(position);
    if !report.mistakes.is_empty() {
        // The mistakes name the wrong digits for certain.
        report
            .notes
            .retain(|note| !matches!(note, Note::SuspectDigits { .. }));
    }
    report
}

fn diagnose(position: &Position) -> Option<Note> {
    match position.keeping(position.filled()).solutions() {
        Solutions::None => Some(suspect_digits(position)),
        Solutions::One(solution) => {
            let gaps = (position.removed() & solution.candidates()).len();
            (gaps >= FEWEST_GAPS_OF_PARTIAL_NOTES).then_some(Note::PartialNotes(gaps))
        }
        Solutions::Several(_) => None,
    }
}

/// Leaves out each filled cell in turn.
fn suspect_digits(position: &Position) -> Note {
    let mut leaving_one = CandidateSet::EMPTY;
    let mut leaving_several = CandidateSet::EMPTY;
    for digit in position.marks_in(position.filled()) {
        let others = position.filled().without(digit.cell());
        match position.keeping(others).solutions() {
            Solutions::None => {}
            Solutions::One(_) => leaving_one.insert(digit),
            Solutions::Several(_) => leaving_several.insert(digit),
        }
    }
    Note::SuspectDigits {
        leaving_one,
        leaving_several,
    }
}
