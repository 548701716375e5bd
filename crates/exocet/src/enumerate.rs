//! The plain twin of the search, for tests. It tries every choice of targets on every frame.

use krakoku_grid::{CellSet, Position};

use crate::base::Base;
use crate::frame::Frame;
use crate::general::targets::Pruning;
use crate::pattern::Exocet;
use crate::search::search_bases;

/// What [`exocets`](crate::exocets) finds, in the same order, but with no pruning.
///
/// The two agree on any position that has a solution. Without one, this may also list seniors with
/// a target that no digit needs.
pub fn exocets_by_enumeration(position: &Position) -> Vec<Exocet> {
    search_bases(position, Pruning::Plain, |base, frame, found| {
        found.extend(on_frame(base, frame));
    })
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
