//! The rules. Each reads the same unchanged position, and says what it eliminates, from which truths, and why.

mod direct;
mod double;
mod mirror;
mod study;
mod support;

use std::fmt::Arguments;

use krakoku_grid::{CandidateSet, Deduction, DigitSet, Flow, Position, Sink, TruthSet};

use self::study::{Proof, Study};
use crate::scenario::{self, Fate};
use crate::{Exocet, ExocetStep, Rule, Variant, prune};

/// Whether the compatible digit check may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    let scenarios: Vec<_> = exocets
        .iter()
        .map(|exocet| scenario::all(position, exocet))
        .collect();
    let studies = |least: Fate| {
        exocets
            .iter()
            .zip(&scenarios)
            .map(move |(exocet, all)| Study { exocet, all, least })
    };
    let doubles = |least: Fate| {
        let pairs = studies(least).enumerate().flat_map(move |(place, second)| {
            studies(least).take(place).map(move |first| [first, second])
        });
        pairs.filter(|[first, second]| first.exocet.pairs_with(second.exocet))
    };
    let is_junior = |study: &Study<'_>| study.exocet.variant().is_junior();
    let mut clerk = Clerk {
        position,
        live: position.live(),
        sink,
    };

    studies(Fate::Incompatible)
        .filter(is_junior)
        .try_for_each(|study| clerk.single(&study))?;
    // What the theorem alone shows of a double has a far shorter proof, so dead scenarios count at first.
    let tracked =
        doubles(Fate::Incompatible).filter(|pair| pair.iter().any(|study| study.has(Fate::Dead)));
    doubles(Fate::Dead)
        .chain(tracked)
        .try_for_each(|pair| double::apply(&mut clerk.case(&pair)?, &pair))?;
    studies(Fate::Incompatible)
        .filter(|study| !is_junior(study))
        .try_for_each(|study| clerk.single(&study))?;
    if uniqueness == Uniqueness::Assumed {
        let is_narrowed = |study: &Study<'_>| study.has(Fate::Incompatible);
        studies(Fate::Live)
            .filter(is_narrowed)
            .try_for_each(|study| support::apply(&mut clerk.case(&[study])?, &study))?;
        let mut narrowed = doubles(Fate::Live).filter(|pair| pair.iter().any(is_narrowed));
        narrowed.try_for_each(|pair| double::apply(&mut clerk.case(&pair)?, &pair))?;
    }
    Flow::Continue(())
}

/// Takes the rules' findings to the caller.
struct Clerk<'a, 's> {
    position: &'a Position,
    live: CandidateSet,
    sink: &'a mut Sink<'s, ExocetStep>,
}

impl<'s> Clerk<'_, 's> {
    fn case<'c>(&'c mut self, studies: &[Study<'c>]) -> Flow<Case<'c, 's>> {
        self.sink.deadline().check()?;
        let (exocet, partner) = (studies[0].exocet, studies.get(1).map(|study| study.exocet));
        let assumes_unique = studies[0].least == Fate::Live;
        Flow::Continue(Case {
            position: self.position,
            live: self.live,
            exocet,
            partner,
            assumes_unique,
            sink: self.sink,
        })
    }

    fn single(&mut self, study: &Study<'_>) -> Flow {
        let case = &mut self.case(&[*study])?;
        if study.exocet.variant() == Variant::OneTarget {
            return direct::wildcard(case);
        }
        direct::apply(case)?;
        mirror::apply(case)?;
        direct::escape_fish(case)?;
        support::apply(case, study)
    }
}

/// The pattern to which rules are being applied.
struct Case<'a, 's> {
    position: &'a Position,
    live: CandidateSet,
    exocet: &'a Exocet,
    partner: Option<&'a Exocet>,
    assumes_unique: bool,
    sink: &'a mut Sink<'s, ExocetStep>,
}

impl Case<'_, '_> {
    /// Offers what a rule eliminates. Its proof must hold, and is pruned.
    fn offer<P: Into<Proof>>(
        &mut self,
        rule: Rule,
        eliminations: CandidateSet,
        proof: impl FnOnce() -> P,
        reason: Arguments<'_>,
    ) -> Flow {
        let eliminations = eliminations & self.live & self.sink.wanted();
        if eliminations.is_empty() {
            return Flow::Continue(());
        }
        let Proof {
            truths,
            deadly,
            incompatible,
        } = proof().into();
        let (rule, reason) = match deadly.first() {
            // It was offered before any scenario was found incompatible.
            None if self.assumes_unique => return Flow::Continue(()),
            None => (rule, reason.to_string()),
            Some(_) => (
                Rule::CompatibleDigits,
                format!("{} {reason}", incompatibility(incompatible)),
            ),
        };
        let mut deduction = Deduction::eliminating(eliminations, truths);
        deduction.deadly = deadly;
        prune(self.position, &mut deduction, TruthSet::EMPTY);
        let (exocet, partner) = (
            Box::new(self.exocet.clone()),
            self.partner.cloned().map(Box::new),
        );
        self.sink.offer(ExocetStep {
            exocet,
            partner,
            rule,
            reason,
            deduction,
        })
    }
}

fn incompatibility(mut pairs: Vec<DigitSet>) -> String {
    pairs.sort_unstable();
    pairs.dedup();
    let pairs: Vec<String> = pairs.iter().map(DigitSet::to_string).collect();
    format!(
        "Ways to put {} in the base are ruled out where they force a deadly rectangle in the base cells' own lines.",
        pairs.join(" or ")
    )
}
