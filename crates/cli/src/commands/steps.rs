//! `solve`, `hint`, `find`, `why` and `check`: each position's steps, in the format that was asked for.

use std::io::{self, Write};
use std::sync::Arc;

use anyhow::{anyhow, ensure};
use krakoku_api::options::Request;
use krakoku_api::{Question, is_cut_short};
use krakoku_grid::Position;
use krakoku_record::Origin;
use krakoku_render::plain;
use krakoku_solver::{Note, Report, Status};

use super::positions::{each_position, json_record, no_record};
use super::printer::Printer;
use super::stream;
use crate::args::{InputArgs, ShowArgs, SolveArgs, StepFormat};
use crate::batch::{Answer, Heading, interruption};
use crate::message::print;
use crate::outcome::{Outcome, Tally};

/// What is the same for every position of a run.
struct Run {
    question: Question,
    /// The questions that ask for further solutions.
    alternatives: Vec<Question>,
    show: ShowArgs,
    /// What an earlier run has written already.
    skipped_puzzles: usize,
    skipped_steps: usize,
    page: Heading,
    page_start: Arc<str>,
}

pub(super) fn run(
    question: Question,
    input: &InputArgs,
    show: ShowArgs,
) -> anyhow::Result<Outcome> {
    answer_all(Run::new(question, input, show)?, input)
}

/// As [`run`], with as many solutions as were asked for.
pub(super) fn solve(question: Question, args: &SolveArgs) -> anyhow::Result<Outcome> {
    let mut run = Run::new(question, &args.steps.input, args.steps.show)?;
    for number in 1..args.solutions.into() {
        ensure!(
            !matches!(run.show.format, StepFormat::Svg | StepFormat::Html),
            "--solutions writes only text, posts or JSON"
        );
        let alternative = run.question.with_alternative(number);
        let needs_short_path = |_| anyhow!("--solutions needs --path short");
        run.alternatives
            .push(alternative.map_err(needs_short_path)?);
    }
    answer_all(run, &args.steps.input)
}

fn answer_all(run: Run, input: &InputArgs) -> anyhow::Result<Outcome> {
    let run = Arc::new(run);
    let error_record = if run.show.format == StepFormat::Json {
        json_record
    } else {
        no_record
    };
    let shared = Arc::clone(&run);
    let tally = each_position(input, error_record, move |origin, entry, out| {
        shared.answer(origin, &entry.position, out)
    })?;
    if run.page.has_been_written() {
        print(krakoku_render::PAGE_END)?;
    }
    Ok(run.outcome_of_all(tally))
}

impl Run {
    fn new(mut question: Question, input: &InputArgs, mut show: ShowArgs) -> anyhow::Result<Self> {
        let is_text_or_json = matches!(show.format, StepFormat::Text | StepFormat::Json);
        match question.request() {
            Request::Hint(hint) => {
                ensure!(
                    is_text_or_json || !hint.apply,
                    "--apply writes only text or JSON"
                );
                // A grid would be read as a second position by the next command.
                show.grid = !hint.apply && (show.grid || !show.brief);
            }
            Request::Find(find) if find.is_unbounded() => {
                ensure!(
                    is_text_or_json,
                    "--every-pattern can list millions of steps, so it writes only text or JSON"
                );
                question = question.cancelled_by(interruption());
            }
            _ => {}
        }
        let page_start = (show.format == StepFormat::Html).then(krakoku_render::page_start);
        Ok(Self {
            question,
            alternatives: Vec::new(),
            show,
            skipped_puzzles: input.share.skip.puzzles,
            skipped_steps: input.share.skip.steps,
            page: Heading::default(),
            page_start: page_start.unwrap_or_default().into(),
        })
    }

    fn answer(&self, origin: &Origin, position: &Position, out: &mut Answer<'_>) -> io::Result<()> {
        let is_first = out.turn() == 0;
        let skipped = if is_first { self.skipped_steps } else { 0 };
        if self.show.format == StepFormat::Text {
            writeln!(out, "# {}", plain(&title(origin)))?;
        }
        let mut printer = Printer::new(out, &self.question, self.show, origin, position)?;
        let report = self.search(position, skipped, &mut printer)?;

        let _span = tracing::info_span!("show").entered();
        let printed = printer.printed();
        printer.finish(&report)?;
        let is_interrupted = report.status == Status::Cancelled;
        let tally = out.tally();
        tally.cut_short_after = is_interrupted.then_some(skipped + printed);
        tally.hits += u64::from(printed + report.steps.len() > 0);
        tally.note(self.outcome(&report));
        self.write_whole(origin, &report, out)?;
        self.write_alternatives(origin, position, out)
    }

