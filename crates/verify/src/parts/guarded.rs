//! The shapes of the patterns that cannot stand, and their guardians.

use krakoku_grid::{CandidateSet, Cell, CellSet, DigitSet, House, HouseSet, TruthKind, TruthSet};
use krakoku_record::Guarded;

use super::tridagon::{is_tridagon, remote_triple};
use crate::case::Case;
use crate::fault::{Result, reject, require};

pub(crate) const TRIDAGON_FORMS: &[&str] = &["tridagon", "remote-triple"];
pub(crate) const ODDAGON_FORMS: &[&str] = &["bivalue", "broken-wing"];
pub(crate) const DEADLY_FORMS: &[&str] = &["inner", "outer", "loop", "extended", "bug"];

const SMALLEST_RING: usize = 5;
const RECTANGLE_CELLS: usize = 4;
const EXTENDED_CELLS: usize = 6;

/// Checks that the position has this pattern, in one of these forms, with these guardians.
pub(crate) fn check(case: &Case<'_>, pattern: &Guarded, forms: &[&str]) -> Result {
    let Guarded { digits, cells, .. } = *pattern;
    let form = &*pattern.form;
    require!(
        forms.contains(&form),
        Shape,
        "its pattern must be one of: {}",
        forms.join(", ")
    );
    require!(
        !cells.intersects(case.position.filled()),
        Shape,
        "its pattern has a filled cell"
    );
    let has_a_digit = |cell| case.position.digits(cell).intersects(digits);
    let has_shape = match (form, digits.len()) {
        ("tridagon", 3) => is_tridagon(cells) && cells.iter().all(has_a_digit),
        ("remote-triple", 3) => remote_triple(cells).is_some(),
        ("bivalue", 2) | ("broken-wing", 1) => is_odd_ring(cells),
        ("inner" | "outer", 2) => cells.len() == RECTANGLE_CELLS,
        ("loop", 2) => cells.len() > RECTANGLE_CELLS,
        ("extended", 3) => cells.len() == EXTENDED_CELLS,
        ("bug", _) => cells == !case.position.filled(),
        _ => false,
    };
    require!(
        has_shape,
        Shape,
        "{digits} in {cells} do not have the shape of its form"
    );

    if DEADLY_FORMS.contains(&form) {
        check_deadly(case, pattern)?;
    } else {
        let is_proven =
            case.checker
                .proves_one_of(case.position, pattern.truths, pattern.guardians)?;
        require!(
            is_proven,
            Shape,
            "its pattern can be filled without a guardian"
        );
    }
    check_truths_and_guardians(case, pattern)
}

fn is_odd_ring(cells: CellSet) -> bool {
    let has_two_neighbours = |cell: Cell| (cells & cell.peers()).len() == 2;
    cells.len() >= SMALLEST_RING && cells.len() % 2 == 1 && cells.iter().all(has_two_neighbours)
}

/// Checks that the step's deadly patterns have this pattern's cells and digits. The step's proof
/// checks that each is deadly.
fn check_deadly(case: &Case<'_>, pattern: &Guarded) -> Result {
    let deadly = &case.step.deadly;
    let is_own = |it: &CandidateSet| it.cells() == pattern.cells && it.digits() == pattern.digits;
    let is_counted_right = deadly.len() == 1 || (pattern.form == "extended" && !deadly.is_empty());
    require!(
        is_counted_right && deadly.iter().all(is_own),
        Shape,
        "its `deadly` must be the ways to fill {} with {}",
        pattern.cells,
        pattern.digits
    );
    Ok(())
}

fn check_truths_and_guardians(case: &Case<'_>, pattern: &Guarded) -> Result {
    let Guarded { digits, cells, .. } = *pattern;
    let position = case.position;
    let own = CandidateSet::product(digits, cells);
    let in_cells = position.marks_in(cells);
    let in_truths = pattern.truths.candidates() & position.marks();
    let (truths, guardians) = match &*pattern.form {
        "inner" | "loop" | "bug" => {
            let deadly: CandidateSet = case.step.deadly.iter().copied().collect();
            (TruthSet::EMPTY, in_cells - deadly)
        }
        "outer" => (
            TruthSet::of_houses(digits, two_houses(pattern)?),
            in_truths - own,
        ),
        "broken-wing" => {
            let has_two = |house: House| (house.cells() & cells).len() == 2;
            let of_neighbours = TruthSet::of_houses(digits, cells.houses().filter(has_two));
            (pattern.truths & of_neighbours, in_truths - own)
        }
        // Its guardians are the places of one of its digits in the triple.
        "remote-triple" => {
            let digit = (pattern.guardians.digits() & digits).first();
            let triple = remote_triple(cells).unwrap_or_default();
            let of_digit = CandidateSet::product(DigitSet::from_iter(digit), triple);
            (TruthSet::of_cells(cells), of_digit & in_cells)
        }
        // A tridagon, a bivalue oddagon or an extended rectangle.
        _ => (TruthSet::of_cells(cells), in_cells - own),
    };
    require!(
        pattern.truths == truths,
        Shape,
        "its pattern's truths are [{truths}]"
    );
    require!(
        pattern.guardians == guardians,
        Shape,
        "its guardians are [{guardians}]"
    );
    Ok(())
}

/// The two rows, columns or boxes of a rectangle in which its outer guardians lie.
fn two_houses(pattern: &Guarded) -> Result<HouseSet> {
    let Some(TruthKind::House(_, house)) = pattern.truths.first().map(|truth| truth.kind()) else {
        reject!(Shape, "outer guardians need the houses that they lie in");
    };
    Ok(pattern.cells.houses() & house.kind().houses())
}
