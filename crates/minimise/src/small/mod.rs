//! The fast way to minimise a proof whose clauses fit in one machine word.
//!
//! It is tuned for patterns such as an exocet, in which each digit has a few houses and the digits
//! meet in a few cells. It gives up on a proof that turns out not to suit it.

mod clauses;
mod formula;
mod refute;
mod rotate;

use krakoku_grid::{Budget, Stoppable};

use self::clauses::Clauses;
use self::formula::Formula;
use self::refute::{Exit, Refuter};
use crate::problem::{DENIAL, Problem};

/// The numbers of the clauses in a minimal proof, in order. `None` if the proof has too many
/// clauses, or takes too many picks.
pub(crate) fn needed_clauses(
    problem: &Problem<'_>,
    budget: &Budget,
) -> Stoppable<Option<Vec<usize>>> {
    if problem.clause_count() > Clauses::CAPACITY {
        return Stoppable::Continue(None);
    }
    let deadly: Clauses = problem.deadly_clauses().collect();
    let mut needed: Clauses = problem.kept_clauses().collect();
    for denial in problem.denials() {
        budget.check()?;
        let formula = Formula::new(problem, denial);
        match with_needed(&formula, needed.with(DENIAL), deadly, budget)? {
            Some(more) => needed = more,
            None => return Stoppable::Continue(None),
        }
    }
    Stoppable::Continue(Some(needed.iter().collect()))
}

/// The numbers of the clauses that one refutation of each denial uses, with at least one of the
/// deadly patterns. It is `None` where [`needed_clauses`] is.
pub(crate) fn used_clauses(
    problem: &Problem<'_>,
    budget: &Budget,
) -> Stoppable<Option<Vec<usize>>> {
    if problem.clause_count() > Clauses::CAPACITY {
        return Stoppable::Continue(None);
    }
    let mut used = Clauses::EMPTY;
    for denial in problem.denials() {
        let formula = Formula::new(problem, denial);
        match Refuter::new(&formula, budget).core(formula.all()) {
            Ok(core) => used |= core,
            Err(Exit::AllMet | Exit::TooManyPicks) => return Stoppable::Continue(None),
            Err(Exit::Stopped(stop)) => return Stoppable::Break(stop),
        }
    }
    if !used.intersects(problem.deadly_clauses().collect()) {
        used |= problem.deadly_clauses().take(1).collect();
    }
    Stoppable::Continue(Some(used.iter().collect()))
}

/// The `kept` clauses, and enough others to make a contradiction, of which none can be spared.
fn with_needed(
    formula: &Formula,
    kept: Clauses,
    deadly: Clauses,
    budget: &Budget,
) -> Stoppable<Option<Clauses>> {
    let mut refuter = Refuter::new(formula, budget);
    let mut in_use = formula.all();
    let mut needed = kept & in_use;

    // Last first, so that a deadly pattern is dropped sooner than a truth.
    while let Some(clause) = (in_use - needed).last() {
        // One deadly pattern must stay: the last that is in use, or else the first of all.
        if let Some(first_deadly) = deadly.first()
            && !needed.intersects(deadly)
            && (in_use & deadly).len() <= 1
        {
            needed = needed.with((in_use & deadly).first().unwrap_or(first_deadly));
            in_use |= needed;
            continue;
        }
        match refuter.core_without(in_use, clause) {
            Ok(core) => in_use = core | needed,
            Err(Exit::AllMet) => {
                needed |= rotate::needed_clauses(formula, in_use, needed, refuter.model(), clause);
            }
            Err(Exit::TooManyPicks) => return Stoppable::Continue(None),
            Err(Exit::Stopped(stop)) => return Stoppable::Break(stop),
        }
    }
    Stoppable::Continue(Some(needed))
}
