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

use std::array;
use std::ops::{BitAnd, BitOr, BitOrAssign, Range, Sub};

use krakoku_grid::{Candidate, CandidateSet, Digit, Element};

pub(crate) const WORD_BITS: usize = u64::BITS as usize;
pub(crate) const BLOCK_WORDS: usize = 4;
pub(crate) const BLOCK_BITS: usize = BLOCK_WORDS * WORD_BITS;
const MOST_BLOCKS: usize = Candidate::COUNT.div_ceil(BLOCK_BITS);

/// A live candidate's place among the live candidates, in their usual order.
pub(crate) type Number = u32;

/// Stands for a candidate that is not live.
const NOT_LIVE: u16 = u16::MAX;

/// A set of up to 256 live candidates that follow each other in number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Block(pub(crate) [u64; BLOCK_WORDS]);

impl Block {
    pub(crate) const EMPTY: Self = Self([0; BLOCK_WORDS]);
    pub(crate) const FULL: Self = Self([u64::MAX; BLOCK_WORDS]);

    /// Whether it has no member.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(crate) fn contains(&self, number: Number) -> bool {
        let bit = number as usize % BLOCK_BITS;
        self.0[bit / WORD_BITS] >> (bit % WORD_BITS) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, number: Number) {
        let bit = number as usize % BLOCK_BITS;
        self.0[bit / WORD_BITS] |= 1 << (bit % WORD_BITS);
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, number: Number) {
        let bit = number as usize % BLOCK_BITS;
        self.0[bit / WORD_BITS] &= !(1 << (bit % WORD_BITS));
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

    /// The numbers below this one.
    #[inline(always)]
    fn below(end: usize) -> Self {
        let word = |index: usize| {
            let ones = end.saturating_sub(index * WORD_BITS).min(WORD_BITS);
            !u64::MAX.unbounded_shl(ones as u32)
        };
        Self(array::from_fn(|block| {
            Block(array::from_fn(|it| word(block * BLOCK_WORDS + it)))
        }))
    }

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
pub(crate) fn block_of(number: Number) -> usize {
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
    of_digits: [Packed; Digit::COUNT],
}

impl Numbering {
    #[inline(always)]
    pub(crate) fn new(live: CandidateSet) -> Self {
        let candidates = live.to_vec();
        let mut numbers = Box::new([NOT_LIVE; Candidate::COUNT]);
        for (candidate, number) in candidates.iter().zip(0..) {
            numbers[candidate.index()] = number;
        }
        // A digit's candidates follow each other.
        let mut end = 0;
        let of_digits = array::from_fn(|digit| {
            let earlier = Packed::below(end);
            end += live.cells_of(Digit::from_index(digit)).len();
            Packed::below(end) - earlier
        });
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

    /// The live candidates other than these. That is quicker to pack than most of them.
    #[inline]
    pub(crate) fn all_but(&self, candidates: CandidateSet) -> Packed {
        self.live() - self.pack(candidates)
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

    /// The candidates that have or had a number, in its order.
    #[inline(always)]
    pub(crate) fn candidates(&self) -> &[Candidate] {
        &self.candidates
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
    pub(crate) fn of_digit(&self, digit: Digit) -> &Packed {
        &self.of_digits[digit.index()]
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
