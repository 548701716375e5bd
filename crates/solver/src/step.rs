//! One step of any technique.

use std::fmt::{self, Display, Formatter};

use krakoku_chains::Chain;
use krakoku_exocet::Exocet;
use krakoku_fish::Body;
use krakoku_grid::{Budget, Deduction, Digit, Pattern, Position, Stoppable, TruthSet};
use krakoku_minimise::minimise_within;
use krakoku_patterns::Shape;
use krakoku_sets::Guarded;

use crate::lender::Lender;
use crate::search::Tier;
use crate::{Finding, Rating, Technique};

/// A pattern with its technique.
///
/// As a [`Pattern`] it has a name and a deduction. It prints in the forums' notation: chains in
/// Eureka, or with `{:#}` in the long form.
///
/// ```
/// use krakoku_solver::{Options, Pattern, Solver, Technique};
///
/// let solver = Solver::new(Options::with_techniques([Technique::XyWing]));
/// let report = solver.hint(&Technique::XyWing.example());
/// let step = &report.steps[0];
/// println!("{}: {step} => {}", step.name(), step.deduction());
/// assert_eq!(step.name(), "XY-Wing");
/// assert_eq!(step.rating().get(), 4.2);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    technique: Technique,
    finding: Finding,
    /// The special shape of its chain, if it has one, with its name, such as "XY-Wing".
    shape: Option<(Shape, &'static str)>,
    lent: Option<Box<Lent>>,
}

/// What a step has in addition if its chains use lent links.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Lent {
    /// There is at least one.
    lenders: Vec<Lender>,
    /// The finding's deduction, with only those of the lenders' truths that it needs.
    deduction: Deduction,
}

impl Step {
    #[inline]
    pub(crate) fn new(
        technique: Technique,
        shape: Option<(Shape, &'static str)>,
        finding: Finding,
    ) -> Self {
        Self {
            technique,
            finding,
            shape,
            lent: None,
        }
    }

    /// Notes the patterns whose links the step uses. Its proof has all their truths, until it is
    /// [cut down](Self::with_smaller_proof).
    pub(crate) fn with_lenders(self, lenders: Vec<Lender>) -> Self {
        let deduction = self.finding.pattern().deduction().clone();
        let lent = Some(Box::new(Lent { lenders, deduction }));
        Self { lent, ..self }
    }

    /// Drops those of its lenders' truths that its proof can spare, in a `minimise` span.
    pub(crate) fn with_smaller_proof(
        mut self,
        position: &Position,
        budget: &Budget,
    ) -> Stoppable<Self> {
        // A tridagon needs all its cells.
        if self.lenders().iter().any(|it| it.as_exocet().is_some()) {
            let _span = tracing::debug_span!("minimise").entered();
            let kept = self.kept_truths();
            if let Some(lent) = &mut self.lent {
                minimise_within(position, &mut lent.deduction, kept, budget)?;
            }
        }
        Stoppable::Continue(self)
    }

    /// The truths that its proof keeps, however it is cut down.
    pub(crate) fn kept_truths(&self) -> TruthSet {
        let tridagons = self.lenders().iter().filter_map(Lender::as_guarded);
        self.finding.shown_truths() | tridagons.map(Guarded::truths).collect()
    }

    /// The same technique with a changed pattern. The step may have no special shape or lenders.
    pub(crate) fn map_finding(self, change: impl FnOnce(Finding) -> Finding) -> Self {
        Self::new(self.technique, None, change(self.finding))
    }

    /// The special shape of its chain, if it has one.
    pub fn shape(&self) -> Option<Shape> {
        self.shape.map(|(shape, _)| shape)
    }

    /// The most specific of the techniques that were asked for.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// How hard it is, from its technique and the size of its proof.
    pub fn rating(&self) -> Rating {
        self.technique.description().scale.rate(self)
    }

    /// The size by which it is rated: the strong links of a single chain, so that an almost locked
    /// set counts once, and else the truths of its proof.
    pub(crate) fn size(&self) -> usize {
        match &self.finding {
            Finding::Aic(aic) => aic.chain().nodes().len() / 2,
            _ => self.deduction().truths.len(),
        }
    }

    /// The richest kind of link in its chains.
    pub(crate) fn tier(&self) -> Tier {
        let mut nodes = self.chains().iter().flat_map(Chain::nodes);
        if self.lent.is_some() {
            Tier::Derived
        } else if self.chains().iter().any(Chain::has_set) {
            Tier::Als
        } else if nodes.any(|node| node.single().is_none()) {
            Tier::Group
        } else {
            Tier::Plain
        }
    }

    /// Its pattern.
    pub fn finding(&self) -> &Finding {
        &self.finding
    }

    /// Its chains, if it has any.
    pub fn chains(&self) -> &[Chain] {
        self.finding.chains()
    }

    /// Its fish, if it is a fish or a kraken.
    pub fn fish(&self) -> Option<&Body> {
        self.finding.fish()
    }

    /// Its exocets: those of an Exocet step, or those that its chains run through.
    pub fn exocets(&self) -> Vec<&Exocet> {
        match &self.finding {
            Finding::Exocet(step) => [step.exocet()].into_iter().chain(step.partner()).collect(),
            _ => self
                .lenders()
                .iter()
                .filter_map(Lender::as_exocet)
                .collect(),
        }
    }

    /// Its patterns that cannot stand: its own, or those whose guardians its net uses.
    pub fn guarded(&self) -> Vec<&Guarded> {
        match &self.finding {
            Finding::Guarded(step) => vec![step.pattern()],
            _ => self
                .lenders()
                .iter()
                .filter_map(Lender::as_guarded)
                .collect(),
        }
    }

    /// The patterns whose links its chains or its net use.
    pub fn lenders(&self) -> &[Lender] {
        self.lent.as_ref().map_or(&[], |lent| &lent.lenders)
    }
}

impl Pattern for Step {
    fn name(&self) -> String {
        let name = match self.shape {
            Some((_, name)) => name.to_owned(),
            None => self.finding.pattern().name(),
        };
        match self.lenders().first() {
            Some(lender) => format!("{name} through {}", lender.noun()),
            None => name,
        }
    }

    #[inline]
    fn deduction(&self) -> &Deduction {
        match &self.lent {
            Some(lent) => &lent.deduction,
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
        for lender in self.lenders() {
            write!(f, " [{lender}]")?;
        }
        Ok(())
    }
}
