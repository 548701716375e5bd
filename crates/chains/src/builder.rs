//! Builds a position's graph, with the links that a caller chooses.

use std::borrow::Cow;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Budget, Position, Stoppable};
use tracing::field::Empty;

use crate::ahs::almost_hidden_sets;
use crate::derived::DerivedLinks;
use crate::draft::{Draft, Reason};
use crate::graph::LinkGraph;
use crate::lean::Lean;
use crate::options::{Links, Scope};
use crate::store::LinkStore;
use crate::strong::{self, Groups};
use crate::table::Table;
use crate::{als, conflicts};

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
            is_lean: false,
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
    is_lean: bool,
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

    /// Leaves out the links that no shortest weakly ended chain needs. That halves a graph with
    /// almost locked sets, and changes neither the [`Reach`](crate::Reach) nor its AICs' victims.
    /// But a search for AICs then lacks some of the chains that have those victims.
    /// A graph of another scope than [`Scope::All`] stays whole.
    pub fn lean(self) -> Self {
        Self {
            is_lean: true,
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
                let store = &*self.store;
                let (by_the_rules, numbering) = (&store.conflicts, &store.numbering);
                let conflicts =
                    conflicts::in_graph(by_the_rules, numbering, self.scope, &self.derived);
                let draft = self.strong_links(&conflicts);
                LinkGraph::from_draft(
                    draft,
                    store,
                    conflicts,
                    self.links,
                    self.scope,
                    self.derived,
                )
            },
        );
        span.record("nodes", graph.nodes.len());
        span.record("links", graph.strong_links());
        Stoppable::Continue(graph)
    }

    /// Gathers the strong links, plainest first.
    #[inline(always)]
    fn strong_links(&self, conflicts: &Table) -> Draft {
        let mut draft = Draft::new(self.links);
        let position = &self.store.position;
        if self.scope.has_strong_links_in_cells() {
            strong::link_in_cells(&self.store, &mut draft);
        }
        if self.scope.has_strong_links_in_houses() {
            strong::link_in_houses(&self.store, self.groups(), &mut draft);
        }
        if self.scope.has_strong_links_in_cells() && self.links.has_sets() {
            let lean = Lean {
                numbering: &self.store.numbering,
                conflicts,
                derived: &self.derived,
            };
            let lean = (self.is_lean && self.scope == Scope::All).then_some(&lean);
            strong::link_in_sets(&self.store, self.largest_set, lean, &mut draft);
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
        draft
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

#[cfg(test)]
mod tests {
    use krakoku_grid::{CandidateSet, TruthSet};
    use krakoku_testdata::{any_position, seeded, settled};
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::{Reach, places};

    const MAX_CHAIN: usize = 10;

    /// Weak links between the candidates that some picks choose. They need not be true.
    fn derived_links(position: &Position, picks: &[[Index; 2]]) -> DerivedLinks {
        let live = position.live().to_vec();
        let mut links = DerivedLinks::new();
        for [one, other] in picks.iter().filter(|_| !live.is_empty()) {
            let row = other.get(&live).truths()[places::ROW].candidates() & position.live();
            links.add_weak([CandidateSet::of(*one.get(&live)), row], TruthSet::EMPTY, 0);
        }
        links
    }

    proptest! {
        #![proptest_config(seeded(16))]

        #[test]
        fn a_lean_graph_has_the_reach_and_the_shortest_chains_of_the_whole(
            position in any_position(),
            is_settled: bool,
            picks in prop::collection::vec(any::<[Index; 2]>(), 0..3),
        ) {
            let position = if is_settled { settled(position) } else { position };
            let builder = LinkGraph::builder(&position)
                .links(Links::Als)
                .derived_links(derived_links(&position, &picks));
            let whole = Reach::new(builder.clone().build(), MAX_CHAIN);
            let lean = Reach::new(builder.lean().build(), MAX_CHAIN);
            for nodes in (2..=MAX_CHAIN).step_by(2) {
                prop_assert_eq!(lean.aic_victims(nodes), whole.aic_victims(nodes));
            }
            for start in position.live() {
                prop_assert_eq!(lean.of(start), whole.of(start));
            }
            for start in position.live().iter().step_by(16) {
                let [in_lean, in_whole] = [&lean, &whole].map(|reach| reach.distances(start));
                prop_assert_eq!(in_lean.all(), whole.of(start));
                for end in in_whole.all() {
                    prop_assert_eq!(in_lean.chain_to(end), in_whole.chain_to(end));
                }
            }
        }
    }

    #[test]
    fn a_lean_graph_of_a_hard_position_has_under_half_the_links() {
        let position = krakoku_testdata::golden_nugget();
        let builder = LinkGraph::builder(&position).links(Links::Als);
        let whole = builder.clone().build().strong_links();
        assert!(2 * builder.lean().build().strong_links() < whole);
    }
}
