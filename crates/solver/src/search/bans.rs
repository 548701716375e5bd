//! Recognises the pattern of a banned technique in a step of a more general one.

use std::sync::OnceLock;

use krakoku_grid::{Deduction, Pattern, Position};

use super::naming::own_technique;
use crate::{Options, Solver, Step, Technique};

/// What each banned technique concludes in one position. It is worked out on first use.
pub(super) struct Bans(Vec<(Technique, OnceLock<Vec<Deduction>>)>);

impl Bans {
    pub(super) fn new(options: &Options) -> Self {
        let banned = options.banned().iter();
        Self(banned.map(|&it| (it, OnceLock::new())).collect())
    }

    /// Whether the step has the shape of a banned technique, or makes the argument of a simpler one
    /// that is banned. An X-Wing, for one, is also a loop with the same two truths.
    pub(super) fn forbid(&self, step: &Step, position: &Position, options: &Options) -> bool {
        if self.0.is_empty() {
            return false;
        }
        let own = own_technique(step.finding(), position, options);
        if own.is_some_and(|technique| options.banned().contains(&technique)) {
            return true;
        }
        let mut simpler = self.0.iter().filter(|(it, _)| *it < step.technique());
        simpler.any(|(technique, deductions)| {
            let deductions = deductions.get_or_init(|| {
                let report = Solver::new(options.for_only(*technique)).find(position);
                let steps = report.steps.iter();
                steps.map(|step| step.deduction().clone()).collect()
            });
            deductions.iter().any(|it| repeats(step.deduction(), it))
        })
    }
}

fn repeats(deduction: &Deduction, simpler: &Deduction) -> bool {
    (simpler.truths - deduction.truths).is_empty()
        && simpler.falsified().intersects(deduction.falsified())
}
