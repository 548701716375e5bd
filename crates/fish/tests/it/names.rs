//! Each kind of fish by name, most beside a near miss.

use insta::assert_snapshot;
use krakoku_chains::{LinkGraph, Links, Reach};
use krakoku_fish::{FishKind, Houses};
use krakoku_grid::{Pattern, Query};
use krakoku_testdata::{confined, parse, set};

use crate::search::{fish, kraken_limits, krakens, limits, reach, up_to};

pub(crate) const ENDO_FIN: &str =
    "9487325616..9813477315..9282.3.7918.17.32869....15.732.....72533..8.54.95..2.38.6";
const CANNIBAL: &str = "..42...5...6..9..3...3.4.81........4.4.7.5.39697413.2...1.38.............8...7.9.:\
    277 287 297 547 841 847 851 857";

fn lines(patterns: &[impl Pattern]) -> String {
    patterns
        .iter()
        .map(|pattern| format!("{}: {pattern} => {}\n", pattern.name(), pattern.deduction()))
        .collect()
}

/// The fish of the empty grid once these truths are narrowed.
fn shown(truths: &[(&str, &str)]) -> String {
    lines(&fish(
        &confined(truths),
        &up_to(Houses::Mutant, 3),
        Query::new(),
    ))
}

/// Likewise the kraken of one victim.
fn kraken(victim: &str, truths: &[(&str, &str)]) -> String {
    let query = Query::new().target(parse(victim));
    lines(&krakens(
        &reach(&confined(truths), 14),
        &kraken_limits(Houses::Basic, 2),
        query,
    ))
}

#[test]
fn x_wings() {
    let with = |second| shown(&[("1r2", "1r2c2 1r2c7"), ("1r5", second)]);
    assert_snapshot!(with("1r5c2 1r5c7"), @r"X-Wing: 1 r25\c27 => r1346789c27<>1");
    assert_snapshot!(with("1r5c2 1r5c7 1r5c8"), @r"Finned X-Wing: 1 r25\c27 f:r5c8 => r46c7<>1");
    assert_snapshot!(with("1r5c2 1r5c8 1r5c9"), @r"Sashimi X-Wing: 1 r25\c27 f:r5c89 => r46c7<>1");
    assert_eq!(with("1r5c2 1r5c4 1r5c7"), "");
}

#[test]
fn a_skyscraper_is_a_siamese_pair() {
    let position = confined(&[("1r2", "1r2c2 1r2c7"), ("1r5", "1r5c2 1r5c8")]);
    let found = fish(&position, &up_to(Houses::Mutant, 3), Query::new());
    assert_snapshot!(
        lines(&found),
        @r"Siamese Sashimi X-Wing: 1 r25\c28 f:r2c7 / 1 r25\c27 f:r5c8 => r13c8,r46c7<>1"
    );
    assert!(found[0].is_skyscraper());
}

#[test]
fn swordfish() {
    let with = |third| {
        shown(&[
            ("1r1", "1r1c1 1r1c4"),
            ("1r4", "1r4c4 1r4c7"),
            ("1r7", third),
        ])
    };
    assert_snapshot!(with("1r7c1 1r7c7"), @r"Swordfish: 1 r147\c147 => r235689c147<>1");
    assert_eq!(with("1r7c2 1r7c8"), "");
}

#[test]
fn every_size_has_its_name() {
    let names = [
        "X-Wing",
        "Swordfish",
        "Jellyfish",
        "Squirmbag",
        "Whale",
        "Leviathan",
    ];
    for (size, name) in (2..).zip(names) {
        // A ring of rows, each of which shares a column with the next.
        let column = |row: usize| [1, 4, 7, 2, 5, 8, 3][row % size];
        let ring = (1..=size).map(|row| {
            (
                format!("1r{row}"),
                format!("1{row}{} 1{row}{}", column(row - 1), column(row)),
            )
        });
        let ring = Vec::from_iter(ring);
        let position = confined(&Vec::from_iter(
            ring.iter().map(|(row, kept)| (row.as_str(), kept.as_str())),
        ));
        let found = fish(
            &position,
            &limits(&[FishKind::Basic], 7),
            Query::new().every_pattern(),
        );
        assert!(
            found
                .iter()
                .any(|fish| fish.body().size() == size && fish.name() == name),
            "{name}"
        );
    }
}

