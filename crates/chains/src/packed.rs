//! Sets of candidates that have a bit only for each live one.
//!
//! A [`CandidateSet`] has 729 bits, but a position in which chains are needed has some 200 live
//! candidates. Numbered anew, those fit in one [`Block`] of 256 bits, which is one vector register.
//! A position with more of them takes two blocks or three.
//!
//! ```text
//! candidates   1r1c1 1r1c2 1r1c3 1r1c4 1r1c5 …
//! live           .     x     .     x     x
//! number               0           1     2   …
//! ```

use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub};

use krakoku_grid::{Candidate, CandidateSet, Digit, Element};

const WORD_BITS: usize = u64::BITS as usize;
const BLOCK_WORDS: usize = 4;
const BLOCK_BITS: usize = BLOCK_WORDS * WORD_BITS;
const MOST_BLOCKS: usize = Candidate::COUNT.div_ceil(BLOCK_BITS);

/// A live candidate's place among the live candidates, in their usual order.
pub(crate) type Number = u32;

/// Stands for a candidate that is not live.
const NOT_LIVE: u16 = u16::MAX;

/// A set of up to 256 live candidates that follow each other in number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block([u64; BLOCK_WORDS]);

impl Block {
    const EMPTY: Self = Self([0; BLOCK_WORDS]);
    const FULL: Self = Self([u64::MAX; BLOCK_WORDS]);

    /// Whether it has no member.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    fn contains(&self, number: Number) -> bool {
        let bit = number as usize % BLOCK_BITS;
        self.0[bit / WORD_BITS] >> (bit % WORD_BITS) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, number: Number) {
        let bit = number as usize % BLOCK_BITS;
        self.0[bit / WORD_BITS] |= 1 << (bit % WORD_BITS);
    }

    /// Visits its members, if it is the block with this index.
    #[inline(always)]
    fn for_each(self, index: usize, mut visit: impl FnMut(Number)) {
        let (halves, _) = self.0.as_chunks::<2>();
        for (half, &[low, high]) in halves.iter().enumerate() {
            let first = (index * BLOCK_BITS + half * 2 * WORD_BITS) as Number;
            let mut bits = u128::from(low) | u128::from(high) << WORD_BITS;
            while bits != 0 {
                visit(first + bits.trailing_zeros());
                bits &= bits - 1;
            }
        }
    }
}

/// A set of live candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Packed([Block; MOST_BLOCKS]);

impl Packed {
    pub(crate) const EMPTY: Self = Self([Block::EMPTY; MOST_BLOCKS]);

    #[inline(always)]
    pub(crate) fn insert(&mut self, number: Number) {
        self.0[block_of(number)].insert(number);
    }

    #[inline(always)]
    pub(crate) fn contains(&self, number: Number) -> bool {
        self.0[block_of(number)].contains(number)
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0
            .into_iter()
            .fold(Block::EMPTY, Block::bitor)
            .is_empty()
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        let words = self.0.iter().flat_map(|block| block.0);
        words.map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub(crate) fn block(&self, index: usize) -> Block {
        self.0[index]
    }

    #[inline(always)]
    pub(crate) fn block_mut(&mut self, index: usize) -> &mut Block {
        &mut self.0[index]
    }
}

/// Implements an operator for blocks word by word, and for packed sets block by block.
macro_rules! operator {
    ($operator:ident $method:ident, |$a:ident, $b:ident| $word:expr) => {
        impl $operator for Block {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for (own, $b) in self.0.iter_mut().zip(other.0) {
                    let $a = *own;
                    *own = $word;
                }
                self
            }
        }

        impl $operator for Packed {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..MOST_BLOCKS {
                    self.0[index] = self.0[index].$method(other.0[index]);
                }
                self
            }
        }
    };
}
operator!(BitAnd bitand, |a, b| a & b);
operator!(BitOr bitor, |a, b| a | b);
operator!(Sub sub, |a, b| a & !b);

