//! The houses and fins of a fish, and the name that they earn.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{CandidateSet, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, TruthSet};

/// The kinds of fish, from plain to rich.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FishKind {
    /// Rows against columns, with no fin.
    Basic,
    /// Rows against columns, with fins.
    Finned,
    /// A finned fish that would be degenerate without its fins.
    Sashimi,
    /// Boxes too, on either side.
    Franken,
    /// Rows and columns mixed.
    Mutant,
}

/// Which houses a fish is made of, from plain to rich.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Houses {
    /// Rows against columns.
    Basic,
    /// Rows and boxes against columns and boxes.
    Franken,
    /// Any against any.
    Mutant,
}

impl FishKind {
    /// All of them, from plain to rich.
    pub const ALL: [Self; 5] = [
        Self::Basic,
        Self::Finned,
        Self::Sashimi,
        Self::Franken,
        Self::Mutant,
    ];

    /// Such as `finned`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::Finned => "finned",
            Self::Sashimi => "sashimi",
            Self::Franken => "franken",
            Self::Mutant => "mutant",
        }
    }

    /// The houses that it is made of.
    pub fn houses(self) -> Houses {
        match self {
            Self::Basic | Self::Finned | Self::Sashimi => Houses::Basic,
            Self::Franken => Houses::Franken,
            Self::Mutant => Houses::Mutant,
        }
    }
}

impl Houses {
    pub(crate) const ALL: [Self; 3] = [Self::Basic, Self::Franken, Self::Mutant];

    /// The houses from which base and cover may be drawn, in each direction.
    pub(crate) fn sides(self) -> impl Iterator<Item = (HouseSet, HouseSet)> {
        let (shared, directions) = match self {
            Self::Basic => (HouseSet::EMPTY, 2),
            Self::Franken => (HouseKind::Box.houses(), 2),
            Self::Mutant => (HouseSet::full(), 1),
        };
        let sides =
            move |base: HouseKind| (base.houses() | shared, base.transposed().houses() | shared);
        HouseKind::LINES.into_iter().take(directions).map(sides)
    }

    /// The plainest that allows this base and cover.
    #[inline]
    pub(crate) fn of(base: HouseSet, cover: HouseSet) -> Self {
        let [rows, columns] = HouseKind::LINES.map(HouseKind::houses);
        let is_mixed = (base.meets(rows) || cover.meets(columns))
            && (base.meets(columns) || cover.meets(rows));
        match (is_mixed, (base | cover).is_subset(rows | columns)) {
            (true, _) => Self::Mutant,
            (false, false) => Self::Franken,
            (false, true) => Self::Basic,
        }
    }
}

/// A digit's base, cover and fins. It prints as `7 r46\c68 f:r4c3`.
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
    /// `spots` are the digit's candidates in the whole grid.
    #[inline]
    pub(crate) fn new(digit: Digit, spots: CellSet, base: HouseSet, cover: HouseSet) -> Self {
        let (cells, endo_fins) = once_and_twice(base, spots);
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
        let is_thin = |base: House| ((self.cells & base.cells()) - self.fins).len() < 2;
        match Houses::of(self.base, self.cover) {
            Houses::Mutant => FishKind::Mutant,
            Houses::Franken => FishKind::Franken,
            Houses::Basic if self.fins.is_empty() => FishKind::Basic,
            Houses::Basic if self.lacks_a_cover() || self.base.iter().any(is_thin) => {
                FishKind::Sashimi
            }
            Houses::Basic => FishKind::Finned,
        }
    }

    /// Whether it has one cover fewer than it has bases, so that a fin must be true.
    pub fn lacks_a_cover(&self) -> bool {
        self.cover.len() < self.base.len()
    }

    /// Whether it keeps to a limit on its fins, and each of its bases has a candidate that is no fin.
    pub(crate) fn is_within(&self, max_fins: Option<usize>) -> bool {
        max_fins.is_none_or(|most| self.fins.len() <= most)
            && self
                .base
                .iter()
                .all(|base| base.cells().meets(self.cells - self.fins))
    }

    /// Such as "Finned Franken Jellyfish".
    pub(crate) fn name(&self) -> String {
        let kind = self.kind();
        let fins = match kind {
            _ if self.fins.is_empty() => "",
            _ if self.lacks_a_cover() => "Sashimi ",
            FishKind::Sashimi => "Sashimi ",
            _ => "Finned ",
        };
        let houses = ["", "Franken ", "Mutant "][kind.houses() as usize];
        let size = [
            "X-Wing",
            "Swordfish",
            "Jellyfish",
            "Squirmbag",
            "Whale",
            "Leviathan",
        ][self.size() - 2];
        [fins, houses, size].concat()
    }

    pub(crate) fn truths(&self) -> TruthSet {
        TruthSet::of_houses(DigitSet::of(self.digit), self.base)
    }

    /// What it eliminates by sight: cover candidates outside the base or in two covers, that see every fin.
    pub(crate) fn victims(&self, spots: CellSet) -> CandidateSet {
        let (covered, doubly) = once_and_twice(self.cover, spots);
        let exposed = if self.lacks_a_cover() {
            spots
        } else {
            (covered - self.cells) | doubly
        };
        CandidateSet::of_digit(self.digit, exposed & self.fins.common_peers())
    }
}

/// The spots that are in one or more of the houses, and in two or more.
#[inline]
fn once_and_twice(houses: HouseSet, spots: CellSet) -> (CellSet, CellSet) {
    CellSet::once_and_twice(houses.iter().map(|house| house.cells() & spots))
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
