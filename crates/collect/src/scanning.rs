//! Ranks the puzzles that singles solve, by how much looking they take.
//!
//! A person finds a move sooner the more moves are open, and the easier each is to see. So at each
//! point every open move adds its visibility to a sum, and the time to find one is the reciprocal
//! of that sum. The most visible move is then made.

use krakoku_grid::{Candidate, CandidateSet, Position, Query};
use krakoku_solver::basics::{Single, SingleKind, hidden_singles, naked_singles};
use krakoku_solver::{State, canonical};

/// The time to find a move of visibility 1, when no other is open.
const TIME_FOR_A_LONE_NAKED_SINGLE: f64 = 100.0;

/// Each kind is taken to be twice as easy to see as the next.
fn visibility(kind: SingleKind) -> u32 {
    match kind {
        SingleKind::FullHouse => 8,
        SingleKind::HiddenInBox => 4,
        SingleKind::HiddenInLine => 2,
        SingleKind::Naked => 1,
    }
}

/// The time to find all the moves, to the nearest whole number, if singles solve the puzzle.
///
/// Which of several equally visible moves comes first depends on how the grid is turned. So the
/// moves are those of the canonical form, and equivalent puzzles get the same.
pub(crate) fn scanning(state: &State) -> Option<u32> {
    if state.flaw().is_some() {
        return None;
    }
    let mut position = canonical(state.position());
    let mut time = 0.0;
    while !position.is_solved() {
        let (most_visible, visibility) = open_moves(&position)?;
        time += TIME_FOR_A_LONE_NAKED_SINGLE / f64::from(visibility);
        position.place(most_visible);
    }
    Some(time.round() as u32)
}

/// The most visible single, and the visibility of all together. Each counts once, by the easiest
/// way to see it.
fn open_moves(position: &Position) -> Option<(Candidate, u32)> {
    let mut singles = Query::new().every_pattern().collect(|sink| {
        hidden_singles(position, sink)?;
        naked_singles(position, sink)
    });
    singles.sort_by_key(Single::kind);
    let mut seen = CandidateSet::EMPTY;
    let mut total = 0;
    for single in &singles {
        if !seen.contains(single.candidate()) {
            seen.insert(single.candidate());
            total += visibility(single.kind());
        }
    }
    Some((singles.first()?.candidate(), total))
}

#[cfg(test)]
mod tests {
    use krakoku_grid::{Cell, CellSet};
    use krakoku_solver::{Solver, Technique};
    use krakoku_testdata::parse;

    use super::*;

    const GRID: &str =
        "751846239892371465643259871238197546974562318165438927319684752527913684486725193";

    fn scanning_without(cells: &[&str]) -> Option<u32> {
        let empty: CellSet = cells.iter().map(|&it| parse::<Cell>(it)).collect();
        scanning(&Solver::default().start(&parse::<Position>(GRID).keeping(!empty)))
    }

    #[test]
    fn a_move_takes_less_time_the_more_are_open() {
        assert_eq!(scanning_without(&[]), Some(0));
        // 100/8, and then 100/24 + 100/16 + 100/8.
        assert_eq!(scanning_without(&["r1c1"]), Some(13));
        assert_eq!(scanning_without(&["r1c1", "r5c5", "r9c9"]), Some(23));
    }

    #[test]
    fn each_single_counts_once_by_the_easiest_way_to_see_it() {
        let check = |rows: &[&str], single: &str, visibility: u32| {
            let line = String::from_iter(rows.iter().map(|row| format!("{row:.<9}")));
            let position = parse(&format!("{line:.<81}"));
            assert_eq!(open_moves(&position), Some((parse(single), visibility)));
        };
        check(&["12345678"], "9r1c9", 8);
        check(&["23", "...1", "......1"], "1r1c3", 4);
        check(&["23.456", "......1"], "1r1c3", 2);
        check(&[".234", ".56", ".78", "9"], "1r1c1", 1);
    }

    #[test]
    fn a_puzzle_that_singles_do_not_solve_has_none() {
        let start = |position| Solver::default().start(&position);
        assert_eq!(scanning(&start(Technique::KrakenFish.example())), None);
        assert_eq!(scanning(&start(Position::empty())), None);
    }
}
