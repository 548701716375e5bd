//! Minimises a proof of any size and shape.
//!
//! The search starts from the denial, and always goes on with the clause that has the fewest
//! candidates left. So it follows a chain or a net link by link, however long that is.

use std::collections::BTreeSet;

use krakoku_grid::{Budget, CandidateSet, Stoppable};

use crate::problem::{DENIAL, Denial, Problem};

/// Clauses, by their numbers.
type Clauses = BTreeSet<usize>;

/// The numbers of the clauses in a minimal proof, in order.
pub(crate) fn needed_clauses(problem: &Problem<'_>, budget: &Budget) -> Stoppable<Vec<usize>> {
    let mut needed: Clauses = problem.kept_clauses().collect();
    for denial in problem.denials() {
        add_needed(problem, denial, &mut needed, budget)?;
    }
    Stoppable::Continue(needed.into_iter().collect())
}

/// Adds enough clauses to refute the denial, and none that can be spared.
fn add_needed(
    problem: &Problem<'_>,
    denial: Denial,
    needed: &mut Clauses,
    budget: &Budget,
) -> Stoppable {
    let refuter = Refuter::new(problem, denial, budget);
    let deadly = problem.deadly_clauses();
    let mut undecided: Clauses = (0..problem.clause_count()).collect();
    undecided.retain(|clause| *clause != DENIAL && !needed.contains(clause));

    // Last first, so that a deadly pattern is dropped sooner than a truth.
    while let Some(clause) = undecided.pop_last() {
        let others: Vec<usize> = needed.union(&undecided).copied().collect();
        let is_last_deadly =
            deadly.contains(&clause) && !others.iter().any(|other| deadly.contains(other));
        if is_last_deadly {
            needed.insert(clause);
            continue;
        }
        let Some(mut core) = refuter.core(&others)? else {
            needed.insert(clause);
            continue;
        };
        // One deadly pattern must stay, even if the core has none.
        if !core.union(needed).any(|used| deadly.contains(used)) {
            core.extend(undecided.range(deadly.clone()).next());
        }
        undecided.retain(|other| core.contains(other));
    }
    Stoppable::Continue(())
}

/// Why no picks can be found.
struct Failure {
    /// The clauses that cannot be met together.
    core: Clauses,
    /// The earlier picks that stand in their way.
    blamed: CandidateSet,
}

struct Refuter<'a> {
    denial: Denial,
    /// The candidates of each clause.
    clauses: Vec<CandidateSet>,
    budget: &'a Budget,
}

impl<'a> Refuter<'a> {
    fn new(problem: &Problem<'_>, denial: Denial, budget: &'a Budget) -> Self {
        let mut marks = problem.position.marks();
        let mut clauses = vec![CandidateSet::EMPTY];
        match denial {
            Denial::TakesOneOf(eliminations) => clauses[DENIAL] = eliminations,
            Denial::Lacks(placement) => marks.remove(placement),
        }
        let truths = problem.truths().map(|(_, truth)| truth.candidates());
        for candidates in truths.chain(problem.guardians()) {
            clauses.push(candidates & marks);
        }
        Self {
            denial,
            clauses,
            budget,
        }
    }

    /// Some of these clauses that refute the denial, or `None` if all of them together do not.
    fn core(&self, clauses: &[usize]) -> Stoppable<Option<Clauses>> {
        let nothing = CandidateSet::EMPTY;
        let failure = match self.denial {
            Denial::TakesOneOf(_) => self.try_each_pick(DENIAL, clauses, nothing, nothing)?,
            Denial::Lacks(_) => self.refute(clauses, nothing, nothing)?,
        };
        Stoppable::Continue(failure.map(|failure| failure.core))
    }

    /// Why the `unmet` clauses cannot all be met, or `None` if they can. The `barred` candidates
    /// are those that conflict with the `picks` so far.
    fn refute(
        &self,
        unmet: &[usize],
        picks: CandidateSet,
        barred: CandidateSet,
    ) -> Stoppable<Option<Failure>> {
        let choices = |clause: &&usize| (self.clauses[**clause] - barred).len();
        match unmet.iter().min_by_key(choices) {
            Some(&tightest) => self.try_each_pick(tightest, unmet, picks, barred),
            None => Stoppable::Continue(None),
        }
    }

    /// As [`refute`](Self::refute), starting with one clause.
    fn try_each_pick(
        &self,
        clause: usize,
        unmet: &[usize],
        picks: CandidateSet,
        barred: CandidateSet,
    ) -> Stoppable<Option<Failure>> {
        self.budget.check()?;
        let mut failure = Failure {
            core: Clauses::from([clause]),
            blamed: CandidateSet::EMPTY,
        };
        for pick in self.clauses[clause] - barred {
            let mut rest = unmet.to_vec();
            rest.retain(|&other| !self.clauses[other].contains(pick));
            let Some(mut below) =
                self.refute(&rest, picks.with(pick), barred | pick.conflicts())?
            else {
                return Stoppable::Continue(None);
            };
            // If the pick had no part in the failure, any other would fail in the same way.
            if !below.blamed.contains(pick) {
                return Stoppable::Continue(Some(below));
            }
            failure.core.append(&mut below.core);
            failure.blamed |= below.blamed.without(pick);
        }
        for lost in self.clauses[clause] & barred {
            failure.blamed.extend((lost.conflicts() & picks).first());
        }
        Stoppable::Continue(Some(failure))
    }
}
