//! The links and truths that are derived from patterns, and the searches that get them.

use std::slice;

use krakoku_chains::DerivedLinks;
use krakoku_grid::{Budget, Position, Stoppable};
use krakoku_guardians::Guarded;
use krakoku_step::LinkSource;

/// A net checks each derived truth after every round of singles, so it gets only so many.
const MOST_TRIDAGONS: usize = 12;

/// What can use derived links.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LinkUser {
    Chains,
    FlatNets,
    NestedNets,
}

/// The links that these sources give to a user. Each link's tag is its source's place in the list.
pub(super) fn links(
    position: &Position,
    sources: &[LinkSource],
    user: LinkUser,
    budget: &Budget,
) -> Stoppable<DerivedLinks> {
    let mut links = DerivedLinks::new();
    for (tag, source) in sources.iter().enumerate() {
        budget.check()?;
        match source {
            // An exocet has hundreds of links, which would slow a nested net down for little gain.
            LinkSource::Exocet(_) if user == LinkUser::NestedNets => {}
            LinkSource::Exocet(exocet) => {
                links.append(
                    &krakoku_exocet::links(position, slice::from_ref(exocet)),
                    tag,
                );
            }
            // Chains from a tridagon's guardians are a step of the tridagon's own.
            LinkSource::Tridagon(_) if user == LinkUser::Chains => {}
            LinkSource::Tridagon(pattern) => {
                links.add_derived_truth(pattern.guardians(), pattern.truths(), tag);
            }
        }
    }
    Stoppable::Continue(links)
}

/// The tridagons with the fewest guardians. One whose guardians include another's says less.
pub(super) fn tridagon_sources(tridagons: &[Guarded]) -> Vec<LinkSource> {
    let mut kept: Vec<&Guarded> = Vec::new();
    for pattern in tridagons {
        let says_more = |other: &&Guarded| other.guardians().is_subset(pattern.guardians());
        if kept.len() < MOST_TRIDAGONS && !kept.iter().any(says_more) {
            kept.push(pattern);
        }
    }
    kept.into_iter()
        .cloned()
        .map(LinkSource::Tridagon)
        .collect()
}
