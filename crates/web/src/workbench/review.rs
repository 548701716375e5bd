//! What the workbench shows of the player's board: its cells, its conflicts and its mistakes.

use krakoku_grid::{Candidate, Cell, Element, Mistake, Position, Solution, Solutions};
use krakoku_render::HintDegree;
use serde::Serialize;

use super::board::Board;

#[derive(Debug, Serialize)]
pub(super) struct Review {
    /// The cells between spaces, as a walk's boards have them.
    cells: String,
    /// The candidates that are struck out among partial notes, where no gap would show it.
    struck: Vec<&'static str>,
    /// The position as the engine reads it, unless the board breaks the rules.
    line: Option<String>,
    /// The same of the puzzle, before any move.
    puzzle: Option<String>,
    /// The rule that it breaks.
    fault: Option<String>,
    /// Why the puzzle itself is no proper Sudoku. No move then counts as a mistake.
    flaw: Option<String>,
    is_full: bool,
    /// The filled cells that see their own digit.
    conflicts: Vec<&'static str>,
    mistake: Option<FirstMistake>,
}

/// The first of the player's moves that contradicts the solution.
#[derive(Debug, Serialize)]
struct FirstMistake {
    cell: String,
    /// From the sentence that gives least away.
    clues: Vec<String>,
}

impl Review {
    /// `start` is the board as it was opened.
    pub(super) fn of(board: &Board, start: &Board) -> Self {
        let write_cell = |cell| match board.value(cell) {
            Some(_) => board.value_text(cell),
            None => String::from_iter(board.shown_notes(cell).iter().map(|it| it.to_char())),
        };
        let cells: Vec<String> = Cell::all().map(write_cell).collect();
        let is_unseen = |it: &Candidate| !board.has_complete_notes(it.cell());
        let struck = board.ruled_out().iter().filter(is_unseen);
        let is_in_conflict = |it: &Candidate| board.seen_from(it.cell()).contains(it.digit());
        let conflicts = board.digits().filter(is_in_conflict);
        let position = board.position();
        let puzzle = board.puzzle(start);
        let solution = solution(&puzzle);
        let mistake = solution.as_ref().ok();
        Self {
            cells: cells.join(" "),
            struck: struck.map(Candidate::name).collect(),
            line: position.as_ref().ok().map(Position::to_string),
            puzzle: puzzle.position().ok().as_ref().map(Position::to_string),
            fault: position.err().map(|error| error.to_string()),
            mistake: mistake.and_then(|solution| FirstMistake::of(board, solution)),
            flaw: solution.err(),
            is_full: board.values.iter().all(Option::is_some),
            conflicts: conflicts.map(Candidate::name).collect(),
        }
    }
}

impl FirstMistake {
    fn of(board: &Board, solution: &Solution) -> Option<Self> {
        let right = solution.candidates();
        let placed = board.digits().filter(|&it| !right.contains(it));
        let removed = (board.ruled_out() & right).iter().map(Mistake::Removed);
        let all = Vec::from_iter(placed.map(Mistake::Placed).chain(removed));
        let first = *all.first()?;
        let count = match all.len() {
            1 => String::from("There is a mistake."),
            count => format!("There are {count} mistakes."),
        };
        let clues = HintDegree::ALL.iter().map(|it| it.clue_to_mistake(first));
        Some(Self {
            cell: first.cell().to_string(),
            clues: [count].into_iter().chain(clues).collect(),
        })
    }
}

/// The puzzle's one solution, or a sentence that says why it has none.
fn solution(puzzle: &Board) -> Result<Solution, String> {
    let position = puzzle.position();
    let position = position.map_err(|fault| format!("The givens break the rules: {fault}."))?;
    match position.solutions() {
        Solutions::One(solution) => Ok(solution),
        Solutions::None => Err(String::from("This puzzle has no solution.")),
        Solutions::Several(_) => Err(String::from("This puzzle has several solutions.")),
    }
}

#[cfg(test)]
mod tests {
    use krakoku_grid::{Digit, DigitSet};
    use krakoku_solver::Technique;

    use super::*;
    use crate::workbench::board::tests::starting_with;

    #[test]
    fn both_cells_of_a_conflict_are_named_and_the_engine_gets_no_line() {
        let review = Review::of(&starting_with("g1.s2.s1"), &starting_with("g1"));
        assert_eq!(review.conflicts, ["1r1c1", "1r1c3"]);
        assert_eq!(review.line, None);
        assert_eq!(review.flaw.unwrap(), "This puzzle has several solutions.");
    }

    #[test]
    fn a_mistake_is_given_away_by_degrees() {
        // Golden Nugget's solution begins with 7 and 5.
        let start = Board::from(&Technique::Exocet.example());
        let mut board = start.clone();
        board.values[0] = Digit::new(2);
        board.notes[1] = DigitSet::EMPTY;
        board.struck[1] = DigitSet::full();
        assert_eq!(
            Review::of(&board, &start).mistake.unwrap().clues,
            [
                "There are 2 mistakes.",
                "There is a mistake in box 1.",
                "There is a mistake in r1c1.",
                "Mistake: the 2 placed in r1c1 is wrong."
            ]
        );
    }
}
