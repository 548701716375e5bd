//! An exocet's parts, and the truths that they stand for.
//!
//! The base, the targets and the locks are checked here. The rest depends on whether the base digits
//! share three cross-lines, or each have their own.

mod by_digit;
pub(crate) mod cross_lines;
mod frame;
mod three_lines;
mod zones;

use krakoku_grid::{CellSet, HouseKind, HouseSet, Position, TruthSet};

use self::frame::Frame;
use crate::fault::{Result, require};
use crate::step::{Exocet, Lock};

/// The variant whose shape does not show that its targets repeat its base.
pub(crate) const WEAK: &str = "weak";

/// Checks a step's exocet and its partners, and gives the truths of each.
pub(crate) fn check_all(position: &Position, first: &Exocet) -> Result<Vec<TruthSet>> {
    for partner in first.partners.iter() {
        let is_plain =
            partner.partners.is_empty() && partner.rule.is_none() && partner.after.is_empty();
        require!(
            is_plain,
            Exocet,
            "a partner has a rule or partners of its own"
        );
    }
    with_partners(first)
        .map(|exocet| check(position, exocet))
        .collect()
}

/// An exocet, then its partners.
pub(crate) fn with_partners(first: &Exocet) -> impl Iterator<Item = &Exocet> {
    std::iter::once(first).chain(first.partners.iter())
}

/// Checks that the position has this exocet, and gives the truths that its rules and links rest on.
fn check(position: &Position, exocet: &Exocet) -> Result<TruthSet> {
    let frame = Frame::new(exocet)?;
    check_base_and_targets(position, exocet)?;
    for lock in exocet.locks.iter() {
        check_lock(position, exocet, lock)?;
    }
    let of_lines = if exocet.cross_lines_by_digit.is_empty() {
        three_lines::check(position, exocet, &frame)?
    } else {
        by_digit::check(position, exocet)?
    };
    Ok(of_lines | lock_truths(exocet))
}

/// The cells of all its mirror nodes.
pub(crate) fn mirror_cells(exocet: &Exocet) -> CellSet {
    exocet.mirror_nodes.values().map(|node| node.0).collect()
}

fn lock_truths(exocet: &Exocet) -> TruthSet {
    let of_lock = |lock: &Lock| TruthSet::of_houses(lock.digits, HouseSet::of(lock.house));
    exocet.locks.iter().map(of_lock).collect()
}

/// The base cells, and each base digit in each line that crosses the base's own.
pub(crate) fn template_truths(exocet: &Exocet) -> TruthSet {
    let is_in_a_row = exocet.base.common_houses().meets(HouseKind::Row.houses());
    let across = if is_in_a_row {
        HouseKind::Column
    } else {
        HouseKind::Row
    };
    TruthSet::of_cells(exocet.base) | TruthSet::of_houses(exocet.digits, across.houses())
}

fn check_base_and_targets(position: &Position, exocet: &Exocet) -> Result {
    let digits = position.digits_in(exocet.base);
    require!(
        exocet.digits == digits,
        Exocet,
        "its base has the digits {digits}"
    );
    let barren = exocet
        .targets
        .filter(|cell| !position.digits(cell).meets(digits));
    require!(
        barren.is_empty(),
        Exocet,
        "its target {barren} has no base digit"
    );
    Ok(())
}

/// The cells of one lock are one target.
fn check_target_count(exocet: &Exocet) -> Result {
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
fn check_lock(position: &Position, exocet: &Exocet, lock: &Lock) -> Result {
    let places: CellSet = lock.digits.iter().map(|it| position.marked(it)).collect();
    let is_lock = (places & lock.house.cells()).is_subset(lock.cells)
        && lock.cells.is_subset(lock.house.cells())
        && lock.cells.len() == lock.digits.len() + 1
        && !lock.digits.meets(exocet.digits)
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
