//! How a caller tells any finder what to look for, and when to stop.

use std::fmt;
use std::ops::ControlFlow;

use crate::budget::{Budget, Stop, Stoppable};
use crate::candidate::{Candidate, CandidateSet};
use crate::geometry::{CellSet, DigitSet};
use crate::pattern::Pattern;

/// What a caller wants from finders, and what it has had from them so far.
///
/// A finder offers its patterns simplest first. The query lets through each that concludes
/// something new, so one query passed to several finders gives every conclusion once, by its
/// simplest pattern.
///
/// A finder is any function of a [`Sink`]. This one finds the cells that have one candidate:
///
/// ```
/// use std::fmt;
///
/// use krakoku_grid::{Deduction, Stoppable, Pattern, Position, Query, Sink, Truth, TruthSet};
///
/// struct Single(Deduction);
///
/// impl Pattern for Single {
///     fn name(&self) -> String {
///         String::from("Single")
///     }
///
///     fn deduction(&self) -> &Deduction {
///         &self.0
///     }
/// }
///
/// impl fmt::Display for Single {
///     fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
///         write!(f, "the last candidate of {}", self.0.truths)
///     }
/// }
///
/// fn singles(position: &Position, sink: &mut Sink<'_, Single>) -> Stoppable {
///     for cell in !position.filled() {
///         sink.budget().check()?;
///         let truth = Truth::cell(cell);
///         if let Some(last) = (truth.candidates() & position.live()).single() {
///             sink.offer(Single(Deduction::placing(last, TruthSet::of(truth))))?;
///         }
///     }
///     Stoppable::Continue(())
/// }
///
/// let position: Position = format!("{:.<81}", "12345678").parse()?;
/// let mut query = Query::new();
/// let found = query.try_collect(|sink| singles(&position, sink))?;
/// assert_eq!(found[0].deduction().to_string(), "r1c9=9");
///
/// // The query remembers what it has had.
/// assert!(query.try_first(|sink| singles(&position, sink))?.is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Query {
    /// The candidates whose elimination is still wanted.
    open_eliminations: CandidateSet,
    /// The candidates whose placement is still wanted.
    open_placements: CandidateSet,
    digits: DigitSet,
    every_pattern: bool,
    budget: Budget,
}

impl Default for Query {
    fn default() -> Self {
        Self::new()
    }
}

impl Query {
    /// Asks for every conclusion once, with no time limit.
    #[inline]
    pub fn new() -> Self {
        Self {
            open_eliminations: CandidateSet::full(),
            open_placements: CandidateSet::full(),
            digits: DigitSet::full(),
            every_pattern: false,
            budget: Budget::UNLIMITED,
        }
    }

    /// Asks only why this candidate is false.
    #[must_use]
    pub fn target(self, target: Candidate) -> Self {
        self.targets(CandidateSet::of(target))
    }

    /// As [`target`](Self::target), for any of these candidates.
    #[must_use]
    pub fn targets(self, targets: CandidateSet) -> Self {
        Self {
            open_eliminations: targets,
            open_placements: CandidateSet::EMPTY,
            ..self
        }
    }

    /// Asks only for these digits' patterns. A pattern of several digits counts for those of its
    /// conclusions.
    #[must_use]
    pub fn digits(self, digits: DigitSet) -> Self {
        Self { digits, ..self }
    }

    /// Asks also for patterns whose conclusions others have reached.
    #[must_use]
    pub fn every_pattern(self) -> Self {
        Self {
            every_pattern: true,
            ..self
        }
    }

    /// Gives up when this budget runs out. A [`Deadline`](crate::Deadline) is a budget too.
    #[must_use]
    pub fn within(self, budget: impl Into<Budget>) -> Self {
        let budget = budget.into();
        Self { budget, ..self }
    }

    /// When it gives up.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// Whether it asks for patterns that add nothing too.
    pub fn wants_every_pattern(&self) -> bool {
        self.every_pattern
    }

    /// Runs a finder, and hands each pattern that is wanted to `found`, which can stop the search.
    #[inline]
    pub fn run<P: Pattern>(
        &mut self,
        finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
        mut found: impl FnMut(P) -> ControlFlow<()>,
    ) -> Stoppable {
        self.run_and_narrow(finder, |pattern, _| found(pattern))
    }

    /// As [`run`](Self::run). `found` also gets this query, and may [narrow](Self::narrow_to) it.
    #[inline]
    pub fn run_and_narrow<P: Pattern>(
        &mut self,
        finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
        mut found: impl FnMut(P, &mut Self) -> ControlFlow<()>,
    ) -> Stoppable {
        finder(&mut Sink {
            query: self,
            found: &mut found,
        })
    }

    /// Asks no longer for the eliminations that the other query has had.
    #[inline]
    pub fn narrow_to(&mut self, other: &Self) {
        self.open_eliminations &= other.open_eliminations;
    }

