//! How a fish is shown as a kraken: its last cover, its type, and the chains that it needs.

use krakoku_chains::{Chain, Horizon};
use krakoku_grid::{Candidate, CandidateSet, CellSet, Deduction, Digit, House, HouseSet};

use super::{Kraken, KrakenType};
use crate::{Body, Houses};

/// A victim assumed true, as one digit feels it.
pub(super) struct Assumption<'a> {
    pub(super) victim: Candidate,
    pub(super) horizon: &'a Horizon<'a>,
    pub(super) digit: Digit,
    pub(super) spots: CellSet,
    /// The spots that the victim makes false.
    pub(super) dead: CellSet,
    pub(super) max_fins: Option<usize>,
}

/// A kraken whose chains have not been traced.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) victim: Candidate,
    pub(super) body: Body,
    kind: KrakenType,
    houses: Houses,
    /// The nodes of all its chains.
    pub(super) nodes: usize,
}

impl Assumption<'_> {
    /// The victim's cell, if it is of this digit.
    pub(super) fn home(&self) -> CellSet {
        if self.victim.digit() == self.digit {
            CellSet::of(self.victim.cell())
        } else {
            CellSet::EMPTY
        }
    }

    /// Shows n bases in n−1 covers with n covers wherever that works, and as Type 1 rather than Type 2.
    /// `None` also where it cannot do with `most_nodes`.
    pub(super) fn plan(
        &self,
        base: HouseSet,
        cover: HouseSet,
        houses: Houses,
        most_nodes: usize,
    ) -> Option<Plan> {
        let open = Body::new(self.digit, self.spots, base, cover);
        // Only the fins that the victim sees can be spared a chain.
        let sure_ends = open.fins() - self.home().houses().cells();
        if self.nodes(sure_ends)? > most_nodes || Houses::of(base, cover) != houses {
            return None;
        }
        let is_closer = |house: House| {
            let met = open.cells() & house.cells();
            Houses::of(base, cover.with(house)) == houses
                && met.is_subset(self.dead)
                && met.single().is_none()
        };
        let closers = (open.fins().houses() - base - cover).filter(is_closer);
        let through_victim = closers & self.home().houses();
        let best = |closers: HouseSet, kind: fn(House) -> KrakenType| {
            closers
                .iter()
                .filter_map(|house| self.priced(open.covering(house), kind(house), houses))
                .min_by_key(Plan::rank)
        };
        best(through_victim, |_| KrakenType::One)
            .or_else(|| best(closers - through_victim, KrakenType::Two))
            .or_else(|| self.priced(open, KrakenType::One, houses))
    }

    /// The nodes of the shortest chains to the digit in these cells.
    fn nodes(&self, ends: CellSet) -> Option<usize> {
        ends.iter()
            .map(|cell| self.horizon.distance(Candidate::new(self.digit, cell)))
            .sum()
    }

    fn priced(&self, body: Body, kind: KrakenType, houses: Houses) -> Option<Plan> {
        if !body.is_within(self.max_fins) {
            return None;
        }
        let nodes = self
            .nodes(body.fins() | in_cover(&body, kind))
            .filter(|&nodes| nodes > 0)?;
        Some(Plan {
            victim: self.victim,
            body,
            kind,
            houses,
            nodes,
        })
    }
}

impl Plan {
    /// Lower is simpler, among krakens of one size and kind of link.
    pub(super) fn rank(&self) -> (Houses, usize, bool, u8) {
        (
            self.houses,
            self.nodes,
            self.body.lacks_a_cover(),
            self.kind.number(),
        )
    }

    /// Traces a shortest chain to each end.
    pub(super) fn explain(&self, horizon: &Horizon<'_>) -> Kraken {
        let trace = |end| {
            horizon
                .chain_to(end)
                .expect("a plan's ends are within its victim's reach")
        };
        let ends = self
            .body
            .fins()
            .iter()
            .chain(in_cover(&self.body, self.kind));
        let chains: Vec<Chain> = ends
            .map(|cell| trace(Candidate::new(self.body.digit(), cell)))
            .collect();
        let truths = self.body.truths() | chains.iter().map(Chain::truths).collect();
        let deduction = Deduction::eliminating(CandidateSet::of(self.victim), truths);
        Kraken {
            body: self.body,
            kind: self.kind,
            chains,
            deduction,
        }
    }
}

/// The cells beside the fins to which a kraken needs a chain.
fn in_cover(body: &Body, kind: KrakenType) -> CellSet {
    match kind {
        KrakenType::One => CellSet::EMPTY,
        KrakenType::Two(cover) => (body.cells() & cover.cells()) - body.fins(),
    }
}
