//! Bivalue universal graves. In one, every empty cell has two candidates, and every digit has two
//! places or none in each house. The guardians are the candidates that must go to leave one.

use krakoku_grid::{Candidate, CandidateSet, CellSet, Position};

const IN_A_GRAVE: usize = 2;

/// The graves that a position has beside at most so many guardians.
pub(crate) fn graves(position: &Position, most_guardians: usize) -> Vec<CandidateSet> {
    let empty = !position.filled();
    let live = position.live();
    let mut found = Vec::new();
    if live.len() > IN_A_GRAVE * empty.len() + most_guardians {
        return found;
    }
    let has_single = empty
        .iter()
        .any(|it| position.digits(it).len() < IN_A_GRAVE);
    if !has_single {
        let crowded = empty.filter(|cell| position.digits(cell).len() > IN_A_GRAVE);
        keep_two_in_each(position, crowded, live, &mut found);
    }
    found
}

/// Leaves two of the `kept` candidates in each of the cells, in every way, and adds each grave.
fn keep_two_in_each(
    position: &Position,
    cells: CellSet,
    kept: CandidateSet,
    found: &mut Vec<CandidateSet>,
) {
    let Some(cell) = cells.first() else {
        if is_grave(kept) {
            found.push(kept);
        }
        return;
    };
    position.digits(cell).for_each_subset(IN_A_GRAVE, |pair| {
        let kept = kept - CandidateSet::product(!pair, CellSet::of(cell));
        keep_two_in_each(position, cells.without(cell), kept, found);
    });
}

fn is_grave(candidates: CandidateSet) -> bool {
    let mut truths = candidates.iter().flat_map(Candidate::truths);
    truths.all(|truth| (truth.candidates() & candidates).len() == IN_A_GRAVE)
}
