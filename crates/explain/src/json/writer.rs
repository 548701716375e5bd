//! Writes the record of one position.

use std::collections::BTreeMap;
use std::io::{self, Write};

use krakoku_grid::{Digit, Mistake, Pattern, Position};
use serde::Serialize;

use super::escape::{write_escaped, write_own_text};
use super::exocet::ExocetRecord;
use super::names::Text;
use super::schema::SCHEMA;
use super::step::StepRecord;
use crate::Evidence;
use crate::evidence::{ExocetParts, Notation};
use krakoku_solver::{Note, Rating, Report, Step};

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

/// Writes one record, step by step if need be, so that a long listing need not be held.
///
/// ```
/// use krakoku_solver::Solver;
/// use krakoku_explain::json::{Origin, Writer};
///
/// let puzzle =
///     "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........"
///         .parse()?;
/// let report = Solver::default().hint(&puzzle);
///
/// let mut line = Vec::new();
/// Writer::start(&mut line, &Origin::new("puzzles.txt", 7), &puzzle)?.finish(&report)?;
/// assert!(line.starts_with(br#"{"schema":1,"source":"puzzles.txt","line":7,"#));
/// assert!(line.ends_with(b"\"status\":\"found\"}\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Writer<W> {
    out: W,
    notation: Notation,
    /// Whether the list of steps has been begun.
    has_steps: bool,
}

impl<W: Write> Writer<W> {
    /// Begins the record of a position.
    ///
    /// # Errors
    /// Those of `out`, as for every method here.
    pub fn start(out: W, origin: &Origin<'_>, position: &Position) -> io::Result<Self> {
        let mut writer = Self::open(out, origin)?;
        writer.field("position", &Text(position.library_line()))?;
        writer.field("scale", &Rating::SCALE_VERSION)?;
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
        let notation = if long_notation {
            Notation::Long
        } else {
            Notation::Eureka
        };
        Self { notation, ..self }
    }

    /// Adds a step.
    pub fn step(&mut self, step: &Step) -> io::Result<()> {
        if self.has_steps {
            self.out.write_all(b",")?;
        } else {
            self.out.write_all(b",\"steps\":[")?;
            self.has_steps = true;
        }
        let parts = Evidence::of(step).parts();
        let record = StepRecord::new(step, &parts, self.notation);
        write_own_text(&mut self.out, &record)
    }

    /// Adds a field for each measure, and `timed_out` with the names of those for which the time
    /// ran out. This must come before any step.
    pub fn measures<V: Serialize>(
        &mut self,
        measures: impl IntoIterator<Item = (&'static str, V)>,
        timed_out: &[&str],
    ) -> io::Result<()> {
        // Every record has its scale already, and no field may stand twice.
        let mut written = vec!["scale"];
        for (id, value) in measures {
            if !written.contains(&id) {
                written.push(id);
                self.field(id, &value)?;
            }
        }
        written.retain(|id| timed_out.contains(id));
        if !written.is_empty() {
            self.field("timed_out", &written)?;
        }
        Ok(())
    }

    /// Flushes what has been written so far.
    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Adds the report's own steps and outcome, and ends the line.
    pub fn finish(mut self, report: &Report) -> io::Result<()> {
        for step in &report.steps {
            self.step(step)?;
        }
        if self.has_steps {
            self.out.write_all(b"]")?;
        } else {
            self.out.write_all(b",\"steps\":[]")?;
        }
        if !report.exocets.is_empty() {
            let exocets: Vec<_> = report.exocets.iter().map(ExocetParts::from).collect();
            let records: Vec<_> = exocets.iter().map(ExocetRecord::new).collect();
            self.field("exocets", &records)?;
        }
        if let Some(end) = &report.end_position {
            self.field("end_position", &Text(end.library_line()))?;
            if end.is_solved() {
                let digits = end.values().into_iter().flatten().map(Digit::to_char);
                self.field("solution", &String::from_iter(digits))?;
            }
            self.path_summary(report)?;
        }
        if !report.mistakes.is_empty() {
            let records: Vec<_> = report.mistakes.iter().map(MistakeRecord::from).collect();
            self.field("mistakes", &records)?;
        }
        if !report.notes.is_empty() {
            let records: Vec<_> = report.notes.iter().map(NoteRecord::from).collect();
            self.field("notes", &records)?;
        }
        if let Some(difficulty) = &report.difficulty {
            self.field("rating", &difficulty.rating.get())?;
        }
        self.close(report.status.id())
    }

    /// Adds the report's rating in place of steps, and ends the line. It is `null` if there is
    /// none.
    pub fn finish_rating(mut self, report: &Report) -> io::Result<()> {
        let difficulty = report.difficulty.as_ref();
        let rating = difficulty.map(|difficulty| difficulty.rating.get());
        self.field("rating", &rating)?;
        if let Some(difficulty) = difficulty
            && let Some(technique) = difficulty.technique
        {
            self.field("technique", technique.id())?;
            self.field("name", &difficulty.name)?;
        }
        self.close(report.status.id())
    }

    /// Adds a path's hardest step and the number of steps of each technique, if it has any steps.
    fn path_summary(&mut self, report: &Report) -> io::Result<()> {
        let Some(hardest) = report.hardest() else {
            return Ok(());
        };
        self.field("hardest", &hardest.name())?;
        let counts_by_id: BTreeMap<&str, usize> = report
            .counts()
            .into_iter()
            .map(|(technique, count)| (technique.id(), count))
            .collect();
        self.field("counts", &counts_by_id)
    }

    /// Writes the fields with which every record begins.
    fn open(mut out: W, origin: &Origin<'_>) -> io::Result<Self> {
        write!(out, "{{\"schema\":{SCHEMA}")?;
        let mut writer = Self {
            out,
            notation: Notation::Eureka,
            has_steps: false,
        };
        writer.field("source", origin.source)?;
        writer.field("line", &origin.line)?;
        if !origin.label.is_empty() {
            writer.field("label", origin.label)?;
        }
        Ok(writer)
    }

    /// Writes `,"key":value`. The key must need no escapes.
    fn field(&mut self, key: &str, value: &(impl Serialize + ?Sized)) -> io::Result<()> {
        self.out.write_all(b",\"")?;
        self.out.write_all(key.as_bytes())?;
        self.out.write_all(b"\":")?;
        write_escaped(&mut self.out, value)
    }

    fn close(mut self, status: &str) -> io::Result<()> {
        self.field("status", status)?;
        self.out.write_all(b"}\n")
    }
}

/// Such as `{"placed":"7r5c6"}`.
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

#[derive(Serialize)]
struct NoteRecord {
    kind: &'static str,
    words: String,
}

impl From<&Note> for NoteRecord {
    fn from(note: &Note) -> Self {
        Self {
            kind: note.id(),
            words: note.to_string(),
        }
    }
}
