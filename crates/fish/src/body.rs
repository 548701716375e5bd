//! The houses and fins of a fish, and the name that they earn.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{CandidateSet, CellSet, Digit, DigitSet, House, HouseSet, TruthSet};

use crate::kind::{FishKind, Houses};

/// A digit's base, cover and fins. It prints as `7 r46\c68 f:r4c3`.
///
/// ```text
///      c3    c6    c8
/// r4    f     x     x      Rows 4 and 6 are the base, and have the digit only at x and f.
/// r6          x     x      Columns 6 and 8 are the cover. The candidate outside it is a fin.
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Body {
    digit: Digit,
    base: HouseSet,
    cover: HouseSet,
    /// The digit's candidates in the base.
    cells: CellSet,
    fins: CellSet,
    endo_fins: CellSet,
}

impl Body {
    /// `places` are the digit's candidates in the whole grid.
    #[inline]
    pub(crate) fn new(digit: Digit, places: CellSet, base: HouseSet, cover: HouseSet) -> Self {
        let (cells, endo_fins) = once_and_twice(base, places);
        Self {
            digit,
            base,
            cover,
            cells,
            fins: (cells - cover.cells()) | endo_fins,
            endo_fins,
        }
    }

    /// The same fish with one more cover.
    #[inline]
    pub(crate) fn covering(&self, house: House) -> Self {
        Self {
            cover: self.cover.with(house),
            fins: (self.fins - house.cells()) | self.endo_fins,
            ..*self
        }
    }

    /// Its digit.
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// Its base houses.
    pub fn base(&self) -> HouseSet {
        self.base
    }

    /// Its cover houses: as many as the base has, or one fewer.
    pub fn cover(&self) -> HouseSet {
        self.cover
    }

    /// The number of its base houses.
    pub fn size(&self) -> usize {
        self.base.len()
    }

    /// The cells of its base that have its digit.
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// Its base cells that are outside the cover, and its endo-fins.
    pub fn fins(&self) -> CellSet {
        self.fins
    }

    /// Its base cells that lie in two base houses.
    pub fn endo_fins(&self) -> CellSet {
        self.endo_fins
    }

    /// Its kind, by HoDoKu's definitions.
    pub fn kind(&self) -> FishKind {
        match Houses::of(self.base, self.cover) {
            Houses::Mutant => FishKind::Mutant,
            Houses::Franken => FishKind::Franken,
            Houses::Basic if self.fins.is_empty() => FishKind::Basic,
            Houses::Basic if self.lacks_a_cover() || self.is_degenerate() => FishKind::Sashimi,
            Houses::Basic => FishKind::Finned,
        }
    }

    /// Whether some base has fewer than two candidates besides its fins.
    fn is_degenerate(&self) -> bool {
        let without_fins = self.cells - self.fins;
        self.base
            .iter()
            .any(|base| (without_fins & base.cells()).len() < 2)
    }

    /// Whether it has one cover fewer than it has bases, so that a fin must be true.
    pub fn lacks_a_cover(&self) -> bool {
        self.cover.len() < self.base.len()
    }

    /// Whether it has at most so many fins.
    #[inline]
    pub(crate) fn has_fins_within(&self, max_fins: Option<usize>) -> bool {
        max_fins.is_none_or(|most| self.fins.len() <= most)
    }

    /// Whether it may be shown: it keeps to the limit on fins, and no base is all fins.
    pub(crate) fn is_allowed(&self, max_fins: Option<usize>) -> bool {
        let without_fins = self.cells - self.fins;
        self.has_fins_within(max_fins)
            && self
                .base
                .iter()
                .all(|base| base.cells().intersects(without_fins))
    }

    /// Such as "Finned Franken Jellyfish".
    pub(crate) fn name(&self) -> String {
        let kind = self.kind();
        let fins = if self.fins.is_empty() {
            ""
        } else if self.lacks_a_cover() || kind == FishKind::Sashimi {
            "Sashimi "
        } else {
            "Finned "
        };
        let houses = match kind.houses() {
            Houses::Basic => "",
            Houses::Franken => "Franken ",
            Houses::Mutant => "Mutant ",
        };
        let size = match self.size() {
            2 => "X-Wing",
            3 => "Swordfish",
            4 => "Jellyfish",
            5 => "Squirmbag",
            6 => "Whale",
            _ => "Leviathan",
        };
        [fins, houses, size].concat()
    }

    /// Its proof: each base holds the digit.
    pub(crate) fn truths(&self) -> TruthSet {
        TruthSet::of_houses(DigitSet::of(self.digit), self.base)
    }

    /// What it eliminates by sight: the candidates that see every fin, and that are false also if
    /// no fin is true.
    pub(crate) fn victims(&self, places: CellSet) -> CandidateSet {
        CandidateSet::of_digit(
            self.digit,
            self.false_without_fins(places) & self.fins.common_peers(),
        )
    }

    /// The places that are false if no fin is true.
    #[inline]
    pub(crate) fn false_without_fins(&self, places: CellSet) -> CellSet {
        if self.lacks_a_cover() {
            // That case cannot arise.
            return places;
        }
        let (covered, covered_twice) = once_and_twice(self.cover, places);
        (covered - self.cells) | covered_twice
    }
}

/// The places that are in one or more of the houses, and in two or more.
#[inline]
fn once_and_twice(houses: HouseSet, places: CellSet) -> (CellSet, CellSet) {
    CellSet::once_and_twice(houses.iter().map(|house| house.cells() & places))
}

impl Display for Body {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}\\{}", self.digit, self.base, self.cover)?;
        for (label, cells) in [("f", self.fins - self.endo_fins), ("ef", self.endo_fins)] {
            if !cells.is_empty() {
                write!(f, " {label}:{cells}")?;
            }
        }
        Ok(())
    }
}
