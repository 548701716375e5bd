//! The canonical form against plain enumeration.

use krakoku_grid::{Cell, CellSet, Digit, Element, Position, Solutions};
use krakoku_testdata::{any_position, any_symmetry, golden_nugget, puzzles, seeded};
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
            position.minlex().to_string(),
            enumerated(&position),
            "{position}"
        );
    }
}

#[test]
fn the_empty_grid_is_its_own_form() {
    assert_eq!(Position::empty().minlex(), Position::empty());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn equivalent_positions_share_it(position in any_position(), symmetry in any_symmetry()) {
        let least = position.minlex();
        prop_assert_eq!(symmetry.position(&position).minlex(), least);
        prop_assert_eq!(least.to_string().parse(), Ok(least));
        prop_assert_eq!(least.givens().len(), position.filled().len());
    }
}
