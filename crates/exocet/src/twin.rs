//! The search against its slow twin, which tries every choice of targets on every frame.

use std::collections::BTreeSet;

use krakoku_grid::{CellSet, Position};
use krakoku_testdata::{any_position, parse, seeded, solution};
use proptest::prelude::*;

use crate::base::{Base, conjugate_pairs};
use crate::frame::Frame;
use crate::general::targets::{GeneralSearch, Objects};
use crate::pattern::Exocet;
use crate::search::exocets;
use crate::variant::Variant;

/// Each puzzle is filled in cell by cell, since most exocets appear in a well-filled grid.
#[test]
fn every_variant_is_found_alike_on_the_way_to_the_solution() {
    let mut variants = BTreeSet::new();
    for puzzle in krakoku_testdata::exocets::ALL {
        let mut position: Position = parse(puzzle);
        for placement in solution(&position) & position.live() {
            let found = exocets(&position);
            assert_eq!(found, enumerated(&position));
            variants.extend(found.iter().map(Exocet::variant));
            position.place(placement);
        }
    }
    assert_eq!(Vec::from_iter(variants), Variant::ALL);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn pruning_loses_nothing(position in any_position()) {
        prop_assert_eq!(exocets(&position), enumerated(&position));
    }
}

/// What [`exocets`] finds in a position that has a solution, and in the same order.
fn enumerated(position: &Position) -> Vec<Exocet> {
    let conjugates = conjugate_pairs(position);
    let general = GeneralSearch::new(position);
    let mut found = Vec::new();
    for mut base in Base::all(position) {
        let mut of_base = Vec::new();
        base.find_locked_pairs(&conjugates);
        base.for_each_frame(|frame| of_base.extend(on_frame(&base, frame)));
        of_base.extend(general.exocets(&base, &of_base, every_pair_meeting_all));
        found.extend(of_base);
    }
    found.sort_by_key(Exocet::variant);
    found
}

fn on_frame(base: &Base<'_>, frame: Frame) -> Vec<Exocet> {
    let mut found = Vec::from_iter(base.junior(frame));
    let unseen = frame.unseen_cells();
    if base.allows_seniors() {
        for first in every_object(base, &frame, unseen) {
            for second in every_object(base, &frame, unseen - first) {
                if base.triple_in(&frame, unseen - first - second).is_none() {
                    let objects = [first.min(second), first.max(second)];
                    found.extend(base.new_senior(frame, &objects, &found));
                }
            }
        }
    }
    if base.allows_one_target() {
        for cell in unseen & base.target_cells {
            found.extend(base.new_senior(frame, &[CellSet::of(cell)], &found));
        }
    }
    found
}

/// Every object within these cells. Those that meet a triple come first, which puts the finds in
/// the order of the pruned search.
fn every_object(base: &Base<'_>, frame: &Frame, cells: CellSet) -> Vec<CellSet> {
    let triple = base.triple_in(frame, cells).unwrap_or_default();
    let mut objects: Vec<CellSet> = base.objects_meeting(frame, cells).collect();
    objects.retain(|object| object.is_subset(cells));
    objects.sort_by_key(|object| !object.intersects(triple));
    objects
}

/// The pairs of objects that meet all the templates, and of which neither does so alone.
fn every_pair_meeting_all(templates: &[CellSet], objects: &Objects) -> Vec<[CellSet; 2]> {
    let intersects_all =
        |cells: CellSet| templates.iter().all(|template| template.intersects(cells));
    let all = Vec::from_iter(objects.meeting(CellSet::full()));
    let mut pairs = Vec::new();
    for &first in &all {
        for &second in &all {
            let are_both_needed = !intersects_all(first) && !intersects_all(second);
            if first < second
                && !first.intersects(second)
                && intersects_all(first | second)
                && are_both_needed
            {
                pairs.push([first, second]);
            }
        }
    }
    pairs
}
