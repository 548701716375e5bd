//! A puzzle with its rating and further measures, as `rate` and `generate` write it.

use std::io;

use krakoku_collect::{Measure, Measured};
use krakoku_explain::json::{Origin, Writer};
use krakoku_grid::Position;
use krakoku_solver::{Report, Solver, Technique};

use crate::batch::Answer;

pub(super) struct Rated {
    pub(super) report: Report,
    pub(super) measures: Vec<(Measure, Measured)>,
}

impl Rated {
    /// Each measure that runs out of time gets a complaint.
    pub(super) fn new(
        solver: &Solver,
        position: &Position,
        measures: &[Measure],
        origin: &Origin<'_>,
        out: &mut Answer<'_>,
    ) -> Self {
        let (report, measures) =
            krakoku_collect::rate_and_measure(&solver.start(position), measures);
        out.tally().note(report.status.into());
        let Origin { source, line, .. } = origin;
        for (measure, _) in measures.iter().filter(|it| it.1 == Measured::TimedOut) {
            out.complain(&format!(
                "{source}:{line}: no {}: the time limit was hit",
                measure.id()
            ));
        }
        Self { report, measures }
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
        let timed_out = self
            .measures
            .iter()
            .filter(|(_, value)| *value == Measured::TimedOut);
        let timed_out = Vec::from_iter(timed_out.map(|(measure, _)| measure.id()));
        writer.measures(
            self.measures.iter().map(|(it, value)| (it.id(), value)),
            &timed_out,
        )?;
        writer.finish_rating(&self.report)
    }
}
