//! An exocet as it is stored.

use krakoku_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use serde::{Serialize, Serializer};

use super::names::List;
use crate::evidence::{ExocetParts, LockParts, Parts, Zones};

/// A step's first exocet, with the rule if it is an Exocet step, and any further exocets.
#[derive(Serialize)]
pub(super) struct StepExocets<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<List<CandidateSet>>,
    #[serde(flatten)]
    first: ExocetRecord<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    partners: Vec<ExocetRecord<'a>>,
}

impl<'a> StepExocets<'a> {
    /// `None` if the step has no exocet.
    pub(super) fn new(parts: &'a Parts<'_>) -> Option<Self> {
        let (first, partners) = parts.exocets.split_first()?;
        let after = parts.exocet_rule.map(|rule| rule.after);
        Some(Self {
            rule: parts.exocet_rule.map(|rule| rule.id),
            reason: parts.exocet_rule.map(|rule| rule.reason),
            after: after.filter(|it| !it.is_empty()).map(List),
            first: ExocetRecord::new(first),
            partners: partners.iter().map(ExocetRecord::new).collect(),
        })
    }
}

#[derive(Serialize)]
pub(super) struct ExocetRecord<'a> {
    variant: &'static str,
    digits: List<DigitSet>,
    base: List<CellSet>,
    targets: List<CellSet>,
    companions: List<CellSet>,
    #[serde(serialize_with = "cells_by_cell")]
    mirror_nodes: &'a [(Cell, CellSet)],
    cross_lines: List<HouseSet>,
    s_cells: List<CellSet>,
    escape_cells: List<CellSet>,
    #[serde(serialize_with = "houses_by_digit")]
    cover_houses: &'a [(Digit, HouseSet)],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    locks: Vec<LockRecord>,
    #[serde(serialize_with = "house_by_digit")]
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    forced_digits: &'a [(Digit, House)],
    #[serde(skip_serializing_if = "Option::is_none")]
    wildcard: Option<u8>,
    #[serde(serialize_with = "houses_by_digit")]
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    cross_lines_by_digit: &'a [(Digit, HouseSet)],
    #[serde(skip_serializing_if = "Option::is_none")]
    zones: Option<ZonesRecord>,
}

impl<'a> ExocetRecord<'a> {
    pub(super) fn new(exocet: &'a ExocetParts) -> Self {
        Self {
            variant: exocet.variant,
            digits: List(exocet.digits),
            base: List(exocet.base),
            targets: List(exocet.targets),
            companions: List(exocet.companions),
            mirror_nodes: &exocet.mirror_nodes,
            cross_lines: List(exocet.cross_lines),
            s_cells: List(exocet.s_cells),
            escape_cells: List(exocet.escape_cells),
            cover_houses: &exocet.cover_houses,
            locks: exocet.locks.iter().map(LockRecord::new).collect(),
            forced_digits: &exocet.forced_digits,
            wildcard: exocet.wildcard.map(Digit::get),
            cross_lines_by_digit: &exocet.cross_lines_by_digit,
            zones: exocet.zones.map(ZonesRecord::new),
        }
    }
}

#[derive(Serialize)]
struct ZonesRecord {
    y: List<CellSet>,
    z: List<CellSet>,
    w: List<CellSet>,
}

impl ZonesRecord {
    fn new(zones: Zones) -> Self {
        Self {
            y: List(zones.y_cells()),
            z: List(zones.z_zone()),
            w: List(zones.w_zone()),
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
    fn new(lock: &LockParts) -> Self {
        Self {
            digits: List(lock.digits),
            house: lock.house.name(),
            cells: List(lock.cells),
        }
    }
}

/// Such as `{"r4c8":["r8c9","r9c9"]}`.
fn cells_by_cell<S: Serializer>(pairs: &[(Cell, CellSet)], out: S) -> Result<S::Ok, S::Error> {
    let entry = |&(cell, cells): &(Cell, CellSet)| (cell.name(), List(cells));
    out.collect_map(pairs.iter().map(entry))
}

/// Such as `{"1":["c2","c4"]}`.
fn houses_by_digit<S: Serializer>(pairs: &[(Digit, HouseSet)], out: S) -> Result<S::Ok, S::Error> {
    let entry = |&(digit, houses): &(Digit, HouseSet)| (digit.get(), List(houses));
    out.collect_map(pairs.iter().map(entry))
}

/// Such as `{"1":"r2"}`.
fn house_by_digit<S: Serializer>(pairs: &[(Digit, House)], out: S) -> Result<S::Ok, S::Error> {
    let entry = |&(digit, house): &(Digit, House)| (digit.get(), house.name());
    out.collect_map(pairs.iter().map(entry))
}
