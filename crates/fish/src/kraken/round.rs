//! The search for krakens of one size, with one kind of link.

use hashbrown::HashSet;
use krakoku_chains::{Distances, Reach, Workers};
use krakoku_grid::{Budget, Candidate, CandidateSet, Digit, Element, Sink, Stop, Stoppable};
use tracing::Span;
use tracing::field::Empty;

use super::plan::{Assumption, Plan};
use super::step::Kraken;
use super::x_wing::{LANES, XWings};
use crate::grow::GrowingSearch;
use crate::kind::Houses;
use crate::limits::KrakenLimits;
use crate::lines::{Covers, LineSearch};

/// As a bound on the nodes of a kraken's chains: no bound.
const ANY_NODES: usize = usize::MAX;

/// The size of the smallest fish.
const X_WING: usize = 2;

/// A listing of every kraken holds at most so many for each of so many victims a thread, which is
/// some 10 MB a thread.
const MOST_HELD_FOR_A_VICTIM: usize = 1024;
const VICTIMS_FOR_A_THREAD: usize = 4;

/// The counts of a `fish` span.
#[derive(Default)]
struct Counts {
    tried: usize,
    hits: usize,
}

/// The victims that may have a kraken on one digit.
pub(super) struct Suspects {
    pub(super) digit: Digit,
    pub(super) victims: CandidateSet,
}

pub(super) struct Round<'a> {
    reach: &'a Reach,
    size: usize,
    suspects: &'a [Suspects],
    /// The distances of each suspect.
    all_distances: Vec<Distances<'a>>,
    /// For each suspect, the index of its distances.
    indices: [u16; Candidate::COUNT],
    limits: &'a KrakenLimits,
    budget: &'a Budget,
    /// The parent of the `fish` spans. The current span would not do: a thread that waits for one
    /// digit's work may take up another digit's meanwhile.
    parent: Span,
}

/// What the search for one victim's simplest kraken on one digit came to.
struct Outcome {
    simplest: Option<Plan>,
    /// How many sets of bases it tried.
    tried: usize,
}

impl<'a> Round<'a> {
    pub(super) fn new(
        reach: &'a Reach,
        size: usize,
        suspects: &'a [Suspects],
        limits: &'a KrakenLimits,
        budget: &'a Budget,
    ) -> Self {
        let victims: CandidateSet = suspects.iter().map(|of_digit| of_digit.victims).collect();
        let mut indices = [0; Candidate::COUNT];
        let all_distances = victims.iter().zip(0..).map(|(victim, index)| {
            indices[victim.index()] = index;
            reach.distances(victim)
        });
        Self {
            reach,
            size,
            suspects,
            all_distances: all_distances.collect(),
            indices,
            limits,
            budget,
            parent: Span::current(),
        }
    }

    /// Offers the simplest kraken of each victim, simplest first.
    pub(super) fn offer_simplest(
        &self,
        workers: &impl Workers,
        sink: &mut Sink<'_, Kraken>,
    ) -> Stoppable {
        let plans = if self.size == X_WING && self.limits.houses == Houses::Basic {
            self.simplest_x_wings()
        } else {
            let on_digit = |suspects: &Suspects| self.simplest_on_digit(suspects, workers);
            workers.map(self.suspects, on_digit).concat()
        };
        let ending = self.budget.check();
        if ending == Stoppable::Break(Stop::Cancelled) {
            return ending;
        }
        // A search that ran out of time may have missed a simpler fish. But what it found is sound,
        // and is at most one kraken for each victim, so all of that is still handed out.
        let is_timed_out = ending.is_break();
        for plan in simplest_of_each_victim(plans) {
            // The caller may have found that an earlier kraken has this victim too.
            if !sink.open().contains(plan.victim) {
                continue;
            }
            sink.offer(self.explain(&plan))?;
            match self.budget.check() {
                Stoppable::Break(Stop::TimedOut) if is_timed_out => {}
                outcome => outcome?,
            }
        }
        ending
    }

    /// Offers every kraken, without holding them all, since there may be too many.
    pub(super) fn offer_all(
        &self,
        workers: &impl Workers,
        sink: &mut Sink<'_, Kraken>,
    ) -> Stoppable {
        self.suspects.iter().try_for_each(|suspects| {
            let span = self.span(suspects.digit).entered();
            let mut counts = Counts::default();
            let outcome = self.offer_all_on_digit(suspects, workers, &mut counts, sink);
            span.record("tried", counts.tried);
            span.record("hits", counts.hits);
            outcome
        })
    }

