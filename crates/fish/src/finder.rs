//! The ways in: one call for all fish or all krakens, and a finder for those who need more control.

use krakoku_chains::{LinkGraph, Links, Reach, Serial, Workers};
use krakoku_grid::{CandidateSet, Position, Query, Sink, Stoppable};

use crate::fish::Fish;
use crate::kraken::{self, Kraken};
use crate::limits::{FishLimits, KrakenLimits};
use crate::overlay::Overlays;
use crate::plain;
use crate::template::{self, Template};

/// The most nodes in a chain of [`find_krakens`].
const DEFAULT_MAX_CHAIN: usize = 14;

/// Every elimination that a fish makes by sight, each by its smallest and plainest fish.
///
/// For one fish only, one victim, or a time limit, use [`FishFinder::fish`].
///
/// ```
/// use krakoku_fish::grid::{Pattern, Position};
/// use krakoku_fish::{FishKind, FishLimits, find_fish};
///
/// let line = "236.89..1475321689918..72..859236147.6.91452814287539669.75281.58.1.39.2.21.98..5";
/// let position: Position = line.parse()?;
/// let found = find_fish(&position, &FishLimits::default().with_kinds([FishKind::Basic]));
/// assert_eq!(found[0].name(), "X-Wing");
/// assert_eq!(found[0].to_string(), r"4 r19\c47");
/// assert_eq!(found[0].deduction().to_string(), "r3c4<>4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn find_fish(position: &Position, limits: &FishLimits) -> Vec<Fish> {
    Query::new().collect(|sink| FishFinder::new(position).fish(limits, sink))
}

/// Every elimination that takes a kraken, each by its simplest one. Chains have up to 14 nodes,
/// and use groups only where plain links will not do. The [crate's page](crate) has an example.
///
/// For other chains, one victim, or a time limit, use [`FishFinder::krakens_with_links`].
pub fn find_krakens(position: &Position, limits: &KrakenLimits) -> Vec<Kraken> {
    let finder = FishFinder::new(position);
    Query::new()
        .collect(|sink| finder.krakens_with_links(Links::Group, DEFAULT_MAX_CHAIN, limits, sink))
}

/// A position, ready to be searched for fish of any kind.
///
/// Its searches are run by a [`Query`], which says what is wanted and when to give up.
///
/// ```
/// use std::time::Duration;
///
/// use krakoku_fish::grid::{Deadline, Pattern, Position, Query};
/// use krakoku_fish::{FishFinder, FishKind, FishLimits};
///
/// let line = ".9.5..8177.184.539835179246...6.7.94.7948..65...9.5782347298651...7.49239.23..478";
/// let position: Position = line.parse()?;
/// let limits = FishLimits::default().with_kinds([FishKind::Finned]);
/// let fish = Query::new()
///     .target("2r2c6".parse()?)
///     .within(Deadline::after(Duration::from_secs(60)))
///     .try_first(|sink| FishFinder::new(&position).fish(&limits, sink))?
///     .expect("a finned fish eliminates it");
/// assert_eq!(fish.name(), "Finned X-Wing");
/// assert_eq!(fish.body().fins().to_string(), "r1c5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct FishFinder<'a> {
    position: &'a Position,
    overlays: Overlays,
}

