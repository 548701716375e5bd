//! How a fish is shown as a kraken: its last cover, its type, and the chains that it needs.
//!
//! The searches give n bases in n−1 covers, and the victim reaches every base candidate outside
//! those covers. There are three ways to show that, and the first that works is taken:
//!
//! | Last cover | Chains to | Shown as |
//! |---|---|---|
//! | A house of the victim | The fins | Type 1 |
//! | A house in which the victim reaches all of the base | The fins, and the base there | Type 2 |
//! | None | The fins | Sashimi, Type 1 |

use std::hint::select_unpredictable;

use krakoku_chains::Distances;
use krakoku_grid::{Candidate, Cell, CellSet, Digit, Element, House, HouseSet};

use super::step::{Kraken, KrakenType};
use crate::body::Body;
use crate::kind::Houses;

/// A victim assumed true, and what that does to one digit.
pub(super) struct Assumption<'a> {
    pub(super) victim: Candidate,
    /// How far the victim is from each candidate.
    pub(super) distances: &'a Distances<'a>,
    pub(super) digit: Digit,
    /// The digit's candidates.
    pub(super) places: CellSet,
    /// The places that the victim makes false.
    pub(super) falsified: CellSet,
    max_fins: Option<usize>,
    /// For each falsified cell, the nodes of the shortest chain to it. The other cells have 0.
    chain_lengths: [u16; Cell::COUNT],
    /// The victim's houses if it is of this digit, and otherwise none.
    own_houses: HouseSet,
    /// The cells of those houses.
    in_sight: CellSet,
}

/// A kraken whose chains have been measured, but not traced.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) victim: Candidate,
    pub(super) body: Body,
    kind: KrakenType,
    houses: Houses,
    /// The nodes of all its chains.
    pub(super) nodes: usize,
}

impl<'a> Assumption<'a> {
    pub(super) fn new(
        victim: Candidate,
        distances: &'a Distances<'a>,
        digit: Digit,
        places: CellSet,
        max_fins: Option<usize>,
    ) -> Self {
        let mut own_houses = HouseSet::EMPTY;
        if victim.digit() == digit {
            own_houses.extend(victim.cell().houses());
        }
        let mut falsified = CellSet::EMPTY;
        let mut chain_lengths = [0; Cell::COUNT];
        for cell in places {
            let distance = distances.distance(Candidate::new(digit, cell));
            falsified |=
                select_unpredictable(distance.is_some(), CellSet::of(cell), CellSet::EMPTY);
            chain_lengths[cell.index()] = distance.unwrap_or(0) as u16;
        }
        Self {
            victim,
            distances,
            digit,
            places,
            falsified,
            max_fins,
            chain_lengths,
            own_houses,
            in_sight: own_houses.cells(),
        }
    }

    /// The victim's cell if it is of this digit, and otherwise no cell.
    pub(super) fn own_cell(&self) -> CellSet {
        if self.victim.digit() == self.digit {
            CellSet::of(self.victim.cell())
        } else {
            CellSet::EMPTY
        }
    }

    /// The best way to show n bases in n−1 covers as a kraken of exactly these `houses`.
    ///
    /// It gives `None` if there is none, and may do so if that would take more than `most_nodes`.
    pub(super) fn plan(
        &self,
        base: HouseSet,
        cover: HouseSet,
        houses: Houses,
        most_nodes: usize,
    ) -> Option<Plan> {
        let open = Body::new(self.digit, self.places, base, cover);
        let own_houses = self.own_houses;
        // Whatever the last cover is, a fin that the victim does not see needs a chain.
        let fewest_nodes = self.nodes_to(open.fins() - self.in_sight)?;
        if fewest_nodes > most_nodes || Houses::of(base, cover) != houses {
            return None;
        }
        // The last cover meets two or more base candidates, and the victim makes them all false.
        let can_be_last = |house: House| {
            let met = open.cells() & house.cells();
            met.is_subset(self.falsified)
                && met.single().is_none()
                && Houses::of(base, cover.with(house)) == houses
        };
        let last_covers = (open.fins().houses() - base - cover).filter(can_be_last);
        let simplest = |last_covers: HouseSet, kind: fn(House) -> KrakenType| {
            last_covers
                .iter()
                .filter_map(|house| self.measure(open.covering(house), kind(house), houses))
                .min_by_key(Plan::rank)
        };
        simplest(last_covers & own_houses, |_| KrakenType::One)
            .or_else(|| simplest(last_covers - own_houses, KrakenType::Two))
            .or_else(|| self.measure(open, KrakenType::One, houses))
    }

    /// The nodes of the shortest chains to the digit in these cells, if all are within reach.
    fn nodes_to(&self, ends: CellSet) -> Option<usize> {
        let distance = |cell: Cell| usize::from(self.chain_lengths[cell.index()]);
        ends.is_subset(self.falsified)
            .then(|| ends.iter().map(distance).sum())
    }

    /// The plan for this fish, unless it breaks the limits or needs no chain.
    fn measure(&self, body: Body, kind: KrakenType, houses: Houses) -> Option<Plan> {
        if !body.is_allowed(self.max_fins) {
            return None;
        }
        let nodes = self.nodes_to(body.fins() | ends_in_cover(&body, kind))?;
        (nodes > 0).then_some(Plan {
            victim: self.victim,
            body,
            kind,
            houses,
            nodes,
        })
    }
}

impl Plan {
    /// Lower is simpler, among krakens of one size and kind of link: plainer houses, then fewer
    /// nodes, then n covers rather than n−1, then Type 1.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (
            self.houses,
            self.nodes,
            self.body.lacks_a_cover(),
            self.kind.number(),
        )
    }

    /// Traces a shortest chain to each end.
    pub(super) fn explain(&self, distances: &Distances<'_>) -> Kraken {
        let trace = |cell| {
            distances
                .chain_to(Candidate::new(self.body.digit(), cell))
                .expect("a plan's ends are within its victim's reach")
        };
        let ends = self
            .body
            .fins()
            .iter()
            .chain(ends_in_cover(&self.body, self.kind));
        Kraken::new(self.victim, self.body, self.kind, ends.map(trace).collect())
    }
}

/// The cells other than fins to which a kraken needs a chain.
fn ends_in_cover(body: &Body, kind: KrakenType) -> CellSet {
    match kind {
        KrakenType::One => CellSet::EMPTY,
        KrakenType::Two(cover) => (body.cells() & cover.cells()) - body.fins(),
    }
}