#[test]
fn two_string_kite() {
    let with = |column| shown(&[("1r1", "1r1c2 1r1c7"), ("1c1", column)]);
    assert_snapshot!(
        with("1r2c1 1r7c1"),
        @r"Finned Mutant X-Wing (Two-String Kite): 1 r1c1\r7b1 f:r1c7 => r7c7<>1"
    );
    assert_eq!(with("1r4c1 1r7c1"), "");
}

#[test]
fn empty_rectangle() {
    let with = |block| shown(&[("1b1", block), ("1r5", "1r5c1 1r5c7")]);
    assert_snapshot!(
        with("1r1c2 1r1c3 1r2c1 1r3c1"),
        @r"Finned Franken X-Wing (Empty Rectangle): 1 r5b1\c17 f:r1c23 => r1c7<>1"
    );
    assert_eq!(with("1r1c2 1r1c3 1r2c1 1r3c1 1r3c3"), "");
}

#[test]
fn endo_fin() {
    let found = fish(
        &parse(ENDO_FIN),
        &up_to(Houses::Franken, 3),
        Query::new().target(parse("4r4c9")),
    );
    assert_snapshot!(lines(&found), @r"Finned Franken Swordfish: 4 c14b5\r467 ef:r4c4 => r4c9<>4");
    assert_eq!(found[0].body().endo_fins(), set("r4c4"));
}

#[test]
fn cannibal() {
    let found = fish(&parse(CANNIBAL), &up_to(Houses::Mutant, 4), Query::new());
    let cannibalistic = Vec::from_iter(
        found
            .into_iter()
            .filter(|fish| !fish.cannibals().is_empty()),
    );
    assert_snapshot!(
        lines(&cannibalistic),
        @r"Finned Mutant Jellyfish: 6 r359c8\r4c57b9 f:r9c4 => r4c4,r8c5,r9c7<>6"
    );
    assert_eq!(cannibalistic[0].cannibals(), set("r9c7"));
}

#[test]
fn kraken_type_1() {
    let with = |link| {
        kraken(
            "1r8c7",
            &[
                ("1r2", "1r2c2 1r2c7"),
                ("1r5", "1r5c2 1r5c4 1r5c7"),
                ("1b8", link),
            ],
        )
    };
    assert_snapshot!(
        with("1r7c4 1r8c5"),
        @r"Kraken Finned X-Wing (Type 1): 1 r25\c27 f:r5c4; (1)r8c7 - (1)r8c5 = (1)r7c4 - (1)r5c4 => r8c7<>1"
    );
    assert_eq!(with("1r7c4 1r8c5 1r9c6"), "");
}

#[test]
fn kraken_type_2() {
    let with = |link| {
        kraken(
            "2r8c8",
            &[
                ("1r2", "1r2c2 1r2c7"),
                ("1r5", "1r5c2 1r5c7"),
                ("r8c7", link),
            ],
        )
    };
    assert_snapshot!(
        with("1r8c7 2r8c7"),
        @r"Kraken X-Wing (Type 2): 1 r25\c27; (2)r8c8 - (2=1)r8c7 - (1)r2c7; (2)r8c8 - (2=1)r8c7 - (1)r5c7 => r8c8<>2"
    );
    assert_eq!(with("1r8c7 2r8c7 3r8c7"), "");
}

#[test]
fn a_franken_kraken_needs_franken_houses() {
    let position =
        parse("...3....776..19....957..4....1.875.9.....371.....51.....8.7.6..4...3...2.2.1....5");
    let plain = Reach::new(LinkGraph::new(&position, Links::Plain), 14);
    let with = |houses| {
        lines(&krakens(
            &plain,
            &kraken_limits(houses, 2),
            Query::new().target(parse("8r1c7")),
        ))
    };
    assert_snapshot!(
        with(Houses::Franken),
        @r"Kraken Finned Franken X-Wing (Type 1): 8 r23\b23 f:r3c1; (8)r1c7 - (8=3)r2c9 - (3)r2c3 = (3-8)r3c1 => r1c7<>8"
    );
    assert_eq!(with(Houses::Basic), "");
}
