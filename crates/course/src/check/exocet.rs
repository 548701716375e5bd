//! Why four cells are no Junior Exocet.

use krakoku_explain::evidence::words;
use krakoku_grid::{
    BAND_WIDTH, Candidate, CandidateSet, Cell, CellSet, HouseKind, Position, Truth,
};

use super::{faults, phrases};
use crate::Verdict;

const MOST_BASE_DIGITS: usize = 4;

/// The first condition of the Junior Exocet that these cells fail.
pub(super) fn fault(position: &Position, cells: CellSet) -> Option<Verdict> {
    let Some((base, along)) = base_among(cells) else {
        let reason = "Two of the cells must be the base: they share a box, and a row or a column.";
        return Some(Verdict::wrong(reason));
    };
    let digits = position.digits_in(base);
    if digits.len() > MOST_BASE_DIGITS {
        let digits = words::list(digits);
        let reason = format!("The base has {digits}, and may have only {MOST_BASE_DIGITS} digits.");
        return Some(Verdict::wrong(reason));
    }

    let targets = cells - base;
    let base_line = base.first()?.house(along);
    let base_box = base.first()?.block();
    let band_of = |cell: Cell| cell.house(along).place() / BAND_WIDTH;
    let band = CellSet::full().filter(|cell| band_of(cell) == base_line.place() / BAND_WIDTH);
    let for_targets = band - base_line.cells() - base_box.cells();
    let target_boxes = targets.houses() & HouseKind::Box.houses();
    if !targets.is_subset(for_targets) || target_boxes.len() != targets.len() {
        let line = words::house(base_line);
        return Some(Verdict::wrong(format!(
            "One target must lie in each of the other boxes that {line} crosses, but not in {line}."
        )));
    }

    let across = along.transposed();
    for target in targets {
        let companion = (target.house(across).cells() & for_targets).without(target);
        let companion = companion.first()?;
        if let Some(digit) = (position.digits(companion) & digits).first() {
            let reason = format!(
                "{companion}, the companion of the target {target}, holds the base digit {digit}."
            );
            let shown = CandidateSet::of(Candidate::new(digit, companion));
            return Some(Verdict::wrong(reason).showing(shown));
        }
    }

    let beside_base = (base_line.cells() & base_box.cells()) - base;
    let cross_lines = (targets | beside_base).houses() & across.houses();
    let outside_band = position.marks_in(!band);
    digits.iter().find_map(|digit| {
        let places = |line| Truth::house(digit, line).candidates();
        let lines = Vec::from_iter(cross_lines.iter().map(places));
        let three = faults::way_to_meet(&lines, outside_band)?;
        let (lines, places) = (words::houses(cross_lines), phrases::candidates(three));
        let reason = format!(
            "{places} can all be true. Then {lines} need no {digit} in a target, whatever the base is."
        );
        Some(Verdict::wrong(reason).showing(three))
    })
}

/// Two of the cells that share a box and a line, with the kind of that line.
fn base_among(cells: CellSet) -> Option<(CellSet, HouseKind)> {
    let mut found = None;
    cells.for_each_subset(2, |pair| {
        let shares = |kind: HouseKind| pair.common_houses().intersects(kind.houses());
        let line = HouseKind::LINES.into_iter().find(|&kind| shares(kind));
        if shares(HouseKind::Box) {
            found = found.or(line.map(|kind| (pair, kind)));
        }
    });
    found
}
