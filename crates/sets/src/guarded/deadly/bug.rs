//! BUG+n. In a bivalue universal grave every empty cell has two candidates, and every digit has two
//! places or none in each house. The guardians are the candidates that must go to leave one.

use krakoku_grid::{Candidate, CandidateSet, CellSet, Position, TruthSet};

use super::limit::MOST_GUARDIANS;
use crate::guarded::pattern::{Guarded, GuardedForm};

const IN_A_GRAVE: usize = 2;

pub(super) fn add_all(position: &Position, found: &mut Vec<Guarded>) {
    let empty = !position.filled();
    let live = position.live();
    let has_single = empty
        .iter()
        .any(|it| position.digits(it).len() < IN_A_GRAVE);
    if !has_single && live.len() <= IN_A_GRAVE * empty.len() + MOST_GUARDIANS {
        let crowded = empty.filter(|cell| position.digits(cell).len() > IN_A_GRAVE);
        keep_two_in_each(position, crowded, live, found);
    }
}

/// Leaves two of the `kept` candidates in each crowded cell, in every way, and adds each grave.
fn keep_two_in_each(
    position: &Position,
    crowded: CellSet,
    kept: CandidateSet,
    found: &mut Vec<Guarded>,
) {
    let Some(cell) = crowded.first() else {
        if is_grave(kept) {
            found.push(Guarded {
                form: GuardedForm::Bug,
                digits: kept.digits(),
                cells: kept.cells(),
                guardians: position.live() - kept,
                truths: TruthSet::EMPTY,
                deadly: vec![kept],
            });
        }
        return;
    };
    position.digits(cell).for_each_subset(IN_A_GRAVE, |pair| {
        let kept = kept - CandidateSet::product(!pair, CellSet::of(cell));
        keep_two_in_each(position, crowded.without(cell), kept, found);
    });
}

fn is_grave(candidates: CandidateSet) -> bool {
    let mut truths = candidates.iter().flat_map(Candidate::truths);
    truths.all(|truth| (truth.candidates() & candidates).len() == IN_A_GRAVE)
}
