//! The use of guardians. One is true, so what conflicts with them all is false.

use std::fmt::{self, Display, Formatter};

use krakoku_chains::{Branch, Chain, Reach, chains_to_victims, common_victims};
use krakoku_grid::{CandidateSet, Deduction, Pattern, Position, Restate, Sink, Stoppable};

use crate::pattern::Guarded;

/// What a pattern's guardians show, by sight or with a chain from each to one victim.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuardedStep {
    pattern: Box<Guarded>,
    chains: Vec<Chain>,
    deduction: Deduction,
}

impl GuardedStep {
    /// A lone guardian is placed. Several eliminate what sees them all.
    pub(crate) fn by_sight(position: &Position, pattern: Guarded) -> Self {
        let mut deduction = pattern.proof();
        match pattern.guardians.single() {
            Some(_) => deduction.placements = pattern.guardians,
            None => deduction.eliminations = pattern.guardians.common_conflicts() & position.live(),
        }
        Self {
            pattern: Box::new(pattern),
            chains: Vec::new(),
            deduction,
        }
    }

    /// Its pattern.
    pub fn pattern(&self) -> &Guarded {
        &self.pattern
    }

    /// A weakly ended chain from each guardian to the victim. A step by sight has none.
    pub fn chains(&self) -> &[Chain] {
        &self.chains
    }

    /// The same step, with the [smaller chains](Reach::smaller_chains) that the reach has.
    #[must_use]
    pub fn with_smaller_chains(self, reach: &Reach) -> Self {
        let chains = reach.smaller_chains(&self.chains);
        Self::with_chains(*self.pattern, self.deduction.eliminations, chains)
    }

    /// The same step, with every victim that its chains' ends have in common. Its chains must not
    /// change afterwards.
    #[must_use]
    pub fn with_further_victims(mut self, position: &Position) -> Self {
        if !self.chains.is_empty() {
            self.deduction.eliminations |= common_victims(&self.chains, position);
        }
        self
    }

    /// The one AIC that its chains make, if they are two branches. The guardians are a strong link
    /// in it.
    pub fn as_aic(&self) -> Option<Chain> {
        match &Branch::all(&self.chains)[..] {
            [first, second] => Some(first.linked_to(second)),
            _ => None,
        }
    }

    /// The step of a chain from each guardian to the victims, which the caller must have checked.
    pub fn with_chains(pattern: Guarded, victims: CandidateSet, chains: Vec<Chain>) -> Self {
        let mut deduction = pattern.proof();
        deduction.eliminations = victims;
        deduction.truths |= chains.iter().map(Chain::truths).collect();
        Self {
            pattern: Box::new(pattern),
            chains,
            deduction,
        }
    }
}

/// Finds what the guardians of these patterns conclude without a chain.
pub fn by_sight(
    position: &Position,
    patterns: &[Guarded],
    sink: &mut Sink<'_, GuardedStep>,
) -> Stoppable {
    let live = position.live();
    for pattern in patterns {
        if pattern.guardians.common_conflicts().intersects(live) {
            sink.offer(GuardedStep::by_sight(position, pattern.clone()))?;
        }
    }
    Stoppable::Continue(())
}

/// Finds the candidates to which a weakly ended chain leads from each guardian of one pattern,
/// those with the fewest nodes first. It leaves out what [`by_sight`] finds.
pub fn by_chains(
    reach: &Reach,
    patterns: &[Guarded],
    sink: &mut Sink<'_, GuardedStep>,
) -> Stoppable {
    let stems = Vec::from_iter(patterns.iter().map(Guarded::guardians));
    chains_to_victims(reach, &stems, sink, |index, victim, chains| {
        let is_by_sight = stems[index].is_subset(victim.conflicts());
        let victims = CandidateSet::of(victim);
        (!is_by_sight).then(|| GuardedStep::with_chains(patterns[index].clone(), victims, chains))
    })
}

impl Pattern for GuardedStep {
    fn name(&self) -> String {
        let prefix = if self.chains.is_empty() {
            ""
        } else if Branch::all(&self.chains).len() == 2 {
            "AIC with "
        } else {
            "Kraken "
        };
        [prefix, &self.pattern.name()].concat()
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

impl Restate for GuardedStep {
    fn restate(&self, position: &Position) -> Self {
        if self.chains.is_empty() {
            return Self::by_sight(position, (*self.pattern).clone());
        }
        let chains = self.chains.iter().map(|chain| chain.restate(position));
        Self {
            chains: chains.collect(),
            ..self.clone()
        }
    }
}

impl Display for GuardedStep {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.pattern)?;
        if !self.chains.is_empty() {
            f.write_str("; ")?;
        }
        match self.as_aic() {
            Some(chain) => chain.fmt(f),
            None => Branch::write_all(&Branch::all(&self.chains), f),
        }
    }
}
