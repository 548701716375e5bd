//! The truths of an exocet's locks, and those that its templates rest on.

use krakoku_grid::{HouseKind, HouseSet, TruthSet};
use krakoku_record::{Exocet, Lock};

/// Each lock's digits in its house.
pub(super) fn lock_truths(exocet: &Exocet) -> TruthSet {
    let of_lock = |lock: &Lock| TruthSet::of_houses(lock.digits, HouseSet::of(lock.house));
    exocet.locks.iter().map(of_lock).collect()
}

/// The base cells, and each base digit in each line that crosses the base's own.
pub(crate) fn template_truths(exocet: &Exocet) -> TruthSet {
    let is_in_a_row = exocet
        .base
        .common_houses()
        .intersects(HouseKind::Row.houses());
    let across = if is_in_a_row {
        HouseKind::Column
    } else {
        HouseKind::Row
    };
    TruthSet::of_cells(exocet.base) | TruthSet::of_houses(exocet.digits, across.houses())
}
