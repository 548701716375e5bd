//! Builds a position's graph, with the links that a caller chooses.

use std::borrow::Cow;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Budget, Element, Position, Stoppable, Truth};
use tracing::field::Empty;

use crate::ahs::almost_hidden_sets;
use crate::als;
use crate::derived::DerivedLinks;
use crate::draft::{Draft, Reason};
use crate::graph::LinkGraph;
use crate::options::{Links, Scope};
use crate::store::LinkStore;
use crate::strong::{self, Groups};

impl LinkGraph {
    /// All the links of a position, up to this kind.
    pub fn new(position: &Position, links: Links) -> Self {
        Self::builder(position).links(links).build()
    }

    /// A builder that starts from the plain links, with [`Scope::All`].
    pub fn builder(position: &Position) -> GraphBuilder<'_> {
        GraphBuilder::on(Cow::Owned(LinkStore::new(position)))
    }
}

impl LinkStore {
    /// As [`LinkGraph::builder`], for the store's position.
    pub fn graph(&self) -> GraphBuilder<'_> {
        GraphBuilder::on(Cow::Borrowed(self))
    }
}

impl<'a> GraphBuilder<'a> {
    fn on(store: Cow<'a, LinkStore>) -> Self {
        Self {
            store,
            links: Links::Plain,
            scope: Scope::All,
            largest_set: als::MOST_CELLS,
            derived: DerivedLinks::new(),
        }
    }
}

/// Chooses what goes into a [`LinkGraph`].
///
/// ```
/// use krakoku_chains::grid::Position;
/// use krakoku_chains::{LinkGraph, Links, Scope};
///
/// let line = "691...285483295176572..8943327854691968.3.52414592673875..8231923.5..86781....452";
/// let position: Position = line.parse()?;
///
/// // The graph of XY-Chains has a strong link for each cell with two candidates.
/// let cells = LinkGraph::builder(&position).scope(Scope::Cells);
/// let bivalue = (!position.filled()).filter(|cell| position.digits(cell).len() == 2);
/// assert_eq!(cells.clone().build().strong_links(), bivalue.len());
///
/// let with_small_sets = cells.links(Links::Als).largest_set(2).build();
/// assert!(with_small_sets.strong_links() > bivalue.len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct GraphBuilder<'a> {
    store: Cow<'a, LinkStore>,
    links: Links,
    scope: Scope,
    largest_set: usize,
    derived: DerivedLinks,
}

impl GraphBuilder<'_> {
    /// Allows nodes up to this kind.
    pub fn links(self, links: Links) -> Self {
        Self { links, ..self }
    }

    /// Keeps only these links.
    pub fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// Keeps only the almost locked sets of at most so many cells.
    pub fn largest_set(self, cells: usize) -> Self {
        Self {
            largest_set: cells,
            ..self
        }
    }

    /// Adds the links and derived truths of other patterns, in place of any given before.
    ///
    /// A strong link is left out unless both its nodes are made of live candidates. The weak links
    /// serve only in [`Scope::All`].
    pub fn derived_links(self, derived: DerivedLinks) -> Self {
        Self { derived, ..self }
    }

    /// Builds the graph, in a `link_graph` span.
    pub fn build(self) -> LinkGraph {
        self.build_within(&Budget::UNLIMITED)
            .continue_value()
            .expect("an unlimited budget never runs out")
    }

    /// As [`build`](Self::build), but gives up once the budget runs out.
    pub fn build_within(mut self, budget: &Budget) -> Stoppable<LinkGraph> {
        budget.check()?;
        let span =
            tracing::debug_span!("link_graph", kind = ?self.links, nodes = Empty, links = Empty)
                .entered();
        self.derived.prepare_for_chains(&self.store.position);
        let graph = accelerated(
            #[inline(always)]
            || {
                let mut draft = Draft::new(&self.store, self.links, self.scope);
                self.add_strong_links(&mut draft);
                LinkGraph::from_draft(draft, &self.store, self.links, self.scope, self.derived)
            },
        );
        span.record("nodes", graph.nodes.len());
        span.record("links", graph.strong_links());
        Stoppable::Continue(graph)
    }

    /// Gathers the strong links, plainest first.
    #[inline(always)]
    fn add_strong_links(&self, draft: &mut Draft<'_>) {
        let position = &self.store.position;
        let mut in_truths = Vec::with_capacity(Truth::COUNT);
        if self.scope.has_strong_links_in_cells() {
            strong::in_cells(&self.store, &mut in_truths);
        }
        if self.scope.has_strong_links_in_houses() {
            strong::in_houses(&self.store, self.groups(), &mut in_truths);
        }
        for parts in in_truths {
            draft.link_parts(parts);
        }
        if self.scope.has_strong_links_in_cells() && self.links.has_sets() {
            draft.link_sets(self.largest_set);
        }
        if self.scope == Scope::All && self.links == Links::Ahs {
            for set in almost_hidden_sets(position) {
                set.links(position, |ends| draft.link(ends, Reason::Ahs(set)));
            }
        }
        for (index, link) in self.derived.strong.iter().enumerate() {
            if link.ends.iter().all(|end| end.is_live(position)) {
                draft.link(link.ends, Reason::Derived(index));
            }
        }
    }

    fn groups(&self) -> Groups {
        if !self.links.has_groups() {
            Groups::None
        } else if self.derived.is_empty() {
            Groups::Useful
        } else {
            Groups::All
        }
    }
}
