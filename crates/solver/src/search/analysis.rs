//! What several finders need of a position. Each part is worked out on first use.

use std::fmt::{self, Debug, Formatter};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use krakoku_basics::SubsetFinder;
use krakoku_chains::{DerivedLinks, LinkStore, Reach, Workers};
use krakoku_exocet::Exocet;
use krakoku_fish::FishFinder;
use krakoku_grid::{Budget, Changes, Position, Stoppable};
use krakoku_guardians::Guarded;
use krakoku_step::{Assumption, LinkSource, Technique, Tier};

use super::{Graph, LinkUser, PathFacts, Pool, derived};
use crate::Options;

/// The parts of an [`Analysis`] that a [`State`](crate::State) keeps until its position changes.
#[derive(Default)]
pub(crate) struct Cache {
    are_filled_cells_enough: OnceLock<bool>,
    exocets: OnceLock<Vec<Exocet>>,
    tridagons: OnceLock<Vec<Guarded>>,
    deadly_patterns: OnceLock<Vec<Guarded>>,
    sources: OnceLock<Vec<LinkSource>>,
    links: OnceLock<Arc<LinkStore>>,
    /// The techniques that are known to have no pattern here.
    without_pattern: Mutex<Vec<Technique>>,
    /// By [`Graph::index`]. A graph of derived links is `None` if there are none.
    reaches: [OnceLock<Option<Box<Reach>>>; Graph::COUNT],
}

impl Cache {
    /// The position's exocets, if some search has looked for them.
    pub(crate) fn exocets(&self) -> Option<&[Exocet]> {
        self.exocets.get().map(Vec::as_slice)
    }

    /// Copies to the facts what will still be true in later positions.
    pub(crate) fn save_to(&self, facts: &mut PathFacts, position: &Position) {
        for &technique in self.without_pattern().iter() {
            facts.without_pattern.insert(technique, Arc::new(*position));
        }
        if self.are_filled_cells_enough.get() == Some(&true) {
            facts.are_filled_cells_enough = true;
        }
        if let Some(exocets) = self.exocets.get() {
            facts.exocets.clone_from(exocets);
        }
        if let Some(links) = self.links.get() {
            facts.links = Some(Arc::clone(links));
        }
    }

    fn without_pattern(&self) -> MutexGuard<'_, Vec<Technique>> {
        self.without_pattern
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

impl Debug for Cache {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cache").finish_non_exhaustive()
    }
}

/// A position as the finders see it.
pub(crate) struct Analysis<'a> {
    options: &'a Options,
    position: &'a Position,
    budget: &'a Budget,
    facts: &'a PathFacts,
    cache: &'a Cache,
    shows_steps: bool,
    subsets: OnceLock<Box<SubsetFinder<'a>>>,
    fish: OnceLock<Box<FishFinder<'a>>>,
}

impl<'a> Analysis<'a> {
    pub(crate) fn new(
        options: &'a Options,
        position: &'a Position,
        budget: &'a Budget,
        facts: &'a PathFacts,
        cache: &'a Cache,
        shows_steps: bool,
    ) -> Self {
        Self {
            options,
            position,
            budget,
            facts,
            cache,
            shows_steps,
            subsets: OnceLock::new(),
            fish: OnceLock::new(),
        }
    }

