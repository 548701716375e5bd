//! The search for n bases that fit in n−1 covers, once a victim has made some candidates false.
//!
//! Bases and covers grow together. A base candidate without a cover has at most two houses to try.
//! When all are covered, only a house that meets the cover can be the next base. So the search
//! finds exactly the fish that hold no smaller one among their first bases, and in which every base
//! keeps a candidate.

use krakoku_grid::{Budget, CellSet, Element, House, HouseSet, Stoppable};

use crate::kind::Houses;

/// How many sets of bases are tried between two looks at the budget. A look reads the clock, which
/// costs about as much as a try.
const TRIES_PER_CHECK: usize = 256;

/// One digit's houses with a victim assumed true.
pub(crate) struct GrowingSearch<'a> {
    /// What is left of the digit in each house.
    left: [CellSet; House::COUNT],
    /// For each house, the houses that share one of those candidates with it.
    crossing: [HouseSet; House::COUNT],
    /// The houses that may be bases.
    bases: HouseSet,
    budget: &'a Budget,
    /// Counts the sets of bases that have had all their candidates covered.
    tried: &'a mut usize,
}

/// The part of a fish that has been chosen, and the houses that remain for the rest.
#[derive(Clone, Copy)]
struct PartialFish {
    base: HouseSet,
    cover: HouseSet,
    /// The candidates that are left in the base, and are not in the cover yet.
    uncovered: CellSet,
    /// The candidates that are left in the cover.
    covered: CellSet,
    /// The houses that have one of those.
    meeting_cover: HouseSet,
    free_bases: HouseSet,
    free_covers: HouseSet,
    missing_bases: usize,
    missing_covers: usize,
}

impl<'a> GrowingSearch<'a> {
    /// `places` are the digit's candidates, and `falsified` those that the victim makes false.
    /// `own_cell` is the victim's cell if it is of this digit, and empty otherwise.
    pub(crate) fn new(
        places: CellSet,
        falsified: CellSet,
        own_cell: CellSet,
        budget: &'a Budget,
        tried: &'a mut usize,
    ) -> Self {
        let remaining = places - falsified - own_cell;
        let left: [CellSet; House::COUNT] =
            std::array::from_fn(|house| House::from_index(house).cells() & remaining);
        // A base keeps a candidate, is no hidden single, and is not satisfied by the victim.
        let can_be_base = |&house: &House| {
            !left[house.index()].is_empty()
                && (places & house.cells()).single().is_none()
                && !house.cells().intersects(own_cell)
        };
        Self {
            bases: House::all().filter(can_be_base).collect(),
            crossing: crossing_houses(remaining),
            left,
            budget,
            tried,
        }
    }

    /// Visits the base and the `size − 1` covers of each fish that can be made of these houses.
    pub(crate) fn run(
        &mut self,
        houses: Houses,
        size: usize,
        found: &mut impl FnMut(HouseSet, HouseSet) -> Stoppable,
    ) -> Stoppable {
        for sides in houses.sides() {
            let empty = PartialFish {
                base: HouseSet::EMPTY,
                cover: HouseSet::EMPTY,
                uncovered: CellSet::EMPTY,
                covered: CellSet::EMPTY,
                meeting_cover: HouseSet::EMPTY,
                free_bases: sides.bases & self.bases,
                free_covers: sides.covers,
                missing_bases: size,
                missing_covers: size - 1,
            };
            self.add_base(empty, empty.free_bases, found)?;
        }
        Stoppable::Continue(())
    }

    /// Tries each of these houses as the next base.
    fn add_base(
        &mut self,
        mut fish: PartialFish,
        choices: HouseSet,
        found: &mut impl FnMut(HouseSet, HouseSet) -> Stoppable,
    ) -> Stoppable {
        for house in choices {
            // This branch finds every fish that has the house, so the later branches leave it out.
            fish.free_bases.remove(house);
            let grown = PartialFish {
                base: fish.base.with(house),
                uncovered: self.left[house.index()] - fish.covered,
                // A candidate in two bases is an endo-fin, which the victim must have removed.
                free_bases: fish.free_bases - self.crossing[house.index()],
                free_covers: fish.free_covers.without(house),
                missing_bases: fish.missing_bases - 1,
                ..fish
            };
            self.add_covers(grown, found)?;
        }
        Stoppable::Continue(())
    }

    /// Tries each way to cover the base candidates, and goes on to the next base.
    fn add_covers(
        &mut self,
        mut fish: PartialFish,
        found: &mut impl FnMut(HouseSet, HouseSet) -> Stoppable,
    ) -> Stoppable {
        let Some(uncovered) = fish.uncovered.first() else {
            *self.tried += 1;
            if self.tried.is_multiple_of(TRIES_PER_CHECK) {
                self.budget.check()?;
            }
            return match (fish.missing_bases, fish.missing_covers) {
                (0, 0) => found(fish.base, fish.cover),
                (bases, covers) if bases > covers => {
                    // A house that is apart from the cover so far may still join later.
                    self.add_base(fish, fish.free_bases & fish.meeting_cover, found)
                }
                // These bases are a smaller fish already.
                _ => Stoppable::Continue(()),
            };
        };
        if fish.missing_covers == 0 {
            return Stoppable::Continue(());
        }
        for house in uncovered.houses() {
            if fish.free_covers.contains(house) {
                fish.free_covers.remove(house);
                let grown = PartialFish {
                    cover: fish.cover.with(house),
                    uncovered: fish.uncovered - self.left[house.index()],
                    covered: fish.covered | self.left[house.index()],
                    meeting_cover: fish.meeting_cover | self.crossing[house.index()],
                    free_bases: fish.free_bases.without(house),
                    missing_covers: fish.missing_covers - 1,
                    ..fish
                };
                self.add_covers(grown, found)?;
            }
        }
        Stoppable::Continue(())
    }
}

/// For each house, the houses that share one of these cells with it.
fn crossing_houses(cells: CellSet) -> [HouseSet; House::COUNT] {
    let mut crossing = [HouseSet::EMPTY; House::COUNT];
    for cell in cells {
        let houses = cell.house_set();
        for house in cell.houses() {
            crossing[house.index()] |= houses;
        }
    }
    crossing
}

#[cfg(test)]
mod tests {
    use krakoku_grid::{CancelToken, Stop};

    use super::*;

    #[test]
    fn a_search_that_finds_nothing_still_notices_a_cancellation() {
        let search = |budget: &Budget| {
            let mut tried = 0;
            let nothing = CellSet::EMPTY;
            let outcome = GrowingSearch::new(CellSet::full(), nothing, nothing, budget, &mut tried)
                .run(Houses::Mutant, 6, &mut |_, _| {
                    panic!("the empty grid has no fish")
                });
            (outcome, tried)
        };
        let (outcome, tried) = search(&Budget::UNLIMITED);
        assert_eq!(outcome, Stoppable::Continue(()));
        assert!(tried > TRIES_PER_CHECK);

        let token = CancelToken::new();
        token.cancel();
        let outcome = search(&Budget::UNLIMITED.cancelled_by(token));
        assert_eq!(
            outcome,
            (Stoppable::Break(Stop::Cancelled), TRIES_PER_CHECK)
        );
    }
}
