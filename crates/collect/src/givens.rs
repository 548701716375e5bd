//! How many givens a new puzzle has, or where they stand.

use std::ops::RangeInclusive;

use krakoku_grid::{Cell, CellSet, Element, House, HouseKind};

use crate::Layout;
use krakoku_solver::Rating;

/// No puzzle with fewer has one solution (McGuire, Tugemann and Civario, 2012).
const FEWEST_GIVENS: u32 = 17;
const MOST_GIVENS: u32 = Cell::COUNT as u32;
/// Hidden singles in boxes finish a puzzle with so few empty cells. Without such a single, each
/// missing digit is missing twice or more, and has two places in each box that lacks it. Five cells
/// then hold only two digits, each a candidate of every cell, and swapping them is a second
/// solution.
const FEW_EMPTY_CELLS: u32 = 5;
/// The rows of a band, or the columns of a stack.
const LINES_IN_A_BAND: usize = 3;
const LINES: usize = 9;

/// The givens of the puzzles that a [`Generator`](crate::Generator) makes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Givens {
    /// None can be spared, together with its images under the layout. But a puzzle that
    /// [teaches](crate::Criteria::teaches) may get more, to spare the solver other hard steps.
    #[default]
    Minimal,
    /// Their number lies in this range.
    Count(RangeInclusive<u32>),
    /// They are exactly these cells.
    Pattern(CellSet),
}

/// Why no puzzle can have some [`Givens`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GivensError {
    /// They are at most so many, which is too few.
    #[error("no puzzle with {0} givens has one solution; the fewest is {FEWEST_GIVENS}")]
    TooFew(u32),
    /// They are at least so many, which is more than there are cells.
    #[error("a grid has 81 cells, so no puzzle has {0} givens")]
    TooMany(u32),
    /// No set of cells with the layout's symmetry has that size, or the pattern lacks the symmetry.
    #[error("no such givens have the symmetry that was asked for")]
    NotSymmetric,
    /// The pattern leaves these two lines of a band or stack empty.
    #[error(
        "the pattern has no given in {0:#} or {1:#}, so those could always be swapped for a second \
         solution"
    )]
    EmptyLines(House, House),
}

impl Givens {
    /// Looks for a plain reason why no puzzle with one solution has these givens.
    pub(crate) fn check(&self, layout: Layout) -> Result<(), GivensError> {
        match self {
            Self::Minimal => Ok(()),
            Self::Count(range) => check_count(range, layout),
            &Self::Pattern(cells) => {
                let count = cells.len() as u32;
                check_count(&(count..=count), Layout::Free)?;
                if cells.iter().any(|it| !layout.orbit(it).is_subset(cells)) {
                    return Err(GivensError::NotSymmetric);
                }
                check_lines(cells)
            }
        }
    }

    pub(crate) fn may_fill_the_grid(&self) -> bool {
        match self {
            Self::Minimal => false,
            Self::Count(range) => range.contains(&MOST_GIVENS),
            Self::Pattern(cells) => *cells == CellSet::full(),
        }
    }

    /// If hidden singles must finish every puzzle with these givens, the most that one can rate.
    pub(crate) fn rating_by_hidden_singles(&self) -> Option<Rating> {
        let most_empty = match self {
            Self::Minimal => return None,
            Self::Count(range) => MOST_GIVENS.saturating_sub(*range.start()),
            Self::Pattern(cells) => MOST_GIVENS - cells.len() as u32,
        };
        match (most_empty, self) {
            (0, _) => Some(Rating::LOWEST),
            (1..=FEW_EMPTY_CELLS, _) => Some(Rating::BOX_SINGLE),
            (_, &Self::Pattern(cells)) => {
                let left = without_last_cells(!cells).len() as u32;
                (left <= FEW_EMPTY_CELLS).then_some(Rating::LINE_SINGLE)
            }
            _ => None,
        }
    }
}

/// The empty cells that are left when the last one of a house is filled, again and again. Each of
/// those is a hidden single, whatever the digits are.
fn without_last_cells(mut empty: CellSet) -> CellSet {
    while let Some(last) = House::all().find_map(|house| (house.cells() & empty).single()) {
        empty.remove(last);
    }
    empty
}

fn check_count(range: &RangeInclusive<u32>, layout: Layout) -> Result<(), GivensError> {
    if *range.end() < FEWEST_GIVENS {
        Err(GivensError::TooFew(*range.end()))
    } else if *range.start() > MOST_GIVENS {
        Err(GivensError::TooMany(*range.start()))
    } else if possible_counts(range, layout).is_empty() {
        Err(GivensError::NotSymmetric)
    } else {
        Ok(())
    }
}

/// The numbers of givens in a range that a puzzle with this layout may have. Each is a sum of the
/// sizes of some of the layout's orbits.
pub(crate) fn possible_counts(range: &RangeInclusive<u32>, layout: Layout) -> Vec<u32> {
    // Bit n is set if some of the orbits so far have n cells together.
    let mut sums: u128 = 1;
    let mut cells = CellSet::full();
    while let Some(cell) = cells.first() {
        let orbit = layout.orbit(cell);
        sums |= sums << orbit.len();
        cells -= orbit;
    }
    let is_possible = |count: &u32| range.contains(count) && sums >> count & 1 == 1;
    (FEWEST_GIVENS..=MOST_GIVENS).filter(is_possible).collect()
}

fn check_lines(cells: CellSet) -> Result<(), GivensError> {
    for kind in [HouseKind::Row, HouseKind::Column] {
        for first in (0..LINES).step_by(LINES_IN_A_BAND) {
            let band = (first..first + LINES_IN_A_BAND).map(|place| House::new(kind, place));
            let empty = Vec::from_iter(band.filter(|line| !line.cells().intersects(cells)));
            if let [one, other, ..] = empty[..] {
                return Err(GivensError::EmptyLines(one, other));
            }
        }
    }
    Ok(())
}
