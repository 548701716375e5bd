//! A fish as it is stored.

use krakoku_grid::HouseSet;
use serde::Serialize;

use super::names::List;
use crate::evidence::{FishParts, Node};

#[derive(Serialize)]
pub(super) struct FishRecord {
    kind: &'static str,
    digit: u8,
    base: List<HouseSet>,
    cover: List<HouseSet>,
    fins: List<Node>,
    #[serde(skip_serializing_if = "List::is_empty")]
    endo_fins: List<Node>,
    #[serde(skip_serializing_if = "List::is_empty")]
    cannibals: List<Node>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    siamese: Vec<FishRecord>,
}

impl FishRecord {
    pub(super) fn new(fish: &FishParts) -> Self {
        let candidates = |cells| List(Node::new(fish.digit, cells));
        Self {
            kind: fish.kind,
            digit: fish.digit.get(),
            base: List(fish.base),
            cover: List(fish.cover),
            fins: candidates(fish.fins),
            endo_fins: candidates(fish.endo_fins),
            cannibals: candidates(fish.cannibals),
            siamese: fish.siamese.iter().map(Self::new).collect(),
        }
    }
}
