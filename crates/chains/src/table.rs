//! Rows of packed sets, such as one for each node of a graph.

use std::ops::{Deref, DerefMut};

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u64x4};
use krakoku_grid::branchless::{in_rounds, sieve};
use krakoku_grid::cpu;

use crate::packed::{
    BLOCK_BITS, BLOCK_WORDS, Block, Number, Numbering, Packed, WORD_BITS, block_of,
};

/// Rows of packed sets. The first blocks of all rows lie together, then the second ones, so that a
/// pass over one block's rows touches as little memory as can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Table<Data = Vec<Block>> {
    rows: usize,
    blocks: usize,
    data: Data,
}

/// A table that is part of a [`Stack`].
pub(crate) type Layer<'a> = Table<&'a [Block]>;

/// Tables of one size, in one allocation.
#[derive(Debug)]
pub(crate) struct Stack {
    rows: usize,
    blocks: usize,
    len: usize,
    data: Vec<Block>,
}

impl Stack {
    /// No table yet, with room for so many that have the size of this one.
    pub(crate) fn with_room(tables: usize, like: &Table) -> Self {
        Self {
            rows: like.rows,
            blocks: like.blocks,
            len: 0,
            data: Vec::with_capacity(tables * like.data.len()),
        }
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn layer(&self, index: usize) -> Layer<'_> {
        let Self { rows, blocks, .. } = *self;
        let data = &self.data[index * rows * blocks..][..rows * blocks];
        Table { rows, blocks, data }
    }

    /// Adds a table of empty sets, to be filled in.
    #[inline(always)]
    pub(crate) fn push(&mut self) -> Table<&mut [Block]> {
        let Self { rows, blocks, .. } = *self;
        let start = self.data.len();
        self.len += 1;
        self.data.resize(start + rows * blocks, Block::EMPTY);
        let data = &mut self.data[start..];
        Table { rows, blocks, data }
    }
}

impl Table {
    /// So many empty sets.
    #[inline(always)]
    pub(crate) fn new(rows: usize, numbering: &Numbering) -> Self {
        let blocks = numbering.blocks();
        Self {
            rows,
            blocks,
            data: vec![Block::EMPTY; rows * blocks],
        }
    }

    /// So many sets that have every bit, to be narrowed down.
    #[inline(always)]
    pub(crate) fn full(rows: usize, numbering: &Numbering) -> Self {
        let blocks = numbering.blocks();
        let data = vec![Block::FULL; rows * blocks];
        Self { rows, blocks, data }
    }
}

impl<Data: Deref<Target = [Block]>> Table<Data> {
    /// One block of every row.
    #[inline(always)]
    pub(crate) fn column(&self, block: usize) -> &[Block] {
        &self.data[block * self.rows..][..self.rows]
    }

    #[inline(always)]
    fn at(&self, row: u32, block: usize) -> &Block {
        &self.data[block * self.rows + row as usize]
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: u32) -> Packed {
        let mut packed = Packed::EMPTY;
        for block in 0..self.blocks {
            *packed.block_mut(block) = *self.at(row, block);
        }
        packed
    }

    /// Each of these rows with each of its members, in order.
    #[inline(always)]
    pub(crate) fn members(&self, rows: &[u32]) -> Vec<(u32, Number)> {
        // Each word has its row, the number of its first bit, and its place in the list.
        let mut count = 0;
        let words = sieve(
            BLOCK_WORDS * self.data.len(),
            #[inline(always)]
            |words| {
                for &row in rows {
                    for block in 0..self.blocks {
                        for (index, bits) in self.at(row, block).0.into_iter().enumerate() {
                            let first = (block * BLOCK_BITS + index * WORD_BITS) as Number;
                            words.push_if(bits != 0, (bits, row, first, count));
                            count += bits.count_ones();
                        }
                    }
                }
            },
        );
        let mut members = vec![(0, 0); count as usize];
        in_rounds(words, |(bits, row, first, place)| {
            members[*place as usize] = (*row, *first + bits.trailing_zeros());
            *place += 1;
            *bits &= *bits - 1;
            *bits != 0
        });
        members
    }

