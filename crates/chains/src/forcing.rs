//! Forcing chains. Every candidate of a truth, the **stem**, leads by a weakly ended chain to the
//! same victim. One of those candidates is true, so the victim is false.
//!
//! ```text
//!           a - b = c ---------.
//!     stem  d ----------------- victim
//!           e - f = g - h = i -'
//! ```

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    Candidate, CandidateSet, Deduction, HouseKind, Pattern, Position, Restate, Sink, Stoppable,
    Truth, TruthKind, TruthSet,
};

use crate::branch::{Branch, common_victims};
use crate::chain::Chain;
use crate::derived::AnyTruth;
use crate::distances::Distances;
use crate::packed::Packed;
use crate::reach::Reach;
use crate::reach_table::ReachTable;

/// A petal of a death blossom has one strong link at most: a cell or an almost locked set.
const MOST_PETAL_LINKS: usize = 1;

/// A stem, with a chain from each of its candidates to one victim. The forums call it a Kraken
/// Cell, Row, Column or Box.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForcingChain {
    stem: AnyTruth,
    chains: Vec<Chain>,
    source_tags: Vec<usize>,
    deduction: Deduction,
}

impl ForcingChain {
    /// The step of these chains, which the caller must have checked.
    pub fn new(stem: AnyTruth, chains: Vec<Chain>, victims: CandidateSet) -> Self {
        let mut premises = Chain::premises_of(&chains);
        premises.add_truth(&stem);
        Self {
            stem,
            chains,
            deduction: Deduction::eliminating(victims, premises.truths),
            source_tags: premises.into_tags(),
        }
    }

    /// The name of a forcing chain from this stem, unless it is a death blossom.
    pub fn name_from(stem: Truth) -> &'static str {
        match stem.kind() {
            TruthKind::Cell(_) => "Kraken Cell",
            TruthKind::House(_, house) => match house.kind() {
                HouseKind::Row => "Kraken Row",
                HouseKind::Column => "Kraken Column",
                HouseKind::Box => "Kraken Box",
            },
        }
    }

    /// The truth from whose candidates the chains start.
    pub fn stem(&self) -> &AnyTruth {
        &self.stem
    }

    /// Its chains, each from a candidate of the stem to the victim.
    pub fn chains(&self) -> &[Chain] {
        &self.chains
    }

    /// The tags of the [sources](crate::DerivedLinks) that it uses, in ascending order.
    /// They include that of a derived stem.
    pub fn source_tags(&self) -> &[usize] {
        &self.source_tags
    }

    /// Whether its stem is a cell, and each chain passes through at most one almost locked set.
    pub fn is_death_blossom(&self) -> bool {
        self.source_tags.is_empty()
            && self.deduction.truths.iter().all(Truth::is_cell)
            && self.chains.iter().all(is_petal)
    }

    /// The same step, with the [smaller chains](Reach::smaller_chains) that the reach has. A step
    /// with a derived link stays as it is.
    #[must_use]
    pub fn with_smaller_chains(self, reach: &Reach) -> Self {
        if !self.source_tags.is_empty() {
            return self;
        }
        let chains = reach.smaller_chains(&self.chains);
        Self::new(self.stem, chains, self.deduction.eliminations)
    }

    /// The same step, with every victim that its chains' ends have in common. Its chains must not
    /// change afterwards.
    #[must_use]
    pub fn with_further_victims(mut self, position: &Position) -> Self {
        self.deduction.eliminations |= common_victims(&self.chains, position);
        self
    }
}

/// Whether a chain is short enough for a death blossom, and each of its weak links keeps a digit.
fn is_petal(chain: &Chain) -> bool {
    let strong_links = chain.links.len() / 2;
    let mut weakly_linked = chain.nodes.chunks(2);
    strong_links <= MOST_PETAL_LINKS && weakly_linked.all(|pair| pair[0].digit() == pair[1].digit())
}

impl Pattern for ForcingChain {
    fn name(&self) -> String {
        String::from(match self.stem {
            _ if self.is_death_blossom() => "Death Blossom",
            AnyTruth::Rule(truth) => Self::name_from(truth),
            AnyTruth::Derived(_) => "Pattern Forcing Chain",
        })
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

/// It gains no victim.
impl Restate for ForcingChain {
    fn restate(&self, position: &Position) -> Self {
        let chains = self.chains.iter().map(|chain| chain.restate(position));
        Self {
            chains: chains.collect(),
            ..self.clone()
        }
    }
}

impl Display for ForcingChain {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}; ", self.stem)?;
        Branch::write_all(&Branch::all(&self.chains), f)
    }
}

