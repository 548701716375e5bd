//! A position that is changed in place equals one that is built afresh.

use krakoku_grid::{Element, Position};
use krakoku_testdata::{any_position, parse, puzzles, seeded, solution};
use proptest::prelude::*;
use proptest::sample::Index;

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn placing_equals_rebuilding(mut position in any_position(), pick: Index) {
        let placement = *pick.get(&Vec::from_iter(solution(&position) & position.live()));
        let mut values = position.values();
        values[placement.cell().index()] = Some(placement.digit());
        let rebuilt = Position::new(&values, position.givens(), position.removed());
        position.place(placement);
        prop_assert_eq!(Ok(position), rebuilt);
    }

    #[test]
    fn eliminating_equals_rebuilding(mut position in any_position(), pick: Index) {
        let victim = *pick.get(&Vec::from_iter(position.live() - solution(&position)));
        let removed = position.removed().with(victim);
        let rebuilt = Position::new(&position.values(), position.givens(), removed);
        position.eliminate(victim);
        prop_assert_eq!(Ok(position), rebuilt);
    }
}

#[test]
fn filled_cells_are_left_alone() {
    let before: Position = parse(&format!("5{}", ".".repeat(80)));
    let mut position = before;
    position.eliminate(parse("5r1c1"));
    position.place(parse("6r1c1"));
    position.place(parse("5r1c2"));
    assert_eq!(position, before);
}

#[test]
fn the_test_puzzles_need_every_given() {
    for puzzle in puzzles() {
        let givens = puzzle.givens();
        assert!(puzzle.is_determined_by(givens), "{puzzle}");
        assert!(
            givens
                .iter()
                .all(|given| !puzzle.is_determined_by(givens.without(given))),
            "{puzzle}"
        );
    }
}
