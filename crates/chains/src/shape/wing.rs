//! Wings. In an XY-Wing or XYZ-Wing a **pivot** cell sees two **pincers** of two candidates each.

use krakoku_grid::{Cell, CellSet, Pattern, Position};

use super::links::{THREE_LINKS, house_of};
use crate::aic::{Aic, AicKind};
use crate::node::Node;

/// `(z=x) - (x=y) - (y=z)`, in three different cells.
pub(super) fn is_xy_wing(aic: &Aic) -> bool {
    aic.kind() == AicKind::Xy
        && aic.chain().nodes().len() == THREE_LINKS
        && aic.deduction().truths.len() == 3
}

/// `(z=x) - (x=yz)`: one pincer, and an almost locked set of the pivot and the other pincer.
pub(super) fn is_xyz_wing(position: &Position, aic: &Aic) -> bool {
    /// Three in the pivot, and two in each pincer.
    const CANDIDATES: usize = 3 + 2 + 2;

    let chain = aic.chain();
    let [first, _, second] = chain.links() else {
        return false;
    };
    if aic.kind() != AicKind::Als || first.truths().len() + second.truths().len() != 3 {
        return false;
    }
    let cells: CellSet = chain.nodes().iter().map(Node::cells).collect();
    let candidates: usize = cells.iter().map(|cell| position.digits(cell).len()).sum();
    let cells_with_z = chain.start().cells() | chain.end().cells();
    // Two pincers with the same digits are a naked pair.
    let in_all_three = position
        .digits_in(cells)
        .filter(|digit| cells.is_subset(position.places(digit)));
    candidates == CANDIDATES && cells_with_z == cells && in_all_three.len() == 1
}

/// `(x=y) - (y) = (y) - (y=x)`: two cells, and a conjugate pair between them.
pub(super) fn is_w_wing(aic: &Aic) -> bool {
    let &[start, ref middle @ .., end] = aic.chain().nodes() else {
        return false;
    };
    let [first, _, second, _, third] = aic.chain().links() else {
        return false;
    };
    first.is_in_cell()
        && house_of(second).is_some()
        && third.is_in_cell()
        && middle.iter().all(|node| node.digit() == middle[0].digit())
        && start.digit() == end.digit()
        && start != end
        && !aic.is_grouped()
        && aic.source_tags().is_empty()
}

/// Whether some pivot with so many candidates sees two cells that could be its pincers.
pub(super) fn has_pincers(position: &Position, pivot_size: usize) -> bool {
    let bivalue = position.cells_with(2);
    position.cells_with(pivot_size).iter().any(|pivot| {
        if (bivalue & pivot.peers()).len() < 2 {
            return false;
        }
        let own = position.digits(pivot);
        let pincers =
            (bivalue & pivot.peers()).filter(|cell| (own | position.digits(cell)).len() == 3);
        pincers.iter().any(|one| {
            let mut earlier = pincers.iter().take_while(|&other| other < one);
            earlier.any(|other| may_eliminate(position, pivot, one, other))
        })
    })
}

/// Whether the three cells have the digits of a wing, and some candidate that could be its victim.
fn may_eliminate(position: &Position, pivot: Cell, one: Cell, other: Cell) -> bool {
    let cells = CellSet::of(pivot).with(one).with(other);
    let all = position.digits_in(cells);
    let shared = position.digits(one) & position.digits(other);
    if all.len() != 3 || shared.len() != 1 {
        return false;
    }
    // Pincers that see each other close a loop, which can eliminate any of its digits.
    let eliminable = if one.sees(other) { all } else { shared };
    eliminable.iter().any(|digit| {
        let places = position.places(digit);
        places.intersects((cells & places).common_peers())
    })
}
