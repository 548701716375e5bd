//! The rules. Each reads the same unchanged position, and says what it eliminates, from which truths, and why.

mod direct;
mod double;
mod mirror;
mod support;

use std::fmt::Arguments;

use krakoku_grid::{CandidateSet, Deduction, DigitSet, Flow, Position, Sink, TruthSet};

use crate::scenario::{self, Scenario};
use crate::{Exocet, ExocetStep, Rule, Variant, prune};

/// Whether the compatible digit check may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uniqueness {
    /// The puzzle may have several solutions.
    Unknown,
    /// The filled cells alone have one solution.
    Assumed,
}

/// Applies every rule to these exocets of the position: juniors, then doubles, then the rest, and last the
/// compatible digit check. A step lists only eliminations that are still wanted, and only truths that those
/// need.
pub fn steps(
    position: &Position,
    exocets: &[Exocet],
    uniqueness: Uniqueness,
    sink: &mut Sink<'_, ExocetStep>,
) -> Flow {
    let studies: Vec<(&Exocet, Vec<Scenario>)> =
        exocets.iter().map(|exocet| (exocet, scenario::live(position, exocet))).collect();
    let all: Vec<Study<'_>> =
        studies.iter().map(|(exocet, live)| Study { exocet, scenarios: live.iter().collect() }).collect();
    let (juniors, others): (Vec<&Study<'_>>, Vec<_>) =
        all.iter().partition(|study| study.exocet.variant().is_junior());
    let doubles = (0..juniors.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
    let doubles = doubles.map(|(first, second)| [juniors[first], juniors[second]]);
    let doubles: Vec<[&Study<'_>; 2]> =
        doubles.filter(|[first, second]| first.exocet.pairs_with(second.exocet)).collect();

    let mut clerk = Clerk { position, live: position.live(), sink };
    juniors.iter().try_for_each(|study| clerk.single(study))?;
    doubles.iter().try_for_each(|pair| double::apply(&mut clerk.case(pair, Vec::new()), *pair))?;
    others.iter().try_for_each(|study| clerk.single(study))?;
    if uniqueness == Uniqueness::Assumed {
        for study in &all {
            if let Some((mut case, [rest])) = clerk.compatible([study]) {
                support::apply(&mut case, &rest)?;
            }
        }
        for pair in doubles {
            if let Some((mut case, [first, second])) = clerk.compatible(pair) {
                double::apply(&mut case, [&first, &second])?;
            }
        }
    }
    Flow::Continue(())
}

/// An exocet with the scenarios that are still thought possible.
struct Study<'a> {
    exocet: &'a Exocet,
    scenarios: Vec<&'a Scenario>,
}

impl Study<'_> {
    /// The base and target candidates of its base digits.
    fn placements(&self) -> CandidateSet {
        CandidateSet::product(self.exocet.digits(), self.exocet.base() | self.exocet.target_cells())
    }
}

/// Takes the rules' findings to the caller.
struct Clerk<'a, 's> {
    position: &'a Position,
    live: CandidateSet,
    sink: &'a mut Sink<'s, ExocetStep>,
}

impl<'s> Clerk<'_, 's> {
    fn case<'c>(&'c mut self, studies: &[&Study<'c>], dropped: Vec<&'c Scenario>) -> Case<'c, 's> {
        let (exocet, partner) = (studies[0].exocet, studies.get(1).map(|study| study.exocet));
        Case { position: self.position, live: self.live, exocet, partner, dropped, sink: self.sink }
    }

    fn single(&mut self, study: &Study<'_>) -> Flow {
        self.sink.deadline().check()?;
        let case = &mut self.case(&[study], Vec::new());
        if study.exocet.variant() == Variant::OneTarget {
            return direct::wildcard(case);
        }
        direct::apply(case)?;
        mirror::apply(case)?;
        direct::escape_fish(case)?;
        support::apply(case, study)
    }

    /// The studies less their incompatible scenarios, if they have any.
    fn compatible<'c, const N: usize>(
        &'c mut self,
        studies: [&Study<'c>; N],
    ) -> Option<(Case<'c, 's>, [Study<'c>; N])> {
        let mut dropped = Vec::new();
        let rest = studies.map(|study| {
            let (deadly, scenarios): (Vec<_>, _) =
                study.scenarios.iter().partition(|scenario| scenario.rectangles.is_some());
            dropped.extend(deadly);
            Study { exocet: study.exocet, scenarios }
        });
        (!dropped.is_empty()).then(|| (self.case(&studies, dropped), rest))
    }
}

/// The pattern to which rules are being applied.
struct Case<'a, 's> {
    position: &'a Position,
    live: CandidateSet,
    exocet: &'a Exocet,
    partner: Option<&'a Exocet>,
    /// The scenarios that the compatible digit check has ruled out.
    dropped: Vec<&'a Scenario>,
    sink: &'a mut Sink<'s, ExocetStep>,
}

impl Case<'_, '_> {
    /// Offers what a rule eliminates. `truths` must suffice to prove it, and are pruned.
    fn offer(
        &mut self,
        rule: Rule,
        eliminations: CandidateSet,
        truths: TruthSet,
        reason: Arguments<'_>,
    ) -> Flow {
        let eliminations = eliminations & self.live & self.sink.wanted();
        if eliminations.is_empty() {
            return Flow::Continue(());
        }
        let mut deduction = Deduction::eliminating(eliminations, truths);
        for pattern in self.dropped.iter().flat_map(|scenario| scenario.deadly()) {
            if !deduction.deadly.contains(&pattern) {
                deduction.deadly.push(pattern);
            }
        }
        // The rule's own argument uses the rectangles, so one stays even where the truths alone suffice.
        let first_rectangle = deduction.deadly.first().copied();
        prune(self.position, &mut deduction, TruthSet::EMPTY);
        if deduction.deadly.is_empty() {
            deduction.deadly.extend(first_rectangle);
        }
        let (rule, reason) = match first_rectangle {
            None => (rule, reason.to_string()),
            Some(_) => (Rule::CompatibleDigits, format!("{} {reason}", self.incompatible_pairs())),
        };
        let (exocet, partner) = (Box::new(self.exocet.clone()), self.partner.cloned().map(Box::new));
        self.sink.offer(ExocetStep { exocet, partner, rule, reason, deduction })
    }

    fn incompatible_pairs(&self) -> String {
        let mut pairs: Vec<DigitSet> = self.dropped.iter().map(|scenario| scenario.digits()).collect();
        pairs.sort_unstable();
        pairs.dedup();
        let pairs: Vec<String> = pairs.iter().map(DigitSet::to_string).collect();
        format!(
            "The scenarios in which {} in the base forces a deadly rectangle in the base cells' own lines are ruled out.",
            pairs.join(" or ")
        )
    }
}
