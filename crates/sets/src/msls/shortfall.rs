//! For one split of the digits, the sets of rows whose needs the columns' gains just make up for.
//!
//! There are 512 sets of rows, each with nine boxes or none. A vector has a lane for each set of the
//! first five rows, and the search takes one such vector for each set of the other four.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32};
use krakoku_grid::{BAND_WIDTH, House, HouseKind, LINES, cpu};

/// A set of rows, with a bit for each.
pub(super) type Rows = u16;

const ROWS_IN_LANES: usize = 5;
const LANES: usize = 1 << ROWS_IN_LANES;
const VECTORS: usize = 1 << (LINES - ROWS_IN_LANES);

type Vector = [u8; LANES];

/// For two sets of five rows, how many of the first are not in the second.
static OUTSIDE: [Vector; LANES] = {
    let mut table = [[0; LANES]; LANES];
    let mut index = 0;
    while index < LANES * LANES {
        let (first, second) = (index / LANES, index % LANES);
        table[first][second] = (first & !second).count_ones() as u8;
        index += 1;
    }
    table
};

/// How many mixed cells of each house must be home.
#[derive(Default)]
pub(super) struct Needs {
    pub(super) of_rows: [u8; LINES],
    pub(super) of_boxes: [u8; LINES],
    pub(super) columns: [Column; LINES],
}

#[derive(Clone, Copy, Default)]
pub(super) struct Column {
    pub(super) need: u8,
    /// The rows of its mixed cells.
    pub(super) mixed_rows: Rows,
}

impl Column {
    /// The column without its cells in a box that it crosses, given by its place.
    #[inline(always)]
    pub(super) fn outside(self, block: usize) -> Self {
        const FIRST_BAND: Rows = 0b111;
        let band = FIRST_BAND << (block / BAND_WIDTH * BAND_WIDTH);
        Self {
            mixed_rows: self.mixed_rows & !band,
            ..self
        }
    }
}

/// What a column gains, for every set of rows.
#[derive(Clone, Copy)]
struct Gains<S: Simd> {
    /// For each vector, the column's need less its mixed cells outside that set of the last rows.
    by_vector: u8x32<S>,
    /// For each lane, its mixed cells outside that set of the first rows.
    by_lane: u8x32<S>,
}

impl<S: Simd> Gains<S> {
    #[inline(always)]
    fn new(simd: S, column: Column) -> Self {
        let rows = usize::from(column.mixed_rows);
        let outside_last = u8x32::from_slice(simd, &OUTSIDE[rows / LANES % LANES]);
        Self {
            by_vector: u8x32::splat(simd, column.need).saturating_sub(outside_last),
            by_lane: u8x32::from_slice(simd, &OUTSIDE[rows % LANES]),
        }
    }

    #[inline(always)]
    fn of(&self, simd: S, vector: usize) -> u8x32<S> {
        u8x32::splat(simd, self.by_vector[vector]).saturating_sub(self.by_lane)
    }
}

impl Needs {
    /// Each box or none, with each set of rows for which nothing falls short, in ascending order.
    pub(super) fn without_shortfall(&self) -> Vec<(Option<House>, Rows)> {
        dispatch!(cpu::level(), simd => self.search(simd))
    }

    #[inline(always)]
    fn search<S: Simd>(&self, simd: S) -> Vec<(Option<House>, Rows)> {
        let (first_rows, last_rows) = self.of_rows.split_at(ROWS_IN_LANES);
        let (by_lane, by_vector) = (sums(simd, first_rows), sums(simd, last_rows));
        let mut shortfalls = [by_lane; VECTORS];
        let mut of_stacks = [[by_lane; VECTORS]; BAND_WIDTH];
        for (stack, gains) in of_stacks.iter_mut().enumerate() {
            *gains = self.gains_of_stack(simd, stack, None);
        }
        for (vector, shortfall) in shortfalls.iter_mut().enumerate() {
            let gains = of_stacks[0][vector] + of_stacks[1][vector] + of_stacks[2][vector];
            *shortfall = by_lane + by_vector[vector] - gains;
        }
        let mut found = Vec::new();
        note_zeros(&shortfalls, None, &mut found);

        // A box changes the gains of its own stack alone.
        for block in HouseKind::Box.houses() {
            let stack = block.place() % BAND_WIDTH;
            let mut with_box = self.gains_of_stack(simd, stack, Some(block));
            for (vector, gains) in with_box.iter_mut().enumerate() {
                let without_stack = shortfalls[vector] + of_stacks[stack][vector];
                *gains = without_stack + self.of_boxes[block.place()] - *gains;
            }
            note_zeros(&with_box, Some(block), &mut found);
        }
        found
    }

