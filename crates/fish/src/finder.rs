//! Finds the fish that eliminate by sight, and chooses the plainest for each victim.

use hashbrown::HashSet;
use krakoku_chains::{Reach, Workers};
use krakoku_grid::{CandidateSet, Cell, CellSet, Digit, Element, Flow, HouseSet, Position, Sink};
use tracing::field::Empty;

use crate::grow::Shoal;
use crate::lines::{Covers, Lines};
use crate::template::Layer;
use crate::{Body, Fish, FishKind, Houses, Kraken, KrakenLimits, Template, kraken};

/// Which fish to look for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FishLimits {
    /// The kinds, in the order of preference among fish of one size. All, by default.
    pub kinds: Vec<FishKind>,
    /// The most base houses, up to 7. The default is 4.
    pub max_size: usize,
    /// The most fins, endo-fins included. No limit, by default.
    pub max_fins: Option<usize>,
}

impl Default for FishLimits {
    fn default() -> Self {
        Self {
            kinds: FishKind::ALL.to_vec(),
            max_size: 4,
            max_fins: None,
        }
    }
}

impl FishLimits {
    /// The same limits, with these kinds in this order of preference.
    #[must_use]
    pub fn with_kinds(self, kinds: impl IntoIterator<Item = FishKind>) -> Self {
        Self {
            kinds: kinds.into_iter().collect(),
            ..self
        }
    }

    /// The same limits, with at most so many base houses.
    #[must_use]
    pub fn with_max_size(self, max_size: usize) -> Self {
        Self { max_size, ..self }
    }

    /// The same limits, with at most so many fins. It takes a number, or `None` for no limit.
    #[must_use]
    pub fn with_max_fins(self, max_fins: impl Into<Option<usize>>) -> Self {
        Self {
            max_fins: max_fins.into(),
            ..self
        }
    }
}

pub(crate) const LARGEST: usize = 7;

/// A position, ready to be searched for fish of any kind.
#[derive(Clone, Debug)]
pub struct FishFinder<'a> {
    pub(crate) position: &'a Position,
    pub(crate) layers: [Layer; 9],
    /// For each digit, the candidates that are in no template.
    doomed: [CellSet; 9],
}

impl<'a> FishFinder<'a> {
    /// Works out the position's templates.
    pub fn new(position: &'a Position) -> Self {
        let layers: [Layer; 9] =
            std::array::from_fn(|digit| Layer::new(position, Digit::from_index(digit)));
        Self {
            position,
            doomed: layers.map(|layer| layer.doomed()),
            layers,
        }
    }

    /// Whether some candidate is in no template. If none is, no pattern of one digit eliminates anything.
    #[doc(hidden)]
    pub fn has_victims(&self) -> bool {
        self.doomed.iter().any(|cells| !cells.is_empty())
    }

    /// Finds fish that eliminate by sight: smallest first, then by kind, then with the fewest fins.
    pub fn fish(&self, limits: &FishLimits, sink: &mut Sink<'_, Fish>) -> Flow {
        let suspects = |sink: &Sink<'_, Fish>, digit: Digit| {
            self.doomed[digit.index()] & sink.wanted().cells_of(digit)
        };
        for size in 2..=limits.max_size.min(LARGEST) {
            for &kind in &limits.kinds {
                for digit in sink
                    .digits()
                    .filter(|digit| !self.doomed[digit.index()].is_empty())
                {
                    let mut pending = suspects(sink, digit);
                    if pending.is_empty() {
                        continue;
                    }
                    let span = tracing::debug_span!(
                        "fish",
                        digit = digit.get(),
                        size,
                        ?kind,
                        tried = Empty,
                        hits = Empty
                    )
                    .entered();
                    let mut hunt = Hunt::new(self.position, digit, limits);
                    let mut flow = Flow::Continue(());
                    while let Some(victim) = pending.first().filter(|_| flow.is_continue()) {
                        flow = hunt.offer(victim, kind, size, sink);
                        pending = pending.without(victim) & suspects(sink, digit);
                    }
                    span.record("tried", hunt.tried).record("hits", hunt.hits);
                    flow?;
                }
            }
        }
        Flow::Continue(())
    }

    /// Finds krakens: smallest first, then by the earliest of `reaches`, then with the plainest houses and
    /// the fewest nodes. Each of `reaches` must describe this position, and include the one before it.
    ///
    /// A victim that a plain fish within the same limits eliminates is left to that fish.
    pub fn krakens(
        &self,
        reaches: &[&Reach],
        limits: &KrakenLimits,
        workers: &impl Workers,
        sink: &mut Sink<'_, Kraken>,
    ) -> Flow {
        kraken::search(self, reaches, limits, workers, sink)
    }

    /// Finds all that follows from each digit's templates, whether or not a fish explains it.
    pub fn templates(&self, sink: &mut Sink<'_, Template>) -> Flow {
        sink.digits().iter().try_for_each(|digit| {
            self.layers[digit.index()].offer(self.doomed[digit.index()], sink)
        })
    }
}

