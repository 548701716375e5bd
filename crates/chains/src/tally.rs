//! Counts, for every live candidate at once, the sets that have it.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x32, u8x32};
use krakoku_grid::cpu;

use crate::packed::{BLOCK_BITS, Block, Number, Numbering, Packed, WORD_BITS};
use crate::table::Layer;

const LANES: usize = 32;
const VECTORS: usize = BLOCK_BITS / LANES;

/// A count for each live candidate, by its number.
#[derive(Clone, Debug)]
pub(crate) struct Tally(Vec<[[u8; LANES]; VECTORS]>);

impl Tally {
    /// The most sets that it can count.
    pub(crate) const MOST: usize = u8::MAX as usize;

    /// Counts one set as it is, and once more for each table, together with some rows of that.
    pub(crate) fn of_unions<'t>(
        set: &Packed,
        tables: impl Iterator<Item = Layer<'t>> + Clone,
        rows: &[u32],
        numbering: &Numbering,
    ) -> Self {
        let mut counts = Vec::with_capacity(numbering.blocks());
        dispatch!(cpu::level(), simd => {
            for block in 0..numbering.blocks() {
                let mut sums = [u8x32::splat(simd, 0); VECTORS];
                add(simd, set.block(block), &mut sums);
                for table in tables.clone() {
                    let column = table.column(block);
                    let mut union = set.block(block);
                    for &row in rows {
                        union |= column[row as usize];
                    }
                    add(simd, union, &mut sums);
                }
                counts.push(sums.map(Into::into));
            }
        });
        Self(counts)
    }

    #[inline]
    pub(crate) fn of(&self, number: Number) -> usize {
        self.0.as_flattened().as_flattened()[number as usize].into()
    }

    pub(crate) fn clear(&mut self, number: Number) {
        self.0.as_flattened_mut().as_flattened_mut()[number as usize] = 0;
    }
}

#[inline(always)]
fn add<S: Simd>(simd: S, set: Block, sums: &mut [u8x32<S>; VECTORS]) {
    for (index, sum) in sums.iter_mut().enumerate() {
        let bits = set.0[index * LANES / WORD_BITS] >> (index * LANES % WORD_BITS);
        *sum = mask8x32::from_bitmask(simd, bits).select(*sum + 1, *sum);
    }
}
