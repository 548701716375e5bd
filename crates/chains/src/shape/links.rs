//! How many strong links a chain has, and where each lies.

use krakoku_grid::{House, TruthKind};

use crate::link::Link;

/// The nodes of a chain with two strong links.
pub(super) const TWO_LINKS: usize = 4;
/// The nodes of a chain with three strong links.
pub(super) const THREE_LINKS: usize = 6;

/// The house of a strong link that is all of a digit's places there.
pub(super) fn house_of(link: &Link) -> Option<House> {
    let Link::Strong(truth) = link else {
        return None;
    };
    match truth.kind() {
        TruthKind::House(_, house) => Some(house),
        TruthKind::Cell(_) => None,
    }
}
