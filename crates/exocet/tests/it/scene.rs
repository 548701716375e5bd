//! A position together with its solution, so that nothing is concluded in it unchecked.

use krakoku_exocet::{Exocet, ExocetStep, Rule, Uniqueness};
use krakoku_grid::{CandidateSet, Deduction, Pattern, Position, Query, TruthSet};
use krakoku_testdata::checks::{assert_proven, victims};
use krakoku_testdata::{parse, solution};

/// About 22 truths suffice for any rule. A minimal proof need not be the smallest, hence the slack.
const MOST_TRUTHS: usize = 24;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scene {
    pub(crate) position: Position,
    /// The 81 true candidates.
    pub(crate) solution: CandidateSet,
}

impl Scene {
    #[track_caller]
    pub(crate) fn new(line: &str) -> Self {
        let position = parse(line);
        let solution = solution(&position);
        Self { position, solution }
    }

    /// The scene less a false candidate.
    #[track_caller]
    pub(crate) fn without(mut self, name: &str) -> Self {
        assert!(
            self.false_candidates().contains(parse(name)),
            "{name} is no false candidate"
        );
        self.position.eliminate(parse(name));
        self
    }

    /// The scene with a true candidate placed.
    #[track_caller]
    pub(crate) fn with(mut self, name: &str) -> Self {
        assert!(
            self.true_candidates().contains(parse(name)),
            "{name} is no true candidate"
        );
        self.position.place(parse(name));
        self
    }

    pub(crate) fn true_candidates(&self) -> CandidateSet {
        self.position.live() & self.solution
    }

    pub(crate) fn false_candidates(&self) -> CandidateSet {
        self.position.live() - self.solution
    }

    pub(crate) fn exocets(&self) -> Vec<Exocet> {
        krakoku_exocet::exocets(&self.position)
    }

    /// The exocet that prints so.
    #[track_caller]
    pub(crate) fn exocet(&self, notation: &str) -> Exocet {
        let exocets = self.exocets();
        let notations: Vec<String> = exocets.iter().map(Exocet::to_string).collect();
        match notations.iter().position(|found| found == notation) {
            Some(place) => exocets[place].clone(),
            None => panic!("{notation} is not among {notations:#?}"),
        }
    }

    /// Each rule's whole result for these exocets. Every step agrees with the solution and is
    /// proven.
    #[track_caller]
    pub(crate) fn steps(&self, exocets: &[Exocet], uniqueness: Uniqueness) -> Vec<ExocetStep> {
        let steps = unchecked_steps(&self.position, exocets, uniqueness);
        for step in &steps {
            self.assert_sound(step);
        }
        steps
    }

    /// Those of the [`steps`](Self::steps) that are read from three cross-lines as they stand: they
    /// follow no digit through the whole grid, and build on no other step.
    pub(crate) fn frame_steps(
        &self,
        exocets: &[Exocet],
        uniqueness: Uniqueness,
    ) -> Vec<ExocetStep> {
        let mut steps = self.steps(exocets, uniqueness);
        steps.retain(|step| step.after().is_empty() && step.rule() <= Rule::CompatibleDigits);
        steps
    }

    #[track_caller]
    pub(crate) fn assert_sound(&self, pattern: &impl Pattern) {
        let falsified = pattern.deduction().falsified();
        assert!(
            !falsified.intersects(self.solution),
            "{pattern} in {}",
            self.position
        );
        assert_proven(&self.position, pattern);
    }

    /// The proof is short, and fails without any one of its truths, or of several deadly patterns.
    #[track_caller]
    pub(crate) fn assert_minimal(&self, deduction: &Deduction) {
        assert!(
            deduction.truths.len() <= MOST_TRUTHS,
            "{deduction} takes {}",
            deduction.truths
        );
        for truth in deduction.truths {
            let mut weaker = deduction.clone();
            weaker.truths.remove(truth);
            let verdict = krakoku_proof::check(&self.position, &weaker);
            assert!(
                verdict.is_err(),
                "{deduction} can spare {truth} in {}",
                self.position
            );
        }
        // A lone deadly pattern stays even if it is not needed.
        if deduction.deadly.len() == 1 {
            return;
        }
        for (place, pattern) in deduction.deadly.iter().enumerate() {
            let mut weaker = deduction.clone();
            weaker.deadly.remove(place);
            let verdict = krakoku_proof::check(&self.position, &weaker);
            assert!(
                verdict.is_err(),
                "{deduction} can spare {pattern} in {}",
                self.position
            );
        }
    }
}

pub(crate) fn unchecked_steps(
    position: &Position,
    exocets: &[Exocet],
    uniqueness: Uniqueness,
) -> Vec<ExocetStep> {
    Query::new()
        .every_pattern()
        .collect(|sink| krakoku_exocet::steps(position, exocets, uniqueness, sink))
}

/// All that the steps eliminate, as `r1c2<>34, r5c78<>2`.
pub(crate) fn conclusions<'a>(steps: impl IntoIterator<Item = &'a ExocetStep>) -> String {
    Deduction::eliminating(victims(steps), TruthSet::EMPTY).to_string()
}
