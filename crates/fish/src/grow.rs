//! The search for n bases that fit in n−1 covers, once a victim has made some candidates false.
//!
//! Bases and covers grow together. A base candidate without a cover has at most two houses to try. When all
//! are covered, only a house that meets the cover can be the next base. So the search finds exactly the fish
//! that hold no smaller one among their first bases, and in which every base keeps a candidate.

use krakoku_grid::{CellSet, Element, Flow, House, HouseSet};

use crate::Houses;

/// One digit's houses with a victim assumed true.
pub(crate) struct Shoal {
    /// What is left of the digit in each house.
    left: [CellSet; 27],
    /// The houses that may be bases.
    bases: HouseSet,
    /// How many fish have been tried: sets of bases with all their candidates covered.
    pub(crate) tried: usize,
}

/// The part of a fish that has been chosen, and the houses that remain for the rest.
#[derive(Clone, Copy)]
struct Growth {
    base: HouseSet,
    cover: HouseSet,
    base_cells: CellSet,
    covered: CellSet,
    free_bases: HouseSet,
    free_covers: HouseSet,
    bases_due: usize,
    covers_due: usize,
}

impl Shoal {
    /// `spots` are the digit's candidates, and `dead` those that the victim makes false. `home` is the
    /// victim's cell if it is of this digit, and empty otherwise.
    pub(crate) fn new(spots: CellSet, dead: CellSet, home: CellSet) -> Self {
        let left: [CellSet; 27] =
            std::array::from_fn(|house| House::from_index(house).cells() & (spots - dead - home));
        let is_base = |&house: &House| {
            !left[house.index()].is_empty()
                && (spots & house.cells()).single().is_none()
                && !house.cells().meets(home)
        };
        Self {
            bases: House::all().filter(is_base).collect(),
            left,
            tried: 0,
        }
    }

    /// Visits the base and the `size − 1` covers of each fish that can be made of these houses.
    pub(crate) fn search(
        &mut self,
        houses: Houses,
        size: usize,
        found: &mut impl FnMut(HouseSet, HouseSet) -> Flow,
    ) -> Flow {
        for (bases, covers) in houses.sides() {
            let seed = Growth {
                base: HouseSet::EMPTY,
                cover: HouseSet::EMPTY,
                base_cells: CellSet::EMPTY,
                covered: CellSet::EMPTY,
                free_bases: bases & self.bases,
                free_covers: covers,
                bases_due: size,
                covers_due: size - 1,
            };
            self.add_base(seed, found)?;
        }
        Flow::Continue(())
    }

    fn add_base(
        &mut self,
        mut growth: Growth,
        found: &mut impl FnMut(HouseSet, HouseSet) -> Flow,
    ) -> Flow {
        for house in growth.free_bases {
            let cells = self.left[house.index()];
            if cells.meets(growth.base_cells)
                || !(growth.base.is_empty() || cells.meets(growth.covered))
            {
                continue;
            }
            growth.free_bases.remove(house);
            let grown = Growth {
                base: growth.base.with(house),
                base_cells: growth.base_cells | cells,
                free_covers: growth.free_covers.without(house),
                bases_due: growth.bases_due - 1,
                ..growth
            };
            self.add_covers(grown, found)?;
        }
        Flow::Continue(())
    }

    fn add_covers(
        &mut self,
        mut growth: Growth,
        found: &mut impl FnMut(HouseSet, HouseSet) -> Flow,
    ) -> Flow {
        let Some(bare) = (growth.base_cells - growth.covered).first() else {
            self.tried += 1;
            return match (growth.bases_due, growth.covers_due) {
                (0, 0) => found(growth.base, growth.cover),
                (bases, covers) if bases > covers => self.add_base(growth, found),
                // These bases are a smaller fish already.
                _ => Flow::Continue(()),
            };
        };
        if growth.covers_due == 0 {
            return Flow::Continue(());
        }
        for house in bare.houses() {
            if growth.free_covers.contains(house) {
                growth.free_covers.remove(house);
                let grown = Growth {
                    cover: growth.cover.with(house),
                    covered: growth.covered | self.left[house.index()],
                    free_bases: growth.free_bases.without(house),
                    covers_due: growth.covers_due - 1,
                    ..growth
                };
                self.add_covers(grown, found)?;
            }
        }
        Flow::Continue(())
    }
}
