//! The counter's two ways to branch.
//!
//! Branching on a cell with two candidates finishes any real puzzle within a few thousand dead
//! ends. A sparse grid can hide a small contradiction among countless free choices, though. So a
//! search that overruns starts again, with twice the allowance each time, and branches first where
//! it has failed most.

use std::ops::ControlFlow;

use fearless_simd::{Simd, dispatch};

use super::board::Board;
use super::lanes::{LANES, LaneSet, Lanes};
use super::solution::Solution;
use crate::candidate::Truth;
use crate::cpu;
use crate::element::Element;
use crate::position::Position;

/// The dead ends that the first search may meet.
const FIRST_ALLOWANCE: usize = 8_000;

/// The dead ends that the first restart may meet. It has fewer, since each costs it much more.
const RESTART_ALLOWANCE: usize = FIRST_ALLOWANCE / 16;

/// The binary places to which a truth's ratio of options to failures is worked out.
const RATIO_PRECISION: u32 = 40;

/// The number of solutions, up to a limit of at least one, and the first that was found. The search
/// starts on so many branches at once.
pub(super) fn count(
    position: &Position,
    limit: usize,
    first_width: usize,
) -> (usize, Option<Solution>) {
    let mut counter = Counter {
        lanes: Lanes::default(),
        limit,
        found: 0,
        first: None,
        allowance: FIRST_ALLOWANCE,
    };
    let start = Board::new(position);
    let mut outcome =
        dispatch!(cpu::level(), simd => counter.side_by_side(simd, start, first_width));
    let mut allowance = RESTART_ALLOWANCE;
    // Filled only on a restart, which few positions need.
    let mut failures = None;
    while outcome == ControlFlow::Break(Halt::Overran) {
        counter.found = 0;
        counter.allowance = allowance;
        outcome = counter.by_failures(start, failures.get_or_insert([1; Truth::COUNT]));
        allowance = allowance.saturating_mul(2);
    }
    (counter.found, counter.first)
}

#[derive(PartialEq)]
enum Halt {
    /// It has found as many solutions as were asked for.
    Limit,
    /// It has used up its allowance of dead ends.
    Overran,
}

struct Counter {
    lanes: Lanes,
    limit: usize,
    found: usize,
    first: Option<Solution>,
    /// The dead ends left before the search starts again.
    allowance: usize,
}

impl Counter {
    /// Searches depth first, on several branches at once. Each dead end opens another lane, so that
    /// a grid with many solutions is not searched sixteen times over.
    #[inline(always)]
    fn side_by_side<S: Simd>(
        &mut self,
        simd: S,
        start: Board,
        first_width: usize,
    ) -> ControlFlow<Halt> {
        let mut waiting: Vec<Board> = Vec::new();
        let mut busy: LaneSet = 1;
        self.lanes.load(0, &start);
        while busy != 0 {
            let round = self.lanes.advance(simd, busy);
            self.note_dead_ends(round.failed.count_ones() as usize)?;
            busy &= !round.failed;
            let mut settled = round.settled;
            while settled != 0 {
                let lane = settled.trailing_zeros() as usize;
                settled &= settled - 1;
                let board = self.lanes.board(lane);
                if let Some(guess) = board.guess() {
                    waiting.push(board.without(guess));
                    self.lanes.load(lane, &board.with(guess));
                } else {
                    self.note_solution(&board)?;
                    busy &= !(1 << lane);
                }
            }
            let dead_ends = FIRST_ALLOWANCE - self.allowance;
            let width = (first_width + dead_ends).min(LANES);
            while (busy.trailing_ones() as usize) < width
                && let Some(board) = waiting.pop()
            {
                let idle = busy.trailing_ones() as usize;
                self.lanes.load(idle, &board);
                busy |= 1 << idle;
            }
        }
        ControlFlow::Continue(())
    }

    /// Searches one branch at a time. `failures` has how often each truth, when branched on, led to
    /// no solution.
    fn by_failures(
        &mut self,
        board: Board,
        failures: &mut [u64; Truth::COUNT],
    ) -> ControlFlow<Halt> {
        let Some(board) = self.settle(&board) else {
            return self.note_dead_ends(1);
        };
        let marks = board.marks();
        let options = |truth: Truth| truth.candidates() & marks;
        let open = Truth::all().filter(|&truth| options(truth).len() > 1);
        let options_per_failure = |&truth: &Truth| {
            ((options(truth).len() as u64) << RATIO_PRECISION) / failures[truth.index()]
        };
        let Some(truth) = open.min_by_key(options_per_failure) else {
            return self.note_solution(&board);
        };
        let before = self.found;
        options(truth)
            .iter()
            .try_for_each(|guess| self.by_failures(board.with(guess), failures))?;
        failures[truth.index()] += u64::from(self.found == before);
        ControlFlow::Continue(())
    }

    /// The board once nothing more follows at once, or `None` on a contradiction.
    fn settle(&mut self, board: &Board) -> Option<Board> {
        self.lanes.load(0, board);
        loop {
            let round = dispatch!(cpu::level(), simd => self.lanes.advance(simd, 1));
            if round.failed | round.settled != 0 {
                return (round.failed == 0).then(|| self.lanes.board(0));
            }
        }
    }

    fn note_dead_ends(&mut self, count: usize) -> ControlFlow<Halt> {
        self.allowance = self.allowance.saturating_sub(count);
        if self.allowance == 0 {
            ControlFlow::Break(Halt::Overran)
        } else {
            ControlFlow::Continue(())
        }
    }

    fn note_solution(&mut self, board: &Board) -> ControlFlow<Halt> {
        self.found += 1;
        self.first.get_or_insert_with(|| board.solution());
        if self.found == self.limit {
            ControlFlow::Break(Halt::Limit)
        } else {
            ControlFlow::Continue(())
        }
    }
}
