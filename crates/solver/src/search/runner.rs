//! Calls the finder of one search, and makes steps of its patterns.

use std::ops::ControlFlow;

use krakoku_chains::Reach;
use krakoku_grid::{CandidateSet, Pattern, Position, Query, Sink, Stop, Stoppable};
use tracing::field::Empty;

use super::{Analysis, Graph, Purpose, Search, named_step};
use crate::{Finding, Step};

impl Search {
    /// Hands to `found` each step that the query wants. It runs in a `technique` span.
    pub(crate) fn run(
        &self,
        analysis: &Analysis<'_>,
        query: &mut Query,
        found: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Stoppable {
        let description = self.description();
        let span = tracing::info_span!("technique", id = description.id, hits = Empty).entered();
        let mut hits = 0;
        let mut flow = Stoppable::Continue(());
        if self.passes_screen(analysis) && analysis.satisfies(description.needs) {
            flow = (description.finder)(&mut Runner {
                search: self,
                analysis,
                query,
                has_found: false,
                found: &mut |step| {
                    hits += 1;
                    found(step)
                },
            });
        }
        span.record("hits", hits);
        flow
    }
}

/// What a description's finder is given: the position, and ways to offer the patterns that it finds.
pub(crate) struct Runner<'a, 'p> {
    search: &'a Search,
    analysis: &'a Analysis<'p>,
    query: &'a mut Query,
    has_found: bool,
    found: &'a mut dyn FnMut(Step) -> ControlFlow<()>,
}

impl<'a, 'p> Runner<'a, 'p> {
    pub(crate) fn search(&self) -> &'a Search {
        self.search
    }

    pub(crate) fn analysis(&self) -> &'a Analysis<'p> {
        self.analysis
    }

    /// Whether a finder that it has run found a pattern which the query wants.
    pub(crate) fn has_found(&self) -> bool {
        self.has_found
    }

    /// Runs a finder that needs only the position.
    #[inline]
    pub(crate) fn run_on_position<P: Pattern + Into<Finding>>(
        &mut self,
        finder: impl FnOnce(&Position, &mut Sink<'_, P>) -> Stoppable,
    ) -> Stoppable {
        let position = self.analysis.position();
        self.run(|sink| finder(position, sink))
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

    /// Finds the chains of the description's `shape`.
    ///
    /// `shared` is a graph that holds those chains, and that other techniques use too. Its reach
    /// ends at the options' `max_chain`, so a shape that may be longer gets a graph of its own.
    pub(crate) fn run_shape(&mut self, shared: Option<Graph>) -> Stoppable {
        let shape = self
            .search
            .description()
            .shape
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
        let Self {
            search,
            analysis,
            query,
            has_found,
            found,
        } = self;
        let wanted = Wanted {
            is_listing: search.purpose() == Purpose::Listing,
            open: CandidateSet::full(),
            is_plainest: analysis.shows_steps() && !query.wants_every_pattern(),
        };
        let is_narrowed = analysis.is_narrowed(search);
        let refine = search.description().refine;

        // A step that is dropped must not count as found, and one that is refined may gain victims.
        // So the finder gets a copy of the query, and the caller's query sees only the final steps.
        let mut copy =
            (is_narrowed || analysis.has_bans() || refine.is_some()).then(|| query.clone());
        if is_narrowed {
            // A barred variant must not hide an allowed pattern with the same conclusions.
            copy = copy.map(Query::every_pattern);
        }
        let (finders_query, mut callers_query) = match &mut copy {
            Some(copy) => (copy, Some(&mut **query)),
            None => (&mut **query, None),
        };

        let mut offer = |finding: Finding| -> Stoppable {
            let Some(step) = step_of(finding, search, analysis)? else {
                return Stoppable::Continue(());
            };
            let Some(query) = &mut callers_query else {
                return found(step).map_break(|()| Stop::Enough);
            };
            if is_narrowed && !is_allowed(&step, search, analysis) {
                return Stoppable::Continue(());
            }
            let refine_and_offer = |sink: &mut Sink<'_, Step>| {
                let refined = match refine {
                    Some(refine) => refine(
                        step,
                        analysis,
                        Wanted {
                            open: sink.open(),
                            ..wanted
                        },
                    )?,
                    None => Some(step),
                };
                let allowed = refined.filter(|step| !analysis.is_banned(step));
                allowed.map_or(Stoppable::Continue(()), |step| sink.offer(step))
            };
            query.run(refine_and_offer, &mut **found)
        };
        // The finder learns only that it must stop. This keeps the reason.
        let mut stop = None;
        let flow = finders_query.run(finder, |pattern| {
            *has_found = true;
            let flow = offer(pattern.into());
            stop = flow.break_value();
            flow.map_break(drop)
        });
        stop.map_or(flow, Stoppable::Break)
    }
}

/// What the caller of a search wants of its steps.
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

/// The step for a pattern. It is `None` if a plainer search has had that pattern.
#[inline]
fn step_of(finding: Finding, search: &Search, analysis: &Analysis<'_>) -> Stoppable<Option<Step>> {
    let position = analysis.position();
    let finding = match finding {
        Finding::LentNet(net) => net.to_plain().map_or(Finding::LentNet(net), Finding::Net),
        other => other,
    };
    let step = named_step(finding, search.technique(), position, analysis.options());
    if !search.is_for_lent_links() && !matches!(step.finding(), Finding::LentNet(_)) {
        return Stoppable::Continue(Some(step));
    }
    let tags = step.finding().lent_tags();
    if tags.is_empty() {
        return Stoppable::Continue(None);
    }
    let lenders = tags.iter().map(|&tag| analysis.lenders()[tag].clone());
    let step = step.with_lenders(lenders.collect());
    if analysis.leaves_proofs_whole {
        return Stoppable::Continue(Some(step));
    }
    step.with_smaller_proof(position, analysis.budget())
        .map_continue(Some)
}

/// Whether the options allow the step's size and variant.
fn is_allowed(step: &Step, search: &Search, analysis: &Analysis<'_>) -> bool {
    // A step may count as a more specific technique than any that was sought.
    let is_sought = search.includes(step.technique());
    let sought = if is_sought {
        step.technique()
    } else {
        search.technique()
    };
    analysis.options().allows(sought, step)
}
