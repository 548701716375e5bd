//! Cells, candidates and the like as JSON strings. Each is written straight from its own type.

use std::fmt::Display;

use krakoku_grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet, Truth, TruthSet,
};
use serde::{Serialize, Serializer};

use crate::evidence::{Chain, Node};

/// Anything that prints, as a string.
pub(super) struct Text<T>(pub(super) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A name such as `7r5c6`. Most of a record is names, and none needs an escape. So they are passed
/// as bytes, which this module's [formatters](super::escape) write as a string without a search.
struct Name(&'static str);

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.0.as_bytes())
    }
}

/// A set, a node or a chain as a list. Digits are numbers, and all else is a name such as `7r5c6`.
pub(super) struct List<T>(pub(super) T);

impl Serialize for List<DigitSet> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Digit::get))
    }
}

impl Serialize for List<CellSet> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Cell::name).map(Name))
    }
}

impl Serialize for List<HouseSet> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(House::name).map(Name))
    }
}

impl Serialize for List<CandidateSet> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Candidate::name).map(Name))
    }
}

impl Serialize for List<TruthSet> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Truth::name).map(Name))
    }
}

/// The node's candidates.
impl Serialize for List<Node> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.members().map(Candidate::name).map(Name))
    }
}

impl List<Node> {
    pub(super) fn is_empty(&self) -> bool {
        self.0.cells().is_empty()
    }
}

/// The chain's nodes, each a list of its own.
impl Serialize for List<&Chain> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.nodes().iter().copied().map(List))
    }
}
