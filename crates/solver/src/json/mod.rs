//! The JSON of schema 1: one record a line. The stored form has types of its own, so that it stays fixed
//! while the others grow.
//!
//! ```
//! use krakoku_solver::Solver;
//! use krakoku_solver::json::{Origin, Saved, Writer};
//!
//! let puzzle = "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........".parse()?;
//! let report = Solver::default().solve(&puzzle);
//!
//! let mut line = Vec::new();
//! Writer::start(&mut line, &Origin::new("example", 1), &puzzle)?.finish(&report)?;
//!
//! let saved: Saved = str::from_utf8(&line)?.parse()?;
//! assert_eq!(saved.verify(None)?, report.steps.len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod escape;
mod exocet;
mod names;
mod net;
mod saved;
mod step;

use std::collections::BTreeMap;
use std::io::{self, Write};

use krakoku_grid::{Pattern, Position};
use serde::Serialize;

#[doc(hidden)]
pub use self::escape::{is_layout_control, write_escaped};
use self::exocet::ExocetRecord;
use self::names::Text;
pub use self::saved::{ReadError, Saved, VerifyError};
use self::step::StepRecord;
use crate::{Difficulty, Mistake, Report, Step};

/// The version of the format.
pub const SCHEMA: u32 = 1;

/// The JSON Schema of a record.
pub const JSON_SCHEMA: &str = include_str!("schema.json");

/// Where a position came from.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Origin<'a> {
    /// The name of its file.
    pub source: &'a str,
    /// Its first line there, counted from 1.
    pub line: u64,
    /// The id or comment that came with it.
    pub label: &'a str,
}

impl<'a> Origin<'a> {
    /// A line of a file, with no label.
    pub fn new(source: &'a str, line: u64) -> Self {
        Self {
            source,
            line,
            label: "",
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum MistakeRecord {
    Placed(&'static str),
    Removed(&'static str),
}

impl From<&Mistake> for MistakeRecord {
    fn from(mistake: &Mistake) -> Self {
        match mistake {
            Mistake::Placed(candidate) => Self::Placed(candidate.name()),
            Mistake::Removed(candidate) => Self::Removed(candidate.name()),
        }
    }
}

/// Writes one record, step by step if need be, so that a long listing need not be held.
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    long_notation: bool,
    steps: usize,
}

impl<W: Write> Writer<W> {
    /// Begins the record of a position.
    ///
    /// # Errors
    /// Those of `out`, as for every method here.
    pub fn start(out: W, origin: &Origin<'_>, position: &Position) -> io::Result<Self> {
        let mut writer = Self::open(out, origin)?;
        writer.field("position", &Text(position.library_line()))?;
        Ok(writer)
    }

    /// Writes the whole record of an input that could not be read.
    pub fn error(out: W, origin: &Origin<'_>, message: &str) -> io::Result<()> {
        let mut writer = Self::open(out, origin)?;
        writer.field("error", message)?;
        writer.close("error")
    }

    /// Writes chains in the long form, not in Eureka.
    #[must_use]
    pub fn long_notation(self, long_notation: bool) -> Self {
        Self {
            long_notation,
            ..self
        }
    }

    /// Adds a step.
    pub fn step(&mut self, step: &Step) -> io::Result<()> {
        self.out.write_all(if self.steps == 0 {
            b",\"steps\":["
        } else {
            b","
        })?;
        self.steps += 1;
        // A step holds none of the user's text, so it is spared the search for control characters.
        Ok(serde_json::to_writer(
            &mut self.out,
            &StepRecord::new(step, self.long_notation),
        )?)
    }

    /// Flushes what has been written so far.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Adds the report's own steps and outcome, and ends the line.
    pub fn finish(mut self, report: &Report) -> io::Result<()> {
        report.steps.iter().try_for_each(|step| self.step(step))?;
        self.out.write_all(if self.steps == 0 {
            b",\"steps\":[]"
        } else {
            b"]"
        })?;
        if !report.exocets.is_empty() {
            self.field(
                "exocets",
                &report
                    .exocets
                    .iter()
                    .map(ExocetRecord::new)
                    .collect::<Vec<_>>(),
            )?;
        }
        if let Some(end) = &report.end_position {
            self.field("end_position", &Text(end.library_line()))?;
        }
        if let Some(hardest) = report.hardest().filter(|_| report.end_position.is_some()) {
            let counts = report
                .counts()
                .into_iter()
                .map(|(technique, count)| (technique.id(), count));
            self.field("hardest", &hardest.name())?;
            self.field("counts", &counts.collect::<BTreeMap<_, _>>())?;
        }
        if !report.mistakes.is_empty() {
            self.field(
                "mistakes",
                &report
                    .mistakes
                    .iter()
                    .map(MistakeRecord::from)
                    .collect::<Vec<_>>(),
            )?;
        }
        if let Some(difficulty) = &report.difficulty {
            self.field("rating", &difficulty.rating.get())?;
        }
        self.close(report.status.id())
    }

    /// Adds the report's rating in place of steps, and ends the line. It is `null` if there is none.
    pub fn finish_rating(mut self, report: &Report) -> io::Result<()> {
        self.field(
            "rating",
            &report
                .difficulty
                .as_ref()
                .map(|difficulty| difficulty.rating.get()),
        )?;
        if let Some(Difficulty {
            technique: Some(technique),
            name,
            ..
        }) = &report.difficulty
        {
            self.field("technique", technique.id())?;
            self.field("name", name)?;
        }
        self.close(report.status.id())
    }

    fn open(mut out: W, origin: &Origin<'_>) -> io::Result<Self> {
        write!(out, "{{\"schema\":{SCHEMA}")?;
        let mut writer = Self {
            out,
            long_notation: false,
            steps: 0,
        };
        writer.field("source", origin.source)?;
        writer.field("line", &origin.line)?;
        if !origin.label.is_empty() {
            writer.field("label", origin.label)?;
        }
        Ok(writer)
    }

    fn field(&mut self, key: &str, value: &(impl Serialize + ?Sized)) -> io::Result<()> {
        [",\"", key, "\":"]
            .iter()
            .try_for_each(|part| self.out.write_all(part.as_bytes()))?;
        write_escaped(&mut self.out, value)
    }

    fn close(mut self, status: &str) -> io::Result<()> {
        self.field("status", status)?;
        self.out.write_all(b"}\n")
    }
}
