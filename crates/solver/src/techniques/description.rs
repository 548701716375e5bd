//! What the solver must be told about a technique.
//!
//! [`Description`] has no default, so a description that leaves out a part does not compile.

use krakoku_grid::{Pattern, Stoppable};
use krakoku_patterns::Shape;

use super::variant::Variant;
use super::{Family, Technique};
use crate::Step;
use crate::lender::Lender;
use crate::rating::Scale;
use crate::search::{Analysis, Graph, Purpose, Runner, Search, Tier, Wanted};

/// One technique.
pub(crate) struct Description {
    /// Its name on the command line and in JSON, such as `xy-wing`.
    pub(crate) id: &'static str,
    /// The other names that people use for it, or for one of its variants.
    pub(crate) everyday_names: &'static [EverydayName],
    /// The family that can be asked for in its place, if it belongs to one.
    pub(crate) family: Option<Family>,
    /// The ways in which a filter can narrow it, such as the `3` of `basic-fish:3`.
    pub(crate) variants: fn() -> Vec<Variant>,
    /// How its steps are rated.
    pub(crate) scale: Scale,
    /// What must be known of the position before its steps are sound.
    pub(crate) needs: Needs,
    /// Whether it is one search, several, or part of its neighbour's.
    pub(crate) grouping: Grouping,
    /// For a chain of a special shape, that shape. Such a chain counts as this technique whichever
    /// search finds it. Where several shapes fit, the first in the default order wins.
    pub(crate) shape: Option<Shape>,
    /// Offers its patterns, simplest first. Most finders are one call: [`Runner::run_shape`] for a
    /// `shape`, [`Runner::run_on_graph`] for other chains, and else [`Runner::run_on_position`].
    pub(crate) finder: fn(&mut Runner<'_, '_>) -> Stoppable,
    /// A quick test that is false only where the finder would find nothing.
    pub(crate) screen: fn(&Analysis<'_>) -> bool,
    /// Puts a step that the finder gave into its plainest form, or drops it.
    pub(crate) refine: Option<Refine>,
    /// Finds the patterns that lend their links to the chains and nets of other techniques.
    pub(crate) lends: Option<fn(&Analysis<'_>) -> Vec<Lender>>,
    /// How the rater uses it.
    pub(crate) in_rating: InRating,
    /// Whether `find` lists its steps without being asked for it by name.
    pub(crate) is_listed_by_default: bool,
    /// A position in which it finds a step: 81 cells, or a HoDoKu line if candidates are missing.
    /// Tests find, draw and verify that step.
    pub(crate) example: &'static str,
}

/// A description's `refine`. The step that it gives must make false all that the original does.
pub(crate) type Refine = fn(Step, &Analysis<'_>, Wanted) -> Stoppable<Option<Step>>;

/// The `variants` of a technique that has none.
pub(super) fn no_variants() -> Vec<Variant> {
    Vec::new()
}

/// The `screen` of a technique that is always searched.
pub(super) fn no_screen(_: &Analysis<'_>) -> bool {
    true
}

/// A name that works wherever an id does.
pub(crate) struct EverydayName {
    pub(super) name: &'static str,
    /// The variant that it means, unless it means the whole technique.
    pub(super) variant: Option<&'static str>,
}

/// Another name for the whole technique.
pub(super) const fn also(name: &'static str) -> EverydayName {
    EverydayName {
        name,
        variant: None,
    }
}

/// A name for one variant of the technique.
pub(super) const fn only(variant: &'static str, name: &'static str) -> EverydayName {
    EverydayName {
        name,
        variant: Some(variant),
    }
}

/// What a technique assumes about the puzzle.
#[derive(Clone, Copy)]
pub(crate) enum Needs {
    /// Its steps hold for every solution.
    Nothing,
    /// The filled cells alone must have one solution.
    UniqueSolution,
    /// The givens alone must have one solution.
    UniqueGivens,
}

/// How a technique is divided into [searches](Search), or shares one.
#[derive(Clone, Copy)]
pub(crate) enum Grouping {
    /// It is one search.
    Alone,
    /// It is one search, for the patterns that give the links of this tier. A search that
    /// [waits](Self::ByTierAfterSources) for that tier runs after it.
    SourceOf(Tier),
    /// It joins the search just before it, if the function accepts that search's technique. The
    /// two are then offered together, smallest pattern first.
    JoinsPrevious(fn(Technique, Purpose) -> bool),
    /// It is one search for each tier of links up to this one, plainest first.
    ByTierUpTo(Tier),
    /// It is one search for each tier. Those beyond groups wait until the techniques that are the
    /// [sources](Self::SourceOf) of their links have run, if those come next in the order.
    ByTierAfterSources,
    /// It is one search for each tier. Where all steps are listed, the tiers up to almost locked
    /// sets share one search instead, so that a smaller pattern wins whatever its links.
    ByTierUnlessListing,
    /// It is one search without chains, and one for each tier up to almost locked sets. Those wait
    /// as the [AICs through sets](Self::ByTierAfterSources) do, and run after them.
    BySightThenByTier,
}

/// How the rater uses a technique. All but `name` serve only its speed.
pub(crate) struct InRating {
    /// When its search is tried, among those whose steps the rating already covers.
    pub(crate) turn: fn(&Search) -> Turn,
    pub(crate) takes: Takes,
    /// For a technique that is simply all AICs of some graph, that graph. The rater then reads
    /// their victims off the graph's reach, and traces no chain.
    pub(crate) aic_graph: Option<fn(&Search) -> Graph>,
    /// The name that a rating reports for a step. It must not depend on which of several equal
    /// steps came first, since equivalent puzzles must get the same name.
    pub(crate) name: fn(&Step) -> String,
}

impl InRating {
    /// What suits most techniques.
    pub(super) const USUAL: Self = Self {
        turn: |_| Turn::Last,
        takes: Takes::UntilOneIsTooHard,
        aic_graph: None,
        name: Step::name,
    };
}

/// The order in which the rater tries searches when it does not matter how hard their steps are.
/// Those that eliminate most for their cost come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Turn {
    SinglesAndLockedCandidates,
    PlainAics,
    ChainsWithoutSets,
    SmallPatterns,
    ChainsWithSets,
    Last,
}

impl Turn {
    /// The turn of a search for chains, which depends on its links.
    pub(super) fn of_chains(search: &Search) -> Self {
        match search.plainest_tier() {
            Tier::Plain | Tier::Group => Self::ChainsWithoutSets,
            Tier::Als => Self::ChainsWithSets,
            Tier::Derived => Self::Last,
        }
    }
}

/// How many of a search's steps the rater looks at.
#[derive(Clone, Copy)]
pub(crate) enum Takes {
    /// Its steps come easiest first, so the rater stops at the first that is too hard.
    UntilOneIsTooHard,
    /// Its steps do not come in the order of their ratings.
    All,
    /// Each step is costly to find, and one often makes the next needless.
    One,
}
