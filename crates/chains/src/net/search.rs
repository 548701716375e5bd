//! Chooses which candidates to argue against, and in which order to offer their nets.

use std::cmp::Reverse;

use krakoku_grid::{
    Candidate, CandidateSet, Element, Position, Reasoning, Screen, Sink, Stoppable, Truth,
};

use super::argument::Argument;
use super::derived::DerivedTable;
use super::pattern::Net;
use super::prover::{FLAT, Prover};
use crate::derived::DerivedLinks;
use crate::workers::{Serial, Workers};

/// How many nested nets are compared before the smallest is offered. Each takes a thousand times as
/// long to find as a flat one.
const NESTED_BATCH: usize = 4;

/// To try all candidates side by side takes as long as to try about so many in turn.
const FEWEST_SCREENED: usize = 40;

/// Finds forcing nets of at most `most_depth` levels, where a flat net has one.
///
/// It goes a level deeper only if no shallower net refutes a wanted candidate. Flat nets come
/// smallest first. Nested ones are sought first for the candidates from which most follows, and
/// come in small batches, each smallest first.
///
/// ```
/// use krakoku_chains::forcing_nets;
/// use krakoku_chains::grid::{Pattern, Position, Query};
///
/// let line = "691...285483295176572..8943327854691968.3.52414592673875..8231923.5..86781....452";
/// let position: Position = line.parse()?;
/// let mut query = Query::new().target("1r3c5".parse()?);
/// let net = query.first(|sink| forcing_nets(&position, 1, sink)).expect("a net");
/// assert_eq!(net.to_string(), "1r3c5 -> 6r3c4[6r3] 4r8c5[r8c5] => no r7c4");
/// assert_eq!(net.deduction().to_string(), "r3c5<>1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn forcing_nets(position: &Position, most_depth: usize, sink: &mut Sink<'_, Net>) -> Stoppable {
    forcing_nets_with(position, &DerivedLinks::new(), most_depth, &Serial, sink)
}

/// As [`forcing_nets`], but a net may also use derived links. The `workers` seek the
/// nested nets of several victims at once, which never changes the nets.
///
/// A true candidate removes what it is weakly linked to. A derived truth or a strong link forces
/// its last member and can be emptied, as a cell can. Nets that use no derived link are found too,
/// and their [`source_tags`](Net::source_tags) are empty.
///
/// ```
/// use krakoku_chains::grid::{CandidateSet, Position, Query, TruthSet};
/// use krakoku_chains::{DerivedLinks, Serial, forcing_nets_with};
///
/// let a = CandidateSet::of("1r1c1".parse()?);
/// let b = CandidateSet::of("2r5c5".parse()?);
/// let c = CandidateSet::of("1r1c9".parse()?);
///
/// // Suppose that pattern 0 proves that a excludes b, and pattern 1 that b or c is true.
/// let mut derived = DerivedLinks::new();
/// derived.add_weak([a, b], TruthSet::EMPTY, 0);
/// derived.add_derived_truth(b | c, TruthSet::EMPTY, 1);
///
/// let position = Position::empty();
/// let mut query = Query::new().target("1r1c1".parse()?);
/// let net = query
///     .first(|sink| forcing_nets_with(&position, &derived, 1, &Serial, sink))
///     .expect("a net");
/// assert_eq!(net.to_string(), "1r1c1 -> not(2r5c5 -- 1r1c1) => no {1r1c9|2r5c5}");
/// assert_eq!(net.source_tags(), [0, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn forcing_nets_with(
    position: &Position,
    derived: &DerivedLinks,
    most_depth: usize,
    workers: &impl Workers,
    sink: &mut Sink<'_, Net>,
) -> Stoppable {
    let is_plain = derived.is_empty();
    let derived = DerivedTable::new(derived, position);
    let budget = sink.budget().clone();
    let new_prover = || Prover::new(position, &derived, budget.clone());
    let mut prover = new_prover();
    let mut victims = Vec::from_iter(position.live() & sink.wanted());
    if victims.is_empty() || most_depth < FLAT {
        return Stoppable::Continue(());
    }

    let span = tracing::debug_span!("nets", depth = FLAT).entered();
    let has_flat_nets = if is_plain && victims.len() >= FEWEST_SCREENED {
        offer_flat_nets(&mut prover, &with_flat_nets(position, sink.wanted()), sink)?
    } else {
        offer_flat_nets(&mut prover, &victims, sink)?
    };
    drop(span);
    if has_flat_nets || most_depth == FLAT {
        return Stoppable::Continue(());
    }

    victims.sort_by_cached_key(|&victim| Reverse(prover.consequences(victim)));
    for depth in FLAT + 1..=most_depth {
        let _span = tracing::debug_span!("nets", depth).entered();
        let argue = |&victim: &Candidate| new_prover().argument_against(victim, depth);
        let mut batch = Vec::new();
        let mut has_found_any = false;
        for side_by_side in victims.chunks(workers.threads().max(1)) {
            for argument in workers.map(side_by_side, argue) {
                batch.extend(argument?);
                has_found_any |= !batch.is_empty();
                if batch.len() == NESTED_BATCH {
                    offer_smallest_first(&mut prover, &mut batch, sink)?;
                }
            }
        }
        if has_found_any {
            return offer_smallest_first(&mut prover, &mut batch, sink);
        }
    }
    Stoppable::Continue(())
}

