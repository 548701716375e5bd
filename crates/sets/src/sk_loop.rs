//! SK loops.
//!
//! ```text
//! . d . | . . . | . d .     Two rows and two columns cross at four pivots P, each in a box of its
//! d P d | . . . | d P d     own. The lines' other cells in those boxes are eight dominoes. Each
//! . d . | . . . | . d .     domino joins a box to a line, so the eight houses make a ring.
//! ------+-------+------
//!  ...  |       |  ...      The dominoes' empty cells are the truths. Each digit takes as links
//! d P d | . . . | d P d     the fewest of the houses that cover it there.
//! ```

use std::sync::LazyLock;

use krakoku_grid::{
    BAND_WIDTH, Cell, CellSet, Digit, Element, House, LINES, Position, Sink, Stoppable, Truth,
    TruthSet,
};

use crate::pattern::{Count, LOOP_HOUSES, RankZero, RankZeroForm, loop_houses};

/// For each set of dominoes, every smallest set of houses that covers it. Both have a bit for each.
/// Domino n lies in house n and in the next.
static COVERS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let smallest_covers = |dominoes: u8| {
        let covers = |houses: &u8| dominoes & !(houses | houses.rotate_right(1)) == 0;
        let mut all = Vec::from_iter((0..=u8::MAX).filter(covers));
        let fewest = all.iter().map(|houses| houses.count_ones()).min();
        all.retain(|houses| Some(houses.count_ones()) == fewest);
        all
    };
    (0..=u8::MAX).map(smallest_covers).collect()
});

/// Finds the SK loops. A domino may have one filled cell.
pub fn sk_loops(position: &Position, sink: &mut Sink<'_, RankZero>) -> Stoppable {
    let has_both_dominoes = |pivot: Cell| {
        let others = pivot.block().cells().without(pivot) - position.filled();
        others.intersects(pivot.row().cells()) && others.intersects(pivot.column().cells())
    };
    let possible_pivots = CellSet::full().filter(has_both_dominoes);
    let surplus: [i32; Cell::COUNT] =
        std::array::from_fn(|it| surplus(position, Cell::from_index(it)));
    for [top, bottom] in lines_of_two_bands() {
        for [left, right] in lines_of_two_bands() {
            let corners = [(top, left), (top, right), (bottom, left), (bottom, right)];
            let corners = corners.map(|(row, column)| Cell::at(row, column));
            let total: i32 = corners.iter().map(|it| surplus[it.index()]).sum();
            let pivots = CellSet::from_iter(corners);
            if total <= 0 && pivots.is_subset(possible_pivots) {
                offer_on(position, pivots, sink)?;
            }
        }
    }
    Stoppable::Continue(())
}

/// The digits of each of a pivot's two dominoes, less two for each of their empty cells.
///
/// A link covers a digit in at most two dominoes, and a loop has as many links as cells. So the
/// surpluses of its pivots add up to no more than 0.
fn surplus(position: &Position, pivot: Cell) -> i32 {
    let others = pivot.block().cells().without(pivot) - position.filled();
    let of_domino = |line: House| {
        let domino = others & line.cells();
        position.digits_in(domino).len() as i32 - 2 * domino.len() as i32
    };
    of_domino(pivot.row()) + of_domino(pivot.column())
}

fn lines_of_two_bands() -> impl Iterator<Item = [usize; 2]> {
    (0..LINES).flat_map(|first| {
        let next_band = (first / BAND_WIDTH + 1) * BAND_WIDTH;
        (next_band..LINES).map(move |second| [first, second])
    })
}

