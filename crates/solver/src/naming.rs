//! Decides which technique a pattern counts as: the most specific of those that were asked for.
//!
//! One pattern can belong to several techniques. A Skyscraper is also an X-Chain, an AIC and a
//! sashimi fish, and the search for any of those may be the one that finds it.

use std::sync::LazyLock;

use krakoku_chains::{Aic, AicKind, Shape};
use krakoku_fish::{Fish, FishKind};
use krakoku_grid::Position;
use krakoku_step::{Finding, Step, Technique};

use crate::Options;

/// The techniques that are chains of a special shape, in the default order. That puts the more
/// specific first.
static SHAPES: LazyLock<Vec<(Technique, Shape)>> = LazyLock::new(|| {
    let with_shape = |&technique: &Technique| Some((technique, technique.shape()?));
    Technique::ALL.iter().filter_map(with_shape).collect()
});

/// The step for a pattern that the search for `sought` has found.
#[inline]
pub fn named_step(
    finding: Finding,
    sought: Technique,
    position: &Position,
    options: &Options,
) -> Step {
    let mut named_shape = None;
    let specific = match &finding {
        Finding::Aic(aic) => {
            let mut shapes = shapes_of(aic, position, options).peekable();
            named_shape = shapes
                .peek()
                .map(|&(_, shape)| (shape, shape.name(position, aic)));
            let mut techniques = shapes.map(|(technique, _)| technique).chain(family_of(aic));
            techniques.find(|&technique| options.uses(technique))
        }
        Finding::Fish(fish) => Some(technique_of_fish(fish, options)),
        Finding::Subset(subset) if !subset.is_naked() => Some(Technique::HiddenSubset),
        Finding::ForcingChain(chain) if chain.is_death_blossom() => Some(Technique::DeathBlossom),
        _ => None,
    };
    let technique = specific.filter(|&technique| options.uses(technique));
    Step::new(technique.unwrap_or(sought), named_shape, finding)
}

/// The most specific technique that a pattern belongs to, whether or not that is in use. It is
/// `None` where only one technique has such patterns.
pub(crate) fn own_technique(
    finding: &Finding,
    position: &Position,
    options: &Options,
) -> Option<Technique> {
    match finding {
        Finding::Aic(aic) => {
            let shape = shapes_of(aic, position, options).next();
            shape.map(|(technique, _)| technique).or(family_of(aic))
        }
        Finding::Fish(fish) => Some(technique_of_fish(fish, &Options::default())),
        Finding::ForcingChain(chain) if chain.is_death_blossom() => Some(Technique::DeathBlossom),
        _ => None,
    }
}

/// False if the step counts as a chain of a special shape, but lacks that shape in this position.
pub(crate) fn has_shape_of_its_technique(step: &Step, position: &Position) -> bool {
    let Finding::Aic(aic) = step.finding() else {
        return true;
    };
    let shape = step.technique().shape();
    shape.is_none_or(|shape| shape.fits(position, aic))
}

/// The kind of chain, if it is more specific than an AIC.
fn family_of(aic: &Aic) -> Option<Technique> {
    match aic.kind() {
        AicKind::X => Some(Technique::XChain),
        AicKind::Xy => Some(Technique::XyChain),
        _ => None,
    }
}

/// The special shapes after which the chain may be named, the more specific first.
fn shapes_of(
    aic: &Aic,
    position: &Position,
    options: &Options,
) -> impl Iterator<Item = (Technique, Shape)> {
    let has_family = family_of(aic).is_some_and(|family| options.uses(family));
    SHAPES.iter().copied().filter(move |&(technique, shape)| {
        // Some shapes are only another view of a chain that has a plainer name. They name such a
        // chain only if their technique was asked for.
        let is_apt = match shape {
            Shape::Coloring => options.uses(technique),
            Shape::EmptyRectangle => aic.is_grouped() || options.uses(technique),
            Shape::AlsXz | Shape::AlsChain => {
                aic.kind() == AicKind::Als || (!has_family && options.uses(technique))
            }
            _ => true,
        };
        is_apt && shape.fits(position, aic)
    })
}

fn technique_of_fish(fish: &Fish, options: &Options) -> Technique {
    if options.uses(Technique::Skyscraper) && fish.is_skyscraper() {
        Technique::Skyscraper
    } else if options.uses(Technique::TwoStringKite) && fish.is_two_string_kite() {
        Technique::TwoStringKite
    } else if options.uses(Technique::EmptyRectangle) && fish.is_empty_rectangle() {
        Technique::EmptyRectangle
    } else {
        fish_technique(fish.kind())
    }
}

/// The technique that finds this kind of fish without chains.
pub(crate) fn fish_technique(kind: FishKind) -> Technique {
    match kind {
        FishKind::Basic => Technique::BasicFish,
        FishKind::Finned => Technique::FinnedFish,
        FishKind::Sashimi => Technique::SashimiFish,
        FishKind::Franken => Technique::FrankenFish,
        FishKind::Mutant => Technique::MutantFish,
    }
}

#[cfg(test)]
mod tests {
    use krakoku_grid::Pattern;
    use krakoku_testdata::{confined, parse};

    use super::*;
    use crate::Solver;

    /// The technique and the name of the first step.
    fn first(ids: &str, position: &Position) -> String {
        let options = Options::with_techniques(ids.split(',').map(parse));
        let step = &Solver::new(options).hint(position).steps[0];
        format!("{}: {}", step.technique(), step.name())
    }

    #[test]
    fn a_skyscraper_is_also_an_x_chain_and_an_aic() {
        let position = confined(&[("1r1", "1r1c1 1r1c5"), ("1r4", "1r4c1 1r4c6")]);
        assert_eq!(first("aic", &position), "aic: Skyscraper");
        assert_eq!(first("aic,x-chain", &position), "x-chain: Skyscraper");
        assert_eq!(
            first("aic,x-chain,skyscraper", &position),
            "skyscraper: Skyscraper"
        );
    }

    #[test]
    fn a_skyscraper_is_also_a_sashimi_fish() {
        let position = confined(&[("1r1", "1r1c1 1r1c5"), ("1r4", "1r4c1 1r4c6")]);
        assert_eq!(
            first("sashimi-fish", &position),
            "sashimi-fish: Siamese Sashimi X-Wing"
        );
        assert!(first("sashimi-fish,skyscraper", &position).starts_with("skyscraper:"));
    }

    #[test]
    fn an_xy_wing_is_also_an_xy_chain_and_a_chain_of_sets() {
        let position = confined(&[
            ("r1c1", "1r1c1 2r1c1"),
            ("r1c5", "1r1c5 3r1c5"),
            ("r5c1", "2r5c1 3r5c1"),
        ]);
        assert_eq!(first("aic", &position), "aic: XY-Wing");
        assert_eq!(first("aic,xy-chain", &position), "xy-chain: XY-Wing");
        assert_eq!(first("aic,xy-chain,xy-wing", &position), "xy-wing: XY-Wing");
        assert_eq!(first("als-chain", &position), "als-chain: ALS-XZ");
        assert_eq!(first("als-chain,als-xz", &position), "als-xz: ALS-XZ");
    }
}
