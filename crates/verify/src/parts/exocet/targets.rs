//! An exocet's target cells, and the locks that join several of them into one target.

use krakoku_grid::{CellSet, Position};
use krakoku_record::{Exocet, Lock};

use crate::fault::{Result, require};

pub(super) fn check_base_and_targets(position: &Position, exocet: &Exocet) -> Result {
    let digits = position.digits_in(exocet.base);
    require!(
        exocet.digits == digits,
        Exocet,
        "its base has the digits {digits}"
    );
    let barren = exocet
        .targets
        .filter(|cell| !position.digits(cell).intersects(digits));
    require!(
        barren.is_empty(),
        Exocet,
        "its target {barren} has no base digit"
    );
    Ok(())
}

/// The cells of one lock are one target.
pub(super) fn check_target_count(exocet: &Exocet) -> Result {
    let (_, locked_twice) =
        CellSet::once_and_twice(exocet.locks.iter().map(|lock| lock.cells & exocet.targets));
    require!(
        locked_twice.is_empty(),
        Exocet,
        "its target {locked_twice} is in two locks"
    );

    let targets = if exocet.wildcard.is_some() { 1 } else { 2 };
    let has_large_targets = !exocet.cross_lines_by_digit.is_empty();
    let further_cells = |lock: &Lock| match has_large_targets {
        true => (lock.cells & exocet.targets).len() - 1,
        false => 1,
    };
    let cells = targets + exocet.locks.iter().map(further_cells).sum::<usize>();
    require!(
        exocet.targets.len() == cells,
        Exocet,
        "it must have {cells} target cells"
    );
    Ok(())
}

/// A lock leaves its target cells room for only one base digit.
pub(super) fn check_lock(position: &Position, exocet: &Exocet, lock: &Lock) -> Result {
    let places: CellSet = lock.digits.iter().map(|it| position.marked(it)).collect();
    let is_lock = (places & lock.house.cells()).is_subset(lock.cells)
        && lock.cells.is_subset(lock.house.cells())
        && lock.cells.len() == lock.digits.len() + 1
        && !lock.digits.intersects(exocet.digits)
        && (lock.cells & exocet.targets).len() >= 2;
    require!(
        is_lock,
        Exocet,
        "{} in {} do not lock two target cells",
        lock.digits,
        lock.house
    );
    Ok(())
}
