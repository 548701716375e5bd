//! Multi-sector locked sets, and multi-fish.
//!
//! Split the digits into k **home** digits and the **away** digits. A cell is **pure** if it has
//! only home digits, and **mixed** if it has both kinds. Choose some rows, some columns and at most
//! one box. A cell's **weight** is 1 for being in one of the rows, plus 1 for being in the box,
//! less 1 for being in one of the columns.
//!
//! Each house has k home cells, so the weights of the solution's home cells add up to
//! k × (rows + boxes − columns). They add up to at least the weights of the pure cells and the
//! negative weights of the mixed cells. If that is the same number, no other choice is left: mixed
//! cells of positive weight are away, and those of negative weight are home.

mod forms;
mod search;
mod shortfall;

use std::collections::BTreeMap;

use krakoku_grid::{CandidateSet, CellSet, Changes, Position, Sink, Stoppable};
use tracing::field::Empty;

use crate::pattern::{Count, RankZero};

/// Longer counts are dropped. This leaves a margin: the hardest puzzles have needed at most 21.
const MOST_TRUTHS: usize = 30;

/// A count of up to so many truths only repeats a basic step. An easy position has thousands of
/// counts with the same victims, so no shorter one is sought for those.
const SMALL: usize = 3;

/// Finds the multi-sector locked sets and multi-fish, those with the fewest truths first. Each is
/// written in its shortest form. It runs in a tracing span named `locked_sets`.
pub fn locked_sets(position: &Position, sink: &mut Sink<'_, RankZero>) -> Stoppable {
    new_locked_sets(&Changes::all(position), sink)
}

/// As [`locked_sets`], where an earlier position had none.
pub fn new_locked_sets(changes: &Changes<'_>, sink: &mut Sink<'_, RankZero>) -> Stoppable {
    let position = changes.position();
    let span = tracing::debug_span!("locked_sets", hits = Empty).entered();
    let mut wanted = sink.wanted();
    let wants_every_pattern = sink.wants_every_pattern();
    let mut shortest: BTreeMap<CandidateSet, Count> = BTreeMap::new();
    search::tight_counts(changes, sink.budget(), &mut |choice, victims| {
        if victims.intersects(wanted) {
            let form = forms::shortest(position, choice);
            if form.size() <= SMALL && !wants_every_pattern {
                wanted -= victims;
            }
            let known = shortest.entry(victims).or_insert(form);
            *known = std::cmp::min_by_key(*known, form, Count::sort_key);
        }
    })?;
    span.record("hits", shortest.len());
    drop(span);

    let mut forms = Vec::from_iter(shortest.into_values());
    forms.retain(|form| form.size() <= MOST_TRUTHS);
    forms.sort_by_cached_key(Count::sort_key);
    for form in forms {
        sink.offer(RankZero::new(position, form.kind(), form, CellSet::EMPTY))?;
    }
    Stoppable::Continue(())
}

#[cfg(test)]
mod tests {
    use krakoku_grid::{Cell, DigitSet, HouseKind, HouseSet, Pattern};
    use krakoku_testdata::checks::{check_finds_what_is_new, found, shown, victims};
    use krakoku_testdata::{
        any_position, easter_monster, golden_nugget, power_set, seeded, set, settled,
    };
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_locked_set_is_shown_in_its_shortest_form() {
        let steps = found(&easter_monster(), locked_sets);
        assert!(shown(&steps).starts_with(
            "MSLS: 16 truths: r2468c1379; 16 links: 38r2 48r4 39r6 45r8 26c1 17c3 12c7 67c9 => "
        ));
        assert!(steps.iter().any(|step| step.name() == "Multi-Fish"));
        assert!(steps.is_sorted_by_key(|step| step.links().len()));
    }

    #[test]
    fn one_link_too_many_proves_nothing() {
        for near_miss in [easter_monster().keeping(!set("r1c1")), golden_nugget()] {
            assert_eq!(found(&near_miss, locked_sets), []);
        }
    }

    /// What one choice of home digits and lines eliminates, straight from the definition.
    fn victims_by_definition(position: &Position, home: DigitSet, lines: HouseSet) -> CandidateSet {
        let is_in = |house| i32::from(lines.contains(house));
        let weight = |cell: Cell| is_in(cell.row()) - is_in(cell.column());
        let pure = CellSet::full().filter(|cell| position.digits(cell).is_subset(home));
        let mixed = (!pure).filter(|cell| position.digits(cell).intersects(home));
        let negative = mixed.filter(|cell| weight(cell) < 0);
        let positive = mixed.filter(|cell| weight(cell) > 0);

        let least: i32 = (pure | negative).iter().map(weight).sum();
        let [rows, columns] = HouseKind::LINES.map(|kind| (lines & kind.houses()).len() as i32);
        if least != (rows - columns) * home.len() as i32 {
            return CandidateSet::EMPTY;
        }
        let victims =
            CandidateSet::product(home, positive) | CandidateSet::product(!home, negative);
        victims & position.live()
    }

    /// For one split, every set of rows with every set of columns.
    #[test]
    fn the_search_misses_no_count_of_the_definition() {
        let position = easter_monster();
        let home = set("1 2 6 7");
        let choices = power_set(!HouseKind::Box.houses()).into_iter();
        let expected: CandidateSet = choices
            .map(|lines| victims_by_definition(&position, home, lines))
            .collect();
        assert!(!expected.is_empty());
        assert!(expected.is_subset(victims(&found(&position, locked_sets))));
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn dirty_marks_hide_nothing_new(position in any_position()) {
            check_finds_what_is_new(&settled(position), new_locked_sets);
        }

        #[test]
        fn every_count_is_even_and_proven(position in any_position()) {
            for step in found(&position, locked_sets) {
                let truths = step.deduction().truths.len() + step.doubled().len();
                prop_assert_eq!(step.links().len(), truths);
            }
        }
    }
}