    /// What the three columns of a stack gain together, with a box of it or without.
    #[inline(always)]
    fn gains_of_stack<S: Simd>(
        &self,
        simd: S,
        stack: usize,
        block: Option<House>,
    ) -> [u8x32<S>; VECTORS] {
        let mut sums = [u8x32::splat(simd, 0); VECTORS];
        for &column in &self.columns[BAND_WIDTH * stack..][..BAND_WIDTH] {
            let column = block.map_or(column, |block| column.outside(block.place()));
            let gains = Gains::new(simd, column);
            for (vector, sum) in sums.iter_mut().enumerate() {
                *sum += gains.of(simd, vector);
            }
        }
        sums
    }
}

/// For each set of up to five rows, the sum of their needs.
#[inline(always)]
fn sums<S: Simd>(simd: S, needs: &[u8]) -> u8x32<S> {
    let mut sums = u8x32::splat(simd, 0);
    for (row, &need) in needs.iter().enumerate() {
        // One less than this has all bits where the set has the row, and otherwise none.
        let is_outside = u8x32::from_slice(simd, &OUTSIDE[1 << row]);
        sums += (is_outside - 1) & need;
    }
    sums
}

#[inline(always)]
fn note_zeros<S: Simd>(
    shortfalls: &[u8x32<S>; VECTORS],
    block: Option<House>,
    found: &mut Vec<(Option<House>, Rows)>,
) {
    // Few are 0, so all are first tested together.
    let mut least = shortfalls[0];
    for &shortfall in shortfalls {
        least = least.min(shortfall);
    }
    if least.simd_eq(0).to_bitmask() == 0 {
        return;
    }
    for (vector, shortfall) in shortfalls.iter().enumerate() {
        let mut zeros = shortfall.simd_eq(0).to_bitmask();
        while zeros != 0 {
            found.push((
                block,
                (vector * LANES) as Rows + zeros.trailing_zeros() as Rows,
            ));
            zeros &= zeros - 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use krakoku_testdata::seeded;
    use proptest::prelude::*;

    use super::*;

    fn shortfall(needs: &Needs, block: Option<House>, rows: Rows) -> i32 {
        let of_rows = (0..LINES)
            .filter(|row| rows >> row & 1 == 1)
            .map(|row| needs.of_rows[row]);
        let needed: u8 = of_rows
            .chain(block.map(|it| needs.of_boxes[it.place()]))
            .sum();
        let gain = |(place, &column): (usize, &Column)| {
            let crossed = block.filter(|it| it.place() % BAND_WIDTH == place / BAND_WIDTH);
            let left = crossed.map_or(column, |it| column.outside(it.place()));
            column
                .need
                .saturating_sub((left.mixed_rows & !rows).count_ones() as u8)
        };
        let gained: u8 = needs.columns.iter().enumerate().map(gain).sum();
        i32::from(needed) - i32::from(gained)
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn the_vectors_find_what_a_sum_for_each_choice_does(
            of_rows in prop::array::uniform9(0..4_u8),
            of_boxes in prop::array::uniform9(0..4_u8),
            columns in prop::array::uniform9((0..5_u8, 0..1_u16 << LINES)),
        ) {
            let columns = columns.map(|(need, mixed_rows)| Column { need, mixed_rows });
            let needs = Needs { of_rows, of_boxes, columns };
            let blocks = [None].into_iter().chain(HouseKind::Box.houses().iter().map(Some));
            let choices = blocks.flat_map(|block| (0..1 << LINES).map(move |rows| (block, rows)));
            let expected = choices.filter(|&(block, rows)| shortfall(&needs, block, rows) == 0);
            prop_assert_eq!(needs.without_shortfall(), Vec::from_iter(expected));
        }
    }
}
