//! The steps that a short path may use: the plainest kinds that finish the puzzle.

use krakoku_chains::Links;
use krakoku_grid::{Budget, Pattern, Stoppable};
use krakoku_step::{Status, Step, Technique};

use crate::trim::trim;
use crate::{Options, Solver, State};

/// The most branches of a kraken that the forums post.
const MOST_BRANCHES: usize = 4;

/// Some kinds of step. The later repertoire includes the earlier.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Repertoire {
    /// Small patterns, chains, almost locked sets, and small krakens.
    Everyday,
    /// Also krakens with any number of branches.
    LargeKrakens,
}

impl Repertoire {
    const ALL: [Self; 2] = [Self::Everyday, Self::LargeKrakens];

    /// The part of these options that it has. Where they allow almost locked sets, it has almost
    /// hidden ones too.
    fn within(self, options: &Options) -> Options {
        let mut options = options.clone();
        options.techniques.retain(|&it| is_posted(it));
        if options.links == Links::Als {
            options.links = Links::Ahs;
        }
        if self == Self::Everyday {
            options.max_branches = MOST_BRANCHES;
        }
        options
    }
}

/// Whether the forums post its steps for everyday puzzles.
pub(super) fn is_posted(technique: Technique) -> bool {
    match technique {
        Technique::Fireworks => false,
        Technique::KrakenFish | Technique::ForcingChain => true,
        _ => technique <= Technique::DeathBlossom,
    }
}

/// Whether every repertoire has the step. A kraken fish is not counted, whatever its size.
fn is_everyday(step: &Step) -> bool {
    is_posted(step.technique())
        && step.technique() != Technique::KrakenFish
        && step.sources().is_empty()
        && step.chains().len() <= MOST_BRANCHES
}

/// The solver of the first repertoire that finishes the puzzle, if one does, with a path of its
/// steps. That begins as the `simplest` path does.
pub(super) fn plainest_solver(
    start: &State,
    simplest: &[Step],
    budget: &Budget,
) -> Stoppable<Option<(Solver, Vec<Step>)>> {
    let mut steps = Vec::from_iter(simplest.iter().take_while(|it| is_everyday(it)).cloned());
    let mut position = *start.position();
    for step in &steps {
        position.apply(step.deduction());
    }
    for repertoire in Repertoire::ALL {
        let solver = Solver::new(repertoire.within(start.solver().options()));
        let mut state = start.with_solver(&solver);
        state.change(|own| *own = position);
        let path = state.untrimmed_path(budget, &mut |_| false, &|_| true);
        budget.check()?;
        position = path.end_position.unwrap_or(position);
        steps.extend(path.steps);
        if path.status == Status::Solved {
            let steps = trim(start.position(), steps, solver.options());
            return Stoppable::Continue(Some((solver, steps)));
        }
    }
    Stoppable::Continue(None)
}

/// A path that splits into cases as soon as chains and the great patterns run out. Where a split is
/// needed anyway, that is mostly shorter than first to take all that krakens and overlays give.
pub(super) fn path_with_early_splits(
    start: &State,
    budget: &Budget,
) -> Stoppable<Option<Vec<Step>>> {
    let comes_first = |technique: Technique| {
        use Technique::{Aic, Cases, Exocet, Msls, SkLoop, Tridagon};
        technique <= Aic || matches!(technique, Tridagon | SkLoop | Exocet | Msls | Cases)
    };
    let mut options = start.solver().options().clone();
    options.techniques.sort_by_key(|&it| !comes_first(it));
    // An exocet's rule from uniqueness takes longer to tell than the cases that it saves.
    options.uniqueness = false;
    let state = start.with_solver(&Solver::new(options));
    let path = state.trimmed_path(budget, &mut |_| false);
    budget.check()?;
    Stoppable::Continue((path.status == Status::Solved).then_some(path.steps))
}
