//! Refutes one candidate by a net, and trims that net.

use krakoku_grid::{Budget, Candidate, CandidateSet, Position, Stoppable, TruthSet};

use super::argument::Argument;
use super::board::{Board, Emptied, Refutation};
use super::derived::DerivedTable;

/// The depth of an argument that has no inner one.
pub const FLAT: usize = 1;

pub(super) struct Prover<'a> {
    board: Board<'a>,
    /// The candidates that inner arguments may assume.
    assumable: Vec<Candidate>,
    budget: Budget,
}

impl<'a> Prover<'a> {
    pub(super) fn new(position: &Position, derived: &'a DerivedTable<'a>, budget: Budget) -> Self {
        Self {
            board: Board::new(position, derived),
            assumable: Vec::from_iter(position.live()),
            budget,
        }
    }

    /// An argument of at most this depth against a live candidate, if there is one.
    pub(super) fn argument_against(
        &mut self,
        victim: Candidate,
        depth: usize,
    ) -> Stoppable<Option<Argument>> {
        self.budget.check()?;
        let refutation = self.refute(victim, depth)?;
        Stoppable::Continue(refutation.map(|refutation| refutation.argument))
    }

    /// The size of the flat argument against a live candidate, if there is one.
    pub(super) fn size_against(&mut self, victim: Candidate) -> Option<usize> {
        let checkpoint = self.board.checkpoint();
        let emptied = self.board.assume(victim).err();
        let size = emptied.map(|emptied| self.board.size_of_refutation(&checkpoint, emptied));
        self.board.go_back(&checkpoint);
        size
    }

    /// How much follows from a candidate without any inner argument.
    pub(super) fn consequences(&mut self, assumption: Candidate) -> usize {
        let checkpoint = self.board.checkpoint();
        // What followed counts, whether or not it ended in a contradiction.
        let _ = self.board.assume(assumption);
        let count = self.board.progress();
        self.board.go_back(&checkpoint);
        count
    }

    /// Makes an argument smaller. It tries to do without each inner assumption in turn, and then
    /// without each cell and house. It keeps every result that is no larger.
    pub(super) fn trim(&mut self, mut best: Argument) -> Stoppable<Argument> {
        let all_assumable = std::mem::take(&mut self.assumable);
        for spared in best.inner_assumptions() {
            let assumptions = best.inner_assumptions();
            if assumptions.contains(spared) {
                self.retry(&mut best, assumptions.without(spared), TruthSet::full())?;
            }
        }
        for spared in best.named_truths() {
            let rules = best.named_truths();
            if rules.contains(spared) {
                let assumptions = best.inner_assumptions();
                self.retry(&mut best, assumptions, rules.without(spared))?;
            }
        }
        self.assumable = all_assumable;
        self.board.usable = TruthSet::full();
        Stoppable::Continue(best)
    }

    /// Argues again with only these inner assumptions and these truths. The result replaces `best`
    /// if it is no larger.
    fn retry(
        &mut self,
        best: &mut Argument,
        assumable: CandidateSet,
        usable: TruthSet,
    ) -> Stoppable {
        self.assumable = Vec::from_iter(assumable);
        self.board.usable = usable;
        if let Some(argument) = self.argument_against(best.assumption, best.depth())?
            && argument.size() <= best.size()
        {
            *best = argument;
        }
        Stoppable::Continue(())
    }

    /// Refutes an open candidate under the assumptions so far, by an argument of at most this
    /// depth. The board is left as it was, unless the budget runs out.
    fn refute(&mut self, assumption: Candidate, depth: usize) -> Stoppable<Option<Refutation>> {
        let checkpoint = self.board.checkpoint();
        let emptied = match self.board.assume(assumption) {
            Err(emptied) => Some(emptied),
            Ok(()) if depth > FLAT => self.apply_inner_arguments(depth - 1)?,
            Ok(()) => None,
        };
        let refutation = emptied.map(|emptied| self.board.refutation(&checkpoint, emptied));
        self.board.go_back(&checkpoint);
        Stoppable::Continue(refutation)
    }

    /// Removes candidates by inner arguments, until a truth is empty or nothing more can be
    /// removed. A deeper argument is tried only when no shallower one works.
    fn apply_inner_arguments(&mut self, most_depth: usize) -> Stoppable<Option<Emptied>> {
        let mut depth = FLAT;
        while depth <= most_depth {
            let before = self.board.progress();
            if let Some(emptied) = self.sweep(depth)? {
                return Stoppable::Continue(Some(emptied));
            }
            let has_removed_any = self.board.progress() > before;
            depth = if has_removed_any { FLAT } else { depth + 1 };
        }
        Stoppable::Continue(None)
    }

    /// Tries an argument of this depth against each candidate. Nested arguments are slow, so it
    /// stops after the first of those that works, and lets flat ones go on from there.
    fn sweep(&mut self, depth: usize) -> Stoppable<Option<Emptied>> {
        // A sweep of flat arguments takes milliseconds. A deeper one is made of such sweeps.
        self.budget.check()?;
        for index in 0..self.assumable.len() {
            let candidate = self.assumable[index];
            if self.board.is_open(candidate)
                && let Some(refutation) = self.refute(candidate, depth)?
            {
                if let Err(emptied) = self.board.apply(refutation) {
                    return Stoppable::Continue(Some(emptied));
                }
                if depth > FLAT {
                    break;
                }
            }
        }
        Stoppable::Continue(None)
    }
}
