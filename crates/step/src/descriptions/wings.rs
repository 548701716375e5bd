//! The wings: short chains through cells with few candidates.

use krakoku_chains::Shape;

use super::description::{Assumption, Description, also, no_variants};
use crate::rating::Rating;
use crate::scale::Scale;

pub(super) static XY_WING: Description = Description {
    id: "xy-wing",
    everyday_names: &[also("y-wing")],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(4.2)),
    assumes: Assumption::Nothing,
    shape: Some(Shape::XyWing),
    example: ".5.38619..9645123....729..55..678941619534872487192356968245713.759.3...3..8.75.9",
};

pub(super) static XYZ_WING: Description = Description {
    id: "xyz-wing",
    everyday_names: &[],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(4.4)),
    assumes: Assumption::Nothing,
    shape: Some(Shape::XyzWing),
    example: "7.84.512..4218.7.56152793841.....5.88..5.......384...7..6.28..128.7.46534...5.8.2",
};

pub(super) static W_WING: Description = Description {
    id: "w-wing",
    everyday_names: &[],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(6.6)),
    assumes: Assumption::Nothing,
    shape: Some(Shape::WWing),
    example: ".....53.8..1.3.7.9...7..6.5...3.745114.56.9373..491286.16..45.3..4...8.289....1.4",
};
