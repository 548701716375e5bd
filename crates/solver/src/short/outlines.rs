//! The steps of a position that a short path chooses from. Most are chains, and those are left as
//! outlines until they are chosen.

use krakoku_chains::{AicRoute, AnyTruth, Costs, ForcingChain, Outline, Reach, Stem, StemRoute};
use krakoku_grid::{Budget, CandidateSet, Element, Pattern, Query, Stoppable, Truth};
use krakoku_guardians::{Guarded, GuardedStep};
use krakoku_step::{Finding, Step, Technique, Tier};

use super::cost::{
    COST_OF_A_FISH, COST_OF_A_STEP, cost, cost_of_guardians, cost_of_link, cost_of_stem,
};
use super::distinct::steps_of_passes;
use super::repertoire::is_posted;
use crate::naming::named_step;
use crate::search::{Analysis, Graph, Pass};
use crate::{Options, State};

/// Few krakens that no forcing chain replaces cost less than this, beside their step and their fish.
const USUAL_COST_OF_A_KRAKEN: usize = 6;

/// The most that one chain of an outline costs. A higher limit gave no shorter paths.
pub(super) const MOST_COST_OF_A_CHAIN: usize = 10;

/// The graph in which outlines are found.
const GRAPH: Graph = Graph::all(Tier::Als);

/// A step, or the means to build it.
pub(super) enum Recipe {
    Built(Box<Step>),
    Aic(AicRoute),
    ForcingChain(Truth, StemRoute),
    /// Chains from the guardians of the position's deadly pattern with this index.
    DeadlyPattern(usize, StemRoute),
}

impl Recipe {
    /// The step, in the state in which its outline was found.
    pub(super) fn step(&self, state: &State, budget: &Budget) -> Stoppable<Step> {
        let analysis = state.searcher(budget).analysis;
        let position = analysis.position();
        // Each step from a stem is built without victims, and then given all that it has.
        let none = CandidateSet::EMPTY;
        let (technique, finding): (Technique, Finding) = match self {
            Self::Built(step) => return Stoppable::Continue(Step::clone(step)),
            Self::Aic(route) => (Technique::Aic, route.aic(reach(&analysis)?).into()),
            Self::ForcingChain(truth, route) => {
                let forcing = ForcingChain::new(
                    AnyTruth::Rule(*truth),
                    route.chains(reach(&analysis)?),
                    none,
                );
                let forcing = forcing.with_further_victims(position);
                (Technique::ForcingChain, forcing.into())
            }
            Self::DeadlyPattern(index, route) => {
                let pattern = analysis.deadly_patterns()?[*index].clone();
                let guarded =
                    GuardedStep::with_chains(pattern, none, route.chains(reach(&analysis)?));
                let guarded = guarded.with_further_victims(position);
                (Technique::DeadlyPattern, guarded.into())
            }
        };
        Stoppable::Continue(named_step(finding, technique, position, analysis.options()))
    }
}

/// The outline of a step that has been built already.
pub(super) fn outline_of(step: Step, live: CandidateSet) -> Outline<Recipe> {
    Outline {
        victims: step.deduction().falsified() & live,
        cost: cost(&step),
        route: Recipe::Built(Box::new(step)),
    }
}

/// Whether the options allow every chain that an outline may stand for, and are those of a
/// [repertoire](super::repertoire). Harder puzzles get shorter paths from a choice of every step.
///
/// An outline shows a placement only by its victims, so a single must then place it.
pub(super) fn are_allowed(options: &Options) -> bool {
    use Technique::{Aic, ForcingChain, HiddenSingle, NakedSingle};
    [NakedSingle, HiddenSingle, Aic, ForcingChain]
        .into_iter()
        .all(|it| options.uses(it))
        && options.distinct_techniques().all(is_posted)
        && options.allows_tier(Tier::Als)
        && !options.has_bans()
        && !options.distinct_techniques().any(|it| options.narrows(it))
}

