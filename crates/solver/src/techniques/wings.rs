//! The wings: short chains through cells with few candidates.

use krakoku_patterns::Shape;

use super::description::{Description, Grouping, InRating, Needs, also, no_screen, no_variants};
use crate::rating::{Rating, Scale};
use crate::search::{Analysis, Graph, Tier};

pub(super) static XY_WING: Description = Description {
    id: "xy-wing",
    everyday_names: &[also("y-wing")],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(4.2)),
    needs: Needs::Nothing,
    grouping: Grouping::Alone,
    shape: Some(Shape::XyWing),
    finder: |runner| runner.run_shape(Some(Graph::cells(Tier::Plain))),
    screen: |analysis| may_have_wing(analysis, Shape::XyWing, Tier::Plain),
    refine: None,
    lends: None,
    in_rating: InRating::USUAL,
    is_listed_by_default: true,
    example: ".5.38619..9645123....729..55..678941619534872487192356968245713.759.3...3..8.75.9",
};

pub(super) static XYZ_WING: Description = Description {
    id: "xyz-wing",
    everyday_names: &[],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(4.4)),
    needs: Needs::Nothing,
    grouping: Grouping::Alone,
    shape: Some(Shape::XyzWing),
    finder: |runner| runner.run_shape(None),
    screen: |analysis| may_have_wing(analysis, Shape::XyzWing, Tier::Als),
    refine: None,
    lends: None,
    in_rating: InRating::USUAL,
    is_listed_by_default: true,
    example: "7.84.512..4218.7.56152793841.....5.88..5.......384...7..6.28..128.7.46534...5.8.2",
};

pub(super) static W_WING: Description = Description {
    id: "w-wing",
    everyday_names: &[],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(6.6)),
    needs: Needs::Nothing,
    grouping: Grouping::Alone,
    shape: Some(Shape::WWing),
    finder: |runner| runner.run_shape(Some(Graph::all(Tier::Plain))),
    screen: no_screen,
    refine: None,
    lends: None,
    in_rating: InRating::USUAL,
    is_listed_by_default: true,
    example: ".....53.8..1.3.7.9...7..6.5...3.745114.56.9373..491286.16..45.3..4...8.289....1.4",
};

/// A wing needs a pivot with two pincers, and it is an AIC with the links of some tier. The pivot is
/// sought first, since the other test may build a graph.
fn may_have_wing(analysis: &Analysis<'_>, shape: Shape, tier: Tier) -> bool {
    let most_nodes = shape.most_nodes().unwrap_or(analysis.options().max_chain);
    shape.is_worth_seeking(analysis.position()) && analysis.may_have_aic(tier, most_nodes)
}
