//! The kinds of record, each of which is one line of JSON.

use std::collections::BTreeMap;

use krakoku_grid::{Candidate, Position};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize};

use crate::columns::Columns;
use crate::exocet::Exocet;
use crate::id::Id;
use crate::limits;
use crate::list::List;
use crate::step::Step;
use crate::version::{ENGINE, SCHEMA};

/// The JSON Schema of every kind of record.
pub fn json_schema() -> String {
    let generator = SchemaSettings::draft2020_12()
        .for_serialize()
        .into_generator();
    let schema = generator.into_root_schema_for::<AnyRecord>();
    format!("{:#}\n", schema.as_value())
}

/// One line of the JSON that Krakoku writes. Later versions may add fields and ids, but keep these.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum AnyRecord {
    Report(Box<Report>),
    Rating(Box<Rating>),
    Failure(Failure),
    Verdict(Verdict),
    Technique(Technique),
}

/// The record of solve, hint, find, why or check.
// It is written and read in these three parts, so that a long list of steps need not be held.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is used")]
struct Report {
    #[serde(flatten)]
    head: Head,
    /// A path if there is an `end_position`. Otherwise each applies to the position as it is.
    steps: Vec<Step>,
    #[serde(flatten)]
    ending: Ending,
}

/// Where an input came from.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Origin {
    /// The input's file, `<stdin>` or `<argument>`.
    pub source: String,
    /// Its first line there, counted from 1, or 0 for a fault of the whole input.
    pub line: u64,
    /// The id or comment that came with it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
}

/// The fields with which the record of a position begins.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Head {
    /// The version of the format.
    pub schema: u32,
    /// Where the position came from.
    #[serde(flatten)]
    pub origin: Origin,
    /// The version of the answers. The same request gets the same answer from the same engine.
    pub engine: u32,
    /// The command, and those of its options that shape the answer, as on the command line.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub request: Vec<String>,
    /// The position that was asked about.
    pub position: Position,
    /// The version of the scale of all ratings in the record.
    pub scale: u32,
}

impl Head {
    /// The head of a record of this schema and this engine.
    pub fn new(origin: Origin, request: Vec<String>, position: Position, scale: u32) -> Self {
        Self {
            schema: SCHEMA,
            origin,
            engine: ENGINE,
            request,
            position,
            scale,
        }
    }
}

/// The fields that follow the steps. A reader may keep the exocets as another type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(bound(deserialize = "E: Deserialize<'de>"))]
#[schemars(bound = "E: JsonSchema + Serialize")]
pub struct Ending<E = Exocet> {
    /// From find: the exocets with three or more base digits, whether or not they eliminate
    /// anything. Each base and targets is listed once.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub exocets: List<E, { limits::EXOCETS }>,
    /// Where a path ends.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub end_position: Option<Position>,
    /// The 81 digits, if a path fills the grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub solution: Option<String>,
    /// The name of a path's hardest step.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub hardest: Option<String>,
    /// A path's number of steps of each technique.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub counts: Option<BTreeMap<Id, usize>>,
    /// From hint: the digit that its steps lead to, if that takes more than one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub heads_for: Option<Candidate>,
    /// From hint: the player's moves that contradict the solution.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub mistakes: List<Mistake, { limits::MISTAKES }>,
    /// What else there is to say about the position or the question.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub notes: List<Note, { limits::NOTES }>,
    /// The puzzle's difficulty, from 1 to 12.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub rating: Option<f64>,
    /// How the work ended.
    pub status: Status,
}

impl<E> Ending<E> {
    /// The same ending, with each exocet converted.
    ///
    /// # Errors
    /// The first that `convert` gives.
    pub fn map_exocets<T, Error>(
        &self,
        convert: impl FnMut(&E) -> Result<T, Error>,
    ) -> Result<Ending<T>, Error> {
        Ok(Ending {
            exocets: self.exocets.iter().map(convert).collect::<Result<_, _>>()?,
            end_position: self.end_position,
            solution: self.solution.clone(),
            hardest: self.hardest.clone(),
            counts: self.counts.clone(),
            heads_for: self.heads_for,
            mistakes: self.mistakes.clone(),
            notes: self.notes.clone(),
            rating: self.rating,
            status: self.status,
        })
    }
}