    /// Runs a finder to its end, and returns the patterns that are wanted.
    ///
    /// If the budget runs out, it returns those found so far, and does not say so.
    /// [`try_collect`](Self::try_collect) does.
    pub fn collect<P: Pattern>(
        &mut self,
        finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
    ) -> Vec<P> {
        let mut patterns = Vec::new();
        let _ = self.collect_into(&mut patterns, finder);
        patterns
    }

    /// Runs a finder to its end, and returns all the patterns that are wanted.
    ///
    /// # Errors
    /// If the budget runs out first. Use [`run`](Self::run) to keep what was found until then.
    pub fn try_collect<P: Pattern>(
        &mut self,
        finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
    ) -> Result<Vec<P>, Stop> {
        let mut patterns = Vec::new();
        match self.collect_into(&mut patterns, finder) {
            Stoppable::Continue(()) => Ok(patterns),
            Stoppable::Break(stop) => Err(stop),
        }
    }

    /// Runs a finder up to the first pattern that is wanted.
    ///
    /// `None` means either that there is none, or that the budget ran out.
    /// [`try_first`](Self::try_first) tells the two apart.
    pub fn first<P: Pattern>(
        &mut self,
        finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
    ) -> Option<P> {
        self.try_first(finder).unwrap_or(None)
    }

    /// Runs a finder up to the first pattern that is wanted. `Ok(None)` means that there is none.
    ///
    /// # Errors
    /// If the budget runs out before a pattern is found.
    pub fn try_first<P: Pattern>(
        &mut self,
        finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
    ) -> Result<Option<P>, Stop> {
        let mut first = None;
        let outcome = self.run(finder, |pattern| {
            first = Some(pattern);
            ControlFlow::Break(())
        });
        match outcome {
            Stoppable::Break(stop) if first.is_none() => Err(stop),
            _ => Ok(first),
        }
    }

    fn collect_into<P: Pattern>(
        &mut self,
        patterns: &mut Vec<P>,
        finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
    ) -> Stoppable {
        self.run(finder, |pattern| {
            patterns.push(pattern);
            ControlFlow::Continue(())
        })
    }

    /// Those of the candidates that are of the digits asked for.
    #[inline]
    fn of_digits(&self, candidates: CandidateSet) -> CandidateSet {
        if self.digits == DigitSet::full() {
            return candidates;
        }
        candidates & CandidateSet::product(self.digits, CellSet::full())
    }

    /// Whether the pattern is wanted. If it is, its conclusions are wanted no longer.
    #[inline]
    fn admits(&mut self, pattern: &impl Pattern) -> bool {
        let deduction = pattern.deduction();
        // A placement is news also if it rules out a candidate that is asked about.
        let ruling_out = deduction
            .placements
            .filter(|placement| placement.conflicts().intersects(self.open_eliminations));
        let new_placements = (deduction.placements & self.open_placements) | ruling_out;
        let new_eliminations = deduction.eliminations & self.open_eliminations;
        let news = new_eliminations | new_placements;
        let is_wanted = match pattern.digit() {
            Some(digit) => self.digits.contains(digit) && !news.is_empty(),
            None => !self.of_digits(news).is_empty(),
        };
        if is_wanted && !self.every_pattern {
            self.open_eliminations -= deduction.falsified();
            self.open_placements -= deduction.placements;
        }
        is_wanted
    }
}

/// A finder's end of a [`Query`]: it says what is still wanted, and takes what is found.
pub struct Sink<'a, P> {
    query: &'a mut Query,
    found: &'a mut dyn FnMut(P, &mut Query) -> ControlFlow<()>,
}

impl<P: Pattern> Sink<'_, P> {
    /// Hands a pattern to the caller, if it is wanted.
    #[inline]
    pub fn offer(&mut self, pattern: P) -> Stoppable {
        if self.query.admits(&pattern) {
            (self.found)(pattern, self.query).map_break(|()| Stop::Enough)
        } else {
            Stoppable::Continue(())
        }
    }

    /// The candidates whose elimination would be news, whatever their digit.
    #[inline]
    pub fn open(&self) -> CandidateSet {
        self.query.open_eliminations
    }

    /// Those [`open`](Self::open) candidates that are of the digits asked for.
    #[inline]
    pub fn wanted(&self) -> CandidateSet {
        self.query.of_digits(self.query.open_eliminations)
    }

    /// The digits asked for.
    #[inline]
    pub fn digits(&self) -> DigitSet {
        self.query.digits
    }

    /// Whether patterns that add nothing are wanted too.
    #[inline]
    pub fn wants_every_pattern(&self) -> bool {
        self.query.every_pattern
    }

    /// When to give up, whether for time or because the caller has cancelled.
    #[inline]
    pub fn budget(&self) -> &Budget {
        &self.query.budget
    }
}

impl<P> fmt::Debug for Sink<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sink")
            .field("query", &self.query)
            .finish_non_exhaustive()
    }
}
