//! The ratings, each of which is the least length at which some rules solve the puzzle.
//!
//! To **settle** a board is to apply rules until nothing changes. Singles are always among them. Under
//! **trial and error**, a candidate is placed on a copy, and is removed if settling the copy empties a
//! variable.
//!
//! Settling is monotone, except with whips: a board with fewer candidates settles to one that has no
//! more. So the order of the work does not matter, and much of it can be spared:
//!
//! - The digits of the solution never lead to a contradiction. A rating is a measure and no technique,
//!   so it may know them.
//! - If a trial ends without a contradiction, then so would the trial of each digit that it placed.
//! - A trial that is made again can go on from where it ended.

use krakoku_grid::{
    Budget, Candidate, CandidateSet, Element, Position, Screen, Solutions, Stoppable,
};

use crate::board::{Board, Empty};
use crate::search::{Kind, Search};

/// One of Berthier's ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// The least length of whips that solves the puzzle.
    W,
    /// The least length of braids that solves it.
    B,
    /// The least length of braids that solves it inside one level of trial and error.
    BxB,
    /// The same inside two levels.
    BxBB,
}

/// Whips may fail on a puzzle that braids solve, so their search must end somewhere. The hardest
/// puzzles that they are known to solve take about 30.
const LONGEST_WHIP: usize = 40;

/// The rating of a position that has one solution. It is 0 if singles are enough in place of the
/// chains, and `None` if chains of no length are.
pub fn rate(position: &Position, scale: Scale, budget: &Budget) -> Stoppable<Option<u32>> {
    let _span = tracing::info_span!("berthier", kind = ?scale).entered();
    let (trials, kind, longest) = match scale {
        Scale::W => (0, Kind::Whip, LONGEST_WHIP),
        Scale::B => (0, Kind::Braid, ANY_LENGTH),
        Scale::BxB => (1, Kind::Braid, ANY_LENGTH),
        Scale::BxBB => (2, Kind::Braid, ANY_LENGTH),
    };
    let Some((mut board, solution)) = start(position) else {
        return Stoppable::Continue(None);
    };
    let mut settler = Settler::new(kind, budget);
    let depth = settler.depth(board.clone(), solution, trials + 1)?;
    if depth.is_none_or(|depth| depth <= trials) {
        return Stoppable::Continue(depth.map(|_| 0));
    }
    let mut ended = Trials::default();
    for length in 1..=longest {
        let _ = settler.settle(&mut board, Rules { trials, length }, solution, &mut ended)?;
        if board.is_solved() {
            return Stoppable::Continue(Some(length as u32));
        }
    }
    Stoppable::Continue(None)
}

/// How many levels of trial and error singles need to solve a position that has one solution.
pub fn depth(position: &Position, budget: &Budget) -> Stoppable<Option<u32>> {
    let Some((board, solution)) = start(position) else {
        return Stoppable::Continue(None);
    };
    let depth = Settler::new(Kind::Braid, budget).depth(board, solution, usize::MAX)?;
    Stoppable::Continue(depth.map(|depth| depth as u32))
}

/// The position after its singles, and its one solution.
fn start(position: &Position) -> Option<(Board, CandidateSet)> {
    let Solutions::One(solution) = position.solutions() else {
        return None;
    };
    Some((Board::settled(position).ok()?, solution.candidates()))
}

/// Braids of any length are one level of trial and error with singles.
const ANY_LENGTH: usize = usize::MAX;

/// Chains of at most a length, inside so many levels of trial and error.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Rules {
    trials: usize,
    length: usize,
}

/// For each candidate whose trial has ended without a contradiction: where, and under which rules.
#[derive(Default)]
struct Trials(Vec<Option<Box<(Board, Rules)>>>);

/// Whether a board has settled, or has come to a contradiction.
type Settled = Result<(), Empty>;

/// Passes a contradiction on, as `?` passes a stop on.
macro_rules! or_fail {
    ($settled:expr) => {
        if let Err(empty) = $settled {
            return Stoppable::Continue(Err(empty));
        }
    };
}

struct Settler<'a> {
    kind: Kind,
    budget: &'a Budget,
    screen: Screen,
    search: Search<'a>,
}

impl<'a> Settler<'a> {
    fn new(kind: Kind, budget: &'a Budget) -> Self {
        Self {
            kind,
            budget,
            screen: Screen::default(),
            search: Search::new(budget),
        }
    }

