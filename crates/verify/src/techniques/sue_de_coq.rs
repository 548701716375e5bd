//! Sue de Coq: two or three cells where a box meets a line, with more cells from each of the two.
//!
//! Count a digit once if it lies within the line or within the box, and twice if it is in both
//! parts. If that makes as many digits as there are cells, each is there as often as it can be.

use krakoku_grid::{CandidateSet, CellSet, House, HouseKind, Position};

use crate::case::Case;
use crate::fault::{Result, reject};

pub(super) fn check(case: &Case<'_>) -> Result {
    let cells = case.truth_cells()?;
    let mut verdict = None;
    for split in splits(cells) {
        if let Some(victims) = split.victims(case.position) {
            if case.step.eliminations.is_subset(victims) {
                return Ok(());
            }
            verdict = Some(case.victims_within(victims));
        }
    }
    match verdict {
        Some(verdict) => verdict,
        None => reject!(Shape, "its cells make no Sue de Coq"),
    }
}

/// One way to divide the step's cells, which a record does not store.
struct Split {
    line: House,
    block: House,
    crossing: CellSet,
    in_line: CellSet,
    in_box: CellSet,
}

/// Every way to divide the cells. The third cell of a crossing may belong to either other part.
fn splits(cells: CellSet) -> Vec<Split> {
    let boxes = HouseKind::Box.houses();
    let mut splits = Vec::new();
    for block in cells.houses() & boxes {
        for line in (cells - block.cells()).common_houses() - boxes {
            let shared = cells & block.cells() & line.cells();
            let mut add = |for_line: CellSet, for_box: CellSet| {
                splits.push(Split {
                    line,
                    block,
                    crossing: shared - for_line - for_box,
                    in_line: (cells - block.cells()) | for_line,
                    in_box: (cells - line.cells()) | for_box,
                });
            };
            add(CellSet::EMPTY, CellSet::EMPTY);
            for cell in shared {
                add(CellSet::of(cell), CellSet::EMPTY);
                add(CellSet::EMPTY, CellSet::of(cell));
            }
        }
    }
    splits
}

impl Split {
    /// What it eliminates, if it is a Sue de Coq.
    fn victims(&self, position: &Position) -> Option<CandidateSet> {
        if self.crossing.len() < 2 || self.in_line.is_empty() || self.in_box.is_empty() {
            return None;
        }
        let of_crossing = position.digits_in(self.crossing);
        let of_line = position.digits_in(self.in_line);
        let of_box = position.digits_in(self.in_box);
        let digits = of_line.len() + of_box.len() + (of_crossing - of_line - of_box).len();
        let cells = self.crossing.len() + self.in_line.len() + self.in_box.len();
        if digits != cells {
            return None;
        }
        let rest_of_line = self.line.cells() - self.crossing - self.in_line;
        let rest_of_box = self.block.cells() - self.crossing - self.in_box;
        let in_line = CandidateSet::product(of_line | (of_crossing - of_box), rest_of_line);
        let in_box = CandidateSet::product(of_box | (of_crossing - of_line), rest_of_box);
        Some(in_line | in_box)
    }
}
