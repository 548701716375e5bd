//! An exocet's parts, and the truths that they stand for.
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

use krakoku_grid::{
    Cell, CellSet, DigitSet, House, HouseKind, HouseSet, Position, Truth, TruthSet,
};

use super::cross_lines::{fits_in_each, stated_covers};
use super::general_exocet;
use crate::fault::{Result, reject, require};
use crate::json::Stored;
use crate::step::{Exocet, Lock, Zones};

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
pub(crate) fn check(position: &Position, exocet: &Exocet) -> Result<TruthSet> {
    let frame = Frame::new(exocet)?;
    check_base_and_targets(position, exocet)?;
    for lock in exocet.locks.iter() {
        check_lock(position, exocet, lock)?;
    }
    if !exocet.cross_lines_by_digit.is_empty() {
        check_target_count(exocet)?;
        let of_lines = general_exocet::check(position, exocet)?;
        return Ok(of_lines | lock_truths(exocet) | template_truths(exocet));
    }

    frame.check_three_lines(exocet)?;
    check_cells(position, exocet)?;
    let is_junior = check_variant(exocet)?;
    check_target_count(exocet)?;
    if is_junior || exocet.zones.is_some() {
        check_junior(exocet, &frame)?;
    }
    if let Some(zones) = &exocet.zones {
        check_zones(position, exocet, &frame, zones)?;
    }
    if exocet.variant == WEAK {
        return Ok(lock_truths(exocet) | template_truths(exocet));
    }
    check_digits(position, exocet)?;

    let mut mirror_nodes = Vec::new();
    if is_junior {
        mirror_nodes.extend(
            exocet
                .targets
                .iter()
                .map(|it| (it, frame.mirror(exocet, it))),
        );
    }
    let stated = exocet
        .mirror_nodes
        .iter()
        .map(|(cell, node)| (cell.0, node.0));
    require!(
        stated.eq(mirror_nodes),
        Exocet,
        "its mirror nodes are not those of its targets"
    );
    Ok(truths(exocet, &frame))
}

/// The cells of all its mirror nodes.
pub(crate) fn mirror_cells(exocet: &Exocet) -> CellSet {
    exocet.mirror_nodes.values().map(|node| node.0).collect()
}

fn truths(exocet: &Exocet, frame: &Frame) -> TruthSet {
    let mirrors = mirror_cells(exocet);
    let mut houses = exocet.cross_lines;
    houses.extend(exocet.base.iter().map(|cell| cell.house(frame.across)));
    houses.extend(mirrors.iter().map(Cell::block));

    let mut truths = TruthSet::of_houses(exocet.digits, houses);
    truths |= TruthSet::of_cells(exocet.base | mirrors);
    truths |= lock_truths(exocet);
    for (digit, house) in &exocet.forced_digits {
        truths.insert(Truth::house(digit.0, house.0));
    }
    truths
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

/// The houses around a base.
struct Frame {
    /// The row or column that holds the base.
    line: House,
    /// The box that holds the base.
    block: House,
    /// The kind of the cross-lines.
    across: HouseKind,
}

impl Frame {
    fn new(exocet: &Exocet) -> Result<Self> {
        let houses = exocet.base.common_houses();
        let (Some([line, block]), 2) = (houses.pair(), exocet.base.len()) else {
            reject!(
                Exocet,
                "its base must be two cells where a box meets a line"
            );
        };
        Ok(Self {
            line,
            block,
            across: line.kind().transposed(),
        })
    }

    fn check_three_lines(&self, exocet: &Exocet) -> Result {
        let Self {
            line,
            block,
            across,
        } = *self;
        let lines = exocet.cross_lines;
        require!(
            lines.len() == 3 && lines.is_subset(across.houses() - exocet.base.houses()),
            Exocet,
            "it must have three cross-lines that cross {line} outside the base"
        );
        require!(
            lines.cells().meets(block.cells()),
            Exocet,
            "no cross-line meets {block}"
        );
        Ok(())
    }

    /// The band or stack of the base.
    fn band(&self) -> CellSet {
        (self.block.cells().houses() & self.line.kind().houses()).cells()
    }

    /// A junior's target is repeated in the other target's box, off the cross-lines, on the line of
    /// the band that holds neither it nor the base.
    fn mirror(&self, exocet: &Exocet, target: Cell) -> CellSet {
        let other_box = self.band() - self.block.cells() - target.block().cells();
        let lines = exocet
            .cross_lines
            .with(self.line)
            .with(target.house(self.line.kind()));
        other_box - lines.cells()
    }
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

    let has_base_digit = |cell| position.digits(cell).meets(exocet.digits);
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

/// The cells of one lock are one target.
fn check_target_count(exocet: &Exocet) -> Result {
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

/// The Z zone lies in lines whose S cells have no base digit. Each Y cell is alone in its line in
/// having one, and without it each base digit fits at most twice in the S cells.
fn check_zones(position: &Position, exocet: &Exocet, frame: &Frame, zones: &Zones) -> Result {
    let marked: CellSet = exocet.digits.iter().map(|it| position.marked(it)).collect();
    let marked_beside =
        |cell: Cell| cell.house(frame.line.kind()).cells() & exocet.s_cells & marked;
    let far_lines = (exocet.base.houses() & frame.across.houses()).cells();
    let is_z_cell = |cell| far_lines.contains(cell) && marked_beside(cell).is_empty();
    let is_y_cell = |cell| {
        let rest = exocet.s_cells.without(cell);
        let fits_thrice = |it| fits_in_each(exocet.cross_lines, position.marked(it) & rest);
        marked_beside(cell) == CellSet::of(cell) && !exocet.digits.iter().any(fits_thrice)
    };
    require!(
        !zones.z.is_empty() && !zones.z.meets(frame.band()) && zones.z.iter().all(is_z_cell),
        Exocet,
        "{} is no Z zone",
        zones.z
    );
    require!(
        !zones.y.is_empty() && zones.y.iter().all(is_y_cell),
        Exocet,
        "{} is no Y cell",
        zones.y
    );
    let z_bands = (zones.z.iter().map(Cell::block).collect::<HouseSet>())
        .cells()
        .houses()
        & frame.line.kind().houses();
    let w_zone = z_bands.cells() - far_lines - exocet.cross_lines.cells();
    require!(zones.w == w_zone, Exocet, "its W zone is {w_zone}");
    Ok(())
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

/// Each base digit needs a target, but for the wildcard.
fn check_digits(position: &Position, exocet: &Exocet) -> Result {
    let forced: DigitSet = exocet.forced_digits.keys().map(|digit| digit.0).collect();
    let exempt = forced | exocet.wildcard.iter().map(|digit| digit.0).collect();
    let with_covers: DigitSet = exocet.cover_houses.keys().map(|digit| digit.0).collect();
    let foreign = (exempt | with_covers) - exocet.digits;
    require!(foreign.is_empty(), Exocet, "{foreign} is no base digit");

    for (&Stored(digit), &Stored(house)) in &exocet.forced_digits {
        let elsewhere = house.cells() - exocet.targets - exocet.base.common_peers();
        require!(
            !elsewhere.meets(position.marked(digit)),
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
