//! The search for plain fish: those that eliminate by sight, with no chain.
//!
//! Each candidate that is in no template is assumed true in turn. If n bases then fit in n−1
//! covers, the candidate is a victim, and that is an **open** fish. It is shown **closed** wherever
//! it can be: with one of the victim's houses as its last cover.

use hashbrown::HashSet;
use krakoku_grid::{Budget, CandidateSet, Cell, CellSet, Digit, HouseSet, Sink, Stoppable};
use tracing::field::Empty;

use crate::body::Body;
use crate::fish::Fish;
use crate::grow::GrowingSearch;
use crate::kind::{FishKind, Houses};
use crate::limits::{FishLimits, sizes};
use crate::lines::{Covers, LineSearch};
use crate::overlay::Overlays;

pub(crate) fn search(
    overlays: &Overlays,
    limits: &FishLimits,
    sink: &mut Sink<'_, Fish>,
) -> Stoppable {
    let digits = sink.digits() & overlays.digits_with_victims();
    // A copy, since the searches read it while they offer fish to the sink.
    let budget = sink.budget().clone();
    for size in sizes(limits.max_size) {
        for &kind in &limits.kinds {
            for digit in digits {
                let overlay = overlays.of(digit);
                let suspects = overlay.in_no_template() & sink.wanted().cells_of(digit);
                if suspects.is_empty() {
                    continue;
                }
                let search = DigitSearch {
                    digit,
                    places: overlay.places(),
                    kind,
                    size,
                    limits,
                    budget: &budget,
                };
                search.run(suspects, sink)?;
            }
        }
    }
    Stoppable::Continue(())
}

/// The search for one digit's fish of one kind and size.
struct DigitSearch<'a> {
    digit: Digit,
    /// The digit's candidates.
    places: CellSet,
    kind: FishKind,
    size: usize,
    limits: &'a FishLimits,
    budget: &'a Budget,
}

/// What a [`DigitSearch`] has done so far.
#[derive(Default)]
struct Progress {
    /// How many sets of bases it has tried.
    tried: usize,
    /// How many fish it has offered.
    hits: usize,
    /// The base and cover of each, if every pattern is wanted. Several victims can lead to one
    /// fish.
    listed: HashSet<(HouseSet, HouseSet)>,
}

