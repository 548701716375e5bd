//! Which technique a pattern counts as: the most specific of those that were asked for.

use krakoku_chains::{Aic, AicKind};
use krakoku_fish::{Fish, FishKind};
use krakoku_grid::Position;
use krakoku_patterns::Shape;

use crate::technique::SHAPES;
use crate::{Finding, Options, Step, Technique};

/// The step for a pattern that the search for `sought` has found.
#[inline]
pub(crate) fn step(
    finding: Finding,
    sought: Technique,
    position: &Position,
    options: &Options,
) -> Step {
    let (technique, alias) = match &finding {
        Finding::Aic(aic) => of_chain(aic, position, options),
        Finding::Subset(subset) if !subset.is_naked() => (Some(Technique::HiddenSubset), None),
        Finding::Fish(fish) => of_fish(fish, options),
        Finding::ForcingChain(forcing) if forcing.is_death_blossom() => {
            (Some(Technique::DeathBlossom), None)
        }
        _ => (None, None),
    };
    Step::new(
        technique
            .filter(|&technique| options.uses(technique))
            .unwrap_or(sought),
        alias,
        finding,
    )
}

type Naming = (Option<Technique>, Option<&'static str>);

fn of_chain(aic: &Aic, position: &Position, options: &Options) -> Naming {
    let family = match aic.kind() {
        AicKind::X => Some(Technique::XChain),
        AicKind::Xy => Some(Technique::XyChain),
        _ => None,
    };
    let family = family.filter(|&technique| options.uses(technique));
    // Some shapes are only another way to see a chain that has a plainer name. They count if asked for.
    let is_fitting = |&(technique, shape): &(Technique, Shape)| {
        let is_apt = match shape {
            Shape::Coloring => options.uses(technique),
            Shape::EmptyRectangle => aic.is_grouped() || options.uses(technique),
            Shape::AlsXz | Shape::AlsChain => {
                aic.kind() == AicKind::Als || family.is_none() && options.uses(technique)
            }
            _ => true,
        };
        is_apt && shape.fits(position, aic)
    };
    let mut fitting = SHAPES.into_iter().filter(is_fitting).peekable();
    let alias = fitting.peek().map(|(_, shape)| shape.name(position, aic));
    (
        fitting
            .map(|(technique, _)| technique)
            .find(|&technique| options.uses(technique))
            .or(family),
        alias,
    )
}

fn of_fish(fish: &Fish, options: &Options) -> Naming {
    let special = [
        (
            Technique::Skyscraper,
            Fish::is_skyscraper as fn(&Fish) -> bool,
        ),
        (Technique::TwoStringKite, Fish::is_two_string_kite),
        (Technique::EmptyRectangle, Fish::is_empty_rectangle),
    ];
    let asked = special
        .into_iter()
        .find(|&(technique, fits)| options.uses(technique) && fits(fish));
    (
        Some(asked.map_or(fish_technique(fish.kind()), |(technique, _)| technique)),
        None,
    )
}

/// The kind of fish that a technique is, unless it is none or the kraken.
pub(crate) fn fish_kind(technique: Technique) -> Option<FishKind> {
    FishKind::ALL
        .into_iter()
        .find(|&kind| fish_technique(kind) == technique)
}

fn fish_technique(kind: FishKind) -> Technique {
    match kind {
        FishKind::Basic => Technique::BasicFish,
        FishKind::Finned => Technique::FinnedFish,
        FishKind::Sashimi => Technique::SashimiFish,
        FishKind::Franken => Technique::FrankenFish,
        FishKind::Mutant => Technique::MutantFish,
    }
}
