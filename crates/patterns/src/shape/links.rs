//! How many strong links a chain has, and where each lies.

use krakoku_chains::Link;
use krakoku_grid::{House, TruthKind};

/// The nodes of a chain with two strong links.
pub(super) const TWO_LINKS: usize = 4;
/// The nodes of a chain with three strong links.
pub(super) const THREE_LINKS: usize = 6;

/// The house of a strong link that is all of a digit's places there.
pub(super) fn house_of(link: &Link) -> Option<House> {
    match truth_of(link)? {
        TruthKind::House(_, house) => Some(house),
        TruthKind::Cell(_) => None,
    }
}

/// Whether it is the strong link between the two candidates of a cell.
pub(super) fn is_in_cell(link: &Link) -> bool {
    matches!(truth_of(link), Some(TruthKind::Cell(_)))
}

fn truth_of(link: &Link) -> Option<TruthKind> {
    match link {
        Link::Strong(truth) => Some(truth.kind()),
        _ => None,
    }
}
