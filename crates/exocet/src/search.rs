//! Finds the exocets of a position.
//!
//! A frame fixes a junior's targets, so a junior takes no search. A senior's targets can be any of
//! 22 cells, and the search for them rests on **triples**. A triple is three cells, one in each
//! cross-line, that could all hold one base digit. A digit with a triple in the S cells would need
//! no target. So every triple must have a cell in a target, and one triple leaves few choices.
//!
//! The exocets that three cross-lines do not show are found [by templates](crate::general).

use krakoku_grid::{CellSet, Position};
use tracing::field::Empty;

use crate::base::{self, Base, FEWEST_DIGITS, MOST_TARGETS};
use crate::frame::Frame;
use crate::general::targets::{GeneralSearch, pairs_meeting_all};
use crate::pattern::Exocet;

/// Every exocet whose base and targets are empty cells, plainest variant first.
///
/// It tries at most 2,430 choices of base and three cross-lines, and then each base's templates. So
/// it is quick in any position and takes no budget. It runs in a tracing span named `exocets`.
pub fn exocets(position: &Position) -> Vec<Exocet> {
    let span = tracing::debug_span!("exocets", hits = Empty).entered();
    let conjugates = base::conjugate_pairs(position);
    let general = GeneralSearch::new(position);
    let mut found = Vec::new();
    for mut base in Base::all(position) {
        if general.rules_out(&base) {
            base.for_each_frame(|frame| found.extend(base.weak(frame)));
            continue;
        }
        let first_of_base = found.len();
        base.find_locked_pairs(&conjugates);
        base.for_each_frame(|frame| search_frame(&base, frame, &mut found));
        found.extend(general.exocets(&base, &found[first_of_base..], pairs_meeting_all));
    }
    found.sort_by_key(Exocet::variant);
    span.record("hits", found.len());
    found
}

#[inline]
fn search_frame(base: &Base<'_>, frame: Frame, found: &mut Vec<Exocet>) {
    let first_on_frame = found.len();
    if let Some(junior) = base.junior(frame) {
        found.push(junior);
    }
    if !base.allows_seniors() || needs_too_many_targets(base, &frame) {
        return;
    }
    let mut add = |objects: &[CellSet]| {
        found.extend(base.new_senior(frame, objects, &found[first_on_frame..]));
    };
    for_each_target_pair(base, &frame, &mut add);
    if base.allows_one_target() {
        for target in lone_targets(base, &frame) {
            add(&[CellSet::of(target)]);
        }
    }
}

/// A quick test that rules out nearly every frame.
///
/// It looks for three triples that share no cell, and that no locked pair joins. Each would need a
/// target of its own. The triples are of different digits, so that a wildcard excuses at most one.
#[inline]
fn needs_too_many_targets(base: &Base<'_>, frame: &Frame) -> bool {
    // A base of two digits has no wildcard, so its first digit may give a second triple.
    let repeated = base
        .digits
        .first()
        .filter(|_| base.digits.len() == FEWEST_DIGITS);
    let mut free = frame.unseen_cells();
    let mut targets_needed = 0;
    for digit in base.digits.iter().chain(repeated) {
        let Some(triple) = frame.triple_in(base.position.marked(digit) & free) else {
            continue;
        };
        free -= triple;
        for &pair in &base.locked_pairs {
            if pair.intersects(triple) {
                free -= pair;
            }
        }
        targets_needed += 1;
        if targets_needed > MOST_TARGETS {
            return true;
        }
    }
    false
}

/// Visits each two objects that together meet every triple.
///
/// One of the two must meet any triple that is chosen. The other must then meet any triple that
/// avoids the first.
fn for_each_target_pair(base: &Base<'_>, frame: &Frame, visit: &mut impl FnMut(&[CellSet])) {
    let unseen = frame.unseen_cells();
    let Some(first_triple) = base.triple_in(frame, unseen) else {
        return;
    };
    for first in base.objects_meeting(frame, first_triple) {
        let Some(second_triple) = base.triple_in(frame, unseen - first) else {
            continue;
        };
        // The triple that the last choice of a second object missed. The next must meet it too.
        let mut missed: Option<CellSet> = None;
        for second in base.objects_meeting(frame, second_triple) {
            if second.intersects(first) || missed.is_some_and(|triple| !triple.intersects(second)) {
                continue;
            }
            match base.triple_in(frame, unseen - first - second) {
                Some(triple) => missed = Some(triple),
                None => visit(&[first.min(second), first.max(second)]),
            }
        }
    }
}

/// The cells that all base digits but one need. A digit needs a cell that is in all its triples.
fn lone_targets(base: &Base<'_>, frame: &Frame) -> CellSet {
    let unseen = frame.unseen_cells();
    // The cells needed by all the digits so far, and those needed by all but at most one.
    let mut by_all = unseen & base.target_cells;
    let mut by_all_but_one = by_all;
    for digit in base.digits {
        let places = base.position.marked(digit) & unseen;
        let needed = match frame.triple_in(places) {
            Some(triple) => (triple & by_all_but_one)
                .filter(|cell| !frame.fits_three_times(places.without(cell))),
            None => unseen,
        };
        by_all_but_one = by_all | (by_all_but_one & needed);
        by_all &= needed;
        if by_all_but_one.is_empty() {
            break;
        }
    }
    by_all_but_one - by_all
}
