//! Every kind of fish, and templates.

use std::ops::RangeInclusive;

use krakoku_fish::{FishKind, Kraken};

use super::description::{Assumption, Description, also, no_variants, only};
use crate::rating::Rating;
use crate::scale::{Band, Scale};
use crate::variant::Variant;
use crate::{Family, Finding, Step, Tier};

/// From the X-Wing to the Leviathan.
const SIZES: RangeInclusive<usize> = 2..=7;

pub(super) static BASIC_FISH: Description = Description {
    id: "basic-fish",
    everyday_names: &[
        only("2", "x-wing"),
        only("3", "swordfish"),
        only("4", "jellyfish"),
        only("5", "squirmbag"),
        only("6", "whale"),
        only("7", "leviathan"),
    ],
    family: Some(Family::Fish),
    variants: sizes,
    scale: Scale::FromPairs(&[
        Rating::at(3.2),
        Rating::at(3.8),
        Rating::at(5.2),
        Rating::at(5.5),
    ]),
    assumes: Assumption::Nothing,
    shape: None,
    example: "97.1..8..4.86..1..5.1..8..93..86.5176.72153.8185..7...8..7..251253981764714526983",
};

pub(super) static FINNED_FISH: Description = Description {
    id: "finned-fish",
    everyday_names: &[
        only("2", "finned-x-wing"),
        only("3", "finned-swordfish"),
        only("4", "finned-jellyfish"),
    ],
    family: Some(Family::Fish),
    variants: sizes,
    scale: Scale::BySize(WITH_FINS),
    assumes: Assumption::Nothing,
    shape: None,
    example: "...714.28.7852341.124968.5.5.267983....4.5.7....1.259....8.1.6...9356.4..3.2.7.8.",
};

pub(super) static SASHIMI_FISH: Description = Description {
    id: "sashimi-fish",
    everyday_names: &[
        only("2", "sashimi-x-wing"),
        only("3", "sashimi-swordfish"),
        only("4", "sashimi-jellyfish"),
    ],
    family: Some(Family::Fish),
    variants: sizes,
    scale: Scale::BySize(WITH_FINS),
    assumes: Assumption::Nothing,
    shape: None,
    example: ".5..8.19..9.4.......87.9..55...789.1.1.5..872.871...5..6.2...1...59.3...3..8..5.9",
};

const WITH_FINS: Band = Band {
    floor: Rating::at(6.5),
    up_to_size: 2,
    top: Rating::at(7.2),
};

pub(super) static FRANKEN_FISH: Description = Description {
    id: "franken-fish",
    everyday_names: &[
        only("2", "franken-x-wing"),
        only("3", "franken-swordfish"),
        only("4", "franken-jellyfish"),
    ],
    family: Some(Family::Fish),
    variants: sizes,
    scale: Scale::BySize(WITH_MIXED_HOUSES),
    assumes: Assumption::Nothing,
    shape: None,
    example: "786915243293468..5541372698..5.8..628..6.4.5..6...98..6.4..75....8....26.....6...",
};

pub(super) static MUTANT_FISH: Description = Description {
    id: "mutant-fish",
    everyday_names: &[
        only("2", "mutant-x-wing"),
        only("3", "mutant-swordfish"),
        only("4", "mutant-jellyfish"),
    ],
    family: Some(Family::Fish),
    variants: sizes,
    scale: Scale::BySize(WITH_MIXED_HOUSES),
    assumes: Assumption::Nothing,
    shape: None,
    example: concat!(
        ":0000:x:.8....+7.97.6...+3.5..3..7..8...76.1.......1.3.....4..97.52......+6348...\
         ..1..2.64.+3",
        ":178 188 218 248 287 448 543 546 553 555 561 567 585 588 677 795 798 841 861 863 878 946 \
         951 952 953 974 975 976 985:::"
    ),
};

const WITH_MIXED_HOUSES: Band = Band {
    floor: Rating::at(8.7),
    up_to_size: 3,
    top: Rating::at(9.0),
};

fn sizes() -> Vec<Variant> {
    let of_size = |size: usize| {
        Variant::new(size, move |step| {
            step.fish().is_some_and(|body| body.size() == size)
        })
        .needing_size(size)
    };
    SIZES.map(of_size).collect()
}

pub(super) static TEMPLATE: Description = Description {
    id: "template",
    everyday_names: &[also("pattern-overlay"), also("pom")],
    family: None,
    variants: no_variants,
    scale: Scale::BySize(Band {
        floor: Rating::at(8.8),
        up_to_size: 5,
        top: Rating::at(9.0),
    }),
    assumes: Assumption::Nothing,
    shape: None,
    example: "724..8639.5...9217.91.2.8451.98.6572......398.7..9.16498.27145.5.7.8.921.1.9..78.",
};

pub(super) static KRAKEN_FISH: Description = Description {
    id: "kraken-fish",
    everyday_names: &[
        also("kraken"),
        only("2", "kraken-x-wing"),
        only("3", "kraken-swordfish"),
        only("4", "kraken-jellyfish"),
    ],
    family: Some(Family::Fish),
    variants: kraken_variants,
    scale: Scale::ByTier(kraken_band),
    assumes: Assumption::Nothing,
    shape: None,
    example: "...91487.49......27....24.9.12749.83....2394.934..5.27.4..31..8...4..2..1.5..6..4",
};

fn kraken_band(tier: Tier) -> Band {
    match tier {
        Tier::Plain | Tier::Group => Band {
            floor: Rating::at(8.8),
            up_to_size: 8,
            top: Rating::at(9.1),
        },
        Tier::Als | Tier::Derived => Band {
            floor: Rating::at(8.9),
            up_to_size: 12,
            top: Rating::at(9.2),
        },
    }
}

fn kraken_variants() -> Vec<Variant> {
    let of_type = |number: u8| {
        Variant::new(format!("type{number}"), move |step| {
            kraken_of(step).is_some_and(|kraken| kraken.kraken_type().number() == number)
        })
    };
    let of_kind = |kind: FishKind| {
        let has_kind =
            move |step: &Step| kraken_of(step).is_some_and(|kraken| kraken.body().kind() == kind);
        Variant::new(kind.id(), has_kind).needing_houses(kind.houses())
    };
    let kinds = [
        FishKind::Finned,
        FishKind::Sashimi,
        FishKind::Franken,
        FishKind::Mutant,
    ];
    let mut variants = sizes();
    variants.extend([1, 2].map(of_type));
    variants.extend(kinds.map(of_kind));
    variants
}

fn kraken_of(step: &Step) -> Option<&Kraken> {
    match step.finding() {
        Finding::Kraken(kraken) => Some(kraken),
        _ => None,
    }
}