impl<'a> FishFinder<'a> {
    /// Works out the position's templates, which tell every search where to look.
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            overlays: Overlays::new(position),
        }
    }

    /// Whether some candidate is in no template. If none is, no pattern of one digit eliminates
    /// anything.
    pub fn has_victims(&self) -> bool {
        !self.overlays.digits_with_victims().is_empty()
    }

    /// A kraken of this position, with each further victim of its fish and its chains that is
    /// `among` these candidates.
    ///
    /// Such a victim conflicts with some false node of each chain, so it shares the rest of that
    /// chain. What follows from one digit alone is left to plainer fish. A kraken with a derived
    /// link stays as it is.
    pub fn with_further_victims(&self, kraken: Kraken, among: CandidateSet) -> Kraken {
        let mut eligible = self.position.live() & among;
        for digit in self.overlays.digits_with_victims() {
            eligible -= CandidateSet::of_digit(digit, self.overlays.of(digit).in_no_template());
        }
        kraken.with_victims_among(eligible, self.position)
    }

    /// Finds fish that eliminate by sight: smallest first, then by kind, then with the fewest fins.
    pub fn fish(&self, limits: &FishLimits, sink: &mut Sink<'_, Fish>) -> Stoppable {
        plain::search(&self.overlays, limits, sink)
    }

    /// Finds krakens whose chains have at most `max_chain` nodes, and links up to the given kind.
    /// It builds what [`krakens`](Self::krakens) needs, and runs that on the calling thread.
    ///
    /// ```
    /// use krakoku_fish::grid::{Position, Query};
    /// use krakoku_fish::{FishFinder, KrakenLimits, KrakenType, Links};
    ///
    /// let line =
    ///     "9.87...4..345....7..74..9.17.1862.9...3917..6629354178.752......961457.24.267.5..";
    /// let position: Position = line.parse()?;
    /// let finder = FishFinder::new(&position);
    /// let limits = KrakenLimits::default();
    /// let kraken = Query::new()
    ///     .target("6r1c2".parse()?)
    ///     .first(|sink| finder.krakens_with_links(Links::Plain, 4, &limits, sink))
    ///     .expect("a kraken eliminates it");
    /// assert_eq!(kraken.kraken_type(), KrakenType::Two("c2".parse()?));
    /// assert_eq!(kraken.chains()[1].to_string(), "(6)r1c2 - (6=5)r3c2 - (5)r4c2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn krakens_with_links(
        &self,
        links: Links,
        max_chain: usize,
        limits: &KrakenLimits,
        sink: &mut Sink<'_, Kraken>,
    ) -> Stoppable {
        let mut reaches = Vec::new();
        for kind in [Links::Plain, Links::Group, Links::Als] {
            sink.budget().check()?;
            reaches.push(Reach::new(LinkGraph::new(self.position, kind), max_chain));
            if kind == links {
                break;
            }
        }
        self.krakens(&Vec::from_iter(&reaches), limits, &Serial, sink)
    }

    /// Finds krakens along chains that the caller has prepared, on the caller's threads.
    ///
    /// They come smallest first, then by the earliest of `reaches`, then with the plainest houses
    /// and the fewest nodes. Each of `reaches` must describe this position, and include the one
    /// before it. A victim that a plain fish within the same limits eliminates is left to that
    /// fish.
    ///
    /// If the time runs out, it still offers the krakens that it has found by then, at most one
    /// for each victim. They are sound, but a simpler one may have been missed.
    pub fn krakens(
        &self,
        reaches: &[&Reach],
        limits: &KrakenLimits,
        workers: &impl Workers,
        sink: &mut Sink<'_, Kraken>,
    ) -> Stoppable {
        kraken::search(
            self.position,
            &self.overlays,
            reaches,
            limits,
            workers,
            sink,
        )
    }

    /// Finds all that follows from each digit's templates, whether or not a fish explains it.
    ///
    /// ```
    /// use krakoku_fish::FishFinder;
    /// use krakoku_fish::grid::{Pattern, Position, Query};
    ///
    /// let line =
    ///     "724..8639.5...9217.91.2.8451.98.6572......398.7..9.16498.27145.5.7.8.921.1.9..78.";
    /// let position: Position = line.parse()?;
    /// let template = Query::new()
    ///     .target("3r3c6".parse()?)
    ///     .first(|sink| FishFinder::new(&position).templates(sink))
    ///     .expect("no template has it");
    /// assert_eq!(template.deduction().to_string(), "r3c6,r9c15<>3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn templates(&self, sink: &mut Sink<'_, Template>) -> Stoppable {
        template::search(&self.overlays, sink)
    }
}