/// Finds cell and house forcing chains, those with the fewest nodes first.
///
/// ```
/// use krakoku_chains::grid::{Pattern, Position, Query};
/// use krakoku_chains::{LinkGraph, Links, Reach, forcing_chains};
///
/// let line = "691...285483295176572..8943327854691968.3.52414592673875..8231923.5..86781....452";
/// let position: Position = line.parse()?;
/// let reach = Reach::new(LinkGraph::new(&position, Links::Plain), 14);
/// let forcing = Query::new().first(|sink| forcing_chains(&reach, sink)).expect("a step");
///
/// let starts = forcing.stem().candidates() & position.live();
/// assert_eq!(forcing.chains().len(), starts.len());
/// for chain in forcing.chains() {
///     assert_eq!(chain.end().candidates(), forcing.deduction().eliminations);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn forcing_chains(reach: &Reach, sink: &mut Sink<'_, ForcingChain>) -> Stoppable {
    forcing_chains_up_to(reach, usize::MAX, sink)
}

/// As [`forcing_chains`], from the stems that have at most so many candidates.
pub fn forcing_chains_up_to(
    reach: &Reach,
    most_chains: usize,
    sink: &mut Sink<'_, ForcingChain>,
) -> Stoppable {
    let table = reach.table();
    let stems = small_stems(reach, table.truths_with_victims(), most_chains);
    search(reach, &stems, &table, sink)
}

/// Those of the truths that have at most so many live candidates.
fn small_stems(reach: &Reach, truths: TruthSet, most: usize) -> Vec<AnyTruth> {
    let live = reach.position().live();
    let is_small = |truth: &Truth| (truth.candidates() & live).len() <= most;
    truths.iter().filter(is_small).map(AnyTruth::Rule).collect()
}

/// Finds death blossoms of at most so many petals, in a graph of
/// [`Scope::Cells`](crate::Scope::Cells).
pub fn death_blossoms(
    reach: &Reach,
    most_petals: usize,
    sink: &mut Sink<'_, ForcingChain>,
) -> Stoppable {
    let table = table_of_petals(reach);
    let cells = TruthSet::of_cells(table.truths_with_victims().cells());
    search(reach, &small_stems(reach, cells, most_petals), &table, sink)
}

fn table_of_petals(reach: &Reach) -> ReachTable<'_> {
    reach.table_within(MOST_PETAL_LINKS.min(reach.most_links_if_weakly_ended()))
}

/// A quick test for death blossoms. If it is false, there is none with this reach's links, nor with
/// any part of them.
pub fn may_have_death_blossom(reach: &Reach) -> bool {
    let stems = table_of_petals(reach).truths_with_victims();
    !stems.cells().is_empty()
}

/// Finds the forcing chains whose stem is one of the graph's
/// [derived truths](crate::DerivedLinks::add_derived_truth), those with the fewest nodes first.
///
/// ```
/// use krakoku_chains::grid::{CandidateSet, Pattern, Position, Query, TruthSet};
/// use krakoku_chains::{LinkGraph, DerivedLinks, Reach, derived_forcing_chains};
///
/// // Suppose that pattern number 0 proves that one of these is true.
/// let mut guardians = CandidateSet::EMPTY;
/// for name in ["5r1c1", "5r5c5", "7r1c5"] {
///     guardians.insert(name.parse()?);
/// }
/// let mut derived = DerivedLinks::new();
/// derived.add_derived_truth(guardians, TruthSet::EMPTY, 0);
///
/// let position = Position::empty();
/// let reach = Reach::new(LinkGraph::builder(&position).derived_links(derived).build(), 14);
/// let step = Query::new().first(|sink| derived_forcing_chains(&reach, sink)).expect("a step");
/// assert_eq!(step.stem().to_string(), "{5r1c1|5r5c5|7r1c5}");
/// assert_eq!(step.deduction().to_string(), "r1c5<>5");
/// assert_eq!(step.source_tags(), [0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn derived_forcing_chains(reach: &Reach, sink: &mut Sink<'_, ForcingChain>) -> Stoppable {
    let truths = reach.graph.derived_truths().iter();
    let stems = Vec::from_iter(truths.map(|&truth| AnyTruth::Derived(truth.into())));
    search(reach, &stems, &reach.table(), sink)
}

