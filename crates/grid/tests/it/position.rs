//! A position that is changed in place equals one that is built afresh.

use krakoku_grid::{CellSet, Digit, Element, Position, Templates};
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

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_place_is_in_no_template_if_none_is_listed(position in any_position()) {
        let templates = Templates::new(&position);
        for (digit, unused) in Digit::all().zip(position.places_in_no_template()) {
            let used: CellSet = templates.of(digit).iter().copied().collect();
            prop_assert_eq!(unused, position.places(digit) - used);
        }
    }

    /// A space at the end keeps a line off the fast path.
    #[test]
    fn a_plain_line_reads_as_any_other(position in any_position(), place: Index, sign in "[0-9.x!]") {
        let mut line = position.keeping(position.givens()).to_string();
        let place = place.index(line.len());
        line.replace_range(place..=place, &sign);
        prop_assert_eq!(line.parse::<Position>(), format!("{line} ").parse());
    }
}
