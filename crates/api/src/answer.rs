//! The answer to a question, and the forms in which it can be had.

use std::io::{self, Write};
use std::sync::Arc;

use krakoku_collect::{Measure, Measured, explainer};
use krakoku_explain::record;
use krakoku_record::{Columns, ExplainerStep, Head, Origin, Rating};
use krakoku_render::Listing;
use krakoku_solver::{Note, Position, Report, Status, Step};

use crate::error::Error;

/// A report, with what is needed to write it.
#[derive(Clone, Debug)]
pub struct Answer {
    /// What was found.
    pub report: Report,
    /// How its steps are written.
    pub listing: Listing,
    /// Only a rating has this list, which may be empty.
    pub(crate) measures: Option<Vec<(Measure, Measured)>>,
    pub(crate) request: Arc<[String]>,
}

impl Answer {
    /// The further figures of a rating, in the order in which they were asked for.
    pub fn measures(&self) -> &[(Measure, Measured)] {
        self.measures.as_deref().unwrap_or_default()
    }

    /// Writes its JSON record on one line.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_record(&self, out: impl Write, origin: Origin) -> io::Result<()> {
        let head = record::head(origin, self.request.to_vec(), self.report.position);
        if self.measures.is_some() {
            krakoku_record::write_line(out, &self.rating(head))
        } else {
            record::write_report(out, &head, &self.report, self.listing.notation())
        }
    }

    /// Its JSON record, without the line's end.
    pub fn record(&self, origin: Origin) -> String {
        let mut bytes = Vec::new();
        self.write_record(&mut bytes, origin)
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
    pub fn svg(&self, index: usize, title: &str) -> Result<String, Error> {
        let (position, step) = self.step(index)?;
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

    fn rating(&self, head: Head) -> Rating {
        let difficulty = self.report.difficulty.as_ref();
        let hardest = difficulty.and_then(|it| Some((it.technique?, &it.name)));
        Rating {
            head,
            columns: self.columns(),
            rating: difficulty.map(|it| it.rating.get()),
            technique: hardest.map(|(technique, _)| technique.id().into()),
            name: hardest.map(|(_, name)| name.clone()),
            status: record::status(self.report.status),
        }
    }

    fn columns(&self) -> Columns {
        let mut columns = Columns::default();
        for (measure, value) in self.measures() {
            let (mut number, mut text, mut ids) = (None, None, None);
            let (mut flag, mut rating, mut steps) = (None, None, None);
            match value.clone() {
                Measured::Flag(value) => flag = Some(value),
                Measured::Number(value) => number = Some(value),
                Measured::Rating(value) => rating = Some(value.get()),
                Measured::Steps(value) => steps = Some(value.iter().map(explainer_step).collect()),
                Measured::Text(value) => text = Some(value),
                Measured::Ids(value) => ids = Some(value),
                Measured::TimedOut => columns.timed_out.push(measure.id().into()),
                Measured::Nothing => {}
            }
            match measure {
                Measure::Clues => columns.clues = number,
                Measure::Minimal => columns.minimal = flag,
                Measure::Solutions => columns.solutions = number,
                Measure::Guardians => columns.guardians = Some(number),
                Measure::Depth => columns.depth = Some(number),
                Measure::Effort => columns.effort = Some(number),
                Measure::Scanning => columns.scanning = Some(number),
                Measure::Grade => columns.grade = Some(text),
                Measure::Er => columns.er = Some(rating),
                Measure::Ep => columns.ep = Some(rating),
                Measure::Ed => columns.ed = Some(rating),
                Measure::ErPath => columns.er_path = Some(steps),
                Measure::W => columns.w = Some(number),
                Measure::B => columns.b = Some(number),
                Measure::BxB => columns.bxb = Some(number),
                Measure::BxBB => columns.bxbb = Some(number),
                Measure::Minlex => columns.minlex = text,
                Measure::Patterns => columns.patterns = Some(ids),
                Measure::Solution => columns.solution = Some(text),
                // Every record has its scale already.
                Measure::Scale => {}
            }
        }
        columns.timed_out.dedup();
        columns
    }
}

fn explainer_step(step: &explainer::Step) -> ExplainerStep {
    ExplainerStep {
        name: step.technique.to_string(),
        rating: step.rating.get(),
        cells: step.cells,
        eliminations: step.eliminations,
        placements: step.conclusions().placements,
        complexity: step.complexity,
        words: step.to_string(),
    }
}

/// Whether any of the search behind a report ran out of time, or was cancelled.
pub fn is_cut_short(report: &Report) -> bool {
    let says_so = |note: &Note| matches!(note, Note::SearchCutShort(_) | Note::RatingCutShort(_));
    matches!(report.status, Status::Timeout | Status::Cancelled) || report.notes.iter().any(says_so)
}