/// The search for forcing chains, for stems of the caller's own and steps of the caller's own type.
///
/// Each stem is some live candidates of which one is true. For each victim to which a weakly ended
/// chain leads from every one, `step` gets the stem's index, the victim and those chains. Its steps
/// are offered with the fewest nodes first.
pub fn chains_to_victims<P: Pattern>(
    reach: &Reach,
    stems: &[CandidateSet],
    sink: &mut Sink<'_, P>,
    step: impl FnMut(usize, Candidate, Vec<Chain>) -> Option<P>,
) -> Stoppable {
    offer_smallest_first(reach, stems, &reach.table(), sink, step)
}

/// A forcing chain that is known to exist, before its chains are traced.
struct Plan {
    /// The nodes of all its chains together.
    nodes: usize,
    victim: Candidate,
    /// The index of its stem.
    stem: u32,
}

/// Makes a forcing chain of each stem that has a choice, and each of its victims.
fn search(
    reach: &Reach,
    stems: &[AnyTruth],
    table: &ReachTable<'_>,
    sink: &mut Sink<'_, ForcingChain>,
) -> Stoppable {
    let live = reach.position().live();
    let choice_of = |stem: &AnyTruth| {
        let options = stem.candidates() & live;
        match options.single() {
            Some(_) => CandidateSet::EMPTY,
            None => options,
        }
    };
    let options = Vec::from_iter(stems.iter().map(choice_of));
    let step = |index: usize, victim, chains| {
        let stem = stems[index].clone();
        Some(ForcingChain::new(stem, chains, CandidateSet::of(victim)))
    };
    offer_smallest_first(reach, &options, table, sink, step)
}

/// Lists every stem and victim from the reach, sorts them by size, and traces the chains only of
/// those that are still wanted when their turn comes.
fn offer_smallest_first<P: Pattern>(
    reach: &Reach,
    stems: &[CandidateSet],
    table: &ReachTable<'_>,
    sink: &mut Sink<'_, P>,
    mut step: impl FnMut(usize, Candidate, Vec<Chain>) -> Option<P>,
) -> Stoppable {
    // Reach is symmetric, so a victim's distances serve every stem. Each is made on first use.
    let numbering = &reach.graph.numbering;
    let mut all_distances: Vec<Option<Distances<'_>>> = Vec::new();
    let slot = |victim| numbering.of_live(victim) as usize;
    let wanted = numbering.all_but(reach.position().live() - sink.wanted());
    sink.budget().check()?;

    let mut plans = Vec::new();
    for (&options, index) in stems.iter().zip(0..) {
        let mut victims = wanted;
        for option in options {
            victims = victims & table.of(option);
        }
        if options.is_empty() || victims == Packed::EMPTY {
            continue;
        }
        sink.budget().check()?;
        all_distances.resize_with(numbering.len(), || None);
        // A list is quicker to read again and again than a set.
        let options = Vec::from_iter(options);
        for victim in numbering.unpack(&victims) {
            let distances =
                all_distances[slot(victim)].get_or_insert_with(|| reach.distances(victim));
            let lengths = options
                .iter()
                .filter_map(|&option| distances.distance(option));
            plans.push(Plan {
                nodes: lengths.sum(),
                victim,
                stem: index,
            });
        }
    }
    plans.sort_unstable_by_key(|plan| (plan.nodes, plan.victim, plan.stem));

    for plan in plans {
        if sink.open().contains(plan.victim)
            && let Some(distances) = &all_distances[slot(plan.victim)]
        {
            sink.budget().check()?;
            let index = plan.stem as usize;
            let chain_from = |option| {
                distances
                    .chain_to(option)
                    .expect("reach is symmetric")
                    .reversed()
            };
            let chains = stems[index].iter().map(chain_from).collect();
            if let Some(step) = step(index, plan.victim, chains) {
                sink.offer(step)?;
            }
        }
    }
    Stoppable::Continue(())
}
