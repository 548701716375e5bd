//! The fish of rows against columns that can lie under a kraken.
//!
//! The field counts a kraken even where its victim empties a whole base, so long as every cover meets two
//! base candidates and every base has a covered one. Growing covers from what is left would miss those, so
//! lines are listed outright: there are few, and each is nine bits.

use krakoku_grid::{CellSet, Element, Flow, HouseKind, HouseSet};

/// Visits the base and the `size − 1` covers of each fish whose covers hold all base candidates that are not
/// `dead`. Returns the number of bases tried.
pub(super) fn search(
    spots: CellSet,
    dead: CellSet,
    size: usize,
    found: &mut impl FnMut(HouseSet, HouseSet) -> Flow,
) -> Flow<usize> {
    // For each line, the crossing lines in which it has a candidate, and one that is not dead.
    let (mut all, mut left) = ([HouseSet::EMPTY; 18], [HouseSet::EMPTY; 18]);
    for (cells, crossings) in [(spots, &mut all), (spots - dead, &mut left)] {
        for cell in cells {
            crossings[cell.row().index()].insert(cell.column());
            crossings[cell.column().index()].insert(cell.row());
        }
    }
    let mut tried = 0;
    for direction in HouseKind::LINES {
        let narrow =
            direction.houses().filter(|line| all[line.index()].len() > 1 && left[line.index()].len() < size);
        narrow.subsets(size, &mut |base| {
            tried += 1;
            let needed: HouseSet = base.iter().map(|line| left[line.index()]).collect();
            let Some(spare) = (size - 1).checked_sub(needed.len()) else { return Flow::Continue(()) };
            let (_, twice) = base.iter().fold((HouseSet::EMPTY, HouseSet::EMPTY), |(once, twice), line| {
                (once | all[line.index()], twice | once & all[line.index()])
            });
            if !needed.is_subset(twice) {
                return Flow::Continue(());
            }
            (twice - needed).subsets(spare, &mut |more| found(base, needed | more))
        })?;
    }
    Flow::Continue(tried)
}
