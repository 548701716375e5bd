//! The kinds of fish, and the houses that each may use.

use krakoku_grid::{HouseKind, HouseSet};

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

/// The houses from which a search may draw the base, and those from which it may draw the cover.
#[derive(Clone, Copy)]
pub(crate) struct Sides {
    pub(crate) bases: HouseSet,
    pub(crate) covers: HouseSet,
}

impl Houses {
    /// These houses and all plainer ones, plainest first.
    pub(crate) fn and_plainer(self) -> &'static [Self] {
        match self {
            Self::Basic => &[Self::Basic],
            Self::Franken => &[Self::Basic, Self::Franken],
            Self::Mutant => &[Self::Basic, Self::Franken, Self::Mutant],
        }
    }

    /// Where base and cover may come from: with rows in the base, and then with columns.
    pub(crate) fn sides(self) -> impl Iterator<Item = Sides> {
        let on_both_sides = match self {
            Self::Basic => HouseSet::EMPTY,
            Self::Franken => HouseKind::Box.houses(),
            Self::Mutant => HouseSet::full(),
        };
        let directions: &[HouseKind] = match self {
            Self::Basic | Self::Franken => &HouseKind::LINES,
            // With every house on both sides, the second direction would repeat the first.
            Self::Mutant => &[HouseKind::Row],
        };
        directions.iter().map(move |direction| Sides {
            bases: direction.houses() | on_both_sides,
            covers: direction.transposed().houses() | on_both_sides,
        })
    }

    /// The plainest that allows this base and cover.
    #[inline]
    pub(crate) fn of(base: HouseSet, cover: HouseSet) -> Self {
        let rows = HouseKind::Row.houses();
        let columns = HouseKind::Column.houses();
        let is_rows_against_columns = !base.intersects(columns) && !cover.intersects(rows);
        let is_columns_against_rows = !base.intersects(rows) && !cover.intersects(columns);
        if !is_rows_against_columns && !is_columns_against_rows {
            Self::Mutant
        } else if (base | cover).intersects(HouseKind::Box.houses()) {
            Self::Franken
        } else {
            Self::Basic
        }
    }
}
