//! Makes steps of the patterns that a finder offers.
//!
//! ```text
//! pattern ──name──▶ step ──▶ allowed? ──refine──▶ banned? ──▶ news to the query? ──▶ caller
//! ```
//!
//! Most passes need only the first and the last of these. A step's proof is left whole, since to
//! cut it down is slow. The caller does that for the steps that it chooses.

use krakoku_chains::{Aic, Reach, aics, aics_where};
use krakoku_grid::{CandidateSet, Changes, Pattern, Position, Query, Sink, Stoppable};
use krakoku_step::{Finding, Step, Technique};

use super::{Analysis, Graph, Pass, Purpose};
use crate::naming::named_step;

/// What a finder is given: the position, and ways to offer the patterns that it finds.
pub(crate) struct Runner<'a, 'p> {
    pub(crate) pass: &'a Pass,
    pub(crate) analysis: &'a Analysis<'p>,
    pub(crate) refine: Option<Refine>,
    pub(crate) is_banned: &'a dyn Fn(&Step) -> Stoppable<bool>,
    /// What the caller wants, and has had so far.
    pub(crate) query: &'a mut Query,
    /// Takes each step that the query wants.
    pub(crate) found: &'a mut dyn FnMut(Step) -> Stoppable,
    /// Whether the finder has offered a pattern that was news, even if its step was dropped.
    pub(crate) has_found: bool,
}

/// Puts a step into its plainest form, or drops it. The step that it gives must make false all
/// that the original does.
pub(crate) type Refine = fn(Step, &Analysis<'_>, Wanted) -> Stoppable<Option<Step>>;

/// What the caller of a pass wants of its steps.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    /// Whether it lists the steps of a position, and does not take one.
    pub(crate) is_listing: bool,
    /// Whether it shows each step in its plainest form. Ratings and filters take the steps as they
    /// are found, and so does a listing of every pattern.
    pub(crate) is_plainest: bool,
    /// The candidates whose elimination would be news to it.
    pub(crate) open: CandidateSet,
}

