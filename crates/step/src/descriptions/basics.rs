//! Singles, locked candidates and subsets.

use krakoku_grid::{HouseKind, Pattern, Truth, TruthKind};

use super::description::{Assumption, Description, also, no_variants, only};
use crate::rating::Rating;
use crate::scale::Scale;
use crate::variant::Variant;
use crate::{Family, Finding, Step};

pub(super) static NAKED_SINGLE: Description = Description {
    id: "naked-single",
    everyday_names: &[also("sole-candidate")],
    family: Some(Family::Basics),
    variants: no_variants,
    scale: Scale::Fixed(Rating::NAKED_SINGLE),
    assumes: Assumption::Nothing,
    shape: None,
    example: "9.54....78.7....641.4..29..49...7.1.25...174.71..4.58.6793.84..58129467.342..5.9.",
};

pub(super) static HIDDEN_SINGLE: Description = Description {
    id: "hidden-single",
    everyday_names: &[],
    family: Some(Family::Basics),
    variants: no_variants,
    scale: Scale::ByForm {
        ratings: &[
            Rating::BOX_SINGLE..=Rating::BOX_SINGLE,
            Rating::LINE_SINGLE..=Rating::LINE_SINGLE,
        ],
        rate: rate_hidden_single,
    },
    assumes: Assumption::Nothing,
    shape: None,
    example: "4583..1..793451...16278934553..7...191.5..8.228.1..53.849..5.1.67.......32...7..9",
};

fn rate_hidden_single(step: &Step) -> Rating {
    if rests_on_a_box(step) {
        Rating::BOX_SINGLE
    } else {
        Rating::LINE_SINGLE
    }
}

pub(super) static LOCKED_CANDIDATES: Description = Description {
    id: "locked-candidates",
    everyday_names: &[
        only("pointing", "pointing"),
        only("pointing", "pointing-pair"),
        only("claiming", "claiming"),
        only("claiming", "box-line-reduction"),
    ],
    family: Some(Family::Basics),
    variants: locked_candidates_variants,
    scale: Scale::ByForm {
        ratings: &[
            Rating::POINTING..=Rating::POINTING,
            Rating::CLAIMING..=Rating::CLAIMING,
        ],
        rate: rate_locked_candidates,
    },
    assumes: Assumption::Nothing,
    shape: None,
    example: ".5..8.19..9645123....7.9..55...789.1.1.5..872.871..35..6.245713.759.3...3..8.75.9",
};

fn rate_locked_candidates(step: &Step) -> Rating {
    if rests_on_a_box(step) {
        Rating::POINTING
    } else {
        Rating::CLAIMING
    }
}

fn locked_candidates_variants() -> Vec<Variant> {
    vec![
        Variant::new("pointing", rests_on_a_box),
        Variant::new("claiming", |step| !rests_on_a_box(step)),
    ]
}

/// Whether the step argues from a digit's places in a box, and not in a row or a column.
fn rests_on_a_box(step: &Step) -> bool {
    let is_of_box = |truth: Truth| match truth.kind() {
        TruthKind::House(_, house) => house.kind() == HouseKind::Box,
        TruthKind::Cell(_) => false,
    };
    step.deduction().truths.iter().all(is_of_box)
}

pub(super) static NAKED_SUBSET: Description = Description {
    id: "naked-subset",
    everyday_names: &[
        only("2", "naked-pair"),
        only("3", "naked-triple"),
        only("4", "naked-quad"),
        only("4", "naked-quadruple"),
    ],
    family: Some(Family::Basics),
    variants: subset_sizes,
    scale: Scale::FromPairs(&[Rating::at(3.0), Rating::at(3.6), Rating::at(5.0)]),
    assumes: Assumption::Nothing,
    shape: None,
    example: "4.13...8.9.5.82.146.8....9..468...52.83....6..92..784.819...425364...178257418.3.",
};

pub(super) static HIDDEN_SUBSET: Description = Description {
    id: "hidden-subset",
    everyday_names: &[
        only("2", "hidden-pair"),
        only("3", "hidden-triple"),
        only("4", "hidden-quad"),
        only("4", "hidden-quadruple"),
    ],
    family: Some(Family::Basics),
    variants: subset_sizes,
    scale: Scale::FromPairs(&[Rating::at(3.4), Rating::at(4.0), Rating::at(5.4)]),
    assumes: Assumption::Nothing,
    shape: None,
    example: "786915243293468..5541372698..5.8..628..6.4.5..6...98..6.4..75....8....26.....6...",
};

fn subset_sizes() -> Vec<Variant> {
    let of_size = |size| Variant::new(size, move |step| subset_size(step) == Some(size));
    (2..=4).map(of_size).collect()
}

fn subset_size(step: &Step) -> Option<usize> {
    match step.finding() {
        Finding::Subset(subset) => Some(subset.cells().len()),
        _ => None,
    }
}
