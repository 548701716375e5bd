//! The solution counter against plain backtracking.

use krakoku_grid::{CandidateSet, Cell, CellSet, Element, Position, Solutions, Truth};
use krakoku_testdata::{
    any_element, any_position, any_puzzle, any_symmetry, parse, seeded, sketch,
};
use proptest::prelude::*;

/// Row 9 and column 9 leave 1, 2 and 3 four cells of box 9, of which two are filled.
const THREE_DIGITS_FOR_TWO_CELLS: &str =
    "........1........2........3.................................4.........5.123......";

/// Counts up to `limit` solutions among these marks, trying each candidate of the tightest open
/// truth.
fn plain_count(marks: CandidateSet, picked: CandidateSet, limit: usize) -> usize {
    let open = Truth::all()
        .map(Truth::candidates)
        .filter(|truth| !truth.intersects(picked));
    let Some(tightest) = open
        .map(|truth| truth & marks)
        .min_by_key(CandidateSet::len)
    else {
        return 1;
    };
    let mut count = 0;
    for pick in tightest {
        if count < limit {
            count += plain_count(marks - pick.conflicts(), picked.with(pick), limit - count);
        }
    }
    count
}

#[track_caller]
fn check(position: &Position) {
    let count = plain_count(position.marks(), CandidateSet::EMPTY, 20);
    assert_eq!(position.count_solutions(20), count);
    assert_eq!(position.count_expecting_one(), count.min(2));
    match (position.solutions(), count) {
        (Solutions::None, 0) => {}
        (Solutions::One(found), 1) | (Solutions::Several(found), 2..) => {
            assert!(found.candidates().is_subset(position.marks()));
            assert!(Truth::all().all(|truth| (truth.candidates() & found.candidates()).len() == 1));
        }
        (verdict, _) => panic!("{verdict:?}, but there are {count}"),
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn with_a_few_givens_lost(
        puzzle in any_puzzle(),
        lost in prop::collection::vec(any_element::<Cell>(), 0..6),
    ) {
        check(&puzzle.keeping(!CellSet::from_iter(lost)));
    }

    #[test]
    fn after_a_guess(mut position in any_position(), pick: prop::sample::Index) {
        position.place(*pick.get(&Vec::from_iter(position.live())));
        check(&position);
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    /// No single shows the contradiction, and the rest of the grid can be filled in countless ways.
    #[test]
    fn a_sparse_grid_can_have_no_solution(symmetry in any_symmetry()) {
        let three_digits_in_two_cells =
            sketch("1b5:15 2b5:15 3b5:15");
        prop_assert_eq!(symmetry.position(&three_digits_in_two_cells).solutions(), Solutions::None);

        let givens: Position = parse(THREE_DIGITS_FOR_TWO_CELLS);
        prop_assert_eq!(symmetry.position(&givens).solutions(), Solutions::None);
    }
}

#[test]
fn a_sparse_grid_can_have_several_solutions() {
    for position in [Position::empty(), parse(&format!("{:.<81}", "123456789"))] {
        assert!(matches!(position.solutions(), Solutions::Several(_)));
        assert_eq!(
            [0, 1, 1000].map(|limit| position.count_solutions(limit)),
            [0, 1, 1000]
        );
    }
}
