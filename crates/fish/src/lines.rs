//! The search for fish of rows against columns, once a victim has made some candidates false.
//!
//! The field counts such a fish even where its victim empties a whole base. Growing covers from what is left
//! would miss those, so lines are listed outright: there are few, and each is nine bits.

use krakoku_grid::{Cell, CellSet, Element, Flow, HouseKind, HouseSet};

/// One digit's rows and columns with a victim assumed true.
pub(crate) struct Lines {
    /// For each line, the crossing lines in which it has a candidate.
    all: [HouseSet; 18],
    /// Those in which it has one that the victim leaves alone.
    left: [HouseSet; 18],
    /// How many sets of bases have been tried.
    pub(crate) tried: usize,
}

/// How many base candidates each cover must meet.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Covers {
    MeetOne,
    MeetTwo,
}

impl Lines {
    /// `spots` are the digit's candidates, and `dead` those that the victim makes false.
    pub(crate) fn new(spots: CellSet, dead: CellSet) -> Self {
        let add = |crossings: &mut [HouseSet; 18], cell: Cell| {
            crossings[cell.row().index()].insert(cell.column());
            crossings[cell.column().index()].insert(cell.row());
        };
        let mut left = [HouseSet::EMPTY; 18];
        (spots - dead).iter().for_each(|cell| add(&mut left, cell));
        let mut all = left;
        (spots & dead).iter().for_each(|cell| add(&mut all, cell));
        Self {
            all,
            left,
            tried: 0,
        }
    }

    /// Visits the base and the `size − 1` covers of each fish whose covers hold all that is left of its base.
    pub(crate) fn search(
        &mut self,
        size: usize,
        covers: Covers,
        found: &mut impl FnMut(HouseSet, HouseSet) -> Flow,
    ) -> Flow {
        let Self { all, left, tried } = self;
        for direction in HouseKind::LINES {
            let narrow = direction
                .houses()
                .filter(|line| all[line.index()].len() > 1 && left[line.index()].len() < size);
            bases(
                left,
                size,
                narrow,
                (HouseSet::EMPTY, HouseSet::EMPTY),
                &mut |base, needed| {
                    *tried += 1;
                    let (once, twice) =
                        HouseSet::once_and_twice(base.iter().map(|line| all[line.index()]));
                    let fit = if covers == Covers::MeetOne {
                        once
                    } else {
                        twice
                    };
                    if !needed.is_subset(fit) {
                        return Flow::Continue(());
                    }
                    (fit - needed).subsets(size - 1 - needed.len(), &mut |more| {
                        found(base, needed | more)
                    })
                },
            )?;
        }
        Flow::Continue(())
    }
}

/// Adds some of the `rest` to a base, given with the covers that it needs, and visits each base of `size` lines
/// that needs fewer covers.
fn bases(
    left: &[HouseSet; 18],
    size: usize,
    mut rest: HouseSet,
    (base, needed): (HouseSet, HouseSet),
    visit: &mut impl FnMut(HouseSet, HouseSet) -> Flow,
) -> Flow {
    let missing = size - base.len();
    for line in rest.iter().take((rest.len() + 1).saturating_sub(missing)) {
        rest.remove(line);
        let (base, needed) = (base.with(line), needed | left[line.index()]);
        match missing {
            _ if needed.len() >= size => {}
            1 => visit(base, needed)?,
            _ => bases(left, size, rest, (base, needed), visit)?,
        }
    }
    Flow::Continue(())
}
