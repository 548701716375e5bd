//! An overlay and the cases of an argument as they are stored.

use krakoku_grid::{CandidateSet, CellSet, DigitSet};
use serde::Serialize;

use super::names::{List, Text};
use crate::evidence::{OverlayCase, OverlayParts};

#[derive(Serialize)]
pub(super) struct OverlayRecord {
    digits: List<DigitSet>,
    base: List<CellSet>,
}

impl OverlayRecord {
    pub(super) fn new(overlay: OverlayParts) -> Self {
        Self {
            digits: List(overlay.digits),
            base: List(overlay.base),
        }
    }
}

#[derive(Serialize)]
pub(super) struct CaseRecord<'a> {
    pair: List<DigitSet>,
    filled: List<CellSet>,
    others: List<DigitSet>,
    possible: bool,
    remaining: List<CandidateSet>,
    words: Text<&'a OverlayCase>,
}

impl<'a> CaseRecord<'a> {
    pub(super) fn new(case: &'a OverlayCase) -> Self {
        Self {
            pair: List(case.pair()),
            filled: List(case.filled()),
            others: List(case.others()),
            possible: case.is_possible(),
            remaining: List(case.remaining()),
            words: Text(case),
        }
    }
}
