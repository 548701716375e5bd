//! What a stored step claims. Its `name`, `notation`, `rating` and `cases` are for people, and are not read.

use std::collections::BTreeMap;

use krakoku_grid::{
    CandidateSet, Cell, CellSet, Deduction, Digit, DigitSet, House, HouseSet, TruthSet,
};
use serde::Deserialize;

use crate::json::{self, List, Sets, Stored, StoredSet};
use crate::limits;
use crate::net_line::NetLine;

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
    pub(crate) lent_net: Option<NetLine>,
    pub(crate) overlay: Option<Overlay>,
    #[serde(default)]
    pub(crate) guarded: List<Guarded, { limits::GUARDED }>,
    pub(crate) rank_zero: Option<RankZero>,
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
    pub(crate) cross_lines_by_digit: BTreeMap<Stored<Digit>, StoredSet<House>>,
    pub(crate) zones: Option<Zones>,
    pub(crate) rule: Option<Stored<String>>,
    #[serde(deserialize_with = "json::set")]
    pub(crate) after: CandidateSet,
    pub(crate) partners: List<Exocet, { limits::PARTNERS }>,
}

/// The further parts of a weak exocet.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Zones {
    #[serde(deserialize_with = "json::set")]
    pub(crate) y: CellSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) z: CellSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) w: CellSet,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Overlay {
    #[serde(deserialize_with = "json::set")]
    pub(crate) digits: DigitSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) base: CellSet,
}

/// A pattern that cannot stand without one of its guardians.
#[derive(Debug, Deserialize)]
pub(crate) struct Guarded {
    #[serde(deserialize_with = "json::one")]
    pub(crate) form: String,
    #[serde(deserialize_with = "json::set")]
    pub(crate) digits: DigitSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) cells: CellSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) guardians: CandidateSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) truths: TruthSet,
}

/// The links of a count whose truths are the step's.
#[derive(Debug, Deserialize)]
pub(crate) struct RankZero {
    #[serde(deserialize_with = "json::set")]
    pub(crate) links: TruthSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) doubled: TruthSet,
    #[serde(deserialize_with = "json::set")]
    pub(crate) pivots: CellSet,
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