/// The outlines of the wanted passes' steps. It may leave out those that cost more than `most`.
/// Outlines must be [allowed](are_allowed).
pub(super) fn outlines(
    state: &State,
    is_wanted: &dyn Fn(&Pass) -> bool,
    most: usize,
    budget: &Budget,
) -> Stoppable<Vec<Outline<Recipe>>> {
    let live = state.position().live();
    let of_passes = |query: Query, is_due: &dyn Fn(&Pass) -> bool| {
        let steps = steps_of_passes(state, &query, budget, &|it| is_wanted(it) && is_due(it))?;
        Stoppable::Continue(steps.into_iter().map(|step| outline_of(step, live)))
    };

    // Of steps that cost the same, the first is taken. An X-Wing is better known than its loop, but
    // a Skyscraper than its sashimi fish.
    let comes_first = |pass: &Pass| pass.technique() < Technique::Skyscraper;
    let of_patterns = |are_first: bool| {
        of_passes(Query::new(), &|pass| {
            !is_replaced(pass) && comes_first(pass) == are_first
        })
    };
    let mut all = Vec::from_iter(of_patterns(true)?);
    let most_for_chains = most.saturating_sub(COST_OF_A_STEP);
    all.extend(of_chains(
        &state.searcher(budget).analysis,
        most_for_chains,
    )?);
    all.extend(of_patterns(false)?);

    // A kraken fish is costly to find and to read, so it is sought only for further victims.
    if most_for_chains > COST_OF_A_FISH + USUAL_COST_OF_A_KRAKEN {
        let victims: CandidateSet = all.iter().map(|outline| outline.victims).collect();
        let is_kraken = |pass: &Pass| {
            pass.technique() == Technique::KrakenFish && pass.tier() == Some(Tier::Als)
        };
        all.extend(of_passes(Query::new().targets(live - victims), &is_kraken)?);
    }
    Stoppable::Continue(all)
}

/// Whether the chains' outlines, and the krakens that follow them, stand in for a pass.
fn is_replaced(pass: &Pass) -> bool {
    use Technique::*;
    match pass.technique() {
        XyWing | XyzWing | WWing | Skyscraper | TwoStringKite | EmptyRectangle | Coloring
        | XChain | XyChain | AlsXz | AlsChain | DeathBlossom | Aic | ForcingChain | KrakenFish => {
            true
        }
        DeadlyPattern => pass.tier().is_some(),
        _ => false,
    }
}

/// The outlines of the AICs and forcing chains whose links and stem cost at most `most`.
fn of_chains(analysis: &Analysis<'_>, most: usize) -> Stoppable<Vec<Outline<Recipe>>> {
    let live = analysis.position().live();
    let most_branches = analysis.options().max_branches;
    let is_stem = |options: CandidateSet| (2..=most_branches).contains(&options.len());
    let stem = |options, cost: usize| Stem {
        options,
        cost: cost.try_into().unwrap_or(u8::MAX),
    };

    let mut truths = Vec::new();
    let mut stems = Vec::new();
    for truth in Truth::all() {
        let options = truth.candidates() & live;
        if is_stem(options) {
            truths.push(truth);
            stems.push(stem(options, cost_of_stem(options.len())));
        }
    }
    // The patterns with the fewest guardians come first.
    let patterns = deadly_patterns(analysis)?;
    let first = patterns.partition_point(|it| it.guardians().len() < 2);
    let usable = patterns[first..]
        .iter()
        .take_while(|it| is_stem(it.guardians()));
    stems.extend(usable.map(|it| stem(it.guardians(), cost_of_guardians(it))));

    let most_for_a_chain = most.min(MOST_COST_OF_A_CHAIN) as u8;
    let costs = Costs::new(reach(analysis)?, cost_of_link, most_for_a_chain);
    analysis.budget().check()?;
    let aics = costs.aics().into_iter();
    let forcing_chains = costs.forcing_chains(&stems, most).into_iter();
    let from_stem = |route: StemRoute| match truths.get(route.stem) {
        Some(&truth) => Recipe::ForcingChain(truth, route),
        None => Recipe::DeadlyPattern(first + route.stem - truths.len(), route),
    };
    let aics = aics.map(|it| of_step(it, Recipe::Aic));
    Stoppable::Continue(
        aics.chain(forcing_chains.map(|it| of_step(it, from_stem)))
            .collect(),
    )
}

/// The outline of a whole step, from that of its chains.
fn of_step<R>(chains: Outline<R>, recipe: impl Fn(R) -> Recipe) -> Outline<Recipe> {
    Outline {
        victims: chains.victims,
        cost: COST_OF_A_STEP + chains.cost,
        route: recipe(chains.route),
    }
}

/// The position's deadly patterns, if they may be used.
fn deadly_patterns<'a>(analysis: &Analysis<'a>) -> Stoppable<&'a [Guarded]> {
    let technique = Technique::DeadlyPattern;
    if analysis.options().uses(technique) && analysis.satisfies(technique.assumption()) {
        analysis.deadly_patterns()
    } else {
        Stoppable::Continue(&[])
    }
}

fn reach<'a>(analysis: &Analysis<'a>) -> Stoppable<&'a Reach> {
    let reach = analysis.reach(GRAPH)?;
    Stoppable::Continue(reach.expect("only a graph of derived links can be missing"))
}
