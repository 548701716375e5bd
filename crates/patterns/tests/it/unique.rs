//! The deadly patterns. Their finders leave it to the caller to know that there is one solution.

use krakoku_grid::{CellSet, Position, Query};
use krakoku_patterns::{avoidable_rectangles, bugs, unique_rectangles};
use krakoku_testdata::{parse, set};

use crate::sketch::{check, found, sketch};

fn rectangles(position: &Position) -> Vec<String> {
    found(position, Query::new().every_pattern(), unique_rectangles)
}

fn avoidable(position: &Position) -> Vec<String> {
    found(position, Query::new(), avoidable_rectangles)
}

/// The position with these candidates placed, not given.
fn placing(position: &Position, candidates: &str) -> Position {
    let mut position = *position;
    set(candidates)
        .iter()
        .for_each(|candidate| position.place(candidate));
    position
}

#[test]
fn type_1() {
    check(
        rectangles,
        "r1c1:12 r2c1:12 r1c4:12(3)",
        "Unique Rectangle Type 1: r2c4<>12",
    );
}

#[test]
fn type_2() {
    let text = "r1c1:12 r1c4:12 r2c1:123 r2c4:123(4)";
    check(rectangles, text, "Unique Rectangle Type 2: r2c2356789<>3");
}

#[test]
fn type_3() {
    let text = "r1c1:12 r1c4:12 r2c1:123 r2c4:124 r2c9:34(5)";
    check(rectangles, text, "Unique Rectangle Type 3: r2c235678<>34");
}

#[test]
fn type_4() {
    check(
        rectangles,
        "r1c1:12 r1c4:12 1r2:14(9)",
        "Unique Rectangle Type 4: r2c14<>2",
    );
}

#[test]
fn type_5() {
    let text = "r1c1:12 r2c4:12 r2c1:123 r1c4:123(4)";
    check(rectangles, text, "Unique Rectangle Type 5: r1c23,r2c56<>3");
}

#[test]
fn type_6() {
    check(
        rectangles,
        "r1c1:12 r2c4:12 1r1:14 1r2:14(9)",
        "Unique Rectangle Type 6: r1c4,r2c1<>1",
    );
}

#[test]
fn hidden_rectangle() {
    check(
        rectangles,
        "r1c1:12 1r2:14 1c4:12(9)",
        "Hidden Rectangle: r2c4<>2",
    );
}

#[test]
fn a_corner_may_lack_one_of_the_digits() {
    check(
        rectangles,
        "r1c1:12 r2c1:12 r1c4:12(4) r2c4:134",
        "Unique Rectangle Type 1: r2c4<>1",
    );
}

#[test]
fn a_rectangle_in_four_boxes_is_not_deadly() {
    assert_eq!(rectangles(&sketch("r1c1:12 r4c1:12 r1c4:12")), [""; 0]);
}

#[test]
fn avoidable_type_1_needs_every_corner_to_be_no_given() {
    let position = placing(&Position::empty(), "1r1c1 2r1c4 2r2c1");
    assert_eq!(
        avoidable(&position),
        ["Avoidable Rectangle Type 1: r2c4<>1"]
    );
    for corner in position.filled() {
        let with_given =
            Position::new(&position.values(), CellSet::of(corner), position.removed()).unwrap();
        assert_eq!(avoidable(&with_given), [""; 0], "{corner}");
    }
}

#[test]
fn avoidable_type_2() {
    let found = |text| avoidable(&placing(&sketch(text), "1r1c1 2r1c4"));
    assert_eq!(
        found("r2c1:23 r2c4:13"),
        ["Avoidable Rectangle Type 2: r2c2356789<>3"]
    );
    assert_eq!(found("r2c1:23 r2c4:134"), [""; 0]);
}

#[test]
fn bug_plus_one() {
    let found = |position: &Position| found(position, Query::new(), bugs);
    let position: Position = parse(concat!(
        ":0000:x:.2..714.61679438254..26.7.17946...53.....49878..739.64.4.3.751.581496372.73...64.",
        ":155 245 251 273 295 533 552 553 594 895 896 913:::"
    ));
    assert_eq!(found(&position), ["BUG+1: r7c1=9"]);

    for extra in position.removed() {
        let near_miss = Position::new(
            &position.values(),
            position.givens(),
            position.removed().without(extra),
        );
        assert_eq!(found(&near_miss.unwrap()), [""; 0], "with {extra}");
    }
}