fn offer_on(position: &Position, pivots: CellSet, sink: &mut Sink<'_, RankZero>) -> Stoppable {
    let houses = loop_houses(pivots);
    let mut cells = CellSet::EMPTY;
    let mut dominoes_with = [0_u8; Digit::COUNT];
    for place in 0..LOOP_HOUSES {
        let in_both = houses[place].cells() & houses[(place + 1) % LOOP_HOUSES].cells();
        let domino = in_both - pivots - position.filled();
        cells |= domino;
        let digits = position.digits_in(domino);
        for (digit, dominoes) in Digit::all().zip(&mut dominoes_with) {
            *dominoes |= u8::from(digits.contains(digit)) << place;
        }
    }
    let covers = dominoes_with.map(|dominoes| &COVERS[usize::from(dominoes)]);
    let links: u32 = covers.iter().map(|covers| covers[0].count_ones()).sum();
    if links as usize != cells.len() {
        return Stoppable::Continue(());
    }

    // A digit may have several smallest covers, and each can eliminate something else.
    let most_covers = covers.iter().map(|covers| covers.len()).max();
    for choice in 0..most_covers.unwrap_or(0) {
        let of_digit = |(digit, covers): (Digit, &Vec<u8>)| {
            links_of(digit, covers[choice % covers.len()], &houses)
        };
        let count = Count {
            truths: TruthSet::of_cells(cells),
            links: Digit::all().zip(covers).map(of_digit).collect(),
            ..Count::default()
        };
        sink.offer(RankZero::new(position, RankZeroForm::SkLoop, count, pivots))?;
    }
    Stoppable::Continue(())
}

fn links_of(digit: Digit, cover: u8, houses: &[House]) -> TruthSet {
    let places = (0..LOOP_HOUSES).filter(|place| cover >> place & 1 == 1);
    places
        .map(|place| Truth::house(digit, houses[place]))
        .collect()
}

#[cfg(test)]
mod tests {
    use krakoku_grid::{Pattern, Query};
    use krakoku_testdata::checks::{check_regains, found, shown};
    use krakoku_testdata::{any_position, easter_monster, positions, seeded, set};
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_loop_is_written_round_its_houses() {
        assert_eq!(
            shown(&found(&easter_monster(), sk_loops)),
            "SK Loop: (27=38)r2c13 - (38=16)r2c79 - (16=39)r13c8 - (39=27)r79c8 - (27=45)r8c79 - \
             (45=16)r8c13 - (16=48)r79c2 - (48=27)r13c2 - loop => r7c3<>1, r3c1<>2, r2c5,r5c8<>3, \
             r5c2,r8c5<>4, r8c4<>5, r9c1<>6, r1c3<>7, r2c56,r5c2<>8, r5c8<>9"
        );
    }

    /// Without the given r1c1, the loop's cells have a 1 in one more house.
    #[test]
    fn one_link_too_many_proves_nothing() {
        let near_miss = easter_monster().keeping(!set("r1c1"));
        assert_eq!(found(&near_miss, sk_loops), []);
    }

    #[test]
    fn a_victim_that_comes_back_is_listed() {
        check_regains(&easter_monster(), "7r1c3", sk_loops);
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn every_count_is_even_and_proven(position in any_position()) {
            for step in found(&position, sk_loops) {
                let truths = step.deduction().truths.len() + step.doubled().len();
                prop_assert_eq!(step.links().len(), truths);
            }
        }
    }

    #[test]
    fn the_pivots_of_a_loop_never_have_a_surplus() {
        let mut loops = 0;
        for position in positions().into_iter().chain([easter_monster()]) {
            for [top, bottom] in lines_of_two_bands() {
                for [left, right] in lines_of_two_bands() {
                    let corners = [(top, left), (top, right), (bottom, left), (bottom, right)];
                    let pivots = corners.map(|(row, column)| Cell::at(row, column));
                    let cells = CellSet::from_iter(pivots);
                    let mut query = Query::new().every_pattern();
                    if query
                        .first(|sink| offer_on(&position, cells, sink))
                        .is_some()
                    {
                        let total: i32 = pivots.iter().map(|&it| surplus(&position, it)).sum();
                        assert!(total <= 0, "{cells} in {position}");
                        loops += 1;
                    }
                }
            }
        }
        assert!(loops > 0);
    }
}
