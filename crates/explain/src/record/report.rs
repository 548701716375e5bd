//! The record of a report, around its steps.

use std::io::{self, Write};

use krakoku_grid::{Digit, Mistake, Pattern, Position};
use krakoku_record::{self as record, Ending, Head, Origin, ReportWriter};
use krakoku_solver::{Note, Rating, Report, Status, Step};

use crate::evidence::Notation;

/// Writes the whole record of a report, on one line.
///
/// # Errors
/// Those of `out`.
pub fn write_report(
    out: impl Write,
    head: &Head,
    report: &Report,
    notation: Notation,
) -> io::Result<()> {
    finish_report(ReportWriter::start(out, head)?, report, notation)
}

/// Ends a record that has been begun, with the report's own steps and all that follows them.
///
/// # Errors
/// Those of the writer.
pub fn finish_report(
    mut writer: ReportWriter<impl Write>,
    report: &Report,
    notation: Notation,
) -> io::Result<()> {
    for step in &report.steps {
        writer.step(&super::step::step(step, notation))?;
    }
    writer.finish(&ending(report))
}

/// The fields that come before the steps. `request` is empty if no command asked for the report.
pub fn head(origin: Origin, request: Vec<String>, position: Position) -> Head {
    Head::new(origin, request, position, Rating::SCALE_VERSION)
}

/// The fields that follow the steps.
pub fn ending(report: &Report) -> Ending {
    let end = report.end_position;
    let hardest_of_path = end.and_then(|_| report.hardest());
    let counts = || {
        let counts = report.counts().into_iter();
        counts
            .map(|(technique, count)| (technique.id().into(), count))
            .collect()
    };
    Ending {
        exocets: report.exocets.iter().map(super::exocet::pattern).collect(),
        end_position: end,
        solution: end.filter(Position::is_solved).map(digits),
        hardest: hardest_of_path.map(Step::name),
        counts: hardest_of_path.is_some().then(counts),
        heads_for: report.heads_for().map(|(digit, _)| digit),
        mistakes: report.mistakes.iter().map(mistake).collect(),
        notes: report.notes.iter().map(note).collect(),
        rating: report.difficulty.as_ref().map(|it| it.rating.get()),
        status: status(report.status),
    }
}

/// The status of a record.
pub fn status(status: Status) -> record::Status {
    match status {
        Status::Solved => record::Status::Solved,
        Status::Stuck => record::Status::Stuck,
        Status::Stopped => record::Status::Stopped,
        Status::Timeout => record::Status::Timeout,
        Status::Cancelled => record::Status::Interrupted,
        Status::NoSolution => record::Status::NoSolution,
        Status::SeveralSolutions => record::Status::SeveralSolutions,
        Status::Found => record::Status::Found,
        Status::NotFound => record::Status::None,
    }
}

fn digits(solved: Position) -> String {
    solved
        .values()
        .into_iter()
        .flatten()
        .map(Digit::to_char)
        .collect()
}

fn mistake(mistake: &Mistake) -> record::Mistake {
    match *mistake {
        Mistake::Placed(candidate) => record::Mistake::Placed(candidate),
        Mistake::Removed(candidate) => record::Mistake::Removed(candidate),
    }
}

fn note(note: &Note) -> record::Note {
    record::Note {
        kind: note.id().into(),
        words: note.to_string(),
    }
}
