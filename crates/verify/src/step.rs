//! What a stored step claims. Its `name`, `notation` and `rating` are for people, and are not read.

use std::collections::BTreeMap;

use krakoku_grid::{
    Candidate, CandidateSet, Cell, CellSet, Deduction, Digit, DigitSet, House, HouseSet, Truth,
    TruthSet,
};
use serde::Deserialize;

use crate::json::{self, List, Sets, Stored, StoredSet};
use crate::limits;

/// A chain's nodes. The links between them alternate, and are not stored.
pub(crate) type Chain = Sets<{ limits::NODES }>;

#[derive(Debug, Deserialize)]
pub(crate) struct Step {
    #[serde(deserialize_with = "json::one")]
    pub(crate) technique: String,
    #[serde(deserialize_with = "json::set")]
    pub(crate) eliminations: CandidateSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) placements: CandidateSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) truths: TruthSet,
    pub(crate) assumes_unique: bool,
    #[serde(default)]
    pub(crate) deadly: Sets<{ limits::DEADLY_PATTERNS }>,
    pub(crate) fish: Option<Fish>,
    pub(crate) kraken_type: Option<u8>,
    #[serde(default)]
    pub(crate) chains: List<Chain, { limits::CHAINS }>,
    pub(crate) exocet: Option<Exocet>,
    pub(crate) net: Option<NetLine>,
}

impl Step {
    pub(crate) fn deduction(&self) -> Deduction {
        let mut deduction = Deduction::eliminating(self.eliminations, self.truths);
        deduction.placements = self.placements;
        deduction.deadly = self.deadly.to_vec();
        deduction
    }
}

#[derive(Debug, Deserialize)]
pub(crate) struct Fish {
    #[serde(deserialize_with = "json::one")]
    pub(crate) kind: String,
    #[serde(deserialize_with = "json::one")]
    pub(crate) digit: Digit,
    #[serde(deserialize_with = "json::set")]
    pub(crate) base: HouseSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) cover: HouseSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) fins: CandidateSet,
    #[serde(default, deserialize_with = "json::set")]
    pub(crate) endo_fins: CandidateSet,
    #[serde(default, deserialize_with = "json::set")]
    pub(crate) cannibals: CandidateSet,
    #[serde(default)]
    pub(crate) siamese: List<Fish, 2>,
}

/// A missing part reads as empty, so that the step is rejected with a cause and not as bad JSON.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Exocet {
    #[serde(deserialize_with = "json::one")]
    pub(crate) variant: String,
    #[serde(deserialize_with = "json::set")]
    pub(crate) digits: DigitSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) base: CellSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) targets: CellSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) companions: CellSet,
    pub(crate) mirror_nodes: BTreeMap<Stored<Cell>, StoredSet<Cell>>,
    #[serde(deserialize_with = "json::set")]
    pub(crate) cross_lines: HouseSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) s_cells: CellSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) escape_cells: CellSet,
    pub(crate) cover_houses: BTreeMap<Stored<Digit>, StoredSet<House>>,
    pub(crate) locks: List<Lock, 2>,
    pub(crate) forced_digits: BTreeMap<Stored<Digit>, Stored<House>>,
    pub(crate) wildcard: Option<Stored<Digit>>,
    pub(crate) rule: Option<Stored<String>>,
    pub(crate) partners: List<Exocet, { limits::PARTNERS }>,
}

/// Digits that a house confines to one cell more than they need.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Lock {
    #[serde(deserialize_with = "json::set")]
    pub(crate) digits: DigitSet,
    #[serde(deserialize_with = "json::one")]
    pub(crate) house: House,
    #[serde(deserialize_with = "json::set")]
    pub(crate) cells: CellSet,
}

/// A line of a forcing net. The net as a whole is one `Refuted` line.
#[derive(Debug, Deserialize)]
#[serde(try_from = "NetFields")]
pub(crate) enum NetLine {
    /// This node is all that is left of this truth.
    Forced { node: CandidateSet, truth: Truth },
    /// This candidate is false: with it and the lines that follow, nothing is left of a truth.
    Refuted {
        assumption: Candidate,
        lines: Vec<NetLine>,
        emptied: Truth,
    },
}

/// The fields of both kinds of [`NetLine`]. An untagged enum would first copy the whole net.
#[derive(Deserialize)]
struct NetFields {
    node: Option<StoredSet<Candidate>>,
    truth: Option<Stored<Truth>>,
    assume: Option<Stored<Candidate>>,
    then: Option<List<NetLine, { limits::NET_LINES }>>,
    emptied: Option<Stored<Truth>>,
}

impl TryFrom<NetFields> for NetLine {
    type Error = &'static str;

    fn try_from(line: NetFields) -> Result<Self, Self::Error> {
        match (line.node, line.truth, line.assume, line.then, line.emptied) {
            (Some(node), Some(truth), None, None, None) => Ok(Self::Forced {
                node: node.0,
                truth: truth.0,
            }),
            (None, None, Some(assumption), Some(lines), Some(emptied)) => Ok(Self::Refuted {
                assumption: assumption.0,
                lines: lines.0,
                emptied: emptied.0,
            }),
            _ => Err("a net's line has `node` and `truth`, or `assume`, `then` and `emptied`"),
        }
    }
}
