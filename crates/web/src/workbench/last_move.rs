//! The player's last move. The workbench stores boards and not moves, so this compares boards.

use krakoku_grid::{CandidateSet, Element};
use krakoku_solver::Move;
use serde::Serialize;

use super::board::Board;

#[derive(Debug, PartialEq, Serialize)]
pub(super) struct LastMove {
    /// Its cell, or one of them if it changed several at once, as a step can.
    cell: String,
    /// Such as `r5c6=7` or `r5c6<>7`, unless it changed several.
    claim: Option<String>,
    /// The board without it.
    before: String,
}

impl LastMove {
    /// The digits that `board` has placed since `earlier`, or else the candidates that it has struck
    /// out. Notes claim nothing, and a digit that has been erased again is no longer claimed.
    pub(super) fn since(earlier: &Board, board: &Board) -> Option<Self> {
        let is_new =
            |cell| !board.givens.contains(cell) && board.value(cell) != earlier.value(cell);
        let placed: CandidateSet = board.digits().filter(|it| is_new(it.cell())).collect();
        let ruled_out = board.ruled_out();
        let struck = ruled_out.filter(|it| !earlier.struck[it.cell().index()].contains(it.digit()));
        let made = match placed.first() {
            Some(digit) => Move::Place(digit),
            None => Move::Eliminate(struck.first()?),
        };

        let (digit, cell) = (made.candidate().digit(), made.candidate().cell());
        let mut before = board.clone();
        match made {
            Move::Place(_) => before.values[cell.index()] = None,
            Move::Eliminate(_) => before.struck[cell.index()].remove(digit),
        }
        Some(Self {
            cell: cell.to_string(),
            claim: (placed.len() + struck.len() == 1).then(|| made.to_string()),
            before: before.to_string(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::workbench::board::tests::starting_with;

    fn last_move(earlier: &str, now: &str) -> Option<LastMove> {
        LastMove::since(&starting_with(earlier), &starting_with(now))
    }

    #[test]
    fn a_digit_that_replaces_another_is_judged_without_either() {
        let expected = LastMove {
            cell: "r1c2".into(),
            claim: Some("r1c2=3".into()),
            before: starting_with("g1.-").to_string(),
        };
        assert_eq!(last_move("g1.s2-", "g1.s3-"), Some(expected));
    }

    #[test]
    fn only_one_digit_or_one_struck_candidate_is_a_claim() {
        let claim = |earlier, now| last_move(earlier, now).map(|it| it.claim);
        assert_eq!(claim("-4", "-47"), Some(Some("r1c1<>7".into())));
        assert_eq!(claim("-", "-47"), Some(None));
        assert_eq!(claim("12", "1"), None, "partial notes claim nothing");
        assert_eq!(claim("s2-4", "-4"), None, "nor does erasing");
    }
}
