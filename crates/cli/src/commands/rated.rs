//! A puzzle with its rating and further measures, as `rate` and `generate` write it.

use krakoku_api::Question;
use krakoku_collect::Measured;
use krakoku_grid::Position;
use krakoku_record::Origin;
use krakoku_solver::Technique;

use crate::batch::Answer;

/// Rates a position. Each measure that runs out of time gets a complaint.
pub(super) fn rate(
    question: &Question,
    position: &Position,
    origin: &Origin,
    out: &mut Answer<'_>,
) -> krakoku_api::Answer {
    let rated = question.answer(position);
    out.tally().note(rated.report.status.into());
    let Origin { source, line, .. } = origin;
    for (measure, _) in rated
        .measures()
        .iter()
        .filter(|it| it.1 == Measured::TimedOut)
    {
        let id = measure.id();
        out.complain(&format!("{source}:{line}: no {id}: the time limit was hit"));
    }
    rated
}

/// The rating, and the id and the name of the hardest step. All are empty if there is no rating.
pub(super) fn rating_fields(rated: &krakoku_api::Answer) -> [String; 3] {
    let Some(difficulty) = &rated.report.difficulty else {
        return Default::default();
    };
    let technique = difficulty.technique.map_or("", Technique::id);
    let rating = difficulty.rating.to_string();
    [rating, technique.to_owned(), difficulty.name.clone()]
}

pub(super) fn measure_fields(rated: &krakoku_api::Answer) -> impl Iterator<Item = String> {
    rated.measures().iter().map(|(_, value)| value.to_string())
}
