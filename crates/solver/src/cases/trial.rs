//! Follows an assumption quickly, to learn whether it fails and roughly at what cost.

use krakoku_basics::Singles;
use krakoku_grid::{Budget, CandidateSet, Deduction, Pattern, Position, Query, Stoppable};

use crate::finders::finder;
use crate::search::Pass;
use crate::searcher::Searcher;
use crate::{Solver, State};

// These estimates only rank the splits. Halving or doubling one changes a path's size by a few percent.
const TRUTHS_PER_ROUND: usize = 10;
const TRUTHS_OF_AN_EVERYDAY_PUZZLE: usize = 40;
/// About so many candidates are left where an everyday puzzle gets hard.
const EVERYDAY_CANDIDATES: usize = 140;
/// What each further candidate adds to a path.
const TRUTHS_PER_CANDIDATE: usize = 4;

/// Where an assumption leads.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    /// Whether it leaves a cell or a house without a candidate.
    pub(super) fails: bool,
    /// The digits of the cells that are filled at its end.
    pub(super) placed: CandidateSet,
    /// How often it needs a technique beyond the basics. Each time it takes all that technique's steps.
    hard_rounds: usize,
    candidates_left: usize,
}

impl Trial {
    /// Follows a position in which the singles have been placed.
    pub(super) fn run(solver: &Solver, start: &Position, budget: &Budget) -> Stoppable<Self> {
        let mut state = solver.start(start).scratch_copy(solver);
        let mut hard_rounds = 0;
        let fails = loop {
            if !state.position().empty_truths().is_empty() {
                break true;
            }
            let Some((pass, conclusions)) = first_conclusions(&state, budget)? else {
                break false;
            };
            hard_rounds += usize::from(!pass.technique().is_basic());
            state.change(|position| {
                position.apply(&conclusions);
                Singles::ALL.place_all(position);
            });
        };
        let end = state.position();
        Stoppable::Continue(Self {
            fails,
            placed: end.marks_in(end.filled()),
            hard_rounds,
            candidates_left: end.live().len(),
        })
    }

    /// About how many truths the story of its failure would have. That needs half of its singles.
    /// `start` is the position with the assumption.
    pub(super) fn size(self, start: &Position) -> usize {
        (self.placed.len() - start.filled().len()) / 2 + self.hard_rounds * TRUTHS_PER_ROUND
    }

    /// About how many truths the hard steps of a path from its start would have.
    pub(super) fn size_of_path(self) -> usize {
        let so_far = self.hard_rounds * TRUTHS_PER_ROUND;
        if self.candidates_left == 0 {
            return so_far;
        }
        let excess = self.candidates_left.saturating_sub(EVERYDAY_CANDIDATES);
        so_far + TRUTHS_OF_AN_EVERYDAY_PUZZLE + excess * TRUTHS_PER_CANDIDATE
    }
}

/// The position with all its singles placed, or as many as it takes to fail.
pub(super) fn after_singles(mut position: Position) -> Position {
    Singles::ALL.place_all(&mut position);
    position
}

/// How many candidates the singles leave in a position. If they show that it fails, that is none.
pub(super) fn candidates_after_singles(position: Position) -> usize {
    let position = after_singles(position);
    if position.empty_truths().is_empty() {
        position.live().len()
    } else {
        0
    }
}

/// The first pass that concludes anything, with all that it concludes.
fn first_conclusions<'a>(
    state: &'a State,
    budget: &Budget,
) -> Stoppable<Option<(&'a Pass, Deduction)>> {
    if state.position().is_solved() {
        return Stoppable::Continue(None);
    }
    let searcher = state.searcher(budget);
    budget.check()?;
    let passes = state.solver().next_step_passes().iter();
    for pass in passes.filter(|pass| !pass.is_for_singles()) {
        let all = conclusions(&searcher, pass)?;
        if !(all.eliminations | all.placements).is_empty() {
            return Stoppable::Continue(Some((pass, all)));
        }
    }
    Stoppable::Continue(None)
}

fn conclusions(searcher: &Searcher<'_>, pass: &Pass) -> Stoppable<Deduction> {
    let analysis = &searcher.analysis;
    let mut all = Deduction::default();
    if let Some(graph_of) = finder(pass.technique()).aic_graph {
        if let Some(reach) = analysis.reach(graph_of(pass.plainest_tier()))? {
            all.eliminations = reach.aic_victims(analysis.options().max_chain);
        }
        return Stoppable::Continue(all);
    }
    let mut query = Query::new().within(analysis.budget().clone());
    searcher.run(pass, &mut query, &mut |step| {
        all.eliminations |= step.deduction().eliminations;
        all.placements |= step.deduction().placements;
        Stoppable::Continue(())
    })?;
    Stoppable::Continue(all)
}
