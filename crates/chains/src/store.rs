//! What all link graphs of a position share, and the next position of a path inherits.

use std::sync::{Arc, OnceLock};

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Digit, Element, House, Position, Truth};

use crate::als::{HouseSet, sets_of_house};
use crate::conflicts;
use crate::packed::Numbering;
use crate::part::{OVERLAPS, Part};
use crate::places::{self, Places};
use crate::table::Table;

/// The links of a position, from which any of its [graphs](Self::graph) is put together.
///
/// A step removes a few candidates and leaves the rest alone. So the store of the next position is
/// [mended](Self::mended) from this one, and is not built afresh.
///
/// ```
/// use krakoku_chains::grid::Position;
/// use krakoku_chains::{LinkGraph, LinkStore, Links};
///
/// let line = "691...285483295176572..8943327854691968.3.52414592673875..8231923.5..86781....452";
/// let mut position: Position = line.parse()?;
/// let before = LinkStore::new(&position);
///
/// position.eliminate("4r1c4".parse()?);
/// let graph = before.mended(&position).graph().links(Links::Als).build();
/// assert_eq!(graph.strong_links(), LinkGraph::new(&position, Links::Als).strong_links());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct LinkStore {
    pub(crate) position: Position,
    pub(crate) numbering: Arc<Numbering>,
    /// For each live candidate, by its number, those that conflict with it: the weak links.
    pub(crate) conflicts: Table,
    /// The live candidates of each truth. Strong links are read off these.
    live: [Places; Truth::COUNT],
    /// The almost locked sets of each house, once a graph has needed them.
    sets: [OnceLock<Arc<[HouseSet]>>; House::COUNT],
}

impl LinkStore {
    /// The store of a position, built afresh.
    pub fn new(position: &Position) -> Self {
        let _span = tracing::debug_span!("link_store").entered();
        accelerated(
            #[inline(always)]
            || {
                let numbering = Numbering::new(position.live());
                let live = places::live_places(numbering.candidates());
                Self {
                    position: *position,
                    conflicts: conflicts::by_the_rules(&numbering),
                    numbering: Arc::new(numbering),
                    live,
                    sets: Default::default(),
                }
            },
        )
    }

    /// The store of another position. If that has only lost candidates, just the truths and houses
    /// that had them are worked on.
    #[must_use]
    pub fn mended(&self, position: &Position) -> Self {
        let (before, after) = (self.position.live(), position.live());
        if !after.is_subset(before) || self.numbering.would_shrink_to(after.len()) {
            return Self::new(position);
        }
        let mut store = self.clone();
        store.position = *position;
        let numbering = Arc::make_mut(&mut store.numbering);
        for gone in before - after {
            numbering.retire(gone);
            for (truth, bit) in gone.truths().into_iter().zip(places::bits(gone)) {
                store.live[truth.index()] &= !bit;
            }
            for house in gone.cell().houses() {
                store.sets[house.index()].take();
            }
        }
        store.conflicts.keep_only(&numbering.live());
        store
    }

    /// The live candidates of a truth.
    #[inline(always)]
    pub(crate) fn live(&self, truth: Truth) -> Places {
        self.live[truth.index()]
    }

    /// All the places of a digit in a house.
    #[inline(always)]
    pub(crate) fn whole(&self, digit: Digit, house: House) -> Part {
        Part {
            digit,
            house,
            places: self.live(Truth::house(digit, house)),
        }
    }

    /// Whether some candidate of their digit, outside their house, sees all of two or more places.
    #[inline(always)]
    pub(crate) fn is_seen(&self, group: Part) -> bool {
        // A group lies in at most one other house.
        let [other, _] = OVERLAPS.of(group).others;
        other.places != 0 && self.whole(group.digit, other.house).places != other.places
    }

    /// A house's almost locked sets of two or more cells.
    #[inline]
    pub(crate) fn sets(&self, house: House) -> &[HouseSet] {
        self.sets[house.index()].get_or_init(|| sets_of_house(&self.position, house))
    }
}

#[cfg(test)]
mod tests {
    use krakoku_grid::{Candidate, Solutions};
    use krakoku_testdata::{any_position, seeded};
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::{Links, Reach};

    #[track_caller]
    fn assert_same(mended: &LinkStore, fresh: &LinkStore) {
        assert_eq!(mended.live, fresh.live);
        for house in House::all() {
            assert_eq!(mended.sets(house), fresh.sets(house), "{house}");
        }
        let reach = |store: &LinkStore| Reach::new(store.graph().links(Links::Als).build(), 14);
        let (mended_reach, fresh_reach) = (reach(mended), reach(fresh));
        assert_eq!(mended_reach.graph.nodes, fresh_reach.graph.nodes);
        assert_eq!(
            mended_reach.graph.strong_pairs,
            fresh_reach.graph.strong_pairs
        );
        for candidate in Candidate::all() {
            let conflicts = |store: &LinkStore| {
                let number = store.numbering.number(candidate)?;
                Some(store.numbering.unpack(&store.conflicts.row(number)))
            };
            assert_eq!(conflicts(mended), conflicts(fresh), "{candidate}");
            assert_eq!(mended_reach.of(candidate), fresh_reach.of(candidate));
        }
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn a_store_that_is_mended_along_a_path_equals_one_built_afresh(
            mut position in any_position(),
            picks in prop::collection::vec(any::<Index>(), 12),
        ) {
            let Solutions::One(solution) = position.solutions() else {
                return Ok(());
            };
            let start = position;
            let mut store = LinkStore::new(&position);
            for pick in picks {
                let live = Vec::from_iter(position.live());
                if live.is_empty() {
                    break;
                }
                match *pick.get(&live) {
                    right if solution.candidates().contains(right) => position.place(right),
                    wrong => position.eliminate(wrong),
                }
                store = store.mended(&position);
                assert_same(&store, &LinkStore::new(&position));
            }
            assert_same(&store.mended(&start), &LinkStore::new(&start));
        }
    }
}
