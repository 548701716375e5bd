//! The search for fish of rows against columns, once a victim has made some candidates false.
//!
//! Solvers count such a fish even where its victim empties a whole base. Growing covers from what
//! is left would miss those, so the sets of lines are listed outright. There are at most 126 of a
//! size in each direction, so one search is too short to need a look at the budget.

use krakoku_grid::{CellSet, Element, HouseKind, HouseSet, Stoppable};

/// The nine rows and the nine columns, which come first among the houses.
pub(crate) const ROWS_AND_COLUMNS: usize = 18;

/// For each line, the crossing lines in which it has a candidate.
type Crossings = [HouseSet; ROWS_AND_COLUMNS];

/// One digit's rows and columns with a victim assumed true.
pub(crate) struct LineSearch {
    /// By all of the digit's candidates.
    all: Crossings,
    /// By those that the victim leaves.
    left: Crossings,
}

/// How many base candidates each cover must meet.
#[derive(Clone, Copy)]
pub(crate) enum Covers {
    MeetOne,
    MeetTwo,
}

/// Some base lines, and the covers that they need for the candidates that they have left.
#[derive(Clone, Copy, Default)]
struct Base {
    lines: HouseSet,
    needed: HouseSet,
}

impl LineSearch {
    /// `places` are the digit's candidates, and `falsified` those that the victim makes false.
    pub(crate) fn new(places: CellSet, falsified: CellSet) -> Self {
        let left = crossings(places - falsified);
        let mut all = left;
        add_crossings(&mut all, places & falsified);
        Self { all, left }
    }

    /// Visits the base and the `size − 1` covers of each fish whose covers hold all that is left of
    /// its base. `tried` counts the sets of bases that need so few covers.
    pub(crate) fn run(
        &self,
        size: usize,
        covers: Covers,
        tried: &mut usize,
        found: &mut impl FnMut(HouseSet, HouseSet) -> Stoppable,
    ) -> Stoppable {
        for direction in HouseKind::LINES {
            let lines = direction.houses().filter(|line| {
                self.all[line.index()].len() > 1 && self.left[line.index()].len() < size
            });
            self.visit_bases(Base::default(), lines, size, &mut |base| {
                *tried += 1;
                let allowed = self.allowed_covers(base.lines, covers);
                if !base.needed.is_subset(allowed) {
                    return Stoppable::Continue(());
                }
                // A base that needs fewer than `size − 1` covers may take any others as well.
                let spare = size - 1 - base.needed.len();
                (allowed - base.needed)
                    .subsets(spare, &mut |more| found(base.lines, base.needed | more))
            })?;
        }
        Stoppable::Continue(())
    }

    /// Adds lines from `rest`, and visits each base of `size` lines that needs fewer covers.
    fn visit_bases(
        &self,
        base: Base,
        mut rest: HouseSet,
        size: usize,
        visit: &mut impl FnMut(Base) -> Stoppable,
    ) -> Stoppable {
        let missing = size - base.lines.len();
        // The next line must leave enough after it to complete the base.
        let choices = (rest.len() + 1).saturating_sub(missing);
        for line in rest.iter().take(choices) {
            rest.remove(line);
            let grown = Base {
                lines: base.lines.with(line),
                needed: base.needed | self.left[line.index()],
            };
            if grown.needed.len() >= size {
                continue;
            }
            if missing == 1 {
                visit(grown)?;
            } else {
                self.visit_bases(grown, rest, size, visit)?;
            }
        }
        Stoppable::Continue(())
    }

    /// The crossing lines that meet enough of the base's candidates.
    #[inline]
    fn allowed_covers(&self, base: HouseSet, covers: Covers) -> HouseSet {
        let crossings = base.iter().map(|line| self.all[line.index()]);
        let (met_once, met_twice) = HouseSet::once_and_twice(crossings);
        match covers {
            Covers::MeetOne => met_once,
            Covers::MeetTwo => met_twice,
        }
    }
}

#[inline]
fn crossings(cells: CellSet) -> Crossings {
    let mut crossings = [HouseSet::EMPTY; ROWS_AND_COLUMNS];
    add_crossings(&mut crossings, cells);
    crossings
}

#[inline]
fn add_crossings(crossings: &mut Crossings, cells: CellSet) {
    for cell in cells {
        crossings[cell.row().index()].insert(cell.column());
        crossings[cell.column().index()].insert(cell.row());
    }
}
