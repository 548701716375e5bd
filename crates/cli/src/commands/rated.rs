//! A puzzle with its rating and further measures, as `rate` and `generate` write it.

use std::io;

use krakoku_grid::Position;
use krakoku_solver::json::{Origin, Writer};
use krakoku_solver::{Measure, Measured, Report, Solver, Technique};

use crate::batch::Answer;
use crate::outcome::Outcome;

pub(super) struct Rated {
    pub(super) report: Report,
    pub(super) measures: Vec<(Measure, Measured)>,
}

impl Rated {
    /// A measure that runs out of time is left empty, with a complaint.
    pub(super) fn new(
        solver: &Solver,
        position: &Position,
        measures: &[Measure],
        origin: &Origin<'_>,
        out: &mut Answer<'_>,
    ) -> Self {
        let state = solver.start(position);
        let report = state.rate();
        out.tally().note(report.status.into());
        let take = |&measure: &Measure| {
            let value = state.measure(measure).unwrap_or_else(|timed_out| {
                let Origin { source, line, .. } = origin;
                out.complain(&format!(
                    "{source}:{line}: no {}: {timed_out}",
                    measure.id()
                ));
                out.tally().note(Outcome::TimedOut);
                Measured::Nothing
            });
            (measure, value)
        };
        Self {
            report,
            measures: measures.iter().map(take).collect(),
        }
    }

    /// The rating, and the id and the name of the hardest step. All are empty if there is no rating.
    pub(super) fn rating_fields(&self) -> [String; 3] {
        let Some(difficulty) = &self.report.difficulty else {
            return Default::default();
        };
        let technique = difficulty.technique.map_or("", Technique::id);
        let rating = difficulty.rating.to_string();
        [rating, technique.to_owned(), difficulty.name.clone()]
    }

    pub(super) fn measure_fields(&self) -> impl Iterator<Item = String> {
        self.measures.iter().map(|(_, value)| value.to_string())
    }

    pub(super) fn write_json(&self, out: &mut Answer<'_>, origin: &Origin<'_>) -> io::Result<()> {
        let mut writer = Writer::start(out, origin, &self.report.position)?;
        writer.measures(&self.measures)?;
        writer.finish_rating(&self.report)
    }
}
