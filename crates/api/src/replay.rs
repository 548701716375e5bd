//! Answers a record's request afresh, and compares the answer with the record.
//!
//! The independent verifier proves the steps. It cannot know a step's name, its words or its rating,
//! nor that no step was missed. Those are true if the engine says the same again.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use krakoku_explain::record as written;
use krakoku_grid::CancelToken;
use krakoku_record::{ENGINE, Ending, Origin, Status};
use krakoku_solver::{Rating, Report};
use krakoku_verify::Record;
use serde::Serialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use crate::answer::is_cut_short;
use crate::error::Error;
use crate::options::Request;
use crate::question::Question;

/// The kinds of note which say that the time ran out.
const CUT_SHORT_NOTES: [&str; 2] = ["search-cut-short", "rating-cut-short"];

/// How a record differs from the fresh answer.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Mismatch {
    #[error("its `request` cannot be answered: {0}")]
    Request(Error),
    #[error("its `{0}` is not what its request gives")]
    Field(String),
    #[error("step {number}: its `{field}` is not what the request gives")]
    StepField { number: usize, field: String },
    #[error("step {0}: the request gives no such step, or not in this order")]
    NotListed(usize),
    #[error("it has {stated} steps, and its request gives {actual}")]
    StepCount { stated: usize, actual: usize },
    #[error("its proofs hold, but the time ran out while the rest was worked out afresh")]
    Unfinished,
}

/// Whether the record must equal today's answer: this engine wrote it, and had the time that it
/// needed.
pub(crate) fn is_possible(record: &Record) -> bool {
    let ending = record.ending();
    let has_late_note = ending
        .notes
        .iter()
        .any(|it| CUT_SHORT_NOTES.contains(&&*it.kind));
    let is_cut_short =
        has_late_note || matches!(ending.status, Status::Timeout | Status::Interrupted);
    record.engine() == Some(ENGINE) && !record.request().is_empty() && !is_cut_short
}

/// Returns what the record, which was read from `json`, claims beyond what was compared.
pub(crate) fn compare(
    json: &str,
    record: &Record,
    time_limit: Duration,
    token: &CancelToken,
) -> Result<Vec<&'static str>, Mismatch> {
    let question = Question::from_words(record.request()).map_err(Mismatch::Request)?;
    let question = question
        .with_time_limit(time_limit)
        .cancelled_by(token.clone());
    if record.scale() != Some(Rating::SCALE_VERSION) {
        return Err(Mismatch::Field("scale".into()));
    }
    let (report, is_whole) = match question.request() {
        Request::Rate(_) => return Err(Mismatch::Request(Error::new("rate gives no steps"))),
        Request::Find(_) => compare_listing(record, &question)?,
        _ => (compare_sequence(record, &question)?, true),
    };
    let ending = written::ending(&report);
    if let Some(field) = first_difference(&record.ending(), &ending) {
        return Err(Mismatch::Field(field));
    }
    let unchecked = [
        (!is_whole).then_some("that the list of steps is complete"),
        has_other_fields(json, &question, record, &ending)
            .then_some("the fields that were added to it"),
    ];
    Ok(unchecked.into_iter().flatten().collect())
}

/// The steps of a path, or a single step, must be those of the answer in their order.
fn compare_sequence(record: &Record, question: &Question) -> Result<Report, Mismatch> {
    let report = finished(question.answer(record.position()).report)?;
    let notation = question.listing().notation();
    for (number, (stated, actual)) in (1..).zip(record.steps().zip(&report.steps)) {
        if let Some(field) = first_difference(&stated, &written::step(actual, notation)) {
            return Err(Mismatch::StepField { number, field });
        }
    }
    let (stated, actual) = (record.steps().len(), report.steps.len());
    if stated != actual {
        return Err(Mismatch::StepCount { stated, actual });
    }
    Ok(report)
}

/// The steps of a listing each stand alone, so a record may keep only some of them, in their
/// order. Also returns whether it has them all.
fn compare_listing(record: &Record, question: &Question) -> Result<(Report, bool), Mismatch> {
    let mut unseen = record.steps().zip(1..).peekable();
    let mut is_whole = true;
    let notation = question.listing().notation();
    let report = finished(question.find_each(record.position(), &mut |step| {
        let actual = written::step(&step, notation);
        is_whole &= unseen.next_if(|(stated, _)| *stated == actual).is_some();
        ControlFlow::Continue(())
    }))?;
    match unseen.next() {
        Some((_, number)) => Err(Mismatch::NotListed(number)),
        None => Ok((report, is_whole)),
    }
}

/// Whether the JSON has a field that no answer to its question has, such as one of the user's own.
fn has_other_fields(json: &str, question: &Question, record: &Record, ending: &Ending) -> bool {
    let origin = Origin {
        source: String::new(),
        line: 0,
        label: String::from("any"),
    };
    let mut own = fields(&question.head(origin, *record.position()));
    own.extend(fields(ending));
    let stated: BTreeMap<String, IgnoredAny> =
        serde_json::from_str(json).expect("it was read as a record");
    stated
        .keys()
        .any(|name| name != "steps" && !own.contains_key(name))
}

fn finished(report: Report) -> Result<Report, Mismatch> {
    if is_cut_short(&report) {
        Err(Mismatch::Unfinished)
    } else {
        Ok(report)
    }
}

/// The name of a field in which two parts of records differ.
fn first_difference<T: PartialEq + Serialize>(stated: &T, actual: &T) -> Option<String> {
    if stated == actual {
        return None;
    }
    let (stated, actual) = (fields(stated), fields(actual));
    let mut names = stated.keys().chain(actual.keys());
    names
        .find(|&name| stated.get(name) != actual.get(name))
        .cloned()
}

fn fields(part: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(part) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("each part of a record is an object"),
    }
}
