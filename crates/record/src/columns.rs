//! The further figures of a rating.

use krakoku_grid::{CandidateSet, CellSet};
use schemars::JsonSchema;
use serde::Serialize;

use crate::id::Id;

/// Each of these is there if `--columns` names it. It is null if the puzzle has no such value, or
/// if the time ran out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
pub struct Columns {
    /// The number of givens.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub clues: Option<u32>,
    /// Whether the givens have one solution, and none can be spared.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub minimal: Option<bool>,
    /// The number of solutions. 1000 also stands for any more.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub solutions: Option<u32>,
    /// The fewest guardians of any tridagon, once the basics run out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guardians: Option<Option<u32>>,
    /// How many nested assumptions singles need.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<Option<u32>>,
    /// The sum of the ratings of its path's steps, singles apart.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<Option<u32>>,
    /// How much looking it takes, if singles solve it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scanning: Option<Option<u32>>,
    /// The grade of its rating, such as `easy`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Option<String>>,
    /// Sudoku Explainer's rating.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub er: Option<Option<f64>>,
    /// Explainer's pearl rating: that of its steps up to the first placement.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ep: Option<Option<f64>>,
    /// Explainer's diamond rating: that of its first step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ed: Option<Option<f64>>,
    /// The steps that Explainer takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub er_path: Option<Option<Vec<ExplainerStep>>>,
    /// Berthier's W: the least length of whips that solves it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub w: Option<Option<u32>>,
    /// Berthier's B: the least length of braids that solves it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub b: Option<Option<u32>>,
    /// The least length of braids that solves it inside trial and error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bxb: Option<Option<u32>>,
    /// The same inside two levels of trial and error.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bxbb: Option<Option<u32>>,
    /// The canonical form, which equivalent puzzles share.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub minlex: Option<String>,
    /// Ids such as `exocet:junior` or `sk-loop`. Later versions may add more.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub patterns: Option<Option<Vec<String>>>,
    /// The 81 digits of the solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Option<String>>,
    /// The columns that are null because the time ran out.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub timed_out: Vec<Id>,
}

/// A step of Sudoku Explainer's path. It has no proof.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct ExplainerStep {
    /// Explainer's name for its technique.
    pub name: String,
    /// Explainer's rating of it.
    pub rating: f64,
    /// The cells of its pattern, or those from which its chains start.
    pub cells: CellSet,
    /// The candidates that it removes.
    pub eliminations: CandidateSet,
    /// The candidate that it places, if any.
    pub placements: CandidateSet,
    /// For chains, the number of their nodes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub complexity: Option<u32>,
    /// All of that on a line. This is for people, and its form may change.
    pub words: String,
}
