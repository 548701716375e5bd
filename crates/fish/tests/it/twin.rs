//! Slow twins of the searches, which list every base and every cover.

use std::ops::ControlFlow;

use krakoku_chains::Reach;
use krakoku_fish::Houses;
use krakoku_grid::HouseKind::{Box, Column, Row};
use krakoku_grid::{Candidate, CandidateSet, CellSet, Digit, Element, House, HouseSet, Position};

/// Whether some `size` of these houses pass the test.
fn any_choice(houses: HouseSet, size: usize, mut test: impl FnMut(HouseSet) -> bool) -> bool {
    let mut visit = |choice| {
        if test(choice) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    houses.subsets(size, &mut visit).is_break()
}

/// The houses for the base and for the cover, in each direction.
fn sides(houses: Houses) -> Vec<(HouseSet, HouseSet)> {
    let [rows, columns, boxes] = [Row, Column, Box].map(|kind| kind.houses());
    match houses {
        Houses::Basic => vec![(rows, columns), (columns, rows)],
        Houses::Franken => vec![
            (rows | boxes, columns | boxes),
            (columns | boxes, rows | boxes),
        ],
        Houses::Mutant => vec![(HouseSet::full(), HouseSet::full())],
    }
}

fn count(cells: CellSet, house: House) -> usize {
    (cells & house.cells()).len()
}

/// The victims of n rows against n columns or the reverse, where each base has two covered
/// candidates and the number of fins is accepted.
pub(crate) fn textbook_victims(
    position: &Position,
    size: usize,
    fins: impl Fn(usize) -> bool,
) -> CandidateSet {
    position.live().filter(|victim| {
        let places = position.places(victim.digit());
        let cell = victim.cell();
        let eliminates = |base: HouseSet, cover: HouseSet| {
            let loose = (places & base.cells()) - cover.cells();
            (cover.cells() - base.cells()).contains(cell)
                && base.iter().all(|line| count(places - loose, line) >= 2)
                && loose.is_subset(cell.peers())
                && fins(loose.len())
        };
        sides(Houses::Basic).into_iter().any(|(bases, covers)| {
            any_choice(bases, size, |base| {
                any_choice(covers, size, |cover| eliminates(base, cover))
            })
        })
    })
}

/// Whether n bases fit in n−1 covers, for some n up to `max_size`, once the victim has made
/// `falsified` false.
///
/// A base has two or more candidates, does not hold the victim, and keeps a candidate that no other
/// base has.
pub(crate) fn overflows(
    position: &Position,
    (victim, falsified): (Candidate, CandidateSet),
    digit: Digit,
    houses: Houses,
    max_size: usize,
) -> bool {
    let places = position.places(digit);
    let own_cell = CandidateSet::of(victim).cells_of(digit);
    let left = places - falsified.cells_of(digit) - own_cell;
    let is_base =
        |house| count(places, house) >= 2 && count(own_cell, house) == 0 && count(left, house) >= 1;
    let fits = |base: HouseSet, covers: HouseSet| {
        let cells = left & base.cells();
        base.iter().map(|house| count(left, house)).sum::<usize>() == cells.len()
            && any_choice(covers - base, base.len() - 1, |cover| {
                cells.is_subset(cover.cells())
            })
    };
    sides(houses).into_iter().any(|(bases, covers)| {
        (2..=max_size)
            .any(|size| any_choice(bases.filter(is_base), size, |base| fits(base, covers)))
    })
}

/// The victims of krakens on rows and columns, plain fish among them.
///
/// Every cover meets two base candidates, and every base has two candidates, of which one is
/// covered. The victim reaches all base candidates outside n−1 covers, and the fish may have one
/// cover more.
pub(crate) fn line_kraken_victims(reach: &Reach, max_size: usize) -> CandidateSet {
    let position = reach.position();
    let table = Vec::from_iter(Candidate::all().map(|it| reach.of(it)));
    let mut victims = CandidateSet::EMPTY;
    for (digit, size) in
        Digit::all().flat_map(|digit| (2..=max_size).map(move |size| (digit, size)))
    {
        let places = position.places(digit);
        for (bases, covers) in sides(Houses::Basic) {
            for base in choices(bases.filter(|line| count(places, line) >= 2), size) {
                let cells = places & base.cells();
                let covers = covers.filter(|line| count(cells, line) >= 2);
                let holds = |cover: HouseSet| {
                    base.iter()
                        .all(|line| count(cells & cover.cells(), line) >= 1)
                };
                for cover in choices(covers, size - 1) {
                    if covers.iter().any(|last| holds(cover.with(last))) {
                        let ends = CandidateSet::of_digit(digit, cells - cover.cells());
                        victims |= position
                            .live()
                            .filter(|victim| ends.is_subset(table[victim.index()]));
                    }
                }
            }
        }
    }
    victims
}

fn choices(houses: HouseSet, size: usize) -> Vec<HouseSet> {
    let mut all = Vec::new();
    any_choice(houses, size, |choice| {
        all.push(choice);
        false
    });
    all
}

/// Every way to put the digit on one mark in each row, column and box.
pub(crate) fn templates(position: &Position, digit: Digit) -> Vec<CellSet> {
    Row.houses()
        .iter()
        .fold(vec![CellSet::EMPTY], |partial, row| {
            let extended = |placed: CellSet| {
                let free = (position.marked(digit) & row.cells())
                    .filter(|cell| !cell.peers().intersects(placed));
                free.iter().map(move |cell| placed.with(cell))
            };
            partial.into_iter().flat_map(extended).collect()
        })
}
