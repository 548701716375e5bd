//! A fish's base, cover and fins.
//!
//! The n base houses each hold the digit. Unless a fin is true, those are n different candidates
//! inside the cover. With n covers they fill every cover, and with n−1 they cannot fit at all.

use krakoku_grid::{CandidateSet, CellSet, DigitSet, House, HouseKind, Position, TruthSet};
use krakoku_record::Fish;

use crate::fault::{Result, require};

const SIZES: std::ops::RangeInclusive<usize> = 2..=7;

/// A fish whose houses and fins have been checked.
pub(crate) struct Body<'a> {
    pub(crate) fish: &'a Fish,
    /// The cells of the base that have the digit.
    pub(crate) cells: CellSet,
    pub(crate) fins: CellSet,
}

impl<'a> Body<'a> {
    /// Checks all but the `kind`, which a siamese pair takes from its first fish.
    pub(crate) fn new(position: &Position, fish: &'a Fish) -> Result<Self> {
        let bases = fish.base.len();
        let covers = fish.cover.len();
        require!(
            SIZES.contains(&bases),
            Fish,
            "it must have 2 to 7 base houses, and has {bases}"
        );
        require!(
            covers == bases || covers + 1 == bases,
            Fish,
            "it has {bases} base houses and {covers} covers"
        );
        let in_both = fish.base & fish.cover;
        require!(
            in_both.is_empty(),
            Fish,
            "{in_both} is both a base and a cover"
        );

        let spots = position.places(fish.digit);
        let full = fish.base.filter(|house| !house.cells().intersects(spots));
        require!(
            full.is_empty(),
            Fish,
            "its base {full} has no candidate {}",
            fish.digit
        );

        let in_each_base = fish.base.iter().map(|house| house.cells() & spots);
        let (cells, endo_fins) = CellSet::once_and_twice(in_each_base);
        let fins = (cells - fish.cover.cells()) | endo_fins;
        let candidates = |cells| CandidateSet::of_digit(fish.digit, cells);
        require!(fish.fins == candidates(fins), Fish, "its fins are [{fins}]");
        require!(
            fish.endo_fins == candidates(endo_fins),
            Fish,
            "its endo-fins are [{endo_fins}]"
        );
        Ok(Self { fish, cells, fins })
    }

    /// Checks that this is the kind of fish that it is.
    pub(crate) fn check_kind(&self, stated: &str) -> Result {
        let kind = self.kind();
        require!(stated == kind, Fish, "its kind is {kind}");
        Ok(())
    }

    fn kind(&self) -> &'static str {
        let Fish { base, cover, .. } = *self.fish;
        let rows = HouseKind::Row.houses();
        let columns = HouseKind::Column.houses();
        let runs_along_rows = base.intersects(rows) || cover.intersects(columns);
        let runs_along_columns = base.intersects(columns) || cover.intersects(rows);
        let is_thin = |house: House| (house.cells() & (self.cells - self.fins)).len() < 2;
        if runs_along_rows && runs_along_columns {
            "mutant"
        } else if (base | cover).intersects(HouseKind::Box.houses()) {
            "franken"
        } else if self.fins.is_empty() {
            "basic"
        } else if self.lacks_a_cover() || base.iter().any(is_thin) {
            "sashimi"
        } else {
            "finned"
        }
    }

    pub(crate) fn lacks_a_cover(&self) -> bool {
        self.fish.cover.len() < self.fish.base.len()
    }

    /// The digit in each base house.
    pub(crate) fn truths(&self) -> TruthSet {
        TruthSet::of_houses(DigitSet::of(self.fish.digit), self.fish.base)
    }

    /// The fish's digit in these cells.
    pub(crate) fn candidates(&self, cells: CellSet) -> CandidateSet {
        CandidateSet::of_digit(self.fish.digit, cells)
    }

    /// The candidates that are false unless a fin is true. If a cover is lacking, that is all.
    pub(crate) fn exposed(&self) -> CandidateSet {
        if self.lacks_a_cover() {
            return CandidateSet::full();
        }
        let (covered, covered_twice) =
            CellSet::once_and_twice(self.fish.cover.iter().map(House::cells));
        let body = self.cells - self.fins;
        self.candidates((covered - body) | covered_twice)
    }

    /// What it eliminates without a chain.
    pub(crate) fn victims(&self) -> CandidateSet {
        self.exposed() & self.candidates(self.fins.common_peers())
    }
}
