//! The kraken search, in three phases.
//!
//! 1. `suspects`: for each digit, the victims whose reach leaves it no template. No other can have a kraken.
//! 2. `fish`: for each size and digit, the simplest fish of each suspect.
//! 3. `explain`: the chains of each victim's simplest fish of all.

use hashbrown::HashSet;
use krakoku_chains::{Horizon, Reach, Workers};
use krakoku_grid::{Candidate, CandidateSet, Deadline, Digit, Element, Flow, Pattern, Query, Sink};
use tracing::Span;
use tracing::field::Empty;

use super::plan::{Assumption, Plan};
use super::{Kraken, KrakenLimits};
use crate::finder::LARGEST;
use crate::grow::Shoal;
use crate::lines::{Covers, Lines};
use crate::{FishFinder, FishKind, FishLimits, Houses};

pub(crate) fn search(
    finder: &FishFinder<'_>,
    reaches: &[&Reach],
    limits: &KrakenLimits,
    workers: &impl Workers,
    sink: &mut Sink<'_, Kraken>,
) -> Flow {
    let Some(richest) = reaches.last() else {
        return Flow::Continue(());
    };
    let deadline = sink.deadline();
    let victims = (sink.open() & finder.position.live()) - plain_victims(finder, limits, deadline)?;
    let suspects = suspects(finder, richest, victims, sink, workers);
    for size in 2..=limits.max_size.min(LARGEST) {
        for (tier, reach) in (1..).zip(reaches) {
            let open = suspects
                .iter()
                .map(|&(digit, victims)| (digit, victims & sink.open()));
            let pieces: Vec<_> = open.filter(|(_, victims)| !victims.is_empty()).collect();
            let victims: CandidateSet = pieces.iter().map(|&(_, victims)| victims).collect();
            let horizons = victims
                .iter()
                .map(|victim| (victim, reach.horizon(victim)))
                .collect();
            let round = Round {
                reach,
                horizons,
                limits,
                size,
                deadline,
                parent: Span::current(),
            };
            if !sink.wants_every_pattern() {
                round.offer_simplest(&pieces, workers, sink)?;
            } else if tier == reaches.len() {
                pieces
                    .iter()
                    .try_for_each(|&(digit, victims)| round.offer_all(digit, victims, sink))?;
            }
        }
    }
    Flow::Continue(())
}

/// What fish eliminate without a chain.
fn plain_victims(
    finder: &FishFinder<'_>,
    limits: &KrakenLimits,
    deadline: Deadline,
) -> Flow<CandidateSet> {
    let kinds = FishKind::ALL
        .into_iter()
        .filter(|kind| kind.houses() <= limits.houses)
        .collect();
    let plain = FishLimits {
        kinds,
        max_size: limits.max_size,
        max_fins: limits.max_fins,
    };
    let mut victims = CandidateSet::EMPTY;
    Query::new().until(deadline).run(
        |sink| finder.fish(&plain, sink),
        |fish| {
            victims |= fish.deduction().eliminations;
            std::ops::ControlFlow::Continue(())
        },
    )?;
    Flow::Continue(victims)
}

fn suspects(
    finder: &FishFinder<'_>,
    reach: &Reach,
    victims: CandidateSet,
    sink: &Sink<'_, Kraken>,
    workers: &impl Workers,
) -> Vec<(Digit, CandidateSet)> {
    let span = tracing::debug_span!("suspects", victims = victims.len(), hits = Empty).entered();
    let (table, digits) = (reach.table(), Vec::from_iter(sink.digits()));
    let suspects = workers.map(&digits, |&digit| {
        (
            digit,
            finder.layers[digit.index()].broken_by(victims, &table),
        )
    });
    span.record(
        "hits",
        suspects
            .iter()
            .map(|(_, victims)| victims.len())
            .sum::<usize>(),
    );
    suspects
}

/// The search for krakens of one size with one kind of link.
struct Round<'a> {
    reach: &'a Reach,
    /// Those of the victims that some digit suspects, in order.
    horizons: Vec<(Candidate, Horizon<'a>)>,
    limits: &'a KrakenLimits,
    size: usize,
    deadline: Deadline,
    /// Named outright: a thread that waits for one digit's pieces may take up another digit's meanwhile.
    parent: Span,
}

