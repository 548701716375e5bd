//! A position that is changed in place equals one that is built afresh.

use krakoku_grid::{
    Cell, CellSet, Digit, DigitSet, Element, House, Position, Templates, with_template,
};
use krakoku_testdata::{any_element, any_position, parse, puzzles, seeded, solution};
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

    /// Each lane is a digit, which may use its marks less those of one house.
    #[test]
    fn a_lane_has_a_template_if_one_is_listed(position in any_position(), house in any_element::<House>()) {
        let barred = house.cells().filter(|cell| cell.index() % 2 == 0) - position.filled();
        let usable = std::array::from_fn(|cell| match Cell::from_index(cell) {
            cell if barred.contains(cell) => DigitSet::EMPTY,
            cell => position.digits(cell),
        });
        let templates = Templates::new(&position);
        let has_one = |digit| templates.of(digit).iter().any(|it| !it.intersects(barred));
        prop_assert_eq!(with_template(&usable), DigitSet::full().filter(has_one));
    }

    #[test]
    fn cells_are_counted_and_listed_as_one_by_one(position in any_position()) {
        for count in 1..=3 {
            let expected = (!position.filled()).filter(|cell| position.digits(cell).len() == count);
            prop_assert_eq!(position.cells_with(count), expected);
        }
        prop_assert_eq!(position.live().to_vec(), Vec::from_iter(position.live()));
        for house in House::all() {
            let places = house.places_of(position.filled());
            prop_assert_eq!(house.cells_at(places), house.cells() & position.filled());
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
