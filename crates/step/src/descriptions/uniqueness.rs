//! The techniques that assume that the puzzle has one solution.

use krakoku_guardians::DeadlyKind;

use super::description::{Assumption, Description, also, no_variants, only};
use crate::rating::Rating;
use crate::scale::{Band, Scale};
use crate::variant::Variant;
use crate::{Finding, Step};

pub(super) static UNIQUE_RECTANGLE: Description = Description {
    id: "unique-rectangle",
    everyday_names: &[also("ur"), only("hidden", "hidden-rectangle")],
    family: None,
    variants: rectangle_variants,
    scale: Scale::ByForm {
        ratings: &[RECTANGLE.ratings(), HIDDEN_RECTANGLE..=HIDDEN_RECTANGLE],
        rate: rate_rectangle,
    },
    assumes: Assumption::UniqueSolution,
    shape: None,
    example: "8.126.7.46427..5..9...1.6283.5..18..21.5..34.498...15.1..9..2855298364..784152963",
};

const RECTANGLE: Band = Band {
    floor: Rating::at(4.5),
    up_to_size: 1,
    top: Rating::at(4.9),
};
const HIDDEN_RECTANGLE: Rating = Rating::at(6.0);

fn rate_rectangle(step: &Step) -> Rating {
    if is_of_kind(step, DeadlyKind::Hidden) {
        HIDDEN_RECTANGLE
    } else {
        RECTANGLE.rate(step.size())
    }
}

fn rectangle_variants() -> Vec<Variant> {
    let of_type = |number| {
        Variant::new(number, move |step| {
            is_of_kind(step, DeadlyKind::Rectangle(number))
        })
    };
    let hidden = Variant::new("hidden", |step| is_of_kind(step, DeadlyKind::Hidden));
    (1..=6).map(of_type).chain([hidden]).collect()
}

fn is_of_kind(step: &Step, kind: DeadlyKind) -> bool {
    matches!(step.finding(), Finding::Deadly(deadly) if deadly.kind() == kind)
}

pub(super) static BUG: Description = Description {
    id: "bug",
    everyday_names: &[also("bug+1")],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(5.6)),
    assumes: Assumption::UniqueSolution,
    shape: None,
    example: "2.479618.689.5174.71.4.869.39186527487214356954697231892851743616..849.74.76.98.1",
};

pub(super) static AVOIDABLE_RECTANGLE: Description = Description {
    id: "avoidable-rectangle",
    everyday_names: &[],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(5.8)),
    assumes: Assumption::UniqueGivens,
    shape: None,
    example: concat!(
        ":0000:x:.861..+97+22..+978+6..+74+9+2..+1.....4925.11+9.+5..+2.7.+2.+7..3+9.9.2+8\
         5..+36...+6.7+8+298+6.32+9.+1+5",
        ":353:::"
    ),
};
