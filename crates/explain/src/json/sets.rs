//! Patterns with guardians, and counts of rank 0, as they are stored.

use krakoku_grid::{CandidateSet, CellSet, DigitSet, TruthSet};
use serde::Serialize;

use super::names::List;
use crate::evidence::{Guarded, RankZero};

#[derive(Serialize)]
pub(super) struct GuardedRecord {
    form: &'static str,
    digits: List<DigitSet>,
    cells: List<CellSet>,
    guardians: List<CandidateSet>,
    truths: List<TruthSet>,
}

impl GuardedRecord {
    pub(super) fn new(pattern: &Guarded) -> Self {
        Self {
            form: pattern.form().id(),
            digits: List(pattern.digits()),
            cells: List(pattern.cells()),
            guardians: List(pattern.guardians()),
            truths: List(pattern.truths()),
        }
    }
}

#[derive(Serialize)]
pub(super) struct RankZeroRecord {
    links: List<TruthSet>,
    doubled: List<TruthSet>,
    pivots: List<CellSet>,
}

impl RankZeroRecord {
    pub(super) fn new(count: &RankZero) -> Self {
        Self {
            links: List(count.links()),
            doubled: List(count.doubled()),
            pivots: List(count.pivots()),
        }
    }
}
