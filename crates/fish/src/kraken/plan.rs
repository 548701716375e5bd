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
    /// The nodes of all its chains.
    nodes: usize,
}

impl Assumption<'_> {
    /// The victim's cell, if it is of this digit.
    pub(super) fn home(&self) -> CellSet {
        if self.victim.digit() == self.digit { CellSet::of(self.victim.cell()) } else { CellSet::EMPTY }
    }

    /// Shows n bases in n−1 covers with n covers wherever that works, and as Type 1 rather than Type 2.
    pub(super) fn plan(&self, base: HouseSet, cover: HouseSet) -> Option<Plan> {
        let open = Body::new(self.digit, self.spots, base, cover);
        let houses = Houses::of(base, cover);
        let is_closer = |house: House| {
            let met = open.cells() & house.cells();
            met.single().is_none()
                && met.is_subset(self.dead)
                && Houses::of(base, cover.with(house)) == houses
        };
        let closers = (open.fins().houses() - base - cover).filter(is_closer);
        let through_victim = closers & self.home().houses();
        let best = |closers: HouseSet, kind: fn(House) -> KrakenType| {
            closers
                .iter()
                .filter_map(|house| self.priced(open.covering(house), kind(house)))
                .min_by_key(Plan::rank)
        };
        best(through_victim, |_| KrakenType::One)
            .or_else(|| best(closers - through_victim, KrakenType::Two))
            .or_else(|| self.priced(open, KrakenType::One))
    }

    fn priced(&self, body: Body, kind: KrakenType) -> Option<Plan> {
        if !body.is_within(self.max_fins) {
            return None;
        }
        let distances = ends(&body, kind).map(|end| self.horizon.distance(end));
        let nodes = distances.sum::<Option<usize>>().filter(|&nodes| nodes > 0)?;
        Some(Plan { victim: self.victim, body, kind, nodes })
    }
}

impl Plan {
    /// Lower is simpler, among krakens of one size and kind of link.
    pub(super) fn rank(&self) -> (Houses, usize, bool, u8) {
        (
            Houses::of(self.body.base(), self.body.cover()),
            self.nodes,
            self.body.lacks_a_cover(),
            self.kind.number(),
        )
    }

    /// Traces a shortest chain to each end.
    pub(super) fn explain(&self, horizon: &Horizon<'_>) -> Kraken {
        let trace = |end| horizon.chain_to(end).expect("a plan's ends are within its victim's reach");
        let chains: Vec<Chain> = ends(&self.body, self.kind).map(trace).collect();
        let truths = self.body.truths() | chains.iter().map(Chain::truths).collect();
        let deduction = Deduction::eliminating(CandidateSet::of(self.victim), truths);
        Kraken { body: self.body, kind: self.kind, chains, deduction }
    }
}

/// The candidates to which a kraken needs a chain.
fn ends(body: &Body, kind: KrakenType) -> impl Iterator<Item = Candidate> {
    let in_cover = match kind {
        KrakenType::One => CellSet::EMPTY,
        KrakenType::Two(cover) => (body.cells() & cover.cells()) - body.fins(),
    };
    body.fins().iter().chain(in_cover).map(|cell| Candidate::new(body.digit(), cell))
}
