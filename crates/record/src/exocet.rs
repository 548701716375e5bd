//! The parts of an exocet and of an overlay.

use std::collections::BTreeMap;

use krakoku_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::id::Id;
use crate::limits;
use crate::list::List;

/// An exocet.
// A missing part reads as empty, so that the step is rejected with a cause and not as bad JSON.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Exocet {
    /// In an Exocet step, the id of its rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub rule: Option<Id>,
    /// In an Exocet step, why the rule holds here.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub reason: Option<String>,
    /// In an Exocet step, the eliminations that it builds on. The parts are those of the position
    /// without them.
    #[serde(skip_serializing_if = "is_empty")]
    pub after: CandidateSet,
    /// One of junior, junior-plus, forced-digit, senior, one-target, weak, locked-digit,
    /// multi-line, franken and mutant.
    pub variant: Id,
    /// The candidates of its base.
    pub digits: DigitSet,
    /// Its base cells.
    pub base: CellSet,
    /// The cells of its targets.
    pub targets: CellSet,
    /// The cells beside the targets that have no base digit.
    pub companions: CellSet,
    /// The mirror node of each target cell that has one.
    pub mirror_nodes: BTreeMap<Cell, CellSet>,
    /// Its cross-lines.
    pub cross_lines: HouseSet,
    /// The cross-line cells in which each base digit has too little room.
    pub s_cells: CellSet,
    /// The cross-line cells that see the base.
    pub escape_cells: CellSet,
    /// By base digit, the houses that cover it in the S cells.
    pub cover_houses: BTreeMap<Digit, HouseSet>,
    /// The locks of those targets that have several cells.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub locks: List<Lock, 2>,
    /// By base digit, the house that forces it into a target.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub forced_digits: BTreeMap<Digit, House>,
    /// The base digit of a one-target exocet that does not need the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub wildcard: Option<Digit>,
    /// By base digit, its own cross-lines, if the digits do not share three.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub cross_lines_by_digit: BTreeMap<Digit, HouseSet>,
    /// The zones of a weak exocet.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(required)]
    pub zones: Option<Zones>,
    /// The second pattern of a double, or the further exocets that a chain runs through.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub partners: List<Exocet, { limits::PARTNERS }>,
}

/// Digits that a house confines to one cell more than they need. They leave a target of several
/// cells room for only one base digit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Lock {
    /// The digits that are confined.
    pub digits: DigitSet,
    /// The house.
    pub house: House,
    /// Their places in it.
    pub cells: CellSet,
}

/// The further parts of a weak exocet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Zones {
    /// The Y cells.
    pub y: CellSet,
    /// The Z zone.
    pub z: CellSet,
    /// The W zone.
    pub w: CellSet,
}

/// The base of an overlay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Overlay {
    /// The candidates of its cells.
    pub digits: DigitSet,
    /// Its two cells.
    pub base: CellSet,
}

/// What follows if a base holds a certain pair of digits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Pair {
    /// The digits that the base is supposed to hold.
    pub pair: DigitSet,
    /// The other cells that those two then fill.
    pub filled: CellSet,
    /// The other base digits that must then be placed.
    pub others: DigitSet,
    /// Whether all those digits can be placed.
    pub possible: bool,
    /// What is left in the cells and houses that rule the victims out.
    pub remaining: CandidateSet,
    /// The same for people. Its form may change.
    #[serde(default)]
    pub words: String,
}

/// For `skip_serializing_if`, which passes a reference.
pub(crate) fn is_empty(candidates: &CandidateSet) -> bool {
    candidates.is_empty()
}