impl Round<'_> {
    fn offer_simplest(
        &self,
        pieces: &[(Digit, CandidateSet)],
        workers: &impl Workers,
        sink: &mut Sink<'_, Kraken>,
    ) -> Flow {
        let mut plans = workers
            .map(pieces, |&(digit, victims)| {
                self.simplest_of_digit(digit, victims, workers)
            })
            .concat();
        // A search that was cut short may have missed a simpler fish, but what it found is sound.
        let outcome = self.deadline.check();
        plans.sort_by_cached_key(Plan::rank);
        let mut waiting = CandidateSet::full();
        plans.retain(|plan| {
            let is_first = waiting.contains(plan.victim);
            waiting.remove(plan.victim);
            is_first
        });
        if !plans.is_empty() {
            let span =
                tracing::debug_span!("explain", hits = plans.len(), chains = Empty).entered();
            let krakens = workers.map(&plans, |plan| plan.explain(self.horizon(plan.victim)));
            span.record(
                "chains",
                krakens
                    .iter()
                    .map(|kraken| kraken.chains.len())
                    .sum::<usize>(),
            );
            drop(span);
            krakens
                .into_iter()
                .try_for_each(|kraken| sink.offer(kraken))?;
        }
        outcome
    }

    fn simplest_of_digit(
        &self,
        digit: Digit,
        victims: CandidateSet,
        workers: &impl Workers,
    ) -> Vec<Plan> {
        let span = self.span(digit).entered();
        let simplest = |&victim: &Candidate| {
            let (mut best, mut tried) = (None::<Plan>, 0);
            for houses in self.houses() {
                let flow = self.plans(victim, digit, houses, &mut tried, &mut |plan| {
                    let better = best
                        .filter(|best| best.rank() <= plan.rank())
                        .unwrap_or(plan);
                    Flow::Continue(best.insert(better).nodes)
                });
                if best.is_some() || flow.is_break() {
                    break;
                }
            }
            (best, tried)
        };
        let victims = Vec::from_iter(victims);
        // One victim's rows and columns take less time than handing them to another thread.
        let results = match self.limits.houses {
            Houses::Basic => victims.iter().map(simplest).collect(),
            _ => workers.map(&victims, simplest),
        };
        let plans: Vec<Plan> = results.iter().filter_map(|&(best, _)| best).collect();
        span.record(
            "tried",
            results.iter().map(|&(_, tried)| tried).sum::<usize>(),
        )
        .record("hits", plans.len());
        plans
    }

    /// Offers each kraken as it is found, since there may be too many to hold.
    fn offer_all(&self, digit: Digit, victims: CandidateSet, sink: &mut Sink<'_, Kraken>) -> Flow {
        let span = self.span(digit).entered();
        let (mut tried, mut hits) = (0, 0);
        let flow = victims.iter().try_for_each(|victim| {
            let (horizon, mut listed) = (self.horizon(victim), HashSet::new());
            self.houses().try_for_each(|houses| {
                self.plans(victim, digit, houses, &mut tried, &mut |plan| {
                    if listed.insert((plan.body.base(), plan.body.cover())) {
                        hits += 1;
                        sink.offer(plan.explain(horizon))?;
                    }
                    self.deadline.check().map_continue(|()| usize::MAX)
                })
            })
        });
        span.record("tried", tried).record("hits", hits);
        flow
    }

    fn horizon(&self, victim: Candidate) -> &Horizon<'_> {
        &self.horizons[self.horizons.partition_point(|&(other, _)| other < victim)].1
    }

    fn span(&self, digit: Digit) -> Span {
        tracing::debug_span!(parent: &self.parent, "fish", digit = digit.get(), size = self.size, tried = Empty, hits = Empty)
    }

    fn houses(&self) -> impl Iterator<Item = Houses> {
        Houses::ALL
            .into_iter()
            .filter(|&houses| houses <= self.limits.houses)
    }

    /// Visits the victim's krakens of this digit whose houses are exactly so rich. `found` answers with the most
    /// nodes that a further one may have to be of interest.
    fn plans(
        &self,
        victim: Candidate,
        digit: Digit,
        houses: Houses,
        tried: &mut usize,
        found: &mut impl FnMut(Plan) -> Flow<usize>,
    ) -> Flow {
        let horizon = self.horizon(victim);
        let (spots, dead) = (
            self.reach.position().spots(digit),
            horizon.all().cells_of(digit),
        );
        let assumption = Assumption {
            victim,
            horizon,
            digit,
            spots,
            dead,
            max_fins: self.limits.max_fins,
        };
        let mut most_nodes = usize::MAX;
        let mut visit = |base, cover| {
            if let Some(plan) = assumption.plan(base, cover, houses, most_nodes) {
                most_nodes = found(plan)?;
            }
            Flow::Continue(())
        };
        if houses == Houses::Basic {
            let mut lines = Lines::new(spots, dead);
            let flow = lines.search(self.size, Covers::MeetTwo, &mut visit);
            *tried += lines.tried;
            return flow;
        }
        self.deadline.check()?;
        let mut shoal = Shoal::new(spots, dead, assumption.home());
        let flow = shoal.search(houses, self.size, &mut visit);
        *tried += shoal.tried;
        flow
    }
}
