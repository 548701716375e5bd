//! The chains of one digit, and those among them that have names of their own.

use krakoku_chains::Shape;

use super::chains::{loops, with_strong_links};
use super::description::{Assumption, Description, also, no_variants, only};
use crate::Family;
use crate::rating::Rating;
use crate::scale::{Band, Scale};

pub(super) static SKYSCRAPER: Description = Description {
    id: "skyscraper",
    everyday_names: &[],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(6.4)),
    assumes: Assumption::Nothing,
    shape: Some(Shape::Skyscraper),
    example: "5..38.7..87...5.3.1.3..75.893574..826182594732478.395.486172395321594867759638214",
};

pub(super) static TWO_STRING_KITE: Description = Description {
    id: "two-string-kite",
    everyday_names: &[also("kite"), also("2-string-kite")],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(6.4)),
    assumes: Assumption::Nothing,
    shape: Some(Shape::TwoStringKite),
    example: ".29..8......5.4.9...4.9.7...9.4..3....396.24......3..99...4182...825.9..6.2839..7",
};

pub(super) static EMPTY_RECTANGLE: Description = Description {
    id: "empty-rectangle",
    everyday_names: &[also("er")],
    family: None,
    variants: no_variants,
    scale: Scale::Fixed(Rating::at(6.5)),
    assumes: Assumption::Nothing,
    shape: Some(Shape::EmptyRectangle),
    example: "96.4.81.2...1.9.641.46.279..98.24316..3961.4.416.832.9879316425.4.29.68.6..84.9..",
};

pub(super) static COLORING: Description = Description {
    id: "coloring",
    everyday_names: &[
        also("colouring"),
        also("simple-coloring"),
        also("simple-colouring"),
        also("multi-coloring"),
        also("multi-colouring"),
    ],
    family: None,
    variants: no_variants,
    scale: Scale::BySize(OF_ANY_LENGTH),
    assumes: Assumption::Nothing,
    shape: Some(Shape::Coloring),
    example: concat!(
        ":0000:x:54..6...979..4853686.9.54......7..43.37482..5..4.9.2..3....4.98.186...5447.85...2",
        ":118 138 143 168 243 273 643 668 717 718:::"
    ),
};

pub(super) static X_CHAIN: Description = Description {
    id: "x-chain",
    everyday_names: &[
        only("turbot", "turbot-fish"),
        only("turbot", "turbot"),
        only("loop", "x-cycle"),
    ],
    family: Some(Family::Chains),
    variants: || vec![loops(), with_strong_links("turbot", 2)],
    scale: Scale::BySize(OF_ANY_LENGTH),
    assumes: Assumption::Nothing,
    shape: None,
    example: "..831..7..3.29814.91...78.3...8415..6.1.7..8.....2..17.6.1.....1.....2..49..82.31",
};

const OF_ANY_LENGTH: Band = Band {
    floor: Rating::at(6.6),
    up_to_size: 2,
    top: Rating::at(7.2),
};