    /// The depth of trial and error, if that is no more than `most`.
    fn depth(
        &mut self,
        mut board: Board,
        solution: CandidateSet,
        most: usize,
    ) -> Stoppable<Option<usize>> {
        let mut depth = 0;
        while !board.is_solved() {
            if depth == most {
                return Stoppable::Continue(None);
            }
            let rules = Rules {
                trials: depth,
                length: ANY_LENGTH,
            };
            let _ = self.settle(&mut board, rules, solution, &mut Trials::default())?;
            depth += 1;
        }
        Stoppable::Continue(Some(depth))
    }

    /// The `safe` candidates are known to lead to no contradiction.
    fn settle(
        &mut self,
        board: &mut Board,
        rules: Rules,
        safe: CandidateSet,
        ended: &mut Trials,
    ) -> Stoppable<Settled> {
        let Some(trials) = rules.trials.checked_sub(1) else {
            return self.settle_by_chains(board, rules.length, safe);
        };
        let inner = Rules { trials, ..rules };
        ended.0.resize(Candidate::COUNT, None);
        // The cheaper rules come first.
        or_fail!(self.settle(board, inner, safe, &mut Trials::default())?);
        loop {
            let before = board.marks();
            let mut untried = board.live() - safe;
            while let Some(candidate) = untried.first() {
                let last_time = &mut ended.0[candidate.index()];
                if let Some(placed) = self.try_out(board, candidate, inner, last_time)? {
                    untried -= placed;
                    continue;
                }
                or_fail!(board.remove(CandidateSet::of(candidate)));
                or_fail!(self.settle_by_chains(board, rules.length, safe)?);
                untried &= board.live();
            }
            if board.marks() == before {
                return Stoppable::Continue(Ok(()));
            }
        }
    }

    /// What the trial of a candidate places, or `None` if it ends in a contradiction.
    fn try_out(
        &mut self,
        board: &Board,
        candidate: Candidate,
        rules: Rules,
        last_time: &mut Option<Box<(Board, Rules)>>,
    ) -> Stoppable<Option<CandidateSet>> {
        let is_first_time = last_time.is_none();
        let (trial, old_rules) =
            &mut **last_time.get_or_insert_with(|| Box::new((board.clone(), rules)));
        let lost = trial.marks() - board.marks();
        let is_changed = is_first_time || !lost.is_empty() || *old_rules != rules;
        let is_possible = if is_first_time {
            trial.place(candidate).is_ok()
        } else {
            lost.iter().all(|it| trial.is_live(it)) && trial.remove(lost).is_ok()
        };
        *old_rules = rules;
        let fails = !is_possible
            || (is_changed
                && self
                    .settle(trial, rules, CandidateSet::EMPTY, &mut Trials::default())?
                    .is_err());
        Stoppable::Continue((!fails).then(|| trial.marks() - trial.live()))
    }

    fn settle_by_chains(
        &mut self,
        board: &mut Board,
        length: usize,
        safe: CandidateSet,
    ) -> Stoppable<Settled> {
        loop {
            or_fail!(board.place_singles());
            self.budget.check()?;
            let before = board.marks();
            let suspects = board.suspects(&mut self.screen, before - safe, length);
            if length == 1 || length == ANY_LENGTH {
                // For these two lengths the screen is exact.
                or_fail!(board.remove(suspects));
            } else {
                or_fail!(self.remove_refuted(board, suspects, length)?);
            }
            if board.marks() == before {
                return Stoppable::Continue(Ok(()));
            }
        }
    }

    /// Removes the suspects that have a chain. To show that one has none takes longest, so that waits
    /// until no braid is found at once.
    fn remove_refuted(
        &mut self,
        board: &mut Board,
        suspects: CandidateSet,
        length: usize,
    ) -> Stoppable<Settled> {
        let before = board.marks();
        for is_thorough in [false, true] {
            for target in suspects {
                let is_refuted = board.is_live(target)
                    && match is_thorough {
                        true => self.search.refutes(board, target, self.kind, length)?,
                        false => {
                            self.kind == Kind::Braid
                                && self.search.refutes_at_once(board, target, length)
                        }
                    };
                if is_refuted {
                    or_fail!(board.remove(CandidateSet::of(target)));
                    or_fail!(board.place_singles());
                }
            }
            if board.marks() != before {
                break;
            }
        }
        Stoppable::Continue(Ok(()))
    }
}
