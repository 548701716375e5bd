//! Steps that one pattern gives together.

use krakoku_exocet::{Exocet, ExocetStep};
use krakoku_grid::{Deduction, Pattern, Position};

use crate::Evidence;
use crate::evidence::{CandidateRole, Diagram};
use krakoku_solver::{Finding, Step};

/// One pattern with all the steps that it gives: several rules of one exocet, or any other single
/// step. A reader takes it in at once, although each step has a proof of its own.
///
/// ```
/// use krakoku_explain::StepGroup;
/// use krakoku_solver::{Options, Solver, Technique};
///
/// let solver = Solver::new(Options::with_techniques([Technique::Exocet]));
/// let report = solver.find(&Technique::Exocet.example());
/// let groups = StepGroup::of_listing(&report.steps);
/// assert_eq!(groups[0].heading(), "Junior Exocet: (1247)r12c7 -> r4c8, r7c9");
/// assert!(groups[0].steps().len() > 1);
/// ```
#[derive(Clone, Debug)]
pub struct StepGroup<'a> {
    /// There is at least one.
    steps: Vec<&'a Step>,
}

impl<'a> StepGroup<'a> {
    /// Groups steps that all apply to one position. Each group stands where its first step did.
    pub fn of_listing(steps: &'a [Step]) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for step in steps {
            match groups.iter_mut().find(|group| group.admits(step)) {
                Some(group) => group.steps.push(step),
                None => groups.push(Self { steps: vec![step] }),
            }
        }
        groups
    }

    /// Groups the steps of a path. Only steps that follow each other can share a group.
    pub fn of_path(steps: &'a [Step]) -> Vec<Self> {
        let mut groups: Vec<Self> = Vec::new();
        for step in steps {
            match groups.last_mut().filter(|group| group.admits(step)) {
                Some(group) => group.steps.push(step),
                None => groups.push(Self { steps: vec![step] }),
            }
        }
        groups
    }

    /// Whether a step is of a kind that can share a group with others.
    pub fn may_share(step: &Step) -> bool {
        exocet_step(step).is_some()
    }

    /// Its steps, in their order.
    pub fn steps(&self) -> &[&'a Step] {
        &self.steps
    }

    /// The name and the notation of its pattern.
    pub fn heading(&self) -> String {
        let first = self.steps[0];
        match exocet_step(first) {
            Some(step) => format!("{}: {step}", step.pattern_name()),
            None => format!("{}: {first}", first.name()),
        }
    }

    /// All that its steps conclude, with no proof.
    pub fn conclusions(&self) -> Deduction {
        let mut all = Deduction::default();
        for step in &self.steps {
            all.eliminations |= step.deduction().eliminations;
            all.placements |= step.deduction().placements;
        }
        all
    }

    /// One diagram for all its steps. `position` is the one before the first.
    pub fn diagram(&self, position: &Position) -> Diagram {
        let mut diagram = Diagram::default();
        diagram.add_candidates(CandidateRole::Eliminated, self.conclusions().eliminations);
        let mut of_steps = self
            .steps
            .iter()
            .map(|it| Evidence::of(it).diagram(position));
        if let Some(first) = of_steps.next() {
            diagram.add_all(first);
        }
        of_steps.for_each(|later| diagram.add_covers_and_zones(later));
        diagram
    }

    fn admits(&self, step: &Step) -> bool {
        let (Some(first), Some(later)) = (exocet_step(self.steps[0]), exocet_step(step)) else {
            return false;
        };
        let halves = |step| halves(step).collect::<Vec<_>>();
        let (known, new) = (halves(first), halves(later));
        let is_known = |half: &&Exocet| known.iter().any(|it| continues(it, half));
        known.len() == new.len() && new.iter().all(is_known)
    }
}

fn exocet_step(step: &Step) -> Option<&ExocetStep> {
    match step.finding() {
        Finding::Exocet(step) => Some(step),
        _ => None,
    }
}

fn halves(step: &ExocetStep) -> impl Iterator<Item = &Exocet> {
    [step.exocet()].into_iter().chain(step.partner())
}

/// Whether the later exocet is the earlier one, perhaps with fewer candidates left.
fn continues(earlier: &Exocet, later: &Exocet) -> bool {
    let has_own_lines = |it: &Exocet| it.digits().iter().any(|d| it.own_cross_lines(d).is_some());
    earlier.base() == later.base()
        && later.target_cells().is_subset(earlier.target_cells())
        && (earlier.cross_lines() == later.cross_lines() || has_own_lines(later))
}
