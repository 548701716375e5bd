//! An exocet whose digits each have their own cross-lines.
//!
//! With a digit in the base and in no target, its cross-lines cannot all have it. So a digit of the
//! base is in a target.

use krakoku_grid::{CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Position, TruthSet};
use krakoku_record::Exocet;

use super::cross_lines::{fits_in_each, stated_covers};
use super::targets::check_target_count;
use super::truths::template_truths;
use crate::fault::{Result, reject, require};

const USUAL_CROSS_LINES: usize = 3;

/// Checks what such an exocet has in place of three cross-lines. Gives the exocet's truths,
/// except for those of its locks.
pub(super) fn check(position: &Position, exocet: &Exocet) -> Result<TruthSet> {
    check_target_count(exocet)?;
    let with_lines: DigitSet = exocet.cross_lines_by_digit.keys().copied().collect();
    let wildcard = DigitSet::from_iter(exocet.wildcard);
    require!(
        with_lines == exocet.digits - wildcard && wildcard.is_subset(exocet.digits),
        Exocet,
        "each base digit but the wildcard must have its own cross-lines, and no other digit"
    );
    check_has_no_other_parts(exocet, with_lines)?;

    let mut truths = template_truths(exocet);
    let mut all_lines = HouseSet::EMPTY;
    for (&digit, &lines) in &exocet.cross_lines_by_digit {
        check_digit(position, exocet, digit, lines)?;
        truths |= TruthSet::of_houses(DigitSet::of(digit), lines);
        let forcing = exocet.forced_digits.get(&digit).copied();
        require!(
            forcing == lines.single(),
            Exocet,
            "{digit} is a forced digit exactly if it has one cross-line"
        );
        if forcing.is_none() {
            all_lines |= lines;
        }
    }
    require!(
        exocet.cross_lines == all_lines,
        Exocet,
        "its cross-lines are {all_lines}"
    );
    check_cells(exocet)?;
    check_variant(exocet)?;
    Ok(truths)
}

fn check_has_no_other_parts(exocet: &Exocet, with_lines: DigitSet) -> Result {
    require!(
        exocet.mirror_nodes.is_empty() && exocet.zones.is_none(),
        Exocet,
        "only an exocet with three shared cross-lines has mirror nodes or zones"
    );
    let forced: DigitSet = exocet.forced_digits.keys().copied().collect();
    let is_covered = |digit| !stated_covers(exocet, digit).is_empty();
    let without_lines = (forced | DigitSet::full().filter(is_covered)) - with_lines;
    require!(
        without_lines.is_empty(),
        Exocet,
        "{without_lines} has no cross-lines, so it can be neither forced nor covered"
    );
    Ok(())
}

fn check_digit(position: &Position, exocet: &Exocet, digit: Digit, lines: HouseSet) -> Result {
    let outside_targets = position.marked(digit) - exocet.targets;
    for cell in exocet.base & outside_targets {
        let others = lines - HouseSet::from_iter(cell.houses());
        require!(
            !fits_in_each(others, outside_targets - cell.peers()),
            Exocet,
            "{lines} do not force {digit} from {cell} into a target"
        );
    }
    let covers = stated_covers(exocet, digit);
    let in_s_cells = outside_targets & lines.cells() & exocet.s_cells;
    require!(
        covers.is_empty() || (covers.len() < lines.len() && in_s_cells.is_subset(covers.cells())),
        Exocet,
        "{covers} do not cover the S cells of {digit} with a house to spare"
    );
    Ok(())
}

fn check_cells(exocet: &Exocet) -> Result {
    let seen = exocet.base.common_peers();
    let all: CellSet = exocet.cross_lines.iter().map(House::cells).collect();
    require!(
        exocet.escape_cells == all & seen
            && exocet.s_cells == all - seen - exocet.base - exocet.targets
            && exocet.companions.is_empty()
            && !exocet.targets.intersects(seen | exocet.base),
        Exocet,
        "its targets, S cells and escape cells do not divide its cross-lines"
    );
    Ok(())
}

fn check_variant(exocet: &Exocet) -> Result {
    let lines = exocet.cross_lines;
    let has = |kind: HouseKind| lines.intersects(kind.houses());
    let is_mutant = has(HouseKind::Row) && has(HouseKind::Column);
    let is_parallel = !is_mutant && !has(HouseKind::Box);
    let fits = match &*exocet.variant {
        "mutant" => is_mutant,
        "franken" => !is_mutant && !is_parallel,
        "multi-line" => is_parallel && lines.len() > USUAL_CROSS_LINES,
        "senior" => is_parallel && exocet.wildcard.is_none(),
        "one-target" => is_parallel && exocet.wildcard.is_some(),
        "locked-digit" => is_parallel && !exocet.forced_digits.is_empty(),
        _ => reject!(Exocet, "its variant has no cross-lines by digit"),
    };
    require!(fits, Exocet, "its cross-lines do not make its variant");
    Ok(())
}
