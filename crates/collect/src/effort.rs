//! The effort of a puzzle: how much work its whole path is, where the rating says how hard its
//! worst moment is.

use krakoku_grid::{Budget, Stoppable};

use crate::outcome::completed;
use krakoku_solver::canonical;
use krakoku_solver::{FreeTechniques, State, Status};

/// The tenths in one point of a rating.
pub(crate) const TENTHS: u32 = 10;

/// The sum of the ratings of the steps other than singles, to the nearest whole number.
///
/// The path is that of the position's canonical form. The position's own path would depend on
/// how the grid is turned, since searches break ties by where things lie.
pub(crate) fn effort(state: &State, budget: &Budget) -> Stoppable<Option<u32>> {
    if state.flaw().is_some() {
        return Stoppable::Continue(None);
    }
    let start = state.solver().start(&canonical(state.position()));
    let path = completed(start.trimmed_path(budget, &mut |_| false))?;
    let steps = path.steps.iter();
    let counted = steps.filter(|step| !FreeTechniques::Singles.includes(step.technique()));
    let tenths: u32 = counted.map(|step| step.rating().tenths()).sum();
    Stoppable::Continue((path.status == Status::Solved).then_some(effort_of(tenths)))
}

/// The effort of steps whose ratings add up to so many tenths.
pub(crate) fn effort_of(tenths: u32) -> u32 {
    (tenths + TENTHS / 2) / TENTHS
}