/// Offers the flat nets of these victims, smallest first, and tells whether there are any. A caller
/// often wants only the first, so each is written out only when its turn comes.
fn offer_flat_nets(
    prover: &mut Prover<'_>,
    victims: &[Candidate],
    sink: &mut Sink<'_, Net>,
) -> Stoppable<bool> {
    sink.budget().check()?;
    let with_size = |&victim: &Candidate| Some((prover.size_against(victim)?, victim));
    let mut refuted = Vec::from_iter(victims.iter().filter_map(with_size));
    refuted.sort_unstable();
    for &(_, victim) in &refuted {
        if let Some(argument) = prover.argument_against(victim, FLAT)? {
            offer(prover, argument, sink)?;
        }
    }
    Stoppable::Continue(!refuted.is_empty())
}

/// Empties the batch.
fn offer_smallest_first(
    prover: &mut Prover<'_>,
    batch: &mut Vec<Argument>,
    sink: &mut Sink<'_, Net>,
) -> Stoppable {
    batch.sort_by_cached_key(Argument::size);
    batch
        .drain(..)
        .try_for_each(|argument| offer(prover, argument, sink))
}

fn offer(prover: &mut Prover<'_>, argument: Argument, sink: &mut Sink<'_, Net>) -> Stoppable {
    let argument = prover.trim(argument)?;
    sink.budget().check()?;
    sink.offer(Net::new(argument))
}

/// The wanted candidates that may have a flat net. That is exact where the basics have run out.
fn with_flat_nets(position: &Position, wanted: CandidateSet) -> Vec<Candidate> {
    let live = position.live();
    let open = Truth::all().filter(|truth| truth.candidates().intersects(live));
    let reasoning = Reasoning::SinglesAndLockedCandidates;
    Vec::from_iter(Screen::default().failing(live, open, wanted, reasoning))
}

#[cfg(test)]
mod tests {
    use krakoku_grid::Budget;
    use krakoku_testdata::{any_position, seeded, settled};
    use proptest::prelude::*;

    use super::*;

    /// The candidates that have a flat net, each tried in turn.
    fn refuted_in_turn(position: &Position) -> Vec<Candidate> {
        let none = DerivedLinks::new();
        let derived = DerivedTable::new(&none, position);
        let mut prover = Prover::new(position, &derived, Budget::UNLIMITED);
        let has_net = |&victim: &Candidate| {
            let argument = prover.argument_against(victim, FLAT);
            let size = argument.continue_value().flatten().map(|it| it.size());
            assert_eq!(prover.size_against(victim), size);
            size.is_some()
        };
        position.live().iter().filter(has_net).collect()
    }

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn the_screen_passes_just_the_candidates_that_have_a_flat_net(position in any_position()) {
            let screened = with_flat_nets(&position, CandidateSet::full());
            prop_assert!(refuted_in_turn(&position).iter().all(|it| screened.contains(it)));

            let position = settled(position);
            let screened = with_flat_nets(&position, CandidateSet::full());
            prop_assert_eq!(screened, refuted_in_turn(&position));
        }
    }
}
