//! What is printed reads back, and what cannot be read says why.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use insta::assert_snapshot;
use krakoku_grid::{Candidate, Cell, Deduction, Digit, Element, House, Position, Truth, TruthSet};
use krakoku_testdata::{any_position, any_puzzle, parse, seeded, set};
use proptest::prelude::*;

/// The start of a grid, filled up with blanks.
fn padded(start: &str) -> String {
    format!("{start:.<81}")
}

fn error(line: &str) -> String {
    line.parse::<Position>().unwrap_err().to_string()
}

#[test]
fn names_read_back() {
    fn check<T: Element + Debug + Display + FromStr<Err: Debug>>() {
        T::all().for_each(|element| assert_eq!(parse::<T>(&element.to_string()), element));
    }
    check::<Digit>();
    check::<Cell>();
    check::<House>();
    check::<Candidate>();
    check::<Truth>();
}

#[test]
fn sets_and_conclusions_print_compactly() {
    assert_snapshot!(set::<Cell>("r1c7 r2c7 r4c3 r4c5"), @"r12c7,r4c35");
    assert_snapshot!(set::<House>("b1 c3 r4 r6"), @"r46c3b1");
    let mut deduction =
        Deduction::eliminating(set("2r5c7 2r5c8 3r5c7 3r5c8 4r9c9"), TruthSet::EMPTY);
    deduction.placements = set("5r1c2");
    assert_snapshot!(deduction, @"r1c2=5, r5c78<>23, r9c9<>4");
}

#[test]
fn a_library_line_tells_givens_from_placed_digits() {
    let position: Position = parse(&format!(":0000:x:1+2{}:355:::", "0".repeat(79)));
    assert_eq!(
        (position.givens(), position.filled()),
        (set("r1c1"), set("r1c1 r1c2"))
    );
    assert_eq!(position.removed(), set("3r5c5"));
}

#[test]
fn errors_say_what_and_where() {
    assert_snapshot!(error(&".".repeat(80)), @"80 cells, 81 expected");
    assert_snapshot!(error(&"+1".repeat(82)), @"82 cells, 81 expected");
    assert_snapshot!(error(&padded("12é")), @"character 3: unexpected 'é'");
    assert_snapshot!(error(":0000:x:1?::::"), @"character 10: unexpected '?'");
    assert_snapshot!(
        error(":0000:x:"),
        @"a HoDoKu library line has six or seven colons, and this has 3"
    );
    assert_snapshot!(error(&padded("5...5")), @"digit 5 twice in row 1: r1c1 and r1c5");
    assert_snapshot!(error(&padded("12345678.........9")), @"r1c9 has no candidates");
    assert_snapshot!(
        error(&(padded("") + ":105")),
        @r#"among the deleted candidates, "105" is not a candidate, such as 7r5c6"#
    );
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_puzzle_reads_back_from_81_characters(puzzle in any_puzzle()) {
        let line = puzzle.to_string();
        prop_assert_eq!(line.len(), 81);
        prop_assert_eq!(line.replace('.', "0").parse(), Ok(puzzle));
    }

    #[test]
    fn a_position_reads_back(position in any_position()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        prop_assert_eq!(position.library_line().to_string().parse(), Ok(position));
    }

    #[test]
    fn a_damaged_line_is_refused_or_reads_back(
        position in any_position(),
        at in 0..120usize,
        damage in "[0-9+:. é]{0,2}",
    ) {
        let mut line = position.library_line().to_string();
        let at = at % line.len();
        line.replace_range(at..=at, &damage);
        if let Ok(read) = line.parse::<Position>() {
            prop_assert_eq!(read.to_string().parse(), Ok(read));
        }
    }
}
