//! A step as it is stored.

use krakoku_grid::{CandidateSet, Pattern, TruthSet};
use serde::{Serialize, Serializer};

use super::exocet::StepExocets;
use super::fish::FishRecord;
use super::names::List;
use super::net::ArgumentRecord;
use super::overlay::{CaseRecord, OverlayRecord};
use super::sets::{GuardedRecord, RankZeroRecord};
use crate::Evidence;
use crate::evidence::{Chain, Notation, Parts};
use krakoku_solver::Step;

#[derive(Serialize)]
pub(super) struct StepRecord<'a> {
    technique: &'static str,
    name: String,
    rating: f64,
    notation: String,
    words: String,
    eliminations: List<CandidateSet>,
    placements: List<CandidateSet>,
    assumes_unique: bool,
    truths: List<TruthSet>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    deadly: Vec<List<CandidateSet>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kraken_type: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fish: Option<FishRecord>,
    #[serde(serialize_with = "chains")]
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    chains: &'a [Chain],
    #[serde(skip_serializing_if = "Option::is_none")]
    exocet: Option<StepExocets<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    net: Option<ArgumentRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lent_net: Option<ArgumentRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    overlay: Option<OverlayRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cases: Vec<CaseRecord<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    guarded: Vec<GuardedRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rank_zero: Option<RankZeroRecord>,
}

impl<'a> StepRecord<'a> {
    /// `parts` are the step's own. The record borrows from them.
    #[inline]
    pub(super) fn new(step: &Step, parts: &'a Parts<'_>, notation: Notation) -> Self {
        let deduction = step.deduction();
        let has_sources = !step.sources().is_empty();
        Self {
            technique: step.technique().id(),
            name: step.name(),
            rating: step.rating().get(),
            notation: Evidence::of(step).notation(notation),
            words: Evidence::of(step).explanation(),
            eliminations: List(deduction.eliminations),
            placements: List(deduction.placements),
            assumes_unique: deduction.assumes_unique(),
            truths: List(deduction.truths),
            deadly: deduction.deadly.iter().copied().map(List).collect(),
            kraken_type: parts.kraken_type,
            fish: parts.fish.as_ref().map(FishRecord::new),
            chains: parts.chains,
            exocet: StepExocets::new(parts),
            net: parts.net.filter(|_| !has_sources).map(ArgumentRecord::new),
            lent_net: parts.net.filter(|_| has_sources).map(ArgumentRecord::new),
            overlay: parts.overlay.map(OverlayRecord::new),
            cases: parts.cases.iter().map(CaseRecord::new).collect(),
            guarded: parts
                .guarded
                .iter()
                .copied()
                .map(GuardedRecord::new)
                .collect(),
            rank_zero: parts.rank_zero.map(RankZeroRecord::new),
        }
    }
}

fn chains<S: Serializer>(chains: &[Chain], out: S) -> Result<S::Ok, S::Error> {
    out.collect_seq(chains.iter().map(List))
}
