//! The canonical form against plain enumeration.

use krakoku_grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, Element, Position, Solutions, Symmetry,
};
use krakoku_testdata::{
    any_element, any_position, any_symmetry, golden_nugget, lacking, puzzles, seeded, set,
};
use proptest::prelude::*;

/// The least line among all 3,359,232 rearrangements.
fn enumerated(position: &Position) -> String {
    let orders = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let order = |number: usize, place: u32| orders[number / 6usize.pow(place) % 6];
    let lines: Vec<[usize; 9]> = (0..1296)
        .map(|n| {
            std::array::from_fn(|line| {
                3 * order(n, 3)[line / 3] + order(n, line as u32 / 3)[line % 3]
            })
        })
        .collect();
    let digits = position
        .values()
        .map(|value| usize::from(value.map_or(0, Digit::get)));
    let mut least = vec![9; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in lines
            .iter()
            .flat_map(|rows| lines.iter().map(move |columns| (rows, columns)))
        {
            let written = || {
                (0..81).scan(([0; 10], 0), |(labels, count), cell| {
                    let digit = digits[rows[cell / 9] * down + columns[cell % 9] * across];
                    if digit != 0 && labels[digit] == 0 {
                        *count += 1;
                        labels[digit] = *count;
                    }
                    Some(labels[digit])
                })
            };
            if written().lt(least.iter().copied()) {
                least = written().collect();
            }
        }
    }
    least
        .into_iter()
        .map(|label| Digit::new(label).map_or('.', Digit::to_char))
        .collect()
}

#[test]
fn it_is_the_least_of_all_rearrangements() {
    let Solutions::One(solution) = golden_nugget().solutions() else {
        panic!("a proper puzzle")
    };
    let full: Position = Cell::all()
        .map(|cell| solution.digit(cell).to_char())
        .collect::<String>()
        .parse()
        .unwrap();
    let thinned =
        [2, 7, 10, 27, 81].map(|step| full.keeping(Cell::all().step_by(step).collect::<CellSet>()));
    for position in puzzles().into_iter().take(4).chain(thinned).chain([full]) {
        assert_eq!(
            position.keeping(position.filled()).minlex().to_string(),
            enumerated(&position),
            "{position}"
        );
    }
}

#[test]
fn the_empty_grid_is_its_own_form() {
    assert_eq!(Position::empty().minlex(), Position::empty());
}

/// The Sukaku that lacks each candidate whose row, column and digit, from 0, pass the test.
fn lacking_where(is_removed: impl Fn(usize, usize, usize) -> bool) -> Position {
    lacking(CandidateSet::full().filter(|it| {
        is_removed(
            it.cell().row().place(),
            it.cell().column().place(),
            it.digit().index(),
        )
    }))
}

#[test]
fn sukakus_with_many_symmetries_each_have_a_form_of_their_own() {
    let sukakus = [
        lacking_where(|row, column, digit| row + column + digit == 0),
        lacking_where(|_, _, digit| digit > 0),
        lacking_where(|_, _, digit| digit == 0),
        lacking_where(|row, _, digit| row == digit),
        lacking_where(|row, column, digit| row == column && digit == 0),
        lacking_where(|row, column, digit| row == digit || column == digit),
        lacking_where(|row, column, digit| digit == row % 3 || digit == 3 + column % 3),
        lacking_where(|row, column, digit| digit == (3 * row + row / 3 + column) % 9),
        lacking_where(|row, column, digit| digit == if row == 8 { column } else { row }),
    ];
    let mut forms = Vec::new();
    for sukaku in sukakus {
        let form = sukaku.minlex();
        assert_eq!(
            Symmetry::nth(987_654_321_987).position(&sukaku).minlex(),
            form
        );
        assert!(!forms.contains(&form), "{sukaku}");
        forms.push(form);
    }
}

/// Two cells are the same, or share a box and a line, a box only, a line only, a band only or
/// nothing. The two digits are the same or not, but in one cell they must differ.
#[test]
fn two_removed_candidates_have_eleven_forms() {
    let first: CandidateSet = set("1r1c1");
    let few_digits = (!first).filter(|it| it.digit().get() <= 3);
    let forms = few_digits
        .iter()
        .map(|second| lacking(first.with(second)).minlex());
    assert_eq!(
        std::collections::HashSet::<Position>::from_iter(forms).len(),
        11
    );
}

/// What no symmetry changes: for each mark, how many marks its cell, its box and its lines have.
fn census(position: &Position) -> Vec<(bool, Vec<usize>)> {
    let marks = position.marks();
    let count = |mark: Candidate| {
        let mut sizes = Vec::from_iter(mark.truths().map(|it| (it.candidates() & marks).len()));
        sizes.sort_unstable();
        (position.filled().contains(mark.cell()), sizes)
    };
    let mut census = Vec::from_iter(marks.iter().map(count));
    census.sort();
    census
}

/// Positions that are part solved, the same marks with no cell filled, and nearly empty grids.
fn any_sukaku() -> impl Strategy<Value = Position> {
    let few = || prop::collection::vec(any_element::<Candidate>(), 0..6);
    let sparse = (few(), few()).prop_map(|(removed, placed)| {
        let mut position = lacking(removed.into_iter().collect());
        for candidate in placed.into_iter().skip(2) {
            position.place(candidate);
        }
        position
    });
    prop_oneof![
        any_position(),
        any_position().prop_map(|it| lacking(!it.marks())),
        sparse
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn equivalent_positions_share_it(position in any_sukaku(), symmetry in any_symmetry()) {
        let least = position.minlex();
        prop_assert_eq!(symmetry.position(&position).minlex(), least);
        prop_assert_eq!(least.minlex(), least);
        prop_assert_eq!(least.to_string().parse(), Ok(least));
        prop_assert_eq!(least.givens().len(), position.filled().len());
        prop_assert_eq!(least.values(), position.keeping(position.filled()).minlex().values());
    }

    #[test]
    fn different_sukakus_stay_different(
        position in any_sukaku(),
        victims: [prop::sample::Index; 2],
    ) {
        let live = Vec::from_iter(position.live());
        prop_assume!(!live.is_empty());
        let [one, other] = victims.map(|victim| {
            let mut poorer = position;
            poorer.eliminate(*victim.get(&live));
            poorer
        });
        prop_assert_eq!(census(&one.minlex()), census(&one));
        prop_assert_ne!(one.minlex(), position.minlex());
        prop_assert!(census(&one) == census(&other) || one.minlex() != other.minlex());
    }
}