impl DigitSearch<'_> {
    /// Offers the fish of these suspects, in a `fish` span.
    fn run(&self, suspects: CellSet, sink: &mut Sink<'_, Fish>) -> Stoppable {
        let span = tracing::debug_span!(
            "fish",
            digit = self.digit.get(),
            size = self.size,
            kind = ?self.kind,
            tried = Empty,
            hits = Empty
        )
        .entered();
        let mut progress = Progress::default();
        let outcome = suspects.iter().try_for_each(|victim| {
            // An earlier suspect's fish may have eliminated this one too.
            if !sink.open().cells_of(self.digit).contains(victim) {
                return Stoppable::Continue(());
            }
            self.budget.check()?;
            if sink.wants_every_pattern() {
                self.offer_all(victim, &mut progress, sink)
            } else {
                self.offer_simplest(victim, &mut progress, sink)
            }
        });
        span.record("tried", progress.tried);
        span.record("hits", progress.hits);
        outcome
    }

    fn offer_simplest(
        &self,
        victim: Cell,
        progress: &mut Progress,
        sink: &mut Sink<'_, Fish>,
    ) -> Stoppable {
        let mut simplest: Option<Body> = None;
        self.visit_fish(victim, &mut progress.tried, |body| {
            if simplest.is_none_or(|simplest| rank(&body) < rank(&simplest)) {
                simplest = Some(body);
            }
            Stoppable::Continue(())
        })?;
        let Some(body) = simplest else {
            return Stoppable::Continue(());
        };
        progress.hits += 1;
        let pair = self.siamese_pair(body, sink.open());
        sink.offer(pair.unwrap_or_else(|| Fish::new(body, self.places)))
    }

    fn offer_all(
        &self,
        victim: Cell,
        progress: &mut Progress,
        sink: &mut Sink<'_, Fish>,
    ) -> Stoppable {
        self.visit_fish(victim, &mut progress.tried, |body| {
            if progress.listed.insert((body.base(), body.cover())) {
                progress.hits += 1;
                sink.offer(Fish::new(body, self.places))?;
                self.budget.check()?;
            }
            Stoppable::Continue(())
        })
    }

    /// Visits each fish of this kind and size that eliminates the victim.
    fn visit_fish(
        &self,
        victim: Cell,
        tried: &mut usize,
        mut found: impl FnMut(Body) -> Stoppable,
    ) -> Stoppable {
        let own_cell = CellSet::of(victim);
        let own_houses = own_cell.houses();
        let mut visit = |base: HouseSet, cover: HouseSet| {
            // The victim would satisfy such a base itself.
            if base.intersects(own_houses) {
                return Stoppable::Continue(());
            }
            let open = Body::new(self.digit, self.places, base, cover);
            match self.simplest_form(open, victim) {
                Some(body) => found(body),
                None => Stoppable::Continue(()),
            }
        };
        match self.kind.houses() {
            Houses::Basic => LineSearch::new(self.places, victim.peers()).run(
                self.size,
                Covers::MeetOne,
                tried,
                &mut visit,
            ),
            houses => GrowingSearch::new(self.places, victim.peers(), own_cell, self.budget, tried)
                .run(houses, self.size, &mut visit),
        }
    }

    /// The simplest way to show an open fish as one of this kind, if there is any.
    fn simplest_form(&self, open: Body, victim: Cell) -> Option<Body> {
        let closed = self
            .closed_forms(&open, victim)
            .filter(|body| body.kind() == self.kind);
        if let Some(simplest) = closed.min_by_key(rank) {
            return Some(simplest);
        }
        if open.kind() != self.kind || !open.is_allowed(self.limits.max_fins) {
            return None;
        }
        // If it closes as another kind with the same houses, it is left to that kind's search.
        let mut closed = self.closed_forms(&open, victim);
        let can_close = closed.any(|body| body.kind().houses() == self.kind.houses());
        (!can_close).then_some(open)
    }

    /// The ways to give an open fish its last cover: a house of the victim that takes in a fin.
    fn closed_forms(&self, open: &Body, victim: Cell) -> impl Iterator<Item = Body> {
        let used = open.base() | open.cover();
        let houses = victim.houses().into_iter();
        houses
            .filter(move |&house| !used.contains(house) && house.cells().intersects(open.fins()))
            .map(|house| open.covering(house))
            .filter(|body| body.is_allowed(self.limits.max_fins))
    }

    /// The fish together with a twin that differs in one cover and eliminates more of what is
    /// `wanted`, if it has such a twin.
    fn siamese_pair(&self, body: Body, wanted: CandidateSet) -> Option<Fish> {
        if body.fins().is_empty() || body.lacks_a_cover() {
            return None;
        }
        let own_victims = body.victims(self.places);
        body.cover().iter().find_map(|dropped| {
            let shared = Body::new(
                self.digit,
                self.places,
                body.base(),
                body.cover().without(dropped),
            );
            let shared_victims = shared.victims(self.places);
            let further = ((shared_victims - own_victims) & wanted).cells_of(self.digit);
            let twin = (further - shared.cells())
                .iter()
                .flat_map(|victim| self.closed_forms(&shared, victim))
                .find(|twin| self.can_pair(&body, twin))?;
            let twin_victims = twin.victims(self.places);
            let eliminations = own_victims | twin_victims;
            // The shared covers must explain every victim, and the twin must not do it all alone.
            let is_pair = eliminations.is_subset(shared_victims)
                && !own_victims.is_subset(twin_victims)
                && shared.has_fins_within(self.limits.max_fins);
            is_pair.then(|| Fish::siamese(shared, [body, twin], eliminations))
        })
    }

    /// Whether the twin has fins too, the same sort of houses, and a kind that was asked for.
    fn can_pair(&self, body: &Body, twin: &Body) -> bool {
        twin.kind().houses() == body.kind().houses()
            && self.limits.kinds.contains(&twin.kind())
            && !twin.fins().is_empty()
    }
}

/// Lower is simpler: closed before open, then with fewer fins, then with fewer candidates.
fn rank(body: &Body) -> impl Ord + use<> {
    (body.lacks_a_cover(), body.fins().len(), body.cells().len())
}
