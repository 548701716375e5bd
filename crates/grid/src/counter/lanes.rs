//! Applies singles and locked candidates to sixteen boards at once, one in each lane of a vector.
//!
//! The words and their triads are those of [`bands`](crate::bands). A digit takes one triad in each
//! row and each box of a band, so its triads form a 3×3 permutation. The same holds for the columns
//! of a stack.
//!
//! Dropping the triads that are in no permutation settles locked candidates and hidden singles
//! together. One board spread over the lanes was half as fast, since each operation then waits for
//! the one before.

use fearless_simd::prelude::*;

use super::board::Board;
use crate::bands::{
    BAND, FIRST_COLUMN, columns_of, next_and_last_box, next_and_last_column, row_triads, rows_of,
    spread, whole_triads,
};

/// The same on every processor, so that all find the same solution first.
pub(super) const LANES: usize = 16;

/// A set of lanes.
pub(super) type LaneSet = u32;

/// As many lanes as the processor takes at once.
type Words<S> = <S as Simd>::u32s;

/// The marks by digit, band and lane.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Lanes([[[u32; LANES]; 3]; 9]);

/// What a round came to. The lanes in neither set have more to do.
#[derive(Default)]
pub(super) struct Round {
    pub(super) failed: LaneSet,
    pub(super) settled: LaneSet,
}

impl Lanes {
    #[inline(always)]
    pub(super) fn board(&self, lane: usize) -> Board {
        let mut board = Board([[0; 3]; 9]);
        for (word, lanes) in board
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(self.0.as_flattened())
        {
            *word = lanes[lane];
        }
        board
    }

    #[inline(always)]
    pub(super) fn load(&mut self, lane: usize, board: &Board) {
        for (word, lanes) in board.0.as_flattened().iter().zip(self.0.as_flattened_mut()) {
            lanes[lane] = *word;
        }
    }

    /// Applies each rule once to the busy lanes.
    #[inline(always)]
    pub(super) fn advance<S: Simd>(&mut self, simd: S, busy: LaneSet) -> Round {
        let mut round = Round::default();
        let width = Words::<S>::LEN;
        for first in (0..LANES)
            .step_by(width)
            .filter(|first| busy >> first & ((1 << width) - 1) != 0)
        {
            let zero = Words::<S>::splat(simd, 0);
            let mut pass = Pass {
                simd,
                lanes: self,
                first,
                changed: zero,
                clashing: zero,
                unplaced: zero,
                least: !zero,
            };
            for digit in 0..9 {
                pass.stacks(digit);
            }
            for band in 0..3 {
                pass.band(band);
            }
            let still = pass.changed.simd_eq(0);
            let failed =
                pass.clashing.simd_ne(0) | pass.least.simd_eq(0) | still & pass.unplaced.simd_ne(0);
            round.failed |= busy & (failed.to_bitmask() as LaneSet) << first;
            round.settled |= busy & ((still & !failed).to_bitmask() as LaneSet) << first;
        }
        round
    }
}

/// A round on one vector's worth of lanes. Its findings are cells, of any band.
struct Pass<'a, S: Simd> {
    simd: S,
    lanes: &'a mut Lanes,
    first: usize,
    changed: Words<S>,
    /// The cells that two digits need, or none can take.
    clashing: Words<S>,
    /// The cells whose only digit is not alone in its row. If nothing has changed, two of them
    /// share a row.
    unplaced: Words<S>,
    /// Empty if some digit has no room in some band.
    least: Words<S>,
}

impl<S: Simd> Pass<'_, S> {
    #[inline(always)]
    fn read(&self, digit: usize, band: usize) -> Words<S> {
        Words::<S>::from_slice(
            self.simd,
            &self.lanes.0[digit][band][self.first..][..Words::<S>::LEN],
        )
    }

    #[inline(always)]
    fn write(&mut self, digit: usize, band: usize, marks: Words<S>) {
        self.changed |= marks ^ self.read(digit, band);
        marks.store_slice(&mut self.lanes.0[digit][band][self.first..][..Words::<S>::LEN]);
    }

    /// Keeps a triad only if the stack's other two bands can take its other two columns.
    #[inline(always)]
    fn stacks(&mut self, digit: usize) {
        let marks = [
            self.read(digit, 0),
            self.read(digit, 1),
            self.read(digit, 2),
        ];
        let mut next = marks;
        let mut last = marks;
        for band in 0..3 {
            (next[band], last[band]) = next_and_last_column(columns_of(marks[band]));
        }
        for (band, one, other) in [(0, 1, 2), (1, 0, 2), (2, 0, 1)] {
            let columns = next[one] & last[other] | last[one] & next[other];
            self.write(digit, band, marks[band] & spread(columns));
        }
    }

    /// Keeps the band's triads that are in a permutation, then places its hidden and naked singles.
    #[inline(always)]
    fn band(&mut self, band: usize) {
        let zero = Words::<S>::splat(self.simd, 0);
        let mut marks = [zero; 9];
        // The marks that are alone in their row, by digit and all together.
        let mut alone = [zero; 9];
        let mut taken = zero;
        for digit in 0..9 {
            marks[digit] = permutable::<S>(self.read(digit, band));
            let after_first_in_row = marks[digit] & (marks[digit] - FIRST_COLUMN);
            alone[digit] = marks[digit] & !rows_of(after_first_in_row);
            self.clashing |= taken & alone[digit];
            taken |= alone[digit];
            self.least = self.least.min(marks[digit]);
        }
        let mut once = zero;
        let mut twice = zero;
        for digit in 0..9 {
            marks[digit] &= alone[digit] | !taken;
            twice |= once & marks[digit];
            once |= marks[digit];
        }
        for (digit, marks) in marks.into_iter().enumerate() {
            let naked = marks & !twice;
            self.write(digit, band, marks & (naked | !rows_of(naked)));
        }
        self.clashing |= once ^ BAND;
        self.unplaced |= once & !(twice | taken);
    }
}

/// Keeps a triad only if the band's other two rows can take its other two boxes.
#[inline(always)]
fn permutable<S: Simd>(marks: Words<S>) -> Words<S> {
    let (next, last) = next_and_last_box(row_triads(marks));
    let triads = row_below::<S>(next & row_below::<S>(last) | last & row_below::<S>(next));
    marks & whole_triads(triads)
}

/// Gives each row the bits of the one below it, and the last those of the first. It leaves stray
/// bits above the band.
#[inline(always)]
fn row_below<S: Simd>(rows: Words<S>) -> Words<S> {
    rows >> 9 | rows << 18
}