impl Runner<'_, '_> {
    /// Runs a finder that needs only the position.
    #[inline]
    pub(crate) fn run_on_position<P: Pattern + Into<Finding>>(
        &mut self,
        finder: impl FnOnce(&Position, &mut Sink<'_, P>) -> Stoppable,
    ) -> Stoppable {
        let position = self.analysis.position();
        self.run(|sink| finder(position, sink))
    }

    /// Runs a finder that can pass over what has not changed since it last found no pattern.
    pub(crate) fn run_on_changes<P: Pattern + Into<Finding>>(
        &mut self,
        finder: impl FnOnce(&Changes<'_>, &mut Sink<'_, P>) -> Stoppable,
    ) -> Stoppable {
        let (technique, analysis) = (self.pass.technique(), self.analysis);
        let changes = analysis.changes_for(technique);
        let mut would_take_any = false;
        self.run(|sink| {
            would_take_any = analysis.position().live().is_subset(sink.wanted());
            finder(&changes, sink)
        })?;
        if would_take_any && !self.has_found {
            analysis.note_that_it_has_no_pattern(technique);
        }
        Stoppable::Continue(())
    }

    /// Runs a finder of chains on one of the position's graphs.
    pub(crate) fn run_on_graph<P: Pattern + Into<Finding>>(
        &mut self,
        graph: Graph,
        finder: impl FnOnce(&Reach, &mut Sink<'_, P>) -> Stoppable,
    ) -> Stoppable {
        match self.analysis.reach(graph)? {
            Some(reach) => self.run(|sink| finder(reach, sink)),
            None => Stoppable::Continue(()),
        }
    }

    /// Finds the AICs of a graph that the options allow. If they allow only some, those have at
    /// most so many nodes.
    pub(crate) fn run_aics(&mut self, mut graph: Graph, most_nodes: usize) -> Stoppable {
        let (pass, analysis) = (self.pass, self.analysis);
        let options = analysis.options();
        if let Some(whole) = graph.whole() {
            // The lean graph has the same victims, and mostly shows that there are none.
            let has_no_victim = |lean: &Reach| lean.aic_victims(most_nodes).is_empty();
            if analysis.takes_shortcuts() && analysis.reach(graph)?.is_none_or(has_no_victim) {
                return Stoppable::Continue(());
            }
            graph = whole;
        }
        if !pass.is_narrowed_by(options) {
            return self.run_on_graph(graph, aics);
        }
        let Some(reach) = analysis.reach(graph)? else {
            return Stoppable::Continue(());
        };
        // The search passes over the barred chains itself, so it need not list every pattern.
        let is_allowed = |aic: &Aic| {
            let step = step_of(aic.clone().into(), pass, analysis);
            step.is_some_and(|step| options.allows(pass.technique(), &step))
        };
        self.run_and_review(self.query.clone(), |sink| {
            aics_where(reach, Some(most_nodes), is_allowed, sink)
        })
    }

    /// Finds the chains of the technique's shape.
    ///
    /// `shared` is a graph that holds those chains, and that other techniques use too. Its reach
    /// ends at the options' `max_chain`, so a shape that may be longer gets a graph of its own.
    pub(crate) fn run_shape(&mut self, shared: Option<Graph>) -> Stoppable {
        let shape = self
            .pass
            .technique()
            .shape()
            .expect("the description has a shape");
        let max_chain = self.analysis.options().max_chain;
        let most_nodes = shape.most_nodes().unwrap_or(max_chain);
        match shared {
            Some(graph) if most_nodes <= max_chain => {
                self.run_on_graph(graph, |reach, sink| shape.find(reach, sink))
            }
            _ => {
                let budget = self.analysis.budget();
                let graph = shape.graph(self.analysis.position()).build_within(budget)?;
                let reach = Reach::new_within(graph, most_nodes, budget)?;
                self.run(|sink| shape.find(&reach, sink))
            }
        }
    }

    /// Runs any finder, and makes a step of each pattern that it offers.
    #[inline]
    pub(crate) fn run<P: Pattern + Into<Finding>>(
        &mut self,
        finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
    ) -> Stoppable {
        let Some(own_query) = self.query_for_finder() else {
            return run_query(self.query, finder, |pattern, _| {
                self.has_found = true;
                let step = step_of(pattern.into(), self.pass, self.analysis);
                step.map_or(Stoppable::Continue(()), &mut self.found)
            });
        };
        self.run_and_review(own_query, finder)
    }

    /// Runs a finder with a query of its own, and [reviews](Self::review) each step.
    fn run_and_review<P: Pattern + Into<Finding>>(
        &mut self,
        mut own_query: Query,
        finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
    ) -> Stoppable {
        run_query(&mut own_query, finder, |pattern, own_query| {
            self.has_found = true;
            let step = step_of(pattern.into(), self.pass, self.analysis);
            let outcome = step.map_or(Stoppable::Continue(()), |step| self.review(step));
            // Many a kraken gains victims as it is refined, and those need no kraken of their own.
            if self.pass.includes(Technique::KrakenFish) {
                own_query.narrow_to(self.query);
            }
            outcome
        })
    }

    /// A copy of the query for the finder, if its steps must be [reviewed](Self::review).
    ///
    /// A step that is dropped must not count as found, and one that is refined may gain victims.
    /// So the caller's own query may see only the final steps.
    fn query_for_finder(&self) -> Option<Query> {
        let options = self.analysis.options();
        if self.pass.is_narrowed_by(options) {
            // A barred variant must not hide an allowed pattern with the same conclusions.
            Some(self.query.clone().every_pattern())
        } else {
            (options.has_bans() || self.refine.is_some()).then(|| self.query.clone())
        }
    }

    /// Refines a step and offers it to the caller's query, unless the options rule it out.
    fn review(&mut self, step: Step) -> Stoppable {
        if !self.has_allowed_variant(&step) {
            return Stoppable::Continue(());
        }
        let refine_and_offer = |sink: &mut Sink<'_, Step>| {
            let wanted = Wanted {
                is_listing: self.pass.purpose() == Purpose::Listing,
                is_plainest: self.analysis.shows_steps() && !sink.wants_every_pattern(),
                open: sink.open(),
            };
            let refined = match self.refine {
                Some(refine) => refine(step, self.analysis, wanted)?,
                None => Some(step),
            };
            match refined {
                Some(step) if !(self.is_banned)(&step)? => sink.offer(step),
                _ => Stoppable::Continue(()),
            }
        };
        run_query(self.query, refine_and_offer, |step, _| (self.found)(step))
    }

    /// Whether the options allow the step's size and variant.
    fn has_allowed_variant(&self, step: &Step) -> bool {
        // A step may count as a more specific technique than any that was sought.
        let sought = if self.pass.includes(step.technique()) {
            step.technique()
        } else {
            self.pass.technique()
        };
        self.analysis.options().allows(sought, step)
    }
}

/// As [`Query::run_and_narrow`], but keeps the reason for which `found` stops the finder.
#[inline]
pub(crate) fn run_query<P: Pattern>(
    query: &mut Query,
    finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
    mut found: impl FnMut(P, &mut Query) -> Stoppable,
) -> Stoppable {
    let mut reason = None;
    let outcome = query.run_and_narrow(finder, |pattern, query| {
        found(pattern, query).map_break(|stop| reason = Some(stop))
    });
    reason.map_or(outcome, Stoppable::Break)
}

/// The step for a pattern. It is `None` if a plainer pass has had that pattern.
#[inline]
fn step_of(finding: Finding, pass: &Pass, analysis: &Analysis<'_>) -> Option<Step> {
    let is_derived_net = matches!(&finding, Finding::Net(net) if !net.source_tags().is_empty());
    let step = named_step(
        finding,
        pass.technique(),
        analysis.position(),
        analysis.options(),
    );
    if !pass.is_for_derived_links() && !is_derived_net {
        return Some(step);
    }
    let tags = step.finding().source_tags();
    let sources = Vec::from_iter(tags.iter().map(|&tag| analysis.sources()[tag].clone()));
    (!sources.is_empty()).then(|| step.with_sources(sources))
}