    /// Several threads list the krakens of some victims at a time. A victim that has too many to
    /// hold is searched again, and its krakens are offered as they are found.
    fn offer_all_on_digit(
        &self,
        suspects: &Suspects,
        workers: &impl Workers,
        counts: &mut Counts,
        sink: &mut Sink<'_, Kraken>,
    ) -> Stoppable {
        let digit = suspects.digit;
        let mut offer = |kraken| {
            counts.hits += 1;
            sink.offer(kraken)?;
            self.budget.check()
        };
        let victims = Vec::from_iter(suspects.victims);
        for victims in victims.chunks(VICTIMS_FOR_A_THREAD * workers.threads().max(1)) {
            let mut lists = Vec::new();
            if workers.threads() > 1 {
                lists = workers.map(victims, |&victim| self.list_if_few(victim, digit));
            }
            lists.resize_with(victims.len(), || None);
            for (&victim, list) in victims.iter().zip(lists) {
                match list {
                    Some((krakens, tried)) => {
                        counts.tried += tried;
                        krakens.into_iter().try_for_each(&mut offer)?;
                    }
                    None => self.visit_all(victim, digit, &mut counts.tried, &mut offer)?,
                }
            }
        }
        Stoppable::Continue(())
    }

    /// A victim's krakens and the sets of bases tried, unless they are too many or the time ran
    /// out.
    fn list_if_few(&self, victim: Candidate, digit: Digit) -> Option<(Vec<Kraken>, usize)> {
        let mut krakens = Vec::new();
        let mut tried = 0;
        let outcome = self.visit_all(victim, digit, &mut tried, &mut |kraken| {
            if krakens.len() == MOST_HELD_FOR_A_VICTIM {
                return Stoppable::Break(Stop::Enough);
            }
            krakens.push(kraken);
            Stoppable::Continue(())
        });
        outcome.is_continue().then_some((krakens, tried))
    }

    fn visit_all(
        &self,
        victim: Candidate,
        digit: Digit,
        tried: &mut usize,
        visit: &mut impl FnMut(Kraken) -> Stoppable,
    ) -> Stoppable {
        let assumption = self.assume(victim, digit);
        // Different sets of n−1 covers can close to the same fish.
        let mut listed = HashSet::new();
        for &houses in self.limits.houses.and_plainer() {
            self.visit_plans(&assumption, houses, tried, &mut |plan| {
                if listed.insert((plan.body.base(), plan.body.cover())) {
                    visit(plan.explain(assumption.distances))?;
                }
                Stoppable::Continue(ANY_NODES)
            })?;
        }
        Stoppable::Continue(())
    }

    /// Plans of rows and columns, among which is the simplest of each victim. The digits take too
    /// little time for threads. A victim is tried only with those whose fish may be its cheapest.
    fn simplest_x_wings(&self) -> Vec<Plan> {
        let mut most_nodes = vec![ANY_NODES; self.all_distances.len()];
        let span = tracing::debug_span!(parent: &self.parent, "bounds").entered();
        let mut groups = Vec::with_capacity(2 * self.suspects.len());
        for &Suspects { digit, victims } in self.suspects {
            let places = self.reach.position().places(digit);
            let mut rest = victims.iter().peekable();
            while rest.peek().is_some() {
                let victims = Vec::from_iter(rest.by_ref().take(LANES));
                let distances = victims.iter().map(|&victim| self.distances(victim));
                let x_wings = XWings::new(digit, places, self.limits.max_fins, distances);
                for (lane, &victim) in victims.iter().enumerate() {
                    let most = &mut most_nodes[self.index_of(victim)];
                    *most = x_wings
                        .bounds(lane, victim)
                        .map_or(*most, |it| *it.end().min(most));
                }
                groups.push((digit, victims, x_wings));
            }
        }
        drop(span);

        let mut plans = Vec::with_capacity(most_nodes.len());
        for (digit, victims, x_wings) in &groups {
            let span = self.span(*digit).entered();
            let mut counts = Counts::default();
            for (lane, &victim) in victims.iter().enumerate() {
                let most = &mut most_nodes[self.index_of(victim)];
                let distances = self.distances(victim);
                if x_wings
                    .bounds(lane, victim)
                    .is_some_and(|it| it.start() <= most)
                    && let Some(plan) =
                        x_wings.simplest(lane, victim, distances, *most, &mut counts.tried)
                {
                    *most = plan.nodes;
                    counts.hits += 1;
                    plans.push(plan);
                }
            }
            span.record("tried", counts.tried);
            span.record("hits", counts.hits);
        }
        plans
    }