/// How the work on a position ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// The path fills the grid.
    Solved,
    /// No technique in use applies where the path ends.
    Stuck,
    /// The path ends just before the step that was asked for.
    Stopped,
    /// The time limit was hit. The steps found by then are kept.
    Timeout,
    /// The user ended the search. The steps found by then are kept.
    Interrupted,
    /// The position has no solution, so no step is sought.
    NoSolution,
    /// The position has several solutions. Every step holds for all of them.
    SeveralSolutions,
    /// A search of one position found steps.
    Found,
    /// A search of one position found none.
    None,
    /// The input could not be read.
    Error,
}

/// A move that contradicts the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Mistake {
    /// A false candidate was placed.
    Placed(Candidate),
    /// A true candidate was removed.
    Removed(Candidate),
}

/// A remark on the position or the question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Note {
    /// Later versions may add kinds to these:
    ///
    /// - `shortest-path` or `short-path`: whether the path is known to be shortest.
    /// - `no-more-solutions`: the alternative that was asked for was not found.
    /// - `search-cut-short` or `rating-cut-short`: the time ran out there.
    /// - `true-candidate`, `possible-candidate`, `already-placed`, `no-such-candidate` or
    ///   `out-of-reach`: why no step removes a candidate.
    /// - `clue`: a sentence of a hint that keeps its step back.
    /// - `heads-for` or `no-digit-in-reach`: where a hint leads.
    /// - `justified`, `likely-guess`, `unexplained`, `undecided` or `wrong-move`: the verdict on a
    ///   move.
    /// - `chain-holds` or `chain-fails`: the verdict on a chain.
    /// - `name-not-checked` or `loose-end`: what that verdict does not cover.
    /// - `suspect-digits` or `partial-notes`: why the position has no solution.
    pub kind: Id,
    /// The same for people. Its form may change.
    #[serde(default)]
    pub words: String,
}

/// The record of rate or generate.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Rating {
    /// The position and the request.
    #[serde(flatten)]
    pub head: Head,
    /// The further figures that were asked for.
    #[serde(flatten)]
    pub columns: Columns,
    /// The puzzle's difficulty, from 1 to 12, or null if it has none.
    pub rating: Option<f64>,
    /// The technique of the hardest step that the puzzle needs.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub technique: Option<Id>,
    /// That step's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub name: Option<String>,
    /// How the work ended.
    pub status: Status,
}

/// The record of an input that could not be read.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Failure {
    schema: u32,
    #[serde(flatten)]
    origin: Origin,
    /// Why not.
    error: String,
    status: Status,
}

impl Failure {
    /// The record of this input, with the cause.
    pub fn new(origin: Origin, error: String) -> Self {
        Self {
            schema: SCHEMA,
            origin,
            error,
            status: Status::Error,
        }
    }
}

/// The record of verify.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Verdict {
    /// The version of the format.
    pub schema: u32,
    /// On the command line, the file of the record that was checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub source: Option<String>,
    /// Its first line there.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub line: Option<u64>,
    /// Whether the record holds.
    #[serde(flatten)]
    pub status: VerdictStatus,
}

/// Whether a record holds.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum VerdictStatus {
    /// Every claim that was checked holds.
    Verified {
        /// The number of its steps.
        steps_checked: usize,
        /// What it also claims, and could not be checked.
        unchecked: Vec<&'static str>,
    },
    /// A claim is false.
    Rejected {
        /// The first one.
        error: String,
    },
    /// The time ran out before a verdict.
    Timeout {
        /// Where it did.
        error: String,
    },
    /// There is no record of steps.
    Error {
        /// Why not.
        error: String,
    },
}

/// The record of techniques.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Technique {
    /// The version of the format.
    pub schema: u32,
    /// Such as `kraken-fish`.
    pub id: &'static str,
    /// The family that includes it, if any does.
    pub family: Option<&'static str>,
    /// What it is, in a few words.
    pub summary: &'static str,
    /// Other names by which it can be asked for.
    pub names: Vec<&'static str>,
}
