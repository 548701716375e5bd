//! The forms of an exocet.

/// The forms that an exocet takes, from plain to rich.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Variant {
    /// JE2: each target lies in the base's band, beside a companion that has no base digit.
    Junior,
    /// JE+: a junior in which a lock lets a target and its companion both have base digits.
    JuniorPlus,
    /// A junior with a digit that fits three times in the S cells, but that a house forces into a
    /// target.
    ForcedDigit,
    /// The targets lie anywhere on the cross-lines.
    Senior,
    /// JE1: one target, and one base digit that does not need it.
    OneTarget,
    /// A junior's shape, in which a base digit fits three times in the S cells because of one cell.
    /// A junior can have the [zones](crate::Zones) of this form too.
    Weak,
    /// A senior with a digit that a single house forces into a target.
    LockedDigit,
    /// The cross-lines are four or more.
    MultiLine,
    /// Some cross-lines are boxes.
    Franken,
    /// Some cross-lines are rows, and some are columns.
    Mutant,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[
        Self::Junior,
        Self::JuniorPlus,
        Self::ForcedDigit,
        Self::Senior,
        Self::OneTarget,
        Self::Weak,
        Self::LockedDigit,
        Self::MultiLine,
        Self::Franken,
        Self::Mutant,
    ];

    /// Such as `junior-plus`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Junior => "junior",
            Self::JuniorPlus => "junior-plus",
            Self::ForcedDigit => "forced-digit",
            Self::Senior => "senior",
            Self::OneTarget => "one-target",
            Self::Weak => "weak",
            Self::LockedDigit => "locked-digit",
            Self::MultiLine => "multi-line",
            Self::Franken => "franken",
            Self::Mutant => "mutant",
        }
    }

    /// Such as "Junior Exocet Plus".
    pub fn name(self) -> &'static str {
        match self {
            Self::Junior => "Junior Exocet",
            Self::JuniorPlus => "Junior Exocet Plus",
            Self::ForcedDigit => "Almost Junior Exocet",
            Self::Senior => "Senior Exocet",
            Self::OneTarget => "One-Target Exocet",
            Self::Weak => "Weak Exocet",
            Self::LockedDigit => "Locked-Digit Exocet",
            Self::MultiLine => "Multi-Line Exocet",
            Self::Franken => "Franken Exocet",
            Self::Mutant => "Mutant Exocet",
        }
    }

    /// Whether its targets lie in the base's band, and so have mirror nodes.
    pub(crate) fn is_junior(self) -> bool {
        matches!(self, Self::Junior | Self::JuniorPlus | Self::ForcedDigit)
    }
}
