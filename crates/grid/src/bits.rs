//! The storage of a set: one integer, or an array of words.

use std::hash::Hash;

use crate::table::table;

/// A fixed number of bits. The trait is public but cannot be named outside this crate, so nobody
/// else can implement `Element`.
pub trait Bits: Copy + Eq + Hash + Send + Sync {
    const ZERO: Self;
    /// The lowest `count` bits.
    fn below(count: usize) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn is_zero(&self) -> bool;
    fn count(&self) -> usize;
    fn has_several(&self) -> bool {
        self.count() > 1
    }
    fn has(&self, index: usize) -> bool;
    fn set(&mut self, index: usize);
    fn clear(&mut self, index: usize);
    /// Removes the lowest bit. `word` remembers how many leading words are known to be empty.
    fn pop(&mut self, word: &mut usize) -> Option<usize>;
    /// As [`pop`](Self::pop), with a bit for each word that is not empty. That is quicker if few
    /// are.
    #[inline]
    fn pop_sparse(&mut self, used_words: &mut usize) -> Option<usize> {
        self.pop(used_words)
    }
    /// What [`pop_sparse`](Self::pop_sparse) starts with.
    #[inline]
    fn used_words(&self) -> usize {
        0
    }
}

/// Implements [`Bits`] for an integer type, given the function that counts its ones.
macro_rules! integer_bits {
    ($integer:ty, $count_ones:expr) => {
        impl Bits for $integer {
            const ZERO: Self = 0;
            #[inline]
            fn below(count: usize) -> Self {
                (1 << count) - 1
            }
            #[inline]
            fn and(self, other: Self) -> Self {
                self & other
            }
            #[inline]
            fn or(self, other: Self) -> Self {
                self | other
            }
            #[inline]
            fn and_not(self, other: Self) -> Self {
                self & !other
            }
            #[inline]
            fn is_zero(&self) -> bool {
                *self == 0
            }
            #[inline]
            fn count(&self) -> usize {
                $count_ones(*self) as usize
            }
            #[inline]
            fn has_several(&self) -> bool {
                self & self.wrapping_sub(1) != 0
            }
            #[inline]
            fn has(&self, index: usize) -> bool {
                self >> index & 1 == 1
            }
            #[inline]
            fn set(&mut self, index: usize) {
                *self |= 1 << index;
            }
            #[inline]
            fn clear(&mut self, index: usize) {
                *self &= !(1 << index);
            }
            #[inline]
            fn pop(&mut self, _word: &mut usize) -> Option<usize> {
                let lowest = (*self != 0).then(|| self.trailing_zeros() as usize)?;
                *self &= *self - 1;
                Some(lowest)
            }
        }
    };
}
integer_bits!(u16, count_of_nine);
integer_bits!(u32, u32::count_ones);
integer_bits!(u128, u128::count_ones);

/// Counts the ones among nine bits, by a table. Sets of digits are counted everywhere, also in code
/// that may not assume the processor's instruction for it.
#[inline]
fn count_of_nine(bits: u16) -> u8 {
    const VALUES: usize = 1 << 9;
    static COUNTS: [u8; VALUES] = table!(0; VALUES, |bits| bits.count_ones() as u8);
    // The remainder changes nothing, and spares a bounds check.
    COUNTS[usize::from(bits) % VALUES]
}

impl<const N: usize> Bits for [u64; N] {
    const ZERO: Self = [0; N];
    #[inline]
    fn below(count: usize) -> Self {
        std::array::from_fn(|word| {
            let ones = count.saturating_sub(64 * word).min(64);
            ((1u128 << ones) - 1) as u64
        })
    }
    #[inline]
    fn and(self, other: Self) -> Self {
        std::array::from_fn(|word| self[word] & other[word])
    }
    #[inline]
    fn or(self, other: Self) -> Self {
        std::array::from_fn(|word| self[word] | other[word])
    }
    #[inline]
    fn and_not(self, other: Self) -> Self {
        std::array::from_fn(|word| self[word] & !other[word])
    }
    #[inline]
    fn is_zero(&self) -> bool {
        self.iter().fold(0, |any, word| any | word) == 0
    }
    #[inline]
    fn count(&self) -> usize {
        self.iter().map(|word| word.count_ones() as usize).sum()
    }
    #[inline]
    fn has(&self, index: usize) -> bool {
        self[index / 64] >> (index % 64) & 1 == 1
    }
    #[inline]
    fn set(&mut self, index: usize) {
        self[index / 64] |= 1 << (index % 64);
    }
    #[inline]
    fn clear(&mut self, index: usize) {
        self[index / 64] &= !(1 << (index % 64));
    }
    #[inline]
    fn used_words(&self) -> usize {
        (0..N).fold(0, |used, word| used | usize::from(self[word] != 0) << word)
    }
    #[inline]
    fn pop(&mut self, word: &mut usize) -> Option<usize> {
        while let Some(bits) = self.get_mut(*word) {
            if *bits != 0 {
                let lowest = bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some(*word * 64 + lowest);
            }
            *word += 1;
        }
        None
    }
    #[inline]
    fn pop_sparse(&mut self, used_words: &mut usize) -> Option<usize> {
        let word = used_words.trailing_zeros() as usize;
        let bits = self.get_mut(word)?;
        let lowest = bits.trailing_zeros() as usize;
        *bits &= *bits - 1;
        *used_words &= *used_words - usize::from(*bits == 0);
        Some(word * 64 + lowest)
    }
}
