use krakoku_sets::grid::{
    CandidateSet, Cell, CellSet, DigitSet, Element, House, HouseKind, Pattern, Position, Query,
    Restate,
};
use krakoku_sets::{RankZeroForm, fireworks, locked_sets, sk_loops};
use krakoku_testdata::{any_position, golden_nugget, parse, seeded};
use proptest::prelude::*;

use crate::{sketch, summaries};

/// Easter Monster, by JPF.
const EASTER_MONSTER: &str =
    "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

/// Without the given r1c1, the loop's cells have a 1 in one more house.
fn near_miss() -> Position {
    parse(&EASTER_MONSTER.replacen('1', ".", 1))
}

#[test]
fn an_sk_loop_is_written_round_its_houses() {
    let position = parse(EASTER_MONSTER);
    assert_eq!(
        summaries(
            &position,
            &Query::new().collect(|sink| sk_loops(&position, sink))
        ),
        [
            "SK Loop: (27=38)r2c13 - (38=16)r2c79 - (16=39)r13c8 - (39=27)r79c8 - (27=45)r8c79 - \
          (45=16)r8c13 - (16=48)r79c2 - (48=27)r13c2 - loop => r7c3<>1, r3c1<>2, r2c5,r5c8<>3, \
          r5c2,r8c5<>4, r8c4<>5, r9c1<>6, r1c3<>7, r2c56,r5c2<>8, r5c8<>9"
        ]
    );
}

#[test]
fn one_link_too_many_proves_nothing() {
    assert_eq!(
        Query::new().collect(|sink| sk_loops(&near_miss(), sink)),
        []
    );
    assert_eq!(
        Query::new().collect(|sink| locked_sets(&near_miss(), sink)),
        []
    );
    assert_eq!(
        Query::new().collect(|sink| locked_sets(&golden_nugget(), sink)),
        []
    );
}

#[test]
fn a_locked_set_is_shown_in_its_shortest_form() {
    let position = parse(EASTER_MONSTER);
    let steps = Query::new().collect(|sink| locked_sets(&position, sink));
    let lines = summaries(&position, &steps);
    assert!(lines[0].starts_with(
        "MSLS: 16 truths: r2468c1379; 16 links: 38r2 48r4 39r6 45r8 26c1 17c3 12c7 67c9 => "
    ));
    assert!(
        steps
            .iter()
            .any(|step| step.form() == RankZeroForm::MultiFish)
    );
    assert!(steps.is_sorted_by_key(|step| step.links().len()));
}

#[test]
fn a_victim_that_comes_back_is_listed() {
    let whole: Position = parse(EASTER_MONSTER);
    let mut narrower = whole;
    narrower.eliminate(parse("7r1c3"));
    let first = |position| Query::new().first(|sink| sk_loops(position, sink)).unwrap();
    assert_ne!(first(&narrower), first(&whole));
    assert_eq!(first(&narrower).restate(&whole), first(&whole));
}

fn first_firework(text: &str) -> Vec<String> {
    let position = sketch(text);
    summaries(
        &position,
        Query::new()
            .first(|sink| fireworks(&position, sink))
            .as_slice(),
    )
}

#[test]
fn three_fireworks_fill_a_pivot_and_its_wings() {
    let two = "1r1:1239 1c1:1239 2r1:1239 2c1:1239 3r1:1239";
    assert_eq!(
        first_firework(&format!("{two} 3c1:1239")),
        ["Triple Firework: (123)r1c19,r9c1 => r23c23<>123, r1c19,r9c1<>456789"]
    );
    assert_eq!(first_firework(&format!("{two} 3c1:12389")), [""; 0]);
}

#[test]
fn two_pivots_with_two_fireworks_each_share_their_wings() {
    let three = "1r1:1239 1c1:1239 2r1:1239 2c1:1239 3r9:1789 3c9:1789 4r9:1789";
    assert_eq!(
        first_firework(&format!("{three} 4c9:1789")),
        ["Quadruple Firework: (1234)r19c19 => r23c23,r9c9<>12, r1c1,r78c78<>34, r19c19<>56789"]
    );
    assert_eq!(first_firework(&format!("{three} 4c9:12789")), [""; 0]);
}

/// What one choice of home digits and houses eliminates, straight from the definition.
fn victims_by_definition(
    position: &Position,
    home: DigitSet,
    houses: &[(House, i32)],
) -> CandidateSet {
    let weight = |cell: Cell| -> i32 {
        let own = houses
            .iter()
            .filter(|(house, _)| house.cells().contains(cell));
        own.map(|(_, weight)| weight).sum()
    };
    let pure = CellSet::full().filter(|cell| position.digits(cell).is_subset(home));
    let mixed = (!pure).filter(|cell| position.digits(cell).intersects(home));
    let negative = mixed.filter(|cell| weight(cell) < 0);
    let least: i32 = (pure | negative).iter().map(weight).sum();
    let due: i32 = houses
        .iter()
        .map(|(_, weight)| weight * home.len() as i32)
        .sum();
    if least != due {
        return CandidateSet::EMPTY;
    }
    let positive = mixed.filter(|cell| weight(cell) > 0);
    (CandidateSet::product(home, positive) | CandidateSet::product(!home, negative))
        & position.live()
}

/// For one split, every set of rows with every set of columns.
#[test]
fn the_search_misses_no_count_of_the_definition() {
    let position: Position = parse(EASTER_MONSTER);
    let steps = Query::new().collect(|sink| locked_sets(&position, sink));
    let found: CandidateSet = steps.iter().map(|it| it.deduction().eliminations).collect();

    let home = DigitSet::full().filter(|digit| "1267".contains(digit.to_char()));
    let lines = Vec::from_iter(House::all().filter(|it| it.kind() != HouseKind::Box));
    let mut expected = CandidateSet::EMPTY;
    for chosen in 0..1_usize << lines.len() {
        let weighted = |house: &House| {
            (
                *house,
                if house.kind() == HouseKind::Row {
                    1
                } else {
                    -1
                },
            )
        };
        let houses = lines
            .iter()
            .filter(|it| chosen >> it.index() & 1 == 1)
            .map(weighted);
        expected |= victims_by_definition(&position, home, &Vec::from_iter(houses));
    }
    assert!(!expected.is_empty() && expected.is_subset(found));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_count_is_even_and_proven(position in any_position()) {
        let mut steps = Query::new().collect(|sink| locked_sets(&position, sink));
        steps.extend(Query::new().collect(|sink| sk_loops(&position, sink)));
        steps.extend(Query::new().collect(|sink| fireworks(&position, sink)));
        summaries(&position, &steps);
        for step in steps {
            prop_assert_eq!(step.links().len(), step.deduction().truths.len() + step.doubled().len());
        }
    }
}
