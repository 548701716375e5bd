//! The steps that a short path does not count.

use krakoku_basics::Singles;
use krakoku_grid::{
    Budget, CandidateSet, Deduction, Pattern, Position, Query, Stoppable, TruthSet,
};
use krakoku_step::{FreeTechniques, Step, Technique};

use crate::{Options, Solver, State};

/// The free techniques. They take microseconds, so they need no budget.
pub(super) struct FreeSteps {
    free: FreeTechniques,
    singles: Singles,
    /// A state whose solver has only the free techniques. Its position does not matter.
    state: State,
}

impl FreeSteps {
    /// Those that are in use.
    pub(super) fn new(start: &State, free: FreeTechniques) -> Self {
        Self::within(start.solver().options().clone(), start, free)
    }

    /// All of them, whether or not they are in use.
    pub(super) fn all(start: &State, free: FreeTechniques) -> Self {
        Self::within(Options::default(), start, free)
    }

    fn within(mut options: Options, start: &State, free: FreeTechniques) -> Self {
        options
            .techniques
            .retain(|&technique| free.includes(technique));
        let singles = Singles {
            in_boxes: options.uses(Technique::HiddenSingle),
            in_lines: options.uses(Technique::HiddenSingle),
            in_cells: options.uses(Technique::NakedSingle),
        };
        Self {
            free,
            singles,
            state: start.scratch_copy(&Solver::new(options)),
        }
    }

    pub(super) fn includes(&self, technique: Technique) -> bool {
        self.free.includes(technique)
    }

    /// The steps of a path that are not free.
    pub(super) fn others<'a>(&self, path: &'a [Step]) -> impl Iterator<Item = &'a Step> {
        path.iter().filter(|step| !self.includes(step.technique()))
    }

    /// The position after a deduction, and after all the free steps that follow.
    pub(super) fn after(&self, position: &Position, deduction: &Deduction) -> Position {
        let mut after = *position;
        after.apply(deduction);
        self.take_all(&mut after);
        after
    }

    /// As [`after`](Self::after), for a step that removes these candidates.
    pub(super) fn after_removing(&self, position: &Position, victims: CandidateSet) -> Position {
        self.after(position, &Deduction::eliminating(victims, TruthSet::EMPTY))
    }

    /// Takes free steps in bulk, until there are no more.
    pub(super) fn take_all(&self, position: &mut Position) {
        let mut state = self.state.clone();
        loop {
            self.singles.place_all(position);
            if position.is_solved() {
                return;
            }
            state.change(|own| *own = *position);
            let victims = first_victims(&state);
            if victims.is_empty() {
                return;
            }
            for victim in victims {
                position.eliminate(victim);
            }
        }
    }

    /// Takes free steps one by one, simplest first, and returns them.
    pub(super) fn take_each(&self, position: &mut Position) -> Vec<Step> {
        let mut state = self.state.clone();
        state.change(|own| *own = *position);
        let path = state.untrimmed_path(&Budget::UNLIMITED, &mut |_| false, &|_| true);
        *position = path.end_position.unwrap_or(*position);
        path.steps
    }
}

/// All that is eliminated by the first pass that finds anything. The singles have been placed.
fn first_victims(state: &State) -> CandidateSet {
    let budget = Budget::UNLIMITED;
    let searcher = state.searcher(&budget);
    let passes = state.solver().listing_passes().iter();
    let mut victims = CandidateSet::EMPTY;
    for pass in passes.filter(|pass| !FreeTechniques::Singles.includes(pass.technique())) {
        // An unlimited budget never breaks.
        let _ = searcher.run(pass, &mut Query::new(), &mut |step| {
            victims |= step.deduction().eliminations;
            Stoppable::Continue(())
        });
        if !victims.is_empty() {
            break;
        }
    }
    victims
}
