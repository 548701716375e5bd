//! Why one candidate is false.

use std::ops::ControlFlow;

use krakoku_grid::{Candidate, NameError, Query, Solutions, Stoppable};
use krakoku_step::{Note, Report, Status};

use crate::State;
use crate::diagnosis::mistakes_report;

/// Reads a candidate as people name a false one: `7r5c6`, `r5c6<>7`, `-7 r5c6` or `(7)r5c6`.
///
/// ```
/// assert_eq!(krakoku_solver::read_candidate("r5c6 <> 7")?, "7r5c6".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the text names no candidate.
pub fn read_candidate(text: &str) -> Result<Candidate, NameError> {
    let bare = text.replace([' ', '(', ')'], "");
    let inequality = ["<>", "!=", "≠"]
        .into_iter()
        .find_map(|sign| bare.split_once(sign));
    let name = match inequality {
        Some((cell, digit)) => format!("{digit}{cell}"),
        None => bare.trim_start_matches('-').to_owned(),
    };
    // The second try fails too, and quotes the text as it was typed.
    name.parse().or_else(|_| text.parse())
}

impl State {
    /// The simplest one step that makes a candidate false. If there is none, a [`Note`] says why:
    /// the candidate may be true, or absent, or out of reach of the techniques in use.
    ///
    /// ```
    /// use krakoku_solver::{Note, Solver, Technique};
    ///
    /// let golden_nugget = Solver::default().start(&Technique::Exocet.example());
    /// let report = golden_nugget.why("3r7c9".parse()?);
    /// assert_eq!(report.steps[0].technique(), Technique::Exocet);
    ///
    /// let right = "7r1c1".parse()?;
    /// assert_eq!(golden_nugget.why(right).notes, [Note::TrueCandidate(right)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn why(&self, candidate: Candidate) -> Report {
        if self.has_no_solution() {
            return mistakes_report(self.position());
        }
        if let Some(note) = self.why_not_removable(candidate) {
            return Report {
                notes: vec![note],
                ..self.report(Status::NotFound, Stoppable::Continue(()))
            };
        }
        let mut steps = Vec::new();
        let mut report = self.find_each(Query::new().target(candidate), |step| {
            steps.push(step);
            ControlFlow::Break(())
        });
        let is_complete = !matches!(report.status, Status::Timeout | Status::Cancelled);
        if steps.is_empty() && is_complete {
            report.notes.push(Note::OutOfReach(candidate));
        }
        Report {
            steps,
            exocets: Vec::new(),
            ..report
        }
    }

    /// Why no step of any technique can remove a candidate, or `None` if it is a false one.
    ///
    /// This tries the candidate by brute force. It only decides what to tell the user, and no step
    /// depends on it.
    pub fn why_not_removable(&self, candidate: Candidate) -> Option<Note> {
        let position = self.position();
        if !position.marks().contains(candidate) {
            return Some(Note::NoSuchCandidate(candidate));
        }
        if position.filled().contains(candidate.cell()) {
            return Some(Note::AlreadyPlaced(candidate));
        }
        let mut trial = *position;
        trial.place(candidate);
        match trial.solutions() {
            Solutions::None => None,
            _ if self.flaw().is_none() => Some(Note::TrueCandidate(candidate)),
            _ => Some(Note::PossibleCandidate(candidate)),
        }
    }
}

#[cfg(test)]
mod tests {
    use krakoku_testdata::parse;

    use super::*;

    #[test]
    fn a_candidate_is_read_in_each_spelling() {
        for text in [
            "7r5c6",
            "r5c6<>7",
            "R5C6 <> 7",
            "-7 r5c6",
            "(7)r5c6",
            "r5c6≠7",
        ] {
            assert_eq!(
                read_candidate(text),
                Ok(parse::<Candidate>("7r5c6")),
                "{text}"
            );
        }
        assert!(
            read_candidate("r5c6<>0")
                .unwrap_err()
                .to_string()
                .contains("r5c6<>0")
        );
    }
}
