//! Random puzzles with one solution, and small changes to them.

use fastrand::Rng;
use krakoku_grid::{
    Candidate, CandidateSet, Cell, CellSet, Element, Position, Solution, Solutions, Symmetry,
};

/// The symmetry of a puzzle's givens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// None.
    #[default]
    Free,
    /// A half turn, as in newspapers.
    HalfTurn,
    /// A quarter turn.
    QuarterTurn,
    /// Left to right.
    Mirror,
    /// Top to bottom.
    Flip,
    /// About the diagonal from r1c1.
    Diagonal,
    /// About the diagonal from r1c9.
    AntiDiagonal,
    /// All of those.
    Dihedral,
}

impl Layout {
    /// The cells that must be givens together with this one.
    fn orbit(self, cell: Cell) -> CellSet {
        let (r, c) = (cell.row().place(), cell.column().place());
        let images = [
            (8 - r, 8 - c),
            (c, 8 - r),
            (8 - c, r),
            (r, 8 - c),
            (8 - r, c),
            (c, r),
            (8 - c, 8 - r),
        ];
        let chosen = match self {
            Self::Free => 0..0,
            Self::HalfTurn => 0..1,
            Self::QuarterTurn => 0..3,
            Self::Mirror => 3..4,
            Self::Flip => 4..5,
            Self::Diagonal => 5..6,
            Self::AntiDiagonal => 6..7,
            Self::Dihedral => 0..7,
        };
        images[chosen]
            .iter()
            .map(|&(row, column)| Cell::at(row, column))
            .chain([cell])
            .collect()
    }
}

/// Makes puzzles from which no given, with its images under the layout, can be spared.
pub(super) struct Setter {
    pub(super) rng: Rng,
    pub(super) layout: Layout,
}

impl Setter {
    pub(super) fn fresh(&mut self) -> Position {
        loop {
            // Eleven digits thrown on an empty grid nearly always have a solution, and vary it well.
            let seed = (0..11).fold(Position::empty(), |grid, _| self.with_random_digit(grid));
            if let Some(solution) = any_solution(&Symmetry::nth(self.rng.u64(..)).position(&seed)) {
                return self.carve(&solution, CellSet::full());
            }
        }
    }

    /// A puzzle that shares most of this one's givens.
    pub(super) fn neighbour(&mut self, puzzle: &Position) -> Position {
        loop {
            let dropped: CellSet = (0..self.rng.usize(1..=2))
                .map(|_| self.orbit_in(puzzle.filled()))
                .collect();
            let changed = self.with_random_digit(puzzle.keeping(!dropped));
            if let Some(solution) = any_solution(&changed) {
                let mut cells: CellSet = changed
                    .filled()
                    .iter()
                    .map(|cell| self.layout.orbit(cell))
                    .collect();
                while !is_proper(&solution, cells) {
                    cells |= self.orbit_in(!cells);
                }
                return self.carve(&solution, cells);
            }
        }
    }

    fn carve(&mut self, solution: &Solution, mut cells: CellSet) -> Position {
        let mut untried = cells;
        while !untried.is_empty() {
            let orbit = self.orbit_in(untried);
            untried -= orbit;
            if is_proper(solution, cells - orbit) {
                cells -= orbit;
            }
        }
        puzzle(solution, cells)
    }

    fn with_random_digit(&mut self, mut position: Position) -> Position {
        let choice: Option<Candidate> = self.rng.choice(position.live());
        choice
            .into_iter()
            .for_each(|candidate| position.place(candidate));
        position
    }

    fn orbit_in(&mut self, cells: CellSet) -> CellSet {
        self.rng
            .choice(cells)
            .map_or(CellSet::EMPTY, |cell| self.layout.orbit(cell))
    }
}

fn any_solution(position: &Position) -> Option<Solution> {
    match position.solutions() {
        Solutions::None => None,
        Solutions::One(solution) | Solutions::Several(solution) => Some(solution),
    }
}

fn puzzle(solution: &Solution, cells: CellSet) -> Position {
    let values = std::array::from_fn(|index| {
        Some(Cell::from_index(index))
            .filter(|&cell| cells.contains(cell))
            .map(|cell| solution.digit(cell))
    });
    Position::new(&values, cells, CandidateSet::EMPTY).expect("part of a solution breaks no rule")
}

fn is_proper(solution: &Solution, cells: CellSet) -> bool {
    matches!(puzzle(solution, cells).solutions(), Solutions::One(_))
}
