//! The answer to a question, and the forms in which it can be had.

use std::io;

use krakoku_collect::{Measure, Measured};
use krakoku_explain::json::{Origin, Writer};
use krakoku_render::Listing;
use krakoku_solver::{Position, Report, Step};

use crate::error::Error;
use crate::puzzle::Puzzle;

/// What the command line calls a position that is written out, and not in a file.
const SOURCE: &str = "<argument>";

/// A report, with what is needed to write it.
#[derive(Clone, Debug)]
pub struct Answer {
    /// The puzzle that was asked about.
    pub puzzle: Puzzle,
    /// What was found.
    pub report: Report,
    /// How its steps are written.
    pub listing: Listing,
    /// Only a rating has this list, which may be empty.
    pub(crate) measures: Option<Vec<(Measure, Measured)>>,
}

impl Answer {
    /// The JSON record that the command line writes, without the line's end.
    pub fn record(&self) -> String {
        let mut bytes = Vec::new();
        self.write_record(&mut bytes)
            .expect("writing to memory cannot fail");
        bytes.pop();
        String::from_utf8(bytes).expect("JSON is UTF-8")
    }

    /// The steps as a post for the forums.
    pub fn forum(&self) -> String {
        krakoku_render::forum(&self.report, &self.listing).to_string()
    }

    /// The figure of the step with this index, counted from 0.
    ///
    /// # Errors
    /// If there is no such step.
    pub fn svg(&self, index: usize) -> Result<String, Error> {
        let (position, step) = self.step(index)?;
        let title = &self.puzzle.label;
        Ok(krakoku_render::svg(&position, Some(step), title))
    }

    /// The step with this index, and the position to which it applies.
    ///
    /// # Errors
    /// If there is no such step.
    pub fn step(&self, index: usize) -> Result<(Position, &Step), Error> {
        let count = self.report.steps.len();
        let missing = || Error::new(format!("no step has the index {index}; there are {count}"));
        self.report.walk().nth(index).ok_or_else(missing)
    }

    fn write_record(&self, out: &mut Vec<u8>) -> io::Result<()> {
        let mut origin = Origin::new(SOURCE, self.puzzle.line);
        origin.label = &self.puzzle.label;
        let mut writer = Writer::start(out, &origin, &self.puzzle.position)?;
        if let Some(measures) = &self.measures {
            let timed_out = measures
                .iter()
                .filter(|(_, value)| *value == Measured::TimedOut);
            let timed_out = Vec::from_iter(timed_out.map(|(measure, _)| measure.id()));
            writer.measures(
                measures.iter().map(|(it, value)| (it.id(), value)),
                &timed_out,
            )?;
            writer.finish_rating(&self.report)
        } else {
            let is_long = self.listing.long_notation;
            writer.long_notation(is_long).finish(&self.report)
        }
    }
}