    /// The simplest plan of each of a digit's suspects that has one.
    fn simplest_on_digit(&self, suspects: &Suspects, workers: &impl Workers) -> Vec<Plan> {
        let span = self.span(suspects.digit).entered();
        let search = |&victim: &Candidate| self.simplest_plan(&self.assume(victim, suspects.digit));
        let victims = Vec::from_iter(suspects.victims);
        let outcomes: Vec<Outcome> = match self.limits.houses {
            // One victim's rows and columns take less time than handing them to another thread.
            Houses::Basic => victims.iter().map(search).collect(),
            Houses::Franken | Houses::Mutant => workers.map(&victims, search),
        };
        let plans: Vec<Plan> = outcomes
            .iter()
            .filter_map(|outcome| outcome.simplest)
            .collect();
        let tried: usize = outcomes.iter().map(|outcome| outcome.tried).sum();
        span.record("tried", tried);
        span.record("hits", plans.len());
        plans
    }

    /// If the budget runs out, this is the simplest so far. The caller finds that out by its own
    /// look at the budget.
    fn simplest_plan(&self, assumption: &Assumption<'_>) -> Outcome {
        let mut simplest: Option<Plan> = None;
        let mut tried = 0;
        for &houses in self.limits.houses.and_plainer() {
            let outcome = self.visit_plans(assumption, houses, &mut tried, &mut |plan| {
                let best = simplest.get_or_insert(plan);
                if plan.rank() < best.rank() {
                    *best = plan;
                }
                Stoppable::Continue(best.nodes)
            });
            // Richer houses cannot give a simpler kraken.
            if simplest.is_some() || outcome.is_break() {
                break;
            }
        }
        Outcome { simplest, tried }
    }

    /// Visits the krakens whose houses are exactly so rich. `found` answers with the most nodes
    /// that a further one may have and still be of interest.
    fn visit_plans(
        &self,
        assumption: &Assumption<'_>,
        houses: Houses,
        tried: &mut usize,
        found: &mut impl FnMut(Plan) -> Stoppable<usize>,
    ) -> Stoppable {
        self.budget.check()?;
        let mut most_nodes = ANY_NODES;
        let mut visit = |base, cover| {
            if let Some(plan) = assumption.plan(base, cover, houses, most_nodes) {
                most_nodes = found(plan)?;
            }
            Stoppable::Continue(())
        };
        let &Assumption {
            places, falsified, ..
        } = assumption;
        match houses {
            Houses::Basic => LineSearch::new(places, falsified).run(
                self.size,
                Covers::MeetTwo,
                tried,
                &mut visit,
            ),
            Houses::Franken | Houses::Mutant => {
                GrowingSearch::new(places, falsified, assumption.own_cell(), self.budget, tried)
                    .run(houses, self.size, &mut visit)
            }
        }
    }

    /// Traces the chains of a plan, in an `explain` span.
    fn explain(&self, plan: &Plan) -> Kraken {
        let span = tracing::debug_span!("explain", hits = 1, chains = Empty).entered();
        let kraken = plan.explain(self.distances(plan.victim));
        span.record("chains", kraken.chains().len());
        kraken
    }

    fn assume(&self, victim: Candidate, digit: Digit) -> Assumption<'_> {
        let places = self.reach.position().places(digit);
        Assumption::new(
            victim,
            self.distances(victim),
            digit,
            places,
            self.limits.max_fins,
        )
    }

    fn distances(&self, victim: Candidate) -> &Distances<'_> {
        &self.all_distances[self.index_of(victim)]
    }

    /// A suspect's place among all suspects.
    fn index_of(&self, victim: Candidate) -> usize {
        self.indices[victim.index()].into()
    }

    fn span(&self, digit: Digit) -> Span {
        tracing::debug_span!(
            parent: &self.parent,
            "fish",
            digit = digit.get(),
            size = self.size,
            tried = Empty,
            hits = Empty
        )
    }
}

/// Sorts the plans, simplest first, and keeps the first of each victim.
fn simplest_of_each_victim(mut plans: Vec<Plan>) -> Vec<Plan> {
    plans.sort_by_cached_key(Plan::rank);
    let mut seen = CandidateSet::EMPTY;
    plans.retain(|plan| {
        let is_first = !seen.contains(plan.victim);
        seen.insert(plan.victim);
        is_first
    });
    plans
}
