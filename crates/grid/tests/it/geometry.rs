//! The tables agree with the rules that they are built from.

use krakoku_grid::{
    Candidate, CandidateSet, Cell, CellSet, Element, House, Symmetry, Truth, TruthKind,
};
use krakoku_testdata::{any_element, any_position, any_symmetry, seeded, solution};
use proptest::prelude::*;

/// A cell's row, column and box, each counted from 0.
fn places(cell: Cell) -> [usize; 3] {
    let row = cell.index() / 9;
    let column = cell.index() % 9;
    [row, column, row / 3 * 3 + column / 3]
}

fn share_a_house(a: Cell, b: Cell) -> bool {
    (0..3).any(|kind| places(a)[kind] == places(b)[kind])
}

#[test]
fn houses_hold_their_cells_in_reading_order() {
    for house in House::all() {
        let cells =
            CellSet::full().filter(|cell| places(cell)[house.kind() as usize] == house.place());
        assert_eq!(house.cells(), cells);
        assert!((0..9).map(|place| house.cell(place)).eq(cells));
        assert!(cells.iter().all(|cell| cell.house(house.kind()) == house));
    }
}

#[test]
fn peers_share_a_house() {
    for cell in Cell::all() {
        let peers = CellSet::full()
            .without(cell)
            .filter(|other| share_a_house(cell, other));
        assert_eq!(cell.peers(), peers);
        assert_eq!(CellSet::full().filter(|other| cell.sees(other)), peers);
    }
}

#[test]
fn conflicting_candidates_share_a_cell_or_a_digit_and_a_house() {
    for a in Candidate::all() {
        let conflicts = CandidateSet::full().without(a).filter(|b| {
            a.cell() == b.cell() || a.digit() == b.digit() && share_a_house(a.cell(), b.cell())
        });
        assert_eq!(a.conflicts(), conflicts);
        assert_eq!(
            CandidateSet::full().filter(|b| a.conflicts_with(b)),
            conflicts
        );
    }
}

#[test]
fn truths_hold_the_candidates_that_satisfy_them() {
    for truth in Truth::all() {
        let members = CandidateSet::full().filter(|candidate| match truth.kind() {
            TruthKind::Cell(cell) => candidate.cell() == cell,
            TruthKind::House(digit, house) => {
                candidate.digit() == digit && house.cells().contains(candidate.cell())
            }
        });
        assert_eq!(truth.candidates(), members);
        assert_eq!(
            CandidateSet::full().filter(|candidate| candidate.truths().contains(&truth)),
            members
        );
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_symmetry_keeps_conflicts(
        symmetry in any_symmetry(),
        candidate in any_element::<Candidate>(),
    ) {
        let digit = symmetry.digit(candidate.digit());
        let image = Candidate::new(digit, symmetry.cell(candidate.cell()));
        prop_assert_eq!(symmetry.candidates(candidate.conflicts()), image.conflicts());
    }

    #[test]
    fn a_symmetry_carries_the_solution_along(
        symmetry in any_symmetry(),
        position in any_position(),
    ) {
        let image = symmetry.position(&position);
        prop_assert_eq!(solution(&image), symmetry.candidates(solution(&position)));
        prop_assert_eq!(Symmetry::nth(0).position(&position), position);
    }
}
