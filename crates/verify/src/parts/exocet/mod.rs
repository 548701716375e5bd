//! An exocet's parts, and the truths that they stand for.
//!
//! The base, the targets and the locks are checked alike for all exocets. The rest depends on whether
//! the base digits share three cross-lines, or each have their own.

mod by_digit;
pub(crate) mod cross_lines;
mod frame;
mod targets;
mod three_lines;
mod truths;
mod zones;

use krakoku_grid::{Position, TruthSet};
use krakoku_record::Exocet;

use self::frame::Frame;
use self::targets::{check_base_and_targets, check_lock};
pub(crate) use self::three_lines::{WEAK, mirror_cells};
use self::truths::lock_truths;
pub(crate) use self::truths::template_truths;
use crate::fault::{Result, require};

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