    pub(crate) fn position(&self) -> &'a Position {
        self.position
    }

    pub(crate) fn options(&self) -> &'a Options {
        self.options
    }

    pub(crate) fn budget(&self) -> &'a Budget {
        self.budget
    }

    /// Whether the steps are for a person to read, and not just for their conclusions.
    pub(super) fn shows_steps(&self) -> bool {
        self.shows_steps
    }

    /// False only in the solver's slow twin, which tests compare with the real one.
    pub(crate) fn takes_shortcuts(&self) -> bool {
        self.options.takes_shortcuts
    }

    pub(crate) fn has_one_solution(&self) -> bool {
        self.facts.flaw(self.position).is_none()
    }

    /// Whether the position and the options allow a technique to assume this.
    pub(crate) fn satisfies(&self, assumption: Assumption) -> bool {
        match assumption {
            Assumption::Nothing => true,
            Assumption::UniqueSolution => {
                self.options().uniqueness
                    && self.has_one_solution()
                    && self.are_filled_cells_enough()
            }
            Assumption::UniqueGivens => {
                let has_placed_digits = self.position.givens() != self.position.filled();
                has_placed_digits
                    && self.satisfies(Assumption::UniqueSolution)
                    && self.facts.are_givens_enough(self.position)
            }
        }
    }

    /// A position can owe its one solution to candidates that were removed, as a Sukaku does. A
    /// deadly pattern may then stand in that solution.
    fn are_filled_cells_enough(&self) -> bool {
        *self.cache.are_filled_cells_enough.get_or_init(|| {
            self.facts.are_filled_cells_enough
                || self.position.is_determined_by(self.position.filled())
        })
    }

    /// What has changed since the technique was last found to have no pattern.
    pub(super) fn changes_for(&self, technique: Technique) -> Changes<'a> {
        match self.facts.without_pattern.get(&technique) {
            Some(earlier) if self.takes_shortcuts() => Changes::since(earlier, self.position),
            _ => Changes::all(self.position),
        }
    }

    pub(super) fn note_that_it_has_no_pattern(&self, technique: Technique) {
        self.cache.without_pattern().push(technique);
    }

    pub(crate) fn subsets(&self) -> &SubsetFinder<'a> {
        self.subsets
            .get_or_init(|| Box::new(SubsetFinder::new(self.position)))
    }

    pub(crate) fn fish(&self) -> &FishFinder<'a> {
        self.fish
            .get_or_init(|| Box::new(FishFinder::new(self.position)))
    }

    /// The exocets that a search finds here, and those remembered from earlier positions.
    pub(crate) fn exocets(&self) -> &'a [Exocet] {
        self.cache.exocets.get_or_init(|| {
            let mut exocets = krakoku_exocet::exocets(self.position);
            let remembered = self.facts.exocets.iter();
            for old in remembered.filter_map(|old| old.revisit(self.position)) {
                if !exocets.iter().any(|known| known.coincides_with(&old)) {
                    exocets.push(old);
                }
            }
            exocets
        })
    }

    pub(crate) fn tridagons(&self) -> &'a [Guarded] {
        self.cache
            .tridagons
            .get_or_init(|| krakoku_guardians::tridagons(self.position))
    }

    pub(crate) fn deadly_patterns(&self) -> Stoppable<&'a [Guarded]> {
        let slot = &self.cache.deadly_patterns;
        if let Some(patterns) = slot.get() {
            return Stoppable::Continue(patterns);
        }
        let found = krakoku_guardians::deadly_patterns(self.position, self.budget)?;
        Stoppable::Continue(slot.get_or_init(|| found))
    }

    /// The patterns from which links are derived here. Such a link's tag is its source's place in
    /// this list.
    pub(crate) fn sources(&self) -> &'a [LinkSource] {
        self.cache.sources.get_or_init(|| {
            let sources_of = |technique| match technique {
                Technique::Exocet => self
                    .exocets()
                    .iter()
                    .cloned()
                    .map(LinkSource::Exocet)
                    .collect(),
                Technique::Tridagon => derived::tridagon_sources(self.tridagons()),
                _ => Vec::new(),
            };
            self.options
                .distinct_techniques()
                .flat_map(sources_of)
                .collect()
        })
    }

    /// The links that the [`sources`](Self::sources) give to a user.
    pub(crate) fn derived_links(&self, user: LinkUser) -> Stoppable<DerivedLinks> {
        derived::links(self.position, self.sources(), user, self.budget)
    }

    /// The reach along a graph's links. It is `None` for derived links where there are none.
    pub(crate) fn reach(&self, graph: Graph) -> Stoppable<Option<&'a Reach>> {
        let slot = &self.cache.reaches[graph.index()];
        let reach = match slot.get() {
            Some(reach) => reach,
            None => {
                // A build that runs out of budget leaves the slot empty, for a later search.
                let built = self.build_reach(graph)?;
                slot.get_or_init(|| built.map(Box::new))
            }
        };
        Stoppable::Continue(reach.as_deref())
    }

    fn links(&self) -> &'a LinkStore {
        self.cache.links.get_or_init(|| {
            Arc::new(match &self.facts.links {
                Some(earlier) if self.takes_shortcuts() => earlier.mended(self.position),
                _ => LinkStore::new(self.position),
            })
        })
    }

    fn build_reach(&self, graph: Graph) -> Stoppable<Option<Reach>> {
        let mut builder = self
            .links()
            .graph()
            .scope(graph.scope)
            .links(self.options.links_of(graph.tier));
        if graph.is_lean && self.takes_shortcuts() {
            builder = builder.lean();
        }
        if graph.tier == Tier::Derived {
            let derived = self.derived_links(LinkUser::Chains)?;
            if derived.is_empty() {
                return Stoppable::Continue(None);
            }
            builder = builder.derived_links(derived);
        }
        let links = builder.build_within(self.budget)?;
        Reach::new_within(links, self.options().max_chain, self.budget).map_continue(Some)
    }

    /// The reach along all links of each of these tiers. They are built in parallel.
    pub(crate) fn reaches(&self, tiers: &[Tier]) -> Stoppable<Vec<&'a Reach>> {
        let mut reaches = Vec::with_capacity(tiers.len());
        for reach in Pool.map(tiers, |&tier| self.reach(Graph::all(tier))) {
            reaches.extend(reach?);
        }
        Stoppable::Continue(reaches)
    }

    /// False if it is known that no AIC of up to so many nodes eliminates anything with the links
    /// of this tier. That is known only if there is a [reach](Self::reach_for_screens) to ask.
    pub(crate) fn may_have_aic(&self, tier: Tier, most_nodes: usize) -> bool {
        match self.reach_for_screens(tier) {
            Some(reach) if most_nodes <= self.options().max_chain => {
                !reach.aic_victims(most_nodes).is_empty()
            }
            _ => true,
        }
    }

    /// The reach along all links of a tier, if a screen can have it at no extra cost.
    ///
    /// Steps that are shown need the reach through sets whatever happens: to make a chain of sets
    /// smaller if there is one, and else for the AICs that come next. Built early, it mostly spares
    /// the graph that has only sets.
    pub(crate) fn reach_for_screens(&self, tier: Tier) -> Option<&'a Reach> {
        let options = self.options();
        let is_needed_anyway = tier == Tier::Als
            && self.shows_steps
            && options.allows_tier(tier)
            && options.uses(Technique::Aic);
        if is_needed_anyway {
            return self.reach(Graph::all(tier)).continue_value().flatten();
        }
        let slot = &self.cache.reaches[Graph::all(tier).index()];
        slot.get()?.as_deref()
    }
}
