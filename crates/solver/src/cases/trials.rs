//! The trials of one position with one solver. It runs none whose result follows from another's.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use krakoku_chains::Workers;
use krakoku_grid::{Budget, CandidateSet, Deduction, Position, Stoppable};

use super::trial::{Trial, after_singles};
use crate::Solver;
use crate::search::Pool;

pub(super) struct Trials<'a> {
    position: &'a Position,
    solver: &'a Solver,
    budget: &'a Budget,
    /// Each way that has been tried. Several splits can have a way in common.
    by_way: BTreeMap<CandidateSet, Trial>,
    /// The same, by where the singles lead. Ways that force each other need only one trial.
    by_start: HashMap<Position, Trial>,
    /// The candidates that follow from some way that does not fail. They cannot fail either.
    standing: CandidateSet,
}

impl<'a> Trials<'a> {
    pub(super) fn new(position: &'a Position, solver: &'a Solver, budget: &'a Budget) -> Self {
        Self {
            position,
            solver,
            budget,
            by_way: BTreeMap::new(),
            by_start: HashMap::new(),
            standing: CandidateSet::EMPTY,
        }
    }

    /// Tries side by side those of the ways of which it is not known yet whether they fail.
    pub(super) fn try_all(&mut self, ways: impl Iterator<Item = CandidateSet>) -> Stoppable {
        let stands = |way: &CandidateSet| way.single().is_some_and(|it| self.standing.contains(it));
        let new =
            BTreeSet::from_iter(ways.filter(|way| !self.by_way.contains_key(way) && !stands(way)));
        let starts = Vec::from_iter(
            new.iter()
                .map(|&way| after_singles(self.position.assuming(way))),
        );
        let mut untried = Vec::new();
        for start in &starts {
            if !self.by_start.contains_key(start) && !untried.contains(start) {
                untried.push(*start);
            }
        }

        let _span = tracing::debug_span!("trials", ways = untried.len()).entered();
        let trials = Pool.map(&untried, |start| {
            Trial::run(self.solver, start, self.budget)
        });
        for (start, trial) in untried.into_iter().zip(trials) {
            let trial = trial?;
            if !trial.fails {
                self.standing |= trial.placed;
            }
            self.by_start.insert(start, trial);
        }
        let trials = starts.iter().map(|start| self.by_start[start]);
        self.by_way.extend(new.into_iter().zip(trials));
        Stoppable::Continue(())
    }

    /// A way's trial. Of the ways that it was asked to try, only some that stand have none.
    pub(super) fn of(&self, way: CandidateSet) -> Option<Trial> {
        self.by_way.get(&way).copied()
    }

    /// Where a conclusion leads.
    pub(super) fn after(&self, conclusion: &Deduction) -> Stoppable<Trial> {
        let mut position = *self.position;
        position.apply(conclusion);
        let start = after_singles(position);
        match self.by_start.get(&start) {
            Some(&known) => Stoppable::Continue(known),
            None => Trial::run(self.solver, &start, self.budget),
        }
    }
}
