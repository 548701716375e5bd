//! A position that is changed in place equals one that is built afresh.

use krakoku_grid::{Candidate, Element, Position};
use krakoku_testdata::{any_element, any_position, parse, puzzles, seeded, solution};
use proptest::collection::vec;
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
        let rebuilt = Position::new(&position.values(), position.givens(), position.removed().with(victim));
        position.eliminate(victim);
        prop_assert_eq!(Ok(position), rebuilt);
    }

    #[test]
    fn undoing_in_any_order_equals_rebuilding(
        mut position in any_position(),
        moves in vec((any::<bool>(), any_element::<Candidate>()), 1..80),
    ) {
        let givens = position.givens();
        let mut values = position.values();
        let mut removed = position.removed();
        for (is_placement, candidate) in moves {
            if is_placement {
                position.unplace(candidate.cell());
                if !givens.contains(candidate.cell()) {
                    values[candidate.cell().index()] = None;
                }
            } else {
                position.restore(candidate);
                removed.remove(candidate);
            }
            prop_assert_eq!(Ok(position), Position::new(&values, givens, removed));
        }
    }

    #[test]
    fn a_removal_is_undone_exactly(before in any_position(), pick: Index) {
        let candidate = *pick.get(&Vec::from_iter(before.live()));
        let mut position = before;
        position.eliminate(candidate);
        position.restore(candidate);
        prop_assert_eq!(position, before);
    }

    #[test]
    fn unplacing_forgets_only_the_removals_that_it_hid(before in any_position(), pick: Index) {
        let candidate = *pick.get(&Vec::from_iter(before.live()));
        let mut position = before;
        position.place(candidate);
        position.unplace(candidate.cell());
        prop_assert_eq!(position.values(), before.values());
        prop_assert_eq!(position.removed(), before.removed() - candidate.conflicts());
    }
}

#[test]
fn filled_cells_are_left_alone() {
    let before: Position = parse(&format!("5{}", ".".repeat(80)));
    let mut position = before;
    position.eliminate(parse("5r1c1"));
    position.place(parse("6r1c1"));
    position.place(parse("5r1c2"));
    position.unplace(parse("r1c1"));
    position.restore(parse("6r1c1"));
    position.restore(parse("5r1c2"));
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
