//! The kraken search, in four phases. Each has a tracing span of its name.
//!
//! 1. `suspects`: for each digit, the victims whose reach leaves it no template. No other victim
//!    can have a kraken on that digit.
//! 2. `bounds`: for X-Wings only, the least and the most that a digit's fish can cost a suspect.
//! 3. `fish`: for each size and digit, the simplest fish of each suspect.
//! 4. `explain`: the chains of a victim's simplest fish of all, once the sink wants that kraken.
//!
//! The last three make a [`Round`], of which there is one for each size and kind of link.

use std::ops::ControlFlow;

use krakoku_chains::{Reach, Workers};
use krakoku_grid::{Budget, CandidateSet, DigitSet, Pattern, Position, Query, Sink, Stoppable};
use tracing::field::Empty;

use super::round::{Round, Suspects};
use super::step::Kraken;
use crate::limits::{KrakenLimits, sizes};
use crate::overlay::Overlays;
use crate::plain;

pub(crate) fn search(
    position: &Position,
    overlays: &Overlays,
    reaches: &[&Reach],
    limits: &KrakenLimits,
    workers: &impl Workers,
    sink: &mut Sink<'_, Kraken>,
) -> Stoppable {
    let Some(&richest) = reaches.last() else {
        return Stoppable::Continue(());
    };
    // A copy, since the rounds read it while they offer krakens to the sink.
    let budget = sink.budget().clone();
    let open = sink.open() & position.live();
    let victims = open - plain_victims(overlays, open, limits, &budget)?;
    budget.check()?;
    let mut suspects = find_suspects(overlays, richest, victims, sink.digits());
    for size in sizes(limits.max_size) {
        if sink.wants_every_pattern() {
            // The richest links give every kraken of the plainer ones too.
            Round::new(richest, size, &suspects, limits, &budget).offer_all(workers, sink)?;
            continue;
        }
        for reach in reaches {
            keep_open(&mut suspects, sink.open());
            if suspects.is_empty() {
                return Stoppable::Continue(());
            }
            Round::new(reach, size, &suspects, limits, &budget).offer_simplest(workers, sink)?;
        }
    }
    Stoppable::Continue(())
}

/// Those of the open candidates that fish eliminate without a chain, and perhaps others.
fn plain_victims(
    overlays: &Overlays,
    open: CandidateSet,
    limits: &KrakenLimits,
    budget: &Budget,
) -> Stoppable<CandidateSet> {
    let limits = limits.without_chains();
    let mut victims = CandidateSet::EMPTY;
    Query::new().targets(open).within(budget.clone()).run(
        |sink| plain::search(overlays, &limits, sink),
        |fish| {
            victims |= fish.deduction().eliminations;
            ControlFlow::Continue(())
        },
    )?;
    Stoppable::Continue(victims)
}

/// The suspects of each digit that has any.
fn find_suspects(
    overlays: &Overlays,
    reach: &Reach,
    victims: CandidateSet,
    digits: DigitSet,
) -> Vec<Suspects> {
    let span = tracing::debug_span!("suspects", victims = victims.len(), hits = Empty).entered();
    let by_digit = reach
        .table()
        .narrow(victims, digits, |digit, victims, reach| {
            overlays.of(digit).broken_by(victims, reach)
        });
    let of_digit = |(digit, victims)| Suspects { digit, victims };
    let mut suspects = Vec::from_iter(by_digit.into_iter().map(of_digit));
    suspects.retain(|of_digit| !of_digit.victims.is_empty());
    let hits: usize = suspects.iter().map(|of_digit| of_digit.victims.len()).sum();
    span.record("hits", hits);
    suspects
}

/// Drops the suspects that have been eliminated meanwhile, and the digits that have none left.
fn keep_open(suspects: &mut Vec<Suspects>, open: CandidateSet) {
    suspects.retain_mut(|of_digit| {
        of_digit.victims &= open;
        !of_digit.victims.is_empty()
    });
}