    /// Writes the further solutions, until there are no more.
    fn write_alternatives(
        &self,
        origin: &Origin,
        position: &Position,
        out: &mut Answer<'_>,
    ) -> io::Result<()> {
        for (number, question) in (2..).zip(&self.alternatives) {
            let report = question.answer(position).report;
            out.tally().note(self.outcome(&report));
            if !is_new_solution(&report) {
                break;
            }
            if self.show.format != StepFormat::Json {
                writeln!(out, "# Solution {number}")?;
            }
            Printer::new(out, question, self.show, origin, position)?.finish(&report)?;
            self.write_whole(origin, &report, out)?;
        }
        Ok(())
    }

    /// The report lacks the steps that the printer has been given already.
    fn search(
        &self,
        position: &Position,
        skipped: usize,
        printer: &mut Printer<'_, '_>,
    ) -> io::Result<Report> {
        let mut report = match self.question.request() {
            Request::Find(find) if find.is_unbounded() => {
                stream::list(&self.question, position, skipped, printer)?
            }
            _ => self.question.answer(position).report,
        };
        match self.question.request() {
            Request::Hint(hint) => {
                for clue in report
                    .steps
                    .iter()
                    .take(1)
                    .flat_map(|it| hint.degree().clues(it))
                {
                    printer.remark(&clue)?;
                }
            }
            // Someone who asks for one step or one candidate does not want a list of patterns with it.
            Request::Find(find) if find.is_narrowed() && self.show.format == StepFormat::Text => {
                report.exocets.clear();
            }
            _ => {}
        }
        Ok(report)
    }

    /// Writes a post or a picture, which is made from the whole report.
    fn write_whole(
        &self,
        origin: &Origin,
        report: &Report,
        out: &mut Answer<'_>,
    ) -> io::Result<()> {
        let listing = self.show.listing(&self.question);
        match self.show.format {
            StepFormat::Forum => {
                write!(out, "{}", krakoku_render::forum_heading(&origin.label))?;
                write!(out, "{}", krakoku_render::forum(report, &listing))
            }
            StepFormat::Svg => write_figure(out, report, self.show.step, origin),
            StepFormat::Html => {
                self.page.write(out, &self.page_start);
                let number = self.skipped_puzzles + out.turn() as usize + 1;
                let entry = krakoku_render::page_entry(number, &origin.label, report, &listing);
                out.write_all(entry.as_bytes())
            }
            StepFormat::Text | StepFormat::Json => Ok(()),
        }
    }

    fn outcome(&self, report: &Report) -> Outcome {
        match self.question.request() {
            // A chain can hold and eliminate nothing, or hold in a puzzle with several solutions.
            Request::Check(_) if report.is_confirmed() => Outcome::Yes,
            _ if is_cut_short(report) => Outcome::TimedOut,
            Request::Check(_) => Outcome::No,
            _ => report.status.into(),
        }
    }

    fn outcome_of_all(&self, tally: Tally) -> Outcome {
        match self.question.request() {
            Request::Find(_) => tally.search_outcome(),
            Request::Check(_) => tally.verdict(),
            _ => tally.worst,
        }
    }
}

/// Whether the search for an alternative has found it.
fn is_new_solution(report: &Report) -> bool {
    let is_repeat =
        |note: &Note| matches!(note, Note::NoMoreSolutions(_) | Note::SearchCutShort(_));
    let is_short = |note: &Note| matches!(note, Note::ShortPath { .. });
    report.notes.iter().any(is_short) && !report.notes.iter().any(is_repeat)
}

fn title(origin: &Origin) -> String {
    format!("{}:{} {}", origin.source, origin.line, origin.label)
        .trim_end()
        .to_owned()
}

/// Draws the step with this number, or else a path's hardest or a search's first. A figure is made
/// to be passed on, so its caption is the puzzle's label and never the name of its file.
fn write_figure(
    out: &mut Answer<'_>,
    report: &Report,
    number: Option<usize>,
    origin: &Origin,
) -> io::Result<()> {
    let chosen = match number {
        Some(number) => report.walk().nth(number - 1),
        None if report.end_position.is_some() => report
            .walk()
            .find(|&(_, step)| Some(step) == report.hardest()),
        None => report.walk().next(),
    };
    if let Some(number) = number.filter(|_| chosen.is_none()) {
        out.complain(&format!(
            "{}: there is no step {number}, only {}",
            title(origin),
            report.steps.len()
        ));
        out.tally().note(Outcome::BadInput);
        return Ok(());
    }
    let (position, step) = chosen.map_or((report.position, None), |(position, step)| {
        (position, Some(step))
    });
    let caption = Vec::from_iter([&*origin.label].into_iter().chain(report.clues())).join(" ");
    let figure = krakoku_render::svg(&position, step, caption.trim());
    writeln!(out, "{}", figure.trim_end())
}
