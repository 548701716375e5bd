//! A step as it is stored.

use std::fmt::Write;

use krakoku_chains::{Chain, Node};
use krakoku_fish::Body;
use krakoku_grid::{CandidateSet, HouseSet, Pattern, TruthSet};
use serde::Serialize;

use super::exocet::StepExocets;
use super::names::List;
use super::net::ArgumentRecord;
use crate::{Finding, Step};

#[derive(Serialize)]
pub(super) struct StepRecord<'a> {
    technique: &'static str,
    name: String,
    rating: f64,
    notation: String,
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
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chains: Vec<List<&'a Chain>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exocet: Option<StepExocets<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    net: Option<ArgumentRecord>,
}

impl<'a> StepRecord<'a> {
    pub(super) fn new(step: &'a Step, long_notation: bool) -> Self {
        let deduction = step.deduction();
        let (fish, kraken_type) = match step.finding() {
            Finding::Fish(fish) => {
                let twins = fish
                    .twins()
                    .into_iter()
                    .flatten()
                    .map(FishRecord::new)
                    .collect();
                let cannibals = List(Node::new(fish.body().digit(), fish.cannibals()).candidates());
                (
                    Some(FishRecord {
                        kind: fish.kind().id(),
                        cannibals,
                        siamese: twins,
                        ..FishRecord::new(fish.body())
                    }),
                    None,
                )
            }
            Finding::Kraken(kraken) => (
                Some(FishRecord::new(kraken.body())),
                Some(kraken.kraken_type().number()),
            ),
            _ => (None, None),
        };
        Self {
            technique: step.technique().id(),
            name: step.name(),
            rating: step.rating().get(),
            notation: notation(step, long_notation),
            eliminations: List(deduction.eliminations),
            placements: List(deduction.placements),
            assumes_unique: deduction.assumes_unique(),
            truths: List(deduction.truths),
            deadly: deduction.deadly.iter().copied().map(List).collect(),
            kraken_type,
            fish,
            chains: step.chains().iter().map(List).collect(),
            exocet: StepExocets::new(step),
            net: if let Finding::Net(net) = step.finding() {
                Some(ArgumentRecord::new(net.argument()))
            } else {
                None
            },
        }
    }
}

#[derive(Serialize)]
struct FishRecord {
    kind: &'static str,
    digit: u8,
    base: List<HouseSet>,
    cover: List<HouseSet>,
    fins: List<Node>,
    #[serde(skip_serializing_if = "List::is_empty")]
    endo_fins: List<CandidateSet>,
    #[serde(skip_serializing_if = "List::is_empty")]
    cannibals: List<CandidateSet>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    siamese: Vec<FishRecord>,
}

impl FishRecord {
    fn new(body: &Body) -> Self {
        Self {
            kind: body.kind().id(),
            digit: body.digit().get(),
            base: List(body.base()),
            cover: List(body.cover()),
            fins: List(Node::new(body.digit(), body.fins())),
            endo_fins: List(CandidateSet::of_digit(body.digit(), body.endo_fins())),
            cannibals: List(CandidateSet::EMPTY),
            siamese: Vec::new(),
        }
    }
}

fn notation(step: &Step, is_long: bool) -> String {
    let mut text = String::with_capacity(512);
    let written = if is_long {
        write!(text, "{step:#}")
    } else {
        write!(text, "{step}")
    };
    written.map(|()| text).unwrap_or_default()
}
