//! Colouring, as a chain of one digit.
//!
//! Conjugate pairs join a digit's candidates into clusters. A cluster is coloured in two colours by
//! turns, and one of them is true. A chain stays in its cluster as long as each of its weak links
//! is a conjugate pair too. Any other weak link is a jump.

use krakoku_grid::{Candidate, Pattern, Position};

use super::links::TWO_LINKS;
use crate::aic::Aic;
use crate::link::Link;
use crate::node::Node;

/// The name of a chain of single candidates of one digit, if colouring finds it.
pub(super) fn name(position: &Position, aic: &Aic) -> Option<&'static str> {
    let links = aic.chain().links();
    // One strong link alone is locked candidates.
    if aic.chain().nodes().len() < TWO_LINKS {
        return None;
    }
    let jumps = links.iter().filter(|&&link| link == Link::Weak).count();
    match (jumps, is_victim_colored(position, aic)) {
        // The victim sees both colours of a cluster.
        (0, false) => Some("Simple Colors Trap"),
        // The victim's own colour sees itself.
        (0 | 1, true) => Some("Simple Colors Wrap"),
        // The chain jumps to a second cluster, and back if it started in the victim's own.
        (1, false) | (2, true) => Some("Multi-Colors"),
        _ => None,
    }
}

/// Whether a victim is in the cluster of the chain's ends.
fn is_victim_colored(position: &Position, aic: &Aic) -> bool {
    let chain = aic.chain();
    let places = position.places(chain.start().digit());
    let are_conjugate = |victim: Candidate, end: Node| {
        let houses = end.cells().with(victim.cell()).common_houses();
        houses
            .iter()
            .any(|house| (places & house.cells()).len() == 2)
    };
    let mut victims = aic.deduction().eliminations.iter();
    chain.start() == chain.end()
        || victims.any(|victim| {
            are_conjugate(victim, chain.start()) && are_conjugate(victim, chain.end())
        })
}
