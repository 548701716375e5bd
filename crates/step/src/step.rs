//! One step of any technique.

use std::fmt::{self, Display, Formatter};

use krakoku_chains::{Aic, Chain, Shape};
use krakoku_exocet::Exocet;
use krakoku_fish::Body;
use krakoku_grid::{Budget, Deduction, Digit, Pattern, Position, Stoppable, TruthSet};
use krakoku_guardians::Guarded;
use krakoku_minimise::minimise_within;

use crate::{Case, Finding, LinkSource, Technique, Tier};

/// A pattern with its technique.
///
/// As a [`Pattern`] it has a name and a deduction. It prints in the forums' notation: chains in
/// Eureka, or with `{:#}` in the long form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    /// Boxed, since it is large and a step passes through many hands.
    finding: Box<Finding>,
    /// The special shape of its chain, if it has one, with its name, such as "XY-Wing".
    shape: Option<(Shape, &'static str)>,
    derived: Option<Box<Derived>>,
}

/// What a step has in addition if its chains use derived links.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Derived {
    /// There is at least one.
    sources: Vec<LinkSource>,
    /// The finding's deduction, with only those of the sources' truths that it needs.
    deduction: Deduction,
}

impl Step {
    /// A step of this technique. A chain of a special shape comes with that shape and its name.
    #[inline]
    pub fn new(
        technique: Technique,
        shape: Option<(Shape, &'static str)>,
        finding: Finding,
    ) -> Self {
        Self {
            technique,
            finding: Box::new(finding),
            shape,
            derived: None,
        }
    }

    /// Notes the patterns whose links the step uses. Its proof has all their truths, until it is
    /// [cut down](Self::with_smaller_proof).
    pub fn with_sources(self, sources: Vec<LinkSource>) -> Self {
        let deduction = self.finding.pattern().deduction().clone();
        let derived = Some(Box::new(Derived { sources, deduction }));
        Self { derived, ..self }
    }

    /// Drops those of its sources' truths that its proof can spare, in a `minimise` span.
    #[inline]
    pub fn with_smaller_proof(mut self, position: &Position, budget: &Budget) -> Stoppable<Self> {
        // A tridagon needs all its cells.
        if self.sources().iter().any(|it| it.as_exocet().is_some()) {
            let _span = tracing::debug_span!("minimise").entered();
            let kept = self.kept_truths();
            if let Some(derived) = &mut self.derived {
                minimise_within(position, &mut derived.deduction, kept, budget)?;
            }
        }
        Stoppable::Continue(self)
    }

    /// The truths that its proof keeps, however it is cut down.
    pub fn kept_truths(&self) -> TruthSet {
        let tridagons = self.sources().iter().filter_map(LinkSource::as_guarded);
        self.finding.shown_truths() | tridagons.map(Guarded::truths).collect()
    }

    /// The same technique with a changed pattern. The step may have no special shape or sources.
    #[inline]
    pub fn map_finding(mut self, change: impl FnOnce(Finding) -> Finding) -> Self {
        *self.finding = change(*self.finding);
        Self {
            shape: None,
            derived: None,
            ..self
        }
    }

    /// The special shape of its chain, if it has one.
    pub fn shape(&self) -> Option<Shape> {
        self.shape.map(|(shape, _)| shape)
    }

    /// The most specific of the techniques that were asked for.
    #[inline]
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The size by which it is rated: the strong links of a single chain, so that an almost locked
    /// set counts once, and else the truths of its proof.
    pub(crate) fn size(&self) -> usize {
        match self.finding() {
            Finding::Aic(aic) => aic.chain().nodes().len() / 2,
            _ => self.deduction().truths.len(),
        }
    }

    /// The richest kind of link in its chains.
    pub(crate) fn tier(&self) -> Tier {
        if self.derived.is_some() {
            return Tier::Derived;
        }
        let chains = self.chains();
        if chains.iter().any(Chain::has_set) {
            Tier::Als
        } else if chains.iter().any(Chain::has_group) {
            Tier::Group
        } else {
            Tier::Plain
        }
    }

    /// Its pattern.
    #[inline]
    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    /// Its chains, if it has any.
    pub fn chains(&self) -> &[Chain] {
        self.finding.chains()
    }

    /// Its chain or loop, if it is one.
    pub fn aic(&self) -> Option<&Aic> {
        match self.finding() {
            Finding::Aic(aic) => Some(aic),
            _ => None,
        }
    }

    /// Its fish, if it is a fish or a kraken.
    pub fn fish(&self) -> Option<&Body> {
        self.finding.fish()
    }

    /// Its exocets: those of an Exocet step, or those among its [`patterns`](Self::patterns).
    pub fn exocets(&self) -> Vec<&Exocet> {
        match self.finding() {
            Finding::Exocet(step) => [step.exocet()].into_iter().chain(step.partner()).collect(),
            _ => self.patterns().filter_map(LinkSource::as_exocet).collect(),
        }
    }

    /// Its patterns that cannot stand: its own, or those among its [`patterns`](Self::patterns).
    pub fn guarded(&self) -> Vec<&Guarded> {
        match self.finding() {
            Finding::Guarded(step) => vec![step.pattern()],
            _ => self.patterns().filter_map(LinkSource::as_guarded).collect(),
        }
    }

    /// Its [`sources`](Self::sources), or the pattern on which it splits into cases.
    pub fn patterns(&self) -> impl Iterator<Item = &LinkSource> {
        let of_split = match self.finding() {
            Finding::Cases(cases) => cases.split().pattern(),
            _ => None,
        };
        self.sources().iter().chain(of_split)
    }

    /// The cases that it refutes, if it is a split into cases.
    pub fn cases(&self) -> &[Case] {
        match self.finding() {
            Finding::Cases(cases) => cases.cases(),
            _ => &[],
        }
    }

    /// The patterns whose links its chains or its net use.
    pub fn sources(&self) -> &[LinkSource] {
        self.derived
            .as_ref()
            .map_or(&[], |derived| &derived.sources)
    }
}

impl Pattern for Step {
    fn name(&self) -> String {
        let name = match self.shape {
            Some((_, name)) => name.to_owned(),
            None => self.finding.pattern().name(),
        };
        match self.sources().first() {
            Some(source) => format!("{name} through {}", source.noun()),
            None => name,
        }
    }

    #[inline]
    fn deduction(&self) -> &Deduction {
        match &self.derived {
            Some(derived) => &derived.deduction,
            None => self.finding.pattern().deduction(),
        }
    }

    fn digit(&self) -> Option<Digit> {
        self.finding.pattern().digit()
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.finding.pattern().fmt(f)?;
        for source in self.sources() {
            write!(f, " [{source}]")?;
        }
        Ok(())
    }
}
