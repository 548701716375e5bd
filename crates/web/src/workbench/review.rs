//! What the workbench shows of the player's board: its cells, its conflicts and its mistakes.

use krakoku_grid::{Candidate, Cell, Element, Mistake, Position, Solution, Solutions};
use serde::Serialize;

use super::board::Board;

#[derive(Debug, Serialize)]
pub(super) struct Review {
    /// The cells between spaces, as a walk's boards have them.
    cells: String,
    /// The position as the engine reads it, unless the board breaks the rules.
    line: Option<String>,
    /// The rule that it breaks.
    fault: Option<String>,
    is_solved: bool,
    is_empty: bool,
    /// The filled cells that see their own digit.
    conflicts: Vec<&'static str>,
    mistakes: Option<Mistakes>,
}

/// The player's moves that contradict the solution of the givens.
#[derive(Debug, Default, Serialize)]
struct Mistakes {
    /// Digits that were placed and are wrong.
    placed: Vec<&'static str>,
    /// Candidates that were struck out and are right.
    removed: Vec<&'static str>,
    /// Whether the givens have one solution. If not, no move counts as a mistake.
    is_proper: bool,
    words: String,
}

impl Review {
    pub(super) fn of(board: &Board, seeks_mistakes: bool) -> Self {
        let write_cell = |cell| match board.value(cell) {
            Some(_) => board.value_text(cell),
            None => String::from_iter(board.shown_notes(cell).iter().map(|it| it.to_char())),
        };
        let cells: Vec<String> = Cell::all().map(write_cell).collect();
        let is_in_conflict = |it: &Candidate| board.seen_from(it.cell()).contains(it.digit());
        let conflicts = digits(board).filter(is_in_conflict);
        let position = board.position();
        Self {
            cells: cells.join(" "),
            line: position.as_ref().ok().map(Position::to_string),
            is_solved: position.as_ref().is_ok_and(Position::is_solved),
            is_empty: *board == Board::EMPTY,
            fault: position.err().map(|error| error.to_string()),
            conflicts: conflicts.map(Candidate::name).collect(),
            mistakes: seeks_mistakes.then(|| Mistakes::of(board)),
        }
    }
}

impl Mistakes {
    fn of(board: &Board) -> Self {
        let solution = match solution(board) {
            Ok(solution) => solution.candidates(),
            Err(words) => {
                return Self {
                    words,
                    ..Self::default()
                };
            }
        };
        let placed = Vec::from_iter(digits(board).filter(|&it| !solution.contains(it)));
        let removed = board.ruled_out() & solution;
        let wrong_digits = placed.iter().copied().map(Mistake::Placed);
        let all = Vec::from_iter(wrong_digits.chain(removed.iter().map(Mistake::Removed)));
        Self {
            placed: placed.into_iter().map(Candidate::name).collect(),
            removed: removed.iter().map(Candidate::name).collect(),
            is_proper: true,
            words: match &all[..] {
                [] => String::from("No mistakes."),
                [only] => format!("Mistake: {only}."),
                [first, ..] => format!("{} mistakes. The first: {first}.", all.len()),
            },
        }
    }
}

/// The digit of each filled cell.
fn digits(board: &Board) -> impl Iterator<Item = Candidate> {
    Cell::all().filter_map(|cell| Some(Candidate::new(board.value(cell)?, cell)))
}

/// The puzzle's one solution, or a sentence that says why it has none.
///
/// A pencil-mark grid may have too few givens to settle that. Its solution is then that of the
/// board as it stands, so the board has no mistakes.
fn solution(board: &Board) -> Result<Solution, String> {
    let mut givens = Board::EMPTY;
    for cell in board.givens {
        givens.values[cell.index()] = board.value(cell);
    }
    let puzzle = givens.position();
    let puzzle = puzzle.map_err(|fault| format!("The givens break the rules: {fault}."))?;
    match puzzle.solutions() {
        Solutions::One(solution) => Ok(solution),
        Solutions::None => Err(String::from("The givens have no solution.")),
        Solutions::Several(_) => match board.position().map(|it| it.solutions()) {
            Ok(Solutions::One(solution)) => Ok(solution),
            _ => Err(String::from("The givens have several solutions.")),
        },
    }
}

#[cfg(test)]
mod tests {
    use krakoku_grid::Digit;
    use krakoku_solver::Technique;

    use super::*;
    use crate::workbench::board::tests::starting_with;

    #[test]
    fn both_cells_of_a_conflict_are_named_and_the_engine_gets_no_line() {
        let review = Review::of(&starting_with("g1.s2.s1"), true);
        assert_eq!(review.conflicts, ["1r1c1", "1r1c3"]);
        assert_eq!(review.line, None);
        assert_eq!(
            review.mistakes.unwrap().words,
            "The givens have several solutions."
        );
    }

    #[test]
    fn a_wrong_digit_and_a_right_candidate_that_was_struck_out_are_mistakes() {
        // Golden Nugget's solution begins with 7 and 5.
        let mut board = Board::from(&Technique::Exocet.example());
        board.values[0] = Digit::new(2);
        board.notes[1].remove(Digit::new(5).unwrap());
        let mistakes = Mistakes::of(&board);
        assert_eq!(mistakes.placed, ["2r1c1"]);
        assert_eq!(mistakes.removed, ["5r1c2"]);
    }
}
