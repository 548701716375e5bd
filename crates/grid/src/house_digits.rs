//! The digits of every set of cells in a house.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u16x16};

use crate::bits::Bits;
use crate::cpu;
use crate::geometry::{DigitSet, House, LINES};
use crate::position::Position;
use crate::set::Set;

/// How many sets of cells a house has.
const SETS: usize = 1 << LINES;

/// For any [places](House::cells_at) of a house, the marks that their cells have between them.
/// Almost locked sets and Sue de Coqs are read off this.
///
/// ```
/// use krakoku_grid::{HouseDigits, Position};
///
/// let position: Position = format!("{:.<81}", "1234567").parse()?;
/// let row = HouseDigits::new(&position, "r1".parse()?);
/// let subsets = row.subsets(row.empty_places());
/// let described = Vec::from_iter(subsets.map(|(places, digits)| format!("{places:o}: {digits}")));
/// assert_eq!(described, ["200: 89", "400: 89", "600: 89"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct HouseDigits {
    /// The bits of each set of digits.
    by_places: [u16; SETS],
    empty_places: u16,
}

impl HouseDigits {
    /// Those of this house.
    #[inline(always)]
    pub fn new(position: &Position, house: House) -> Self {
        let mut table = Self {
            by_places: [0; SETS],
            empty_places: house.places_of(!position.filled()),
        };
        // Each cell doubles the sets: those so far, and each of them with that cell.
        for place in 0..LINES {
            let cell = house.cell(place);
            let (without, with) = table.by_places.split_at_mut(1 << place);
            for (grown, &digits) in with.iter_mut().zip(&*without) {
                *grown = digits | position.digits(cell).0;
            }
        }
        table
    }

    /// The marks of the cells at these places.
    #[inline(always)]
    pub fn of(&self, places: u16) -> DigitSet {
        Set(self.by_places[usize::from(places) % SETS])
    }

    /// The places of its empty cells.
    #[inline(always)]
    pub fn empty_places(&self) -> u16 {
        self.empty_places
    }

    /// The sets of empty cells that have one digit more than they have cells, by their places. Read
    /// as numbers, they ascend.
    pub fn almost_locked(&self) -> impl Iterator<Item = u16> {
        const LANES: usize = 16;
        const WORD: usize = u64::BITS as usize;

        let mut words = [0; SETS / WORD];
        dispatch!(cpu::level(), simd => {
            let mut places = u16x16::from_fn(simd, |lane| lane as u16);
            for (index, digits) in self.by_places.chunks_exact(LANES).enumerate() {
                let digits = u16x16::from_slice(simd, digits);
                let has_one_more = digits.count_ones().simd_eq(places.count_ones() + 1);
                let are_empty = (places & !self.empty_places).simd_eq(0);
                let bits = (has_one_more & are_empty).to_bitmask();
                words[index * LANES / WORD] |= bits << (index * LANES % WORD);
                places += LANES as u16;
            }
        });
        let mut used_words = words.used_words();
        std::iter::from_fn(move || {
            words
                .pop_sparse(&mut used_words)
                .map(|places| places as u16)
        })
    }

    /// Each set of one or more of these places, with its digits. Read as numbers, the sets ascend.
    #[inline(always)]
    pub fn subsets(&self, places: u16) -> impl Iterator<Item = (u16, DigitSet)> {
        let mut subset = 0_u16;
        std::iter::from_fn(move || {
            subset = subset.wrapping_sub(places) & places;
            (subset != 0).then(|| (subset, self.of(subset)))
        })
    }
}
