//! Finds small nets, and trims them.

use std::cmp::Reverse;

use krakoku_grid::{Candidate, CandidateSet, Deadline, Deduction, Flow, Position, Sink, TruthSet};

use super::board::{Board, Emptied};
use super::{Argument, Net};

/// How many nested nets are compared before the smallest is offered. Each takes a thousand times as long to
/// find as a flat one.
const NESTED_BATCH: usize = 4;

/// Finds forcing nets, nested up to `most_depth` levels in all, and a level deeper only where no shallower net
/// is wanted. Flat nets come smallest first. Nested ones are sought first for the candidates from which most
/// follows, and come smallest first among each few.
pub fn forcing_nets(position: &Position, most_depth: usize, sink: &mut Sink<'_, Net>) -> Flow {
    let live = position.live();
    let mut prover = Prover {
        board: Board::new(position),
        lemmas: Vec::from_iter(live),
        deadline: sink.deadline(),
    };
    let mut victims = Vec::from_iter(live & sink.wanted());
    for depth in 1..=most_depth {
        if depth == 2 {
            victims.sort_by_cached_key(|&victim| Reverse(prover.consequences(victim)));
        }
        let (mut batch, mut found_any) = (Vec::new(), false);
        for (place, &victim) in victims.iter().enumerate() {
            batch.extend(prover.argue(victim, depth)?.map(|(argument, _)| argument));
            if place + 1 == victims.len() || depth > 1 && batch.len() == NESTED_BATCH {
                batch.sort_by_cached_key(Argument::size);
                found_any |= !batch.is_empty();
                for argument in batch.drain(..) {
                    let argument = prover.trim(argument)?;
                    let deduction = Deduction::eliminating(
                        CandidateSet::of(argument.assumption),
                        argument.truths(),
                    );
                    sink.offer(Net {
                        argument,
                        deduction,
                    })?;
                }
            }
        }
        if found_any {
            break;
        }
    }
    Flow::Continue(())
}

struct Prover {
    board: Board,
    /// The candidates that inner arguments may assume.
    lemmas: Vec<Candidate>,
    deadline: Deadline,
}

impl Prover {
    /// An argument of at most this depth against a candidate, and the earlier events that it rests on.
    fn argue(&mut self, assumption: Candidate, depth: usize) -> Flow<Option<(Argument, Vec<u16>)>> {
        let mark = self.board.mark();
        let emptied = match self.board.assume(assumption) {
            Ok(()) if depth > 1 => self.strike_out(depth - 1)?,
            outcome => outcome.err(),
        };
        let argument = emptied.map(|emptied| self.board.argument(&mark, emptied));
        self.board.undo(&mark);
        Flow::Continue(argument)
    }

    /// Refutes candidates, by the shallowest arguments that work, until a truth is empty or none is left.
    fn strike_out(&mut self, most_depth: usize) -> Flow<Option<Emptied>> {
        let mut depth = 1;
        while depth <= most_depth {
            self.deadline.check()?;
            let before = self.board.progress();
            for place in 0..self.lemmas.len() {
                let candidate = self.lemmas[place];
                if self.board.is_open(candidate)
                    && let Some(lemma) = self.argue(candidate, depth)?
                {
                    if let Err(emptied) = self.board.refute(lemma) {
                        return Flow::Continue(Some(emptied));
                    } else if depth > 1 {
                        break;
                    }
                }
            }
            depth = if self.board.progress() > before {
                1
            } else {
                depth + 1
            };
        }
        Flow::Continue(None)
    }

    fn consequences(&mut self, assumption: Candidate) -> usize {
        let mark = self.board.mark();
        let _ = self.board.assume(assumption);
        let count = self.board.progress();
        self.board.undo(&mark);
        count
    }

    /// Argues again without each inner assumption, then without each truth, wherever that is no longer.
    fn trim(&mut self, mut best: Argument) -> Flow<Argument> {
        let all_lemmas = std::mem::take(&mut self.lemmas);
        for spared in best.inner_assumptions() {
            if best.inner_assumptions().contains(spared) {
                self.retry(&mut best, |best| {
                    (best.inner_assumptions().without(spared), TruthSet::full())
                })?;
            }
        }
        for spared in best.truths() {
            if best.truths().contains(spared) {
                self.retry(&mut best, |best| {
                    (best.inner_assumptions(), best.truths().without(spared))
                })?;
            }
        }
        (self.lemmas, self.board.usable) = (all_lemmas, TruthSet::full());
        Flow::Continue(best)
    }

    fn retry(
        &mut self,
        best: &mut Argument,
        means: impl FnOnce(&Argument) -> (CandidateSet, TruthSet),
    ) -> Flow {
        let (lemmas, usable) = means(best);
        (self.lemmas, self.board.usable) = (Vec::from_iter(lemmas), usable);
        if let Some((argument, _)) = self.argue(best.assumption, best.depth())?
            && argument.size() <= best.size()
        {
            *best = argument;
        }
        Flow::Continue(())
    }
}
