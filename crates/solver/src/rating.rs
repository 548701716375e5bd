//! The scale of difficulty.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{HouseKind, Pattern, TruthKind};
use krakoku_patterns::DeadlyKind;

use crate::survey::Tier;
use crate::{Finding, Step, Technique};

/// A difficulty from 1.0 to 12.0, in tenths. The scale reads like Sudoku Explainer's, but is not that
/// program's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u8);

impl Rating {
    /// That of a grid which needs no step.
    pub const LOWEST: Self = Self(10);
    pub(crate) const BOX_SINGLE: Self = Self(12);
    pub(crate) const LINE_SINGLE: Self = Self(15);
    pub(crate) const NAKED_SINGLE: Self = Self(23);

    /// Its value, such as 7.2.
    pub fn get(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The least that a step of this technique can rate, with these links.
    pub(crate) fn floor(technique: Technique, tier: Tier) -> Self {
        Self(Band::of(technique, tier).floor)
    }

    /// That of a step whose proof has so many truths, or of a chain with so many strong links.
    pub(crate) fn of_size(technique: Technique, tier: Tier, size: usize) -> Self {
        Self(Band::of(technique, tier).rate(size))
    }

    pub(crate) fn of(step: &Step) -> Self {
        let truths = step.deduction().truths;
        let in_box = || {
            truths.iter().all(
                |truth| matches!(truth.kind(), TruthKind::House(_, house) if house.kind() == HouseKind::Box),
            )
        };
        let by_size = |ratings: &[u8]| ratings[(truths.len() - 2).min(ratings.len() - 1)];
        Self(match (step.technique(), step.finding()) {
            (Technique::NakedSingle, _) => Self::NAKED_SINGLE.0,
            (Technique::HiddenSingle, _) => {
                if in_box() {
                    Self::BOX_SINGLE.0
                } else {
                    Self::LINE_SINGLE.0
                }
            }
            (Technique::LockedCandidates, _) => {
                if in_box() {
                    26
                } else {
                    28
                }
            }
            (Technique::NakedSubset, _) => by_size(&[30, 36, 50]),
            (Technique::HiddenSubset, _) => by_size(&[34, 40, 54]),
            (Technique::BasicFish, _) => by_size(&[32, 38, 52, 55]),
            (_, Finding::Deadly(deadly)) if deadly.kind() == DeadlyKind::Hidden => 60,
            (_, Finding::Net(net)) if net.argument().depth() > 2 => {
                Band::new(117, 100, 120).rate(truths.len())
            }
            (_, Finding::Net(net)) if net.argument().depth() > 1 => {
                Band::new(103, 16, 116).rate(truths.len())
            }
            (technique, Finding::Aic(aic)) => {
                Band::of(technique, step.tier()).rate(aic.chain().nodes().len() / 2)
            }
            (technique, _) => Band::of(technique, step.tier()).rate(truths.len()),
        })
    }
}

/// A technique's stretch of the scale, in tenths.
struct Band {
    floor: u8,
    /// The size of proof up to which a step rates the floor.
    size: u8,
    ceiling: u8,
}

impl Band {
    /// What each doubling of a proof adds.
    const GROWTH: f64 = 4.0;

    fn new(floor: u8, size: u8, ceiling: u8) -> Self {
        Self {
            floor,
            size,
            ceiling,
        }
    }

    fn of(technique: Technique, tier: Tier) -> Self {
        let (floor, size, ceiling) = match (technique, tier) {
            (Technique::HiddenSingle, _) => (12, 1, 15),
            (Technique::NakedSingle, _) => (23, 1, 23),
            (Technique::LockedCandidates, _) => (26, 1, 28),
            (Technique::NakedSubset, _) => (30, 2, 50),
            (Technique::BasicFish, _) => (32, 2, 55),
            (Technique::HiddenSubset, _) => (34, 2, 54),
            (Technique::XyWing, _) => (42, 3, 42),
            (Technique::XyzWing, _) => (44, 3, 44),
            (Technique::UniqueRectangle, _) => (45, 1, 49),
            (Technique::AvoidableRectangle, _) => (58, 1, 58),
            (Technique::Bug, _) => (56, 1, 56),
            (Technique::Skyscraper | Technique::TwoStringKite, _) => (64, 2, 64),
            (Technique::EmptyRectangle, _) => (65, 2, 65),
            (Technique::FinnedFish | Technique::SashimiFish, _) => (65, 2, 72),
            (Technique::WWing, _) => (66, 3, 66),
            (Technique::Coloring | Technique::XChain, _) => (66, 2, 72),
            (Technique::XyChain, _) => (67, 3, 73),
            (Technique::Aic, Tier::Plain) => (70, 3, 76),
            (Technique::Aic, Tier::Group) => (73, 3, 79),
            (Technique::AlsXz, _) => (77, 2, 77),
            (Technique::SueDeCoq, _) => (77, 4, 82),
            (Technique::AlsChain, _) => (79, 3, 84),
            (Technique::DeathBlossom, _) => (81, 6, 85),
            (Technique::Aic, Tier::Als) => (82, 3, 86),
            (Technique::Exocet, _) => (86, 11, 89),
            (Technique::Aic, Tier::Exocet) => (87, 4, 90),
            (Technique::FrankenFish | Technique::MutantFish, _) => (87, 3, 90),
            (Technique::Template, _) => (88, 5, 90),
            (Technique::KrakenFish, Tier::Plain | Tier::Group) => (88, 8, 91),
            (Technique::KrakenFish, _) => (89, 12, 92),
            (Technique::ForcingChain, _) => (91, 12, 94),
            (Technique::ForcingNet, _) => (93, 8, 102),
        };
        Self {
            floor,
            size,
            ceiling,
        }
    }

    fn rate(&self, size: usize) -> u8 {
        let doublings = (size as f64 / f64::from(self.size)).max(1.0).log2();
        self.ceiling
            .min(self.floor + (Self::GROWTH * doublings) as u8)
    }
}

impl Display for Rating {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

/// How hard a puzzle is: the hardest step that it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difficulty {
    /// That step's rating.
    pub rating: Rating,
    /// Its technique. A full grid has none.
    pub technique: Option<Technique>,
    /// Its name.
    pub name: String,
}
