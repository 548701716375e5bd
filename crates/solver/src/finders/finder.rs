//! What the solver must be told in order to find a technique's patterns.

use krakoku_grid::{Query, Stoppable};
use krakoku_step::{Step, Technique, Tier};
use tracing::field::Empty;

use crate::search::{Analysis, Graph, Pass, Purpose, Refine, Runner};

/// How the patterns of one technique are found.
pub(crate) struct Finder {
    /// Offers its patterns, simplest first. Most are one call: [`Runner::run_shape`] for a chain of
    /// a special shape, [`Runner::run_on_graph`] for others, and else [`Runner::run_on_position`].
    pub(super) find: fn(&mut Runner<'_, '_>) -> Stoppable,
    /// A quick test that is false only where `find` would find nothing.
    pub(super) screen: fn(&Analysis<'_>) -> bool,
    /// Puts a step as it was found into its plainest form, or drops it.
    pub(super) refine: Option<Refine>,
    /// Whether it is one pass, several, or part of its neighbour's.
    pub(crate) grouping: Grouping,
    /// When the rater tries its pass for this tier of links, or for none.
    pub(crate) priority: fn(Option<Tier>) -> Priority,
    /// After which of its steps the rater stops it.
    pub(crate) stop_rule: StopRule,
    /// For a technique that is simply all AICs of some graph, that graph. The rater then reads
    /// their victims off the graph's reach, and traces no chain.
    pub(crate) aic_graph: Option<fn(Tier) -> Graph>,
}

impl Finder {
    /// A finder that is one pass, with no screen and no refining.
    pub(super) fn new(find: fn(&mut Runner<'_, '_>) -> Stoppable) -> Self {
        Self {
            find,
            screen: |_| true,
            refine: None,
            grouping: Grouping::Alone,
            priority: |_| Priority::Last,
            stop_rule: StopRule::AtFirstTooHard,
            aic_graph: None,
        }
    }

    /// False if a quick test shows that it would find nothing.
    pub(crate) fn may_find(&self, analysis: &Analysis<'_>) -> bool {
        !analysis.takes_shortcuts() || (self.screen)(analysis)
    }

    /// Hands to `found` each step of the pass that the query wants. It runs in a `technique` span.
    pub(crate) fn run(
        &self,
        pass: &Pass,
        analysis: &Analysis<'_>,
        is_banned: &dyn Fn(&Step) -> Stoppable<bool>,
        query: &mut Query,
        found: &mut dyn FnMut(Step) -> Stoppable,
    ) -> Stoppable {
        let technique = pass.technique();
        let span = tracing::info_span!("technique", id = technique.id(), hits = Empty).entered();
        let mut hits = 0;
        let mut outcome = Stoppable::Continue(());
        if self.may_find(analysis) && analysis.satisfies(technique.assumption()) {
            outcome = (self.find)(&mut Runner {
                pass,
                analysis,
                refine: self.refine,
                is_banned,
                query,
                found: &mut |step| {
                    hits += 1;
                    found(step)
                },
                has_found: false,
            });
        }
        span.record("hits", hits);
        outcome
    }
}

/// How a technique is divided into [passes](Pass), or shares one.
#[derive(Clone, Copy)]
pub(crate) enum Grouping {
    /// It is one pass.
    Alone,
    /// It is one pass, which runs before any pass that [waits](Self::ByTierWaiting) with this tier.
    AheadOf(Tier),
    /// It joins the pass just before it, if the function accepts that pass's technique. The two are
    /// then offered together, smallest pattern first.
    JoinsPrevious(fn(Technique, Purpose) -> bool),
    /// It is one pass for each tier of links up to this one, plainest first.
    ByTierUpTo(Tier),
    /// It is one pass for each tier. Those beyond groups wait for the techniques that are
    /// [ahead of](Self::AheadOf) their tier, if those come next in the order.
    ByTierWaiting,
    /// It is one pass for each tier. Where all steps are listed, the tiers up to almost locked sets
    /// share one pass instead, so that a smaller pattern wins whatever its links.
    ByTierUnlessListing,
    /// It is one pass without chains, and one for each tier up to almost locked sets. Those wait as
    /// the [AICs through sets](Self::ByTierWaiting) do, and run after them.
    BySightThenByTier,
}

/// The order in which the rater tries passes when it does not matter how hard their steps are.
/// Those that eliminate most for their cost come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    SinglesAndLockedCandidates,
    PlainAics,
    ChainsWithoutSets,
    SmallPatterns,
    ChainsWithSets,
    Last,
}

impl Priority {
    /// That of a pass for chains, which depends on its links.
    pub(super) fn of_chains(tier: Option<Tier>) -> Self {
        match tier {
            None | Some(Tier::Plain | Tier::Group) => Self::ChainsWithoutSets,
            Some(Tier::Als) => Self::ChainsWithSets,
            Some(Tier::Derived) => Self::Last,
        }
    }
}

/// After which step the rater stops a pass.
#[derive(Clone, Copy)]
pub(crate) enum StopRule {
    /// Its steps come easiest first, so none is wanted after one that is too hard.
    AtFirstTooHard,
    /// Its steps do not come in the order of their ratings.
    Never,
    /// Each step is costly to find, and one often makes the next needless.
    AtFirst,
}
