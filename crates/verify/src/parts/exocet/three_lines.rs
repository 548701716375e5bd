//! An exocet whose base digits share three cross-lines.
//!
//! ```text
//!     B B e | e . . | e . .      B  base
//!     . . e | T . . | C . .      T  target
//!     . . e | C . . | T . .      C  companion
//!     ------+-------+------      e  escape cell: it sees both base cells
//!     . . S | S . . | S . .      S  the rest of the three cross-lines
//! ```
//!
//! A digit of the base is in each cross-line, and in no escape cell or companion. If it fits only
//! twice in the S cells, it is in a target.

use krakoku_grid::{Cell, CellSet, DigitSet, HouseSet, Position, Truth, TruthSet};
use krakoku_record::Exocet;

use super::cross_lines::{fits_in_each, stated_covers};
use super::frame::Frame;
use super::targets::check_target_count;
use super::truths::template_truths;
use super::zones;
use crate::fault::{Result, reject, require};

/// The variant whose shape does not show that its targets repeat its base.
pub(crate) const WEAK: &str = "weak";

/// Checks all but the base and the locks. Gives the exocet's truths, except for those of its locks.
pub(super) fn check(position: &Position, exocet: &Exocet, frame: &Frame) -> Result<TruthSet> {
    frame.check_three_lines(exocet)?;
    check_cells(position, exocet)?;
    let is_junior = check_variant(exocet)?;
    check_target_count(exocet)?;
    if is_junior || exocet.zones.is_some() {
        check_junior(exocet, frame)?;
    }
    if let Some(stated) = &exocet.zones {
        zones::check(position, exocet, frame, stated)?;
    }
    let truths = if exocet.variant == WEAK {
        let has_no_cover = exocet.cover_houses.values().all(|it| it.is_empty());
        require!(has_no_cover, Exocet, "a weak exocet has no cover houses");
        template_truths(exocet)
    } else {
        check_digits(position, exocet)?;
        truths(exocet, frame)
    };
    check_mirror_nodes(exocet, frame, is_junior)?;
    Ok(truths)
}

fn truths(exocet: &Exocet, frame: &Frame) -> TruthSet {
    let mirrors = mirror_cells(exocet);
    let mut houses = exocet.cross_lines;
    houses.extend(exocet.base.iter().map(|cell| cell.house(frame.across)));
    houses.extend(mirrors.iter().map(Cell::block));

    let mut truths = TruthSet::of_houses(exocet.digits, houses);
    truths |= TruthSet::of_cells(exocet.base | mirrors);
    for (digit, house) in &exocet.forced_digits {
        truths.insert(Truth::house(*digit, *house));
    }
    truths
}

/// Each cell of the cross-lines has exactly one role, and the candidates that its role asks for.
fn check_cells(position: &Position, exocet: &Exocet) -> Result {
    let all = exocet.cross_lines.cells();
    let escape_cells = all & exocet.base.common_peers();
    require!(
        exocet.escape_cells == escape_cells,
        Exocet,
        "its escape cells are {escape_cells}"
    );
    let roles = [
        escape_cells,
        exocet.targets,
        exocet.companions,
        exocet.s_cells,
    ];
    let (once, twice) = CellSet::once_and_twice(roles);
    require!(
        once == all && twice.is_empty(),
        Exocet,
        "its targets, companions, S cells and escape cells do not divide its cross-lines"
    );

    let has_base_digit = |cell| position.digits(cell).intersects(exocet.digits);
    let spoilt = exocet.companions.filter(has_base_digit);
    require!(
        spoilt.is_empty(),
        Exocet,
        "its companion {spoilt} has a base digit"
    );
    Ok(())
}

/// Checks that the variant is the one that the parts make. Returns whether it is a junior.
fn check_variant(exocet: &Exocet) -> Result<bool> {
    let has_locks = !exocet.locks.is_empty();
    let has_forced = !exocet.forced_digits.is_empty();
    let has_wildcard = exocet.wildcard.is_some();
    let is_junior = match (&*exocet.variant, has_locks, has_forced, has_wildcard) {
        ("junior", false, false, false) => true,
        ("junior-plus", true, false, false) => true,
        ("forced-digit", _, true, false) => true,
        ("senior", _, false, false) => false,
        ("one-target", _, false, true) => false,
        (WEAK, _, false, false) if exocet.zones.is_some() => false,
        _ => reject!(
            Exocet,
            "its locks, forced digits and wildcard do not make its variant"
        ),
    };
    Ok(is_junior)
}

/// A junior has a target in each of the two other boxes of the base's band.
fn check_junior(exocet: &Exocet, frame: &Frame) -> Result {
    let in_band = (exocet.cross_lines.cells() & frame.band()) - exocet.escape_cells;
    let boxes: HouseSet = exocet.targets.iter().map(Cell::block).collect();
    require!(
        exocet.targets | exocet.companions == in_band && boxes.len() == 2,
        Exocet,
        "a junior's targets and companions must be {in_band}, with a target in each of two boxes"
    );
    Ok(())
}

/// Only a junior has mirror nodes, one for each target cell.
fn check_mirror_nodes(exocet: &Exocet, frame: &Frame, is_junior: bool) -> Result {
    let mirrored = if is_junior {
        exocet.targets
    } else {
        CellSet::EMPTY
    };
    let actual = mirrored.iter().map(|it| (it, frame.mirror(exocet, it)));
    let stated = exocet.mirror_nodes.iter();
    require!(
        stated.map(|(cell, node)| (*cell, *node)).eq(actual),
        Exocet,
        "its mirror nodes are not those of its targets"
    );
    Ok(())
}

/// Each base digit needs a target, but for the wildcard.
fn check_digits(position: &Position, exocet: &Exocet) -> Result {
    let forced: DigitSet = exocet.forced_digits.keys().copied().collect();
    let exempt = forced | DigitSet::from_iter(exocet.wildcard);
    let with_covers: DigitSet = exocet.cover_houses.keys().copied().collect();
    let foreign = (exempt | with_covers) - exocet.digits;
    require!(foreign.is_empty(), Exocet, "{foreign} is no base digit");

    for (&digit, &house) in &exocet.forced_digits {
        let elsewhere = house.cells() - exocet.targets - exocet.base.common_peers();
        require!(
            !elsewhere.intersects(position.marked(digit)),
            Exocet,
            "{house} does not force {digit} into a target"
        );
    }
    for digit in exocet.digits {
        let in_s_cells = position.marked(digit) & exocet.s_cells;
        let mut covers = HouseSet::EMPTY;
        if !exempt.contains(digit) {
            let fits_thrice = fits_in_each(exocet.cross_lines, in_s_cells);
            require!(
                !fits_thrice,
                Exocet,
                "{digit} fits three times in its S cells"
            );
            covers = cover_houses(in_s_cells);
        }
        require!(
            stated_covers(exocet, digit) == covers,
            Exocet,
            "the cover houses of {digit} are [{covers}]"
        );
    }
    Ok(())
}

/// The houses that hold a digit in one of these cells, if the cells hold it twice.
fn cover_houses(cells: CellSet) -> HouseSet {
    let fit_one_house = |cells: CellSet| !cells.common_houses().is_empty();
    if fit_one_house(cells) {
        return HouseSet::EMPTY;
    }
    cells
        .houses()
        .filter(|house| fit_one_house(cells - house.cells()))
}

/// The cells of all its mirror nodes.
pub(crate) fn mirror_cells(exocet: &Exocet) -> CellSet {
    exocet.mirror_nodes.values().copied().collect()
}