    #[inline(always)]
    pub(crate) fn contains(&self, row: u32, number: Number) -> bool {
        self.at(row, block_of(number)).contains(number)
    }

    /// Whether a row shares a member with a set.
    #[inline(always)]
    pub(crate) fn intersects(&self, row: u32, set: &Packed) -> bool {
        let mut shared = Block::EMPTY;
        for block in 0..self.blocks {
            shared |= *self.at(row, block) & set.block(block);
        }
        !shared.is_empty()
    }

    /// Whether a row has every member of a set.
    #[inline(always)]
    pub(crate) fn includes(&self, row: u32, set: &Packed) -> bool {
        let mut lacking = Block::EMPTY;
        for block in 0..self.blocks {
            lacking |= set.block(block) - *self.at(row, block);
        }
        lacking.is_empty()
    }

    /// The members that some row has both here and in the other table.
    pub(crate) fn common_to_some_row(&self, other: &Table) -> Packed {
        let mut common = Packed::EMPTY;
        for block in 0..self.blocks {
            // Left to itself, the compiler would put the words of several rows into one vector.
            dispatch!(cpu::level(), simd => {
                let mut all = u64x4::splat(simd, 0);
                for (one, other) in self.column(block).iter().zip(other.column(block)) {
                    all |= u64x4::from_slice(simd, &one.0) & u64x4::from_slice(simd, &other.0);
                }
                all.store_slice(&mut common.block_mut(block).0);
            });
        }
        common
    }
}

impl<Data: DerefMut<Target = [Block]>> Table<Data> {
    /// Removes from each row the member whose number is that of the row.
    #[inline(always)]
    pub(crate) fn remove_diagonal(&mut self) {
        (0..self.rows as u32).for_each(|row| self.remove(row, row));
    }

    /// Removes all other members from every row.
    pub(crate) fn keep_only(&mut self, set: &Packed) {
        for block in 0..self.blocks {
            for row in self.column_mut(block) {
                *row = *row & set.block(block);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn column_mut(&mut self, block: usize) -> &mut [Block] {
        &mut self.data[block * self.rows..][..self.rows]
    }

    #[inline(always)]
    pub(crate) fn set_row(&mut self, row: u32, set: &Packed) {
        for block in 0..self.blocks {
            self.data[block * self.rows + row as usize] = set.block(block);
        }
    }

    #[inline(always)]
    pub(crate) fn add_to_row(&mut self, row: u32, set: &Packed) {
        self.set_row(row, &(self.row(row) | *set));
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, row: u32, number: Number) {
        self.data[block_of(number) * self.rows + row as usize].remove(number);
    }

    /// For each pair, adds the row of each of its members in the source to the other's row.
    #[inline(always)]
    pub(crate) fn add_rows_both_ways(
        &mut self,
        source: &Table<impl Deref<Target = [Block]>>,
        pairs: impl Iterator<Item = [u32; 2]> + Clone,
    ) {
        for block in 0..self.blocks {
            let targets = self.column_mut(block);
            let sources = &source.column(block)[..targets.len()];
            for [a, b] in pairs.clone().map(|pair| pair.map(|row| row as usize)) {
                targets[a] |= sources[b];
                targets[b] |= sources[a];
            }
        }
    }

    /// For each pair, adds the row `from` of the source to the row `to` of this table.
    ///
    /// One flat list of pairs is several times as fast as a list for each row, whose short loops
    /// the processor cannot predict.
    #[inline(always)]
    pub(crate) fn add_rows(
        &mut self,
        source: &Table<impl Deref<Target = [Block]>>,
        pairs: impl Iterator<Item = (u32, u32)> + Clone,
    ) {
        for block in 0..self.blocks {
            let sources = source.column(block);
            let targets = self.column_mut(block);
            for (from, to) in pairs.clone() {
                targets[to as usize] |= sources[from as usize];
            }
        }
    }
}
