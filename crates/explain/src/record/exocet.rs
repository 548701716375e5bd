//! The record of an exocet.

use krakoku_exocet::{Exocet, Lock, OverlayCase, Target, Zones};
use krakoku_record as record;
use krakoku_solver::{Finding, Step};

/// A step's first exocet, with any further ones, and with the rule if it is an Exocet step.
pub(super) fn of_step(step: &Step) -> Option<record::Exocet> {
    let mut exocets = step.exocets().into_iter().map(pattern);
    let mut first = exocets.next()?;
    first.partners = exocets.collect();
    if let Finding::Exocet(found) = step.finding() {
        first.rule = Some(found.rule().id().into());
        first.reason = Some(found.reason().to_owned());
        first.after = found.after();
    }
    Some(first)
}

pub(super) fn pattern(exocet: &Exocet) -> record::Exocet {
    let digits = exocet.digits();
    let targets = exocet.target_cells();
    let with_mirror = |cell| Some((cell, exocet.mirror(cell)?));
    let with_covers = |digit| (digit, exocet.covers(digit));
    let with_own_lines = |digit| Some((digit, exocet.own_cross_lines(digit)?));
    let locks = exocet.targets().iter().filter_map(Target::lock);
    record::Exocet {
        variant: exocet.variant().id().into(),
        digits,
        base: exocet.base(),
        targets,
        companions: exocet.companions(),
        mirror_nodes: targets.iter().filter_map(with_mirror).collect(),
        cross_lines: exocet.cross_lines(),
        s_cells: exocet.s_cells(),
        escape_cells: exocet.escape_cells(),
        cover_houses: digits.iter().map(with_covers).collect(),
        locks: locks.map(lock).collect(),
        forced_digits: exocet.forced_digits().iter().copied().collect(),
        wildcard: exocet.wildcard(),
        cross_lines_by_digit: digits.iter().filter_map(with_own_lines).collect(),
        zones: exocet.zones().map(zones),
        ..record::Exocet::default()
    }
}

fn lock(lock: &Lock) -> record::Lock {
    record::Lock {
        digits: lock.digits(),
        house: lock.house(),
        cells: lock.cells(),
    }
}

fn zones(zones: &Zones) -> record::Zones {
    record::Zones {
        y: zones.y_cells(),
        z: zones.z_zone(),
        w: zones.w_zone(),
    }
}

pub(super) fn pair(case: &OverlayCase) -> record::Pair {
    record::Pair {
        pair: case.pair(),
        filled: case.filled(),
        others: case.others(),
        possible: case.is_possible(),
        remaining: case.remaining(),
        words: case.to_string(),
    }
}
