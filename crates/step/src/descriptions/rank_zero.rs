//! The counts of rank 0: as many links as truths.

use krakoku_sets::{RankZero, RankZeroForm};

use super::description::{Assumption, Description, no_variants, only};
use crate::Finding;
use crate::rating::Rating;
use crate::scale::{Band, Scale};
use crate::variant::Variant;

pub(super) static FIREWORKS: Description = Description {
    id: "fireworks",
    everyday_names: &[],
    family: None,
    variants: || {
        vec![
            variant("triple", |it| it.pivots().len() == 1),
            variant("quadruple", |it| it.pivots().len() == 2),
        ]
    },
    scale: Scale::BySize(Band {
        floor: Rating::at(8.2),
        up_to_size: 6,
        top: Rating::at(8.3),
    }),
    assumes: Assumption::Nothing,
    shape: None,
    example: "8.7.42....3..87.4.42..9.768.4285.197..8.7..2471.42..832739.84..1562348799847.5...",
};

/// Easter Monster, by JPF.
const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

pub(super) static SK_LOOP: Description = Description {
    id: "sk-loop",
    everyday_names: &[],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(8.7)),
    assumes: Assumption::Nothing,
    shape: None,
    example: EASTER_MONSTER,
};

pub(super) static MSLS: Description = Description {
    id: "msls",
    everyday_names: &[only("multi-fish", "multi-fish")],
    family: None,
    variants: || {
        vec![variant("multi-fish", |it| {
            it.form() == RankZeroForm::MultiFish
        })]
    },
    scale: Scale::BySize(Band {
        floor: Rating::at(9.3),
        up_to_size: 10,
        top: Rating::at(9.8),
    }),
    assumes: Assumption::Nothing,
    shape: None,
    example: EASTER_MONSTER,
};

fn variant(name: &str, test: fn(&RankZero) -> bool) -> Variant {
    Variant::new(
        name,
        move |step| matches!(step.finding(), Finding::RankZero(count) if test(count)),
    )
}
