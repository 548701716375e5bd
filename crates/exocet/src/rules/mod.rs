//! The rules of an exocet. Each rule reads a position, and says what it
//! eliminates, from which truths, and why.

mod analysis;
mod context;
mod direct;
mod double;
mod follow;
mod mirror;
mod passes;
mod proof;
mod support;
mod template;
mod weak;

use krakoku_grid::{Position, Sink, Stoppable};

use self::context::{Proofs, RuleRunner};
pub(crate) use self::passes::{Pass, apply_once};
pub(crate) use self::template::places_by_case;
use crate::pattern::Exocet;
use crate::step::ExocetStep;

/// Whether the compatible digit check may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    /// The puzzle may have several solutions.
    Unknown,
    /// The filled cells alone have one solution.
    Assumed,
}

/// Applies every rule to these exocets of the position: juniors, then doubles, then the other
/// forms. Then come the steps that [build on](ExocetStep::after) those, and last the compatible
/// digit check.
///
/// A step lists only the eliminations that are still wanted, and only the truths that those need.
/// A weak exocet's step, or one that builds on others, may have a few truths to spare.
pub fn steps(
    position: &Position,
    exocets: &[Exocet],
    uniqueness: Uniqueness,
    sink: &mut Sink<'_, ExocetStep>,
) -> Stoppable {
    let scenarios = passes::all_scenarios(position, exocets, sink.budget())?;
    let runner = &mut RuleRunner::new(position, Proofs::Minimised, sink);
    passes::apply_without_uniqueness(runner, exocets, &scenarios)?;
    passes::apply_to_weak(runner, exocets)?;
    follow::apply(runner, exocets)?;
    if uniqueness == Uniqueness::Assumed {
        passes::apply_with_uniqueness(runner, exocets, &scenarios)?;
    }
    Stoppable::Continue(())
}
