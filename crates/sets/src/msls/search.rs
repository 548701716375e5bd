//! Finds the choices of digits and houses whose count leaves no room.
//!
//! It tries every split of the digits, every box or none, and every set of rows. Each column then
//! decides for itself. To take it **gains** k, less its pure cells, less its mixed cells outside
//! the rows and the box. The count is tight if the columns' gains make up for all the home digits
//! that the rows and the box still **need** beyond their pure cells.

use std::hint::select_unpredictable;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{
    Budget, CandidateSet, CellSet, Changes, Digit, DigitSet, Element, House, HouseKind, HouseSet,
    LINES, Position, Stoppable,
};

use super::shortfall::{Column, Needs, Rows};

/// The home digits, and the houses that give the cells their weights.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) home: DigitSet,
    pub(super) rows: HouseSet,
    pub(super) columns: HouseSet,
    pub(super) block: Option<House>,
}

/// Visits each tight count that eliminates something, with its victims.
pub(super) fn tight_counts(
    changes: &Changes<'_>,
    budget: &Budget,
    visit: &mut dyn FnMut(&Choice, CandidateSet),
) -> Stoppable {
    let position = changes.position();
    // A count depends only on which cells are filled, pure and mixed.
    let earlier = changes
        .earlier()
        .filter(|it| it.filled() == position.filled());
    let is_new = |split: &Split<'_>| {
        let before = earlier.map(|earlier| Split::new(earlier, split.home));
        before.is_none_or(|before| (before.pure, before.mixed) != (split.pure, split.mixed))
    };
    // A digit that is placed nine times changes no count.
    let open_digits = position.digits_in(!position.filled());
    for size in 1..open_digits.len() {
        budget.check()?;
        open_digits.subsets(size, &mut |home| {
            let split = Split::new(position, home);
            if is_new(&split) {
                accelerated(
                    #[inline(always)]
                    || split.search(budget, visit),
                )?;
            }
            Stoppable::Continue(())
        })?;
    }
    Stoppable::Continue(())
}

/// One split of the digits.
struct Split<'a> {
    position: &'a Position,
    home: DigitSet,
    pure: CellSet,
    mixed: CellSet,
}

impl<'a> Split<'a> {
    fn new(position: &'a Position, home: DigitSet) -> Self {
        let with = |digits: DigitSet| {
            let marked = |digit| {
                select_unpredictable(
                    digits.contains(digit),
                    position.marked(digit),
                    CellSet::EMPTY,
                )
            };
            Digit::all().map(marked).collect()
        };
        let (with_home, with_away): (CellSet, CellSet) = (with(home), with(!home));
        Self {
            position,
            home,
            pure: with_home - with_away,
            mixed: with_home & with_away,
        }
    }

    /// How many of a house's mixed cells must be home.
    #[inline(always)]
    fn need(&self, house: House) -> u8 {
        self.home
            .len()
            .saturating_sub((self.pure & house.cells()).len()) as u8
    }

    #[inline(always)]
    fn search(&self, budget: &Budget, visit: &mut dyn FnMut(&Choice, CandidateSet)) -> Stoppable {
        let needs = self.needs();
        let with_mixed_cells = needs
            .columns
            .iter()
            .fold(0, |rows, it| rows | it.mixed_rows);
        for (block, rows) in needs.without_shortfall() {
            // A house with no mixed cell changes no count.
            let is_active = |block: House| block.cells().intersects(self.mixed);
            if rows & !with_mixed_cells == 0 && block.is_none_or(is_active) {
                self.visit_tight(&needs, rows, block, budget, visit)?;
            }
        }
        Stoppable::Continue(())
    }

    #[inline(always)]
    fn needs(&self) -> Needs {
        let mut needs = Needs::default();
        for place in 0..LINES {
            let column = House::new(HouseKind::Column, place);
            needs.of_rows[place] = self.need(House::new(HouseKind::Row, place));
            needs.of_boxes[place] = self.need(House::new(HouseKind::Box, place));
            needs.columns[place] = Column {
                need: self.need(column),
                mixed_rows: column.places_of(self.mixed),
            };
        }
        needs
    }

    /// Visits a tight count with the columns that gain, and again with those that gain nothing too.
    #[inline(always)]
    fn visit_tight(
        &self,
        needs: &Needs,
        rows: Rows,
        block: Option<House>,
        budget: &Budget,
        visit: &mut dyn FnMut(&Choice, CandidateSet),
    ) -> Stoppable {
        let mut gaining = HouseSet::EMPTY;
        let mut neutral = HouseSet::EMPTY;
        for (house, &column) in HouseKind::Column.houses().iter().zip(&needs.columns) {
            let crossing = block.filter(|block| block.cells().intersects(house.cells()));
            let left = crossing.map_or(column, |block| column.outside(block.place()));
            let outside = (left.mixed_rows & !rows).count_ones() as u8;
            if column.mixed_rows != 0 && column.need > outside {
                gaining.insert(house);
            } else if column.mixed_rows != 0 && column.need == outside {
                neutral.insert(house);
            }
        }
        let with_neutral = (!neutral.is_empty()).then_some(gaining | neutral);
        for columns in [gaining].into_iter().chain(with_neutral) {
            let choice = Choice {
                home: self.home,
                rows: HouseKind::Row
                    .houses()
                    .filter(|row| rows >> row.place() & 1 == 1),
                columns,
                block,
            };
            if let Some(victims) = self.victims(&choice) {
                budget.check()?;
                visit(&choice, victims);
            }
        }
        Stoppable::Continue(())
    }

    fn victims(&self, choice: &Choice) -> Option<CandidateSet> {
        let in_rows = choice.rows.cells();
        let in_columns = choice.columns.cells();
        let in_box = choice.block.map_or(CellSet::EMPTY, House::cells);
        let positive = self.mixed & (((in_rows | in_box) - in_columns) | (in_rows & in_box));
        let negative = self.mixed & (in_columns - in_rows - in_box);
        (!(positive | negative).is_empty()).then(|| {
            let of_positive = CandidateSet::product(self.home, positive);
            (of_positive | CandidateSet::product(!self.home, negative)) & self.position.live()
        })
    }
}
