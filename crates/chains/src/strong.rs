//! Finds the strong links in a position's cells, houses and almost locked sets.

use krakoku_grid::branchless::{filtered, sieve};
use krakoku_grid::{Cell, Digit, DigitSet, Element, House, HouseKind, Truth};

use crate::als::HouseSet;
use crate::draft::{Draft, Reason};
use crate::lean::Lean;
use crate::lists::Lists;
use crate::part::Part;
use crate::places::{self, SETS_OF_PLACES, is_in_one_line, lowest};
use crate::splits::{MOST_SPLITS, SPLITS};
use crate::store::LinkStore;

/// Which links with a group at one end are wanted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Groups {
    None,
    /// All but those inside a group that no other candidate of its digit sees. By the rules alone
    /// a part of such a group leads only to the rest of it, so those links add nothing.
    Useful,
    /// Those too, since a derived link may lead on from them.
    All,
}

/// Links the candidates of each cell that has two.
#[inline(always)]
pub(crate) fn link_in_cells(store: &LinkStore, draft: &mut Draft) {
    let is_bivalue = |truth| store.live(truth).count_ones() == 2;
    let bivalue = filtered(Cell::all().map(Truth::cell), is_bivalue);
    let ends = |truth| {
        let first = places::first_member(truth, store.live(truth));
        let last = places::last_member(truth, store.live(truth));
        [Part::of_candidate(first), Part::of_candidate(last)]
    };
    draft.link_in_truths(&bivalue, |truth| truth, ends);
}

/// Links the sides of each way to split a digit's places in a house into two nodes.
#[inline(always)]
pub(crate) fn link_in_houses(store: &LinkStore, groups: Groups, draft: &mut Draft) {
    let sides = if groups == Groups::None {
        let mut conjugates = wholes_where(store, |whole| whole.places.count_ones() == 2);
        for part in &mut conjugates {
            part.places = lowest(part.places);
        }
        conjugates
    } else {
        sides_with_groups(store, groups)
    };
    let rest_of = |side: Part| side.with_places(store.live(side.truth()) ^ side.places);
    draft.link_in_truths(&sides, Part::truth, |side| [side, rest_of(side)]);
}

/// One side of each strong link in a house.
#[inline(always)]
fn sides_with_groups(store: &LinkStore, groups: Groups) -> Vec<Part> {
    let all_splits = &*SPLITS;
    let splits_of = |whole: Part| {
        let is_box = whole.house.kind() == HouseKind::Box;
        &all_splits[usize::from(is_box)][usize::from(whole.places) % SETS_OF_PLACES]
    };
    let wholes = wholes_where(store, |whole| splits_of(whole).count > 0);
    sieve(
        MOST_SPLITS * wholes.len(),
        #[inline(always)]
        |sides| {
            for &whole in &wholes {
                let splits = splits_of(whole);
                if splits.is_within_a_group && groups == Groups::Useful && !store.is_seen(whole) {
                    continue;
                }
                for (&side, index) in splits.sides.iter().zip(0..) {
                    sides.push_if(index < splits.count, whole.with_places(side));
                }
            }
        },
    )
}

/// All the places of each digit in each house, where they pass a test.
#[inline(always)]
fn wholes_where(store: &LinkStore, is_wanted: impl Fn(Part) -> bool) -> Vec<Part> {
    sieve(
        Digit::COUNT * House::COUNT,
        #[inline(always)]
        |wholes| {
            for digit in Digit::all() {
                for house in House::all() {
                    let whole = store.whole(digit, house);
                    wholes.push_if(is_wanted(whole), whole);
                }
            }
        },
    )
}

/// Links each two digits of each almost locked set of up to so many cells, the smallest sets first.
#[inline(always)]
pub(crate) fn link_in_sets(
    store: &LinkStore,
    most_cells: usize,
    lean: Option<&Lean<'_>>,
    draft: &mut Draft,
) {
    // No chain can enter or leave a set by a group that conflicts with nothing. So a digit that has
    // all its places of the house in the set is of use only if it has one, or they are seen.
    let mut useful_wholes = [DigitSet::EMPTY; House::COUNT];
    for whole in wholes_where(store, |it| (it.places != 0) & is_in_one_line(it.places)) {
        if whole.places.is_power_of_two() || store.is_seen(whole) {
            useful_wholes[whole.house.index()].insert(whole.digit);
        }
    }

    let sets = Vec::from_iter(House::all().map(|house| store.sets(house))).concat();
    let by_size = Lists::grouped(Digit::COUNT, sets.iter().map(|&it| (it.size() as u32, it)));
    let small_enough = |set: &&HouseSet| set.size() <= most_cells;
    for set in by_size.items().iter().take_while(small_enough) {
        let digits = set.digits & (set.digits_outside | useful_wholes[set.house.index()]);
        let mut ends = [Part::default(); Digit::COUNT];
        for (end, digit) in ends.iter_mut().zip(digits) {
            let whole = store.whole(digit, set.house);
            *end = whole.with_places(whole.places & set.places);
        }
        let mut ends = &mut ends[..digits.len()];
        if let Some(lean) = lean
            && set.lacks_one_cell & digits.is_subset(set.digits_outside)
        {
            ends = lean.needed_ends(ends);
        }
        draft.link_each_two(ends, Reason::Als(set.als()));
    }
}
