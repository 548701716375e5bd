//! Singles, locked candidates and subsets.

use insta::assert_snapshot;
use krakoku_grid::{CandidateSet, Element, Pattern, Position, Query, Sink, Stoppable, Truth};
use krakoku_patterns::{
    hidden_singles, hidden_subsets, locked_candidates, naked_singles, naked_subsets,
};
use krakoku_testdata::{any_position, confined, parse, seeded};
use proptest::prelude::*;

type Finder<P> = fn(&Position, &mut Sink<'_, P>) -> Stoppable;

/// A finder's patterns, each proven.
#[track_caller]
fn proven<P: Pattern>(finder: Finder<P>, position: &Position) -> Vec<P> {
    let patterns = Query::new().collect(|sink| finder(position, sink));
    for pattern in &patterns {
        assert_eq!(
            krakoku_proof::check(position, pattern.deduction()),
            Ok(()),
            "{pattern}"
        );
    }
    patterns
}

/// What a finder sees in the empty grid once these truths are narrowed, a line for each pattern.
#[track_caller]
fn found<P: Pattern>(finder: Finder<P>, truths: &[(&str, &str)]) -> String {
    let line = |pattern: &P| format!("{}: {pattern} => {}\n", pattern.name(), pattern.deduction());
    proven(finder, &confined(truths)).iter().map(line).collect()
}

#[test]
fn naked_single() {
    assert_snapshot!(found(naked_singles, &[("r5c5", "7r5c5")]), @"Naked Single: 7 in r5c5 => r5c5=7");
    assert_eq!(found(naked_singles, &[("r5c5", "7r5c5 8r5c5")]), "");
}

#[test]
fn a_single_in_the_last_empty_cell_of_a_house_is_a_full_house() {
    let singles = proven(naked_singles, &parse(&format!("{:.<81}", "12345678")));
    assert_eq!(
        Vec::from_iter(singles.iter().map(Pattern::name)),
        ["Full House"]
    );
}

#[test]
fn hidden_single() {
    assert_snapshot!(found(hidden_singles, &[("7c5", "7r2c5")]), @"Hidden Single: 7 in c5 => r2c5=7");
    assert_eq!(found(hidden_singles, &[("7c5", "7r2c5 7r9c5")]), "");
}

#[test]
fn pointing() {
    assert_snapshot!(
        found(locked_candidates, &[("4b1", "4r2c1 4r2c3")]),
        @r"Locked Candidates (Pointing): 4 b1\r2 => r2c456789<>4"
    );
    assert_eq!(
        found(locked_candidates, &[("4b1", "4r2c1 4r2c3 4r3c3")]),
        ""
    );
}

#[test]
fn claiming() {
    assert_snapshot!(
        found(locked_candidates, &[("4r2", "4r2c1 4r2c3")]),
        @r"Locked Candidates (Claiming): 4 r2\b1 => r13c123<>4"
    );
    assert_eq!(
        found(locked_candidates, &[("4r2", "4r2c1 4r2c3 4r2c4")]),
        ""
    );
}

#[test]
fn naked_pair() {
    let with = |second| found(naked_subsets, &[("r1c1", "1r1c1 2r1c1"), second]);
    assert_snapshot!(with(("r1c9", "1r1c9 2r1c9")), @"Naked Pair: (12)r1c19 => r1c2345678<>12");
    assert_snapshot!(with(("r1c2", "1r1c2 2r1c2")), @"Locked Pair: (12)r1c12 => r1c3456789,r23c123<>12");
    assert_eq!(with(("r1c9", "1r1c9 2r1c9 3r1c9")), "");
    assert_eq!(with(("r2c9", "1r2c9 2r2c9")), "");
}

#[test]
fn naked_triple_with_no_cell_that_has_all_three_digits() {
    let with = |third| {
        found(
            naked_subsets,
            &[
                ("r1c1", "1r1c1 2r1c1"),
                ("r1c5", "2r1c5 3r1c5"),
                ("r1c9", third),
            ],
        )
    };
    assert_snapshot!(with("1r1c9 3r1c9"), @"Naked Triple: (123)r1c159 => r1c234678<>123");
    assert_eq!(with("1r1c9 4r1c9"), "");
}

#[test]
fn hidden_pair() {
    let with = |twos| found(hidden_subsets, &[("1c1", "1r1c1 1r9c1"), ("2c1", twos)]);
    assert_snapshot!(with("2r1c1 2r9c1"), @"Hidden Pair: (12)r19c1 => r19c1<>3456789");
    assert_eq!(with("2r1c1 2r5c1 2r9c1"), "");
}

#[test]
fn hidden_quadruple() {
    let with = |fours| {
        let ring = [
            ("1r1", "1r1c1 1r1c4"),
            ("2r1", "2r1c4 2r1c7"),
            ("3r1", "3r1c7 3r1c9"),
            ("4r1", fours),
        ];
        found(hidden_subsets, &ring)
    };
    assert_snapshot!(with("4r1c9 4r1c1"), @"Hidden Quadruple: (1234)r1c1479 => r1c1479<>56789");
    assert_eq!(with("4r1c9 4r1c2"), "");
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_singles_are_the_truths_with_one_candidate(position in any_position()) {
        let singles = proven(naked_singles, &position).into_iter().chain(proven(hidden_singles, &position));
        let placed: CandidateSet = singles.map(|single| single.candidate()).collect();
        let last = Truth::all().filter_map(|truth| (truth.candidates() & position.live()).single());
        prop_assert_eq!(placed, last.collect::<CandidateSet>());
    }
}

#[test]
fn both_kinds_of_subset_come_smallest_first() {
    let position = krakoku_testdata::confined(&[
        ("r1c1", "1r1c1 2r1c1 3r1c1"),
        ("r1c4", "1r1c4 2r1c4 3r1c4"),
        ("r1c7", "1r1c7 2r1c7 3r1c7"),
        ("8r9", "8r9c2 8r9c5"),
        ("9r9", "9r9c2 9r9c5"),
    ]);
    let subsets =
        krakoku_grid::Query::new().collect(|sink| krakoku_patterns::subsets(&position, sink));
    assert_eq!(
        subsets
            .iter()
            .map(krakoku_grid::Pattern::name)
            .collect::<Vec<_>>(),
        ["Hidden Pair", "Naked Triple"]
    );
}