impl BitOrAssign for Block {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

#[inline(always)]
fn block_of(number: Number) -> usize {
    number as usize / BLOCK_BITS
}

/// The numbers of one position's live candidates. Those that an earlier position of its path had
/// too may have left gaps among them.
#[derive(Clone, Debug)]
pub(crate) struct Numbering {
    /// The live candidates, by number.
    candidates: Vec<Candidate>,
    /// The number of each candidate, or [`NOT_LIVE`].
    numbers: Box<[u16; Candidate::COUNT]>,
    of_digits: Box<[Packed; Digit::COUNT]>,
}

impl Numbering {
    #[inline(always)]
    pub(crate) fn new(live: CandidateSet) -> Self {
        let mut candidates = Vec::with_capacity(live.len());
        let mut numbers = Box::new([NOT_LIVE; Candidate::COUNT]);
        let mut of_digits = Box::new([Packed::EMPTY; Digit::COUNT]);
        for candidate in live {
            of_digits[candidate.digit().index()].insert(candidates.len() as Number);
            numbers[candidate.index()] = candidates.len() as u16;
            candidates.push(candidate);
        }
        Self {
            candidates,
            numbers,
            of_digits,
        }
    }

    /// Takes its number from a candidate that is live no longer.
    #[inline]
    pub(crate) fn retire(&mut self, candidate: Candidate) {
        let gone = self.pack([candidate]);
        let of_digit = &mut self.of_digits[candidate.digit().index()];
        *of_digit = *of_digit - gone;
        self.numbers[candidate.index()] = NOT_LIVE;
    }

    /// Whether a set would take fewer blocks, if so many candidates were numbered without gaps.
    pub(crate) fn would_shrink_to(&self, live: usize) -> bool {
        live.div_ceil(BLOCK_BITS) < self.blocks()
    }

    /// Every live candidate.
    pub(crate) fn live(&self) -> Packed {
        self.of_digits
            .iter()
            .fold(Packed::EMPTY, |all, &it| all | it)
    }

    /// How many numbers there are, the gaps included.
    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.candidates.len()
    }

    #[inline(always)]
    pub(crate) fn numbers(&self) -> Range<Number> {
        0..self.len() as Number
    }

    /// How many blocks a set of them takes.
    #[inline(always)]
    pub(crate) fn blocks(&self) -> usize {
        self.len().div_ceil(BLOCK_BITS)
    }

    /// A candidate's number, if it is live.
    #[inline(always)]
    pub(crate) fn number(&self, candidate: Candidate) -> Option<Number> {
        let number = self.numbers[candidate.index()];
        (number != NOT_LIVE).then_some(number.into())
    }

    /// The number of a candidate that must be live.
    #[inline(always)]
    pub(crate) fn of_live(&self, candidate: Candidate) -> Number {
        debug_assert!(self.number(candidate).is_some());
        self.numbers[candidate.index()].into()
    }

    #[inline(always)]
    pub(crate) fn candidate(&self, number: Number) -> Candidate {
        self.candidates[number as usize]
    }

    /// A digit's candidates.
    #[inline(always)]
    pub(crate) fn of_digit(&self, digit: Digit) -> Packed {
        self.of_digits[digit.index()]
    }

    /// The live ones of these candidates.
    #[inline(always)]
    pub(crate) fn pack(&self, candidates: impl IntoIterator<Item = Candidate>) -> Packed {
        let mut packed = Packed::EMPTY;
        for candidate in candidates {
            if let Some(number) = self.number(candidate) {
                packed.insert(number);
            }
        }
        packed
    }

    #[inline]
    pub(crate) fn unpack(&self, packed: &Packed) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        self.for_each(packed, |candidate| set.insert(candidate));
        set
    }

    #[inline(always)]
    pub(crate) fn for_each(&self, packed: &Packed, mut visit: impl FnMut(Candidate)) {
        self.for_each_number(packed, |number| visit(self.candidate(number)));
    }

    #[inline(always)]
    pub(crate) fn for_each_number(&self, packed: &Packed, mut visit: impl FnMut(Number)) {
        for index in 0..self.blocks() {
            packed.block(index).for_each(index, &mut visit);
        }
    }
}

