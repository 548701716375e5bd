//! Judges a learner's answer in two parts: do the conclusions follow from the marks, and are the
//! marks the lesson's technique? The independent checker decides the first, and the solver's own
//! finder the second.

mod exocet;
mod faults;
mod marked;
mod outlined;
mod phrases;
mod requirements;
mod single;

use krakoku_grid::Position;

use crate::lesson::Form;
use crate::{Answer, Lesson, Marking, Outcome, Verdict};

impl Lesson {
    /// Judges what a learner has marked in a position.
    pub fn check(&self, position: &Position, answer: &Answer) -> Verdict {
        let conclusions = answer.eliminations | answer.placements;
        let absent = (conclusions - position.live()) | (answer.pattern - position.marks());
        if let Some(absent) = absent.first() {
            return faults::no_such_candidate(position, absent);
        }
        if let Form::Single(kind) = self.form {
            return single::check(self, kind, position, answer);
        }
        if answer.pattern.is_empty() {
            return Verdict::new(Outcome::Unfinished, "Mark the pattern too.");
        }
        if conclusions.is_empty() {
            let reason = "Now mark what follows: a candidate to remove, or a digit to place.";
            return Verdict::new(Outcome::Unfinished, reason);
        }

        let mut answer = *answer;
        if self.marking() == Marking::Cells {
            answer.pattern = position.marks_in(answer.pattern.cells());
        }
        match self.form {
            Form::Outline => outlined::check(self, position, &answer),
            _ => marked::check(self, position, &answer),
        }
    }
}
