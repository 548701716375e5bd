//! An exocet as it is stored.

use std::collections::BTreeMap;

use krakoku_exocet::{Exocet, Lock};
use krakoku_grid::{CellSet, Digit, DigitSet, HouseSet};
use serde::Serialize;

use super::names::List;
use crate::{Finding, Step};

/// A step's exocet, with the rule if it is an Exocet step, and any further exocets.
#[derive(Serialize)]
pub(super) struct StepExocets<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(flatten)]
    first: ExocetRecord,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    partners: Vec<ExocetRecord>,
}

impl<'a> StepExocets<'a> {
    pub(super) fn new(step: &'a Step) -> Option<Self> {
        let mut exocets = step.exocets().into_iter().map(ExocetRecord::new);
        let own = if let Finding::Exocet(own) = step.finding() {
            Some(own)
        } else {
            None
        };
        let (rule, reason) = own.map(|own| (own.rule().id(), own.reason())).unzip();
        Some(Self {
            rule,
            reason,
            first: exocets.next()?,
            partners: exocets.collect(),
        })
    }
}

#[derive(Serialize)]
pub(super) struct ExocetRecord {
    variant: &'static str,
    digits: List<DigitSet>,
    base: List<CellSet>,
    targets: List<CellSet>,
    companions: List<CellSet>,
    mirror_nodes: BTreeMap<&'static str, List<CellSet>>,
    cross_lines: List<HouseSet>,
    s_cells: List<CellSet>,
    escape_cells: List<CellSet>,
    cover_houses: BTreeMap<u8, List<HouseSet>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    locks: Vec<LockRecord>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    forced_digits: BTreeMap<u8, &'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wildcard: Option<u8>,
}

impl ExocetRecord {
    pub(super) fn new(exocet: &Exocet) -> Self {
        let targets = exocet.target_cells();
        Self {
            variant: exocet.variant().id(),
            digits: List(exocet.digits()),
            base: List(exocet.base()),
            targets: List(targets),
            companions: List(exocet.companions()),
            mirror_nodes: targets
                .iter()
                .filter_map(|cell| Some((cell.name(), List(exocet.mirror(cell)?))))
                .collect(),
            cross_lines: List(exocet.cross_lines()),
            s_cells: List(exocet.s_cells()),
            escape_cells: List(exocet.escape_cells()),
            cover_houses: exocet
                .digits()
                .iter()
                .map(|digit| (digit.get(), List(exocet.covers(digit))))
                .collect(),
            locks: exocet
                .targets()
                .iter()
                .filter_map(|target| target.lock())
                .map(LockRecord::new)
                .collect(),
            forced_digits: exocet
                .forced_digits()
                .iter()
                .map(|(digit, house)| (digit.get(), house.name()))
                .collect(),
            wildcard: exocet.wildcard().map(Digit::get),
        }
    }
}

#[derive(Serialize)]
struct LockRecord {
    digits: List<DigitSet>,
    house: &'static str,
    cells: List<CellSet>,
}

impl LockRecord {
    fn new(lock: &Lock) -> Self {
        Self {
            digits: List(lock.digits()),
            house: lock.house().name(),
            cells: List(lock.cells()),
        }
    }
}