/// The search for one digit's fish of one kind and size.
struct Hunt<'a> {
    digit: Digit,
    spots: CellSet,
    limits: &'a FishLimits,
    listed: HashSet<(HouseSet, HouseSet)>,
    tried: usize,
    hits: usize,
}

impl<'a> Hunt<'a> {
    fn new(position: &Position, digit: Digit, limits: &'a FishLimits) -> Self {
        Self {
            digit,
            spots: position.spots(digit),
            limits,
            listed: HashSet::new(),
            tried: 0,
            hits: 0,
        }
    }

    /// Offers the victim's best fish, or all of them if every pattern is wanted.
    fn offer(
        &mut self,
        victim: Cell,
        kind: FishKind,
        size: usize,
        sink: &mut Sink<'_, Fish>,
    ) -> Flow {
        if kind.houses() != Houses::Basic {
            sink.deadline().check()?;
        }
        let rank = |body: &Body| (body.lacks_a_cover(), body.fins().len(), body.cells().len());
        let mut best: Option<Body> = None;
        let (spots, home) = (self.spots, CellSet::of(victim));
        let mut visit = |base: HouseSet, cover| {
            if base.meets(home.houses()) {
                return Flow::Continue(());
            }
            let open = Body::new(self.digit, self.spots, base, cover);
            let forms = self
                .closed(&open, victim)
                .filter(|body| body.kind() == kind);
            let is_unclosable = || {
                !self
                    .closed(&open, victim)
                    .any(|body| body.kind().houses() == kind.houses())
            };
            let unclosed = Some(open)
                .filter(|open| open.kind() == kind && self.allows(open) && is_unclosable());
            let Some(body) = forms.chain(unclosed).min_by_key(rank) else {
                return Flow::Continue(());
            };
            if !sink.wants_every_pattern() {
                best = best.into_iter().chain([body]).min_by_key(rank);
            } else if self.listed.insert((body.base(), body.cover())) {
                self.hits += 1;
                sink.offer(Fish::new(body, self.spots))?;
                sink.deadline().check()?;
            }
            Flow::Continue(())
        };
        let (flow, tried) = if kind.houses() == Houses::Basic {
            let mut lines = Lines::new(spots, victim.peers());
            (lines.search(size, Covers::MeetOne, &mut visit), lines.tried)
        } else {
            let mut shoal = Shoal::new(spots, victim.peers(), home);
            (shoal.search(kind.houses(), size, &mut visit), shoal.tried)
        };
        self.tried += tried;
        let Some(body) = best else { return flow };
        self.hits += 1;
        sink.offer(
            self.siamese(body, sink.open())
                .unwrap_or_else(|| Fish::new(body, self.spots)),
        )
    }

    fn allows(&self, body: &Body) -> bool {
        body.is_within(self.limits.max_fins)
    }

    /// The ways to give a fish its last cover: a house of the victim that takes in a fin.
    fn closed(&self, open: &Body, victim: Cell) -> impl Iterator<Item = Body> {
        let closers = victim.houses().into_iter().filter(|&house| {
            house.cells().meets(open.fins()) && !(open.base() | open.cover()).contains(house)
        });
        closers
            .map(|house| open.covering(house))
            .filter(|body| self.allows(body))
    }

    /// The fish together with a twin that differs in one cover and eliminates more, if it has one.
    fn siamese(&self, body: Body, wanted: CandidateSet) -> Option<Fish> {
        if body.fins().is_empty() || body.lacks_a_cover() {
            return None;
        }
        let own = body.victims(self.spots);
        let is_alike = |twin: &Body| {
            twin.kind().houses() == body.kind().houses() && self.limits.kinds.contains(&twin.kind())
        };
        body.cover().iter().find_map(|dropped| {
            let shared = Body::new(
                self.digit,
                self.spots,
                body.base(),
                body.cover().without(dropped),
            );
            let all = shared.victims(self.spots);
            let others = ((all - own) & wanted).cells_of(self.digit) - shared.cells();
            let mut twins = others
                .iter()
                .flat_map(|victim| self.closed(&shared, victim));
            let twin = twins.find(|twin| is_alike(twin) && !twin.fins().is_empty())?;
            let eliminations = own | twin.victims(self.spots);
            let is_pair = eliminations.is_subset(all) && !own.is_subset(twin.victims(self.spots));
            (is_pair
                && self
                    .limits
                    .max_fins
                    .is_none_or(|most| shared.fins().len() <= most))
            .then(|| Fish::siamese(shared, [body, twin], eliminations))
        })
    }
}