/// Rows of packed sets. The first blocks of all rows lie together, then the second ones, so that a
/// pass over one block's rows touches as little memory as can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    rows: usize,
    blocks: usize,
    data: Vec<Block>,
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

    /// So many sets, each of which has what some rows of the source share. For each pair, the row
    /// `from` of the source is among those of the row `to`.
    #[inline(always)]
    pub(crate) fn of_shared(rows: usize, source: &Self, pairs: &[(u32, u32)]) -> Self {
        let blocks = source.blocks;
        let data = vec![Block::FULL; rows * blocks];
        let mut table = Self { rows, blocks, data };
        for block in 0..blocks {
            let (sources, targets) = (source.column(block), table.column_mut(block));
            for &(from, to) in pairs {
                targets[to as usize] = targets[to as usize] & sources[from as usize];
            }
        }
        table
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
    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    /// One block of every row.
    #[inline(always)]
    pub(crate) fn column(&self, block: usize) -> &[Block] {
        &self.data[block * self.rows..][..self.rows]
    }

    #[inline(always)]
    pub(crate) fn column_mut(&mut self, block: usize) -> &mut [Block] {
        &mut self.data[block * self.rows..][..self.rows]
    }

    #[inline(always)]
    fn at(&self, row: u32, block: usize) -> &Block {
        &self.data[block * self.rows + row as usize]
    }

    #[inline(always)]
    pub(crate) fn row(&self, row: u32) -> Packed {
        let mut packed = Packed::EMPTY;
        for block in 0..self.blocks {
            packed.0[block] = *self.at(row, block);
        }
        packed
    }

    #[inline(always)]
    pub(crate) fn set_row(&mut self, row: u32, set: &Packed) {
        for block in 0..self.blocks {
            self.data[block * self.rows + row as usize] = set.0[block];
        }
    }

    #[inline(always)]
    pub(crate) fn add_to_row(&mut self, row: u32, set: &Packed) {
        self.set_row(row, &(self.row(row) | *set));
    }

    /// Visits the members of a row.
    #[inline(always)]
    pub(crate) fn for_each(&self, row: u32, mut visit: impl FnMut(Number)) {
        for block in 0..self.blocks {
            self.at(row, block).for_each(block, &mut visit);
        }
    }

    #[inline(always)]
    pub(crate) fn contains(&self, row: u32, number: Number) -> bool {
        self.at(row, block_of(number)).contains(number)
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, row: u32, number: Number) {
        self.data[block_of(number) * self.rows + row as usize].insert(number);
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, row: u32, number: Number) {
        let mut member = Block::EMPTY;
        member.insert(number);
        let block = &mut self.data[block_of(number) * self.rows + row as usize];
        *block = *block - member;
    }

    /// Whether a row shares a member with a set.
    #[inline(always)]
    pub(crate) fn intersects(&self, row: u32, set: &Packed) -> bool {
        let mut shared = Block::EMPTY;
        for block in 0..self.blocks {
            shared |= *self.at(row, block) & set.0[block];
        }
        !shared.is_empty()
    }

    /// Whether a row has every member of a set.
    #[inline(always)]
    pub(crate) fn includes(&self, row: u32, set: &Packed) -> bool {
        let mut lacking = Block::EMPTY;
        for block in 0..self.blocks {
            lacking |= set.0[block] - *self.at(row, block);
        }
        lacking.is_empty()
    }

    /// For each pair, adds the row of each of its members in the source to the other's row.
    #[inline(always)]
    pub(crate) fn add_rows_both_ways(
        &mut self,
        source: &Self,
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
        source: &Self,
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_keeps_its_live_members_in_one_block_or_three() {
        let every = |step| CandidateSet::from_iter(Candidate::all().step_by(step));
        for (live, blocks) in [(every(3), 1), (every(2), 2), (every(1), 3)] {
            let numbering = Numbering::new(live);
            assert_eq!(numbering.blocks(), blocks);
            let packed = numbering.pack(every(5));
            assert_eq!(numbering.unpack(&packed), every(5) & live);
            assert_eq!(packed.len(), (every(5) & live).len());
        }
    }
}
