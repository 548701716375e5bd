//! The pairs of cells that could be a base, and the frames and objects that each could have.

use krakoku_grid::{Cell, CellSet, Digit, DigitSet, Element, House, HouseKind, Position};

use crate::frame::{BAND_WIDTH, Frame, other_two};
use crate::pattern::Exocet;

/// Any number of base digits is sound. With more than these, patterns all but vanish, while the
/// bases to try multiply.
const MOST_JUNIOR_DIGITS: usize = 5;
const MOST_SENIOR_DIGITS: usize = 4;

/// A base holds two different digits.
pub(crate) const FEWEST_DIGITS: usize = 2;

const CELLS_IN_A_LINE: usize = 9;

/// For each band, the places of the lines outside it.
const LINES_OUTSIDE_BAND: [[usize; 6]; 3] =
    [[3, 4, 5, 6, 7, 8], [0, 1, 2, 6, 7, 8], [0, 1, 2, 3, 4, 5]];

/// Two empty cells that share a line and a box.
pub(crate) struct Base<'a> {
    pub(crate) position: &'a Position,
    cells: [Cell; 2],
    /// The cross-line through the third cell that the line and the box share.
    inner_line: House,
    pub(crate) digits: DigitSet,
    /// The cells that could be a target: they are empty, have a base digit and do not see the base.
    pub(crate) target_cells: CellSet,
    /// The pairs of those that could be a target, because a house confines another digit to them.
    pub(crate) locked_pairs: Vec<CellSet>,
}

/// Runs a search on each frame of each base, and sorts its finds with the plainest variant first.
#[inline]
pub(crate) fn search_every_frame(
    position: &Position,
    mut search: impl FnMut(&Base<'_>, Frame, &mut Vec<Exocet>),
) -> Vec<Exocet> {
    let conjugates = conjugate_pairs(position);
    let mut found = Vec::new();
    for line in House::all().filter(|house| house.kind() != HouseKind::Box) {
        for third in 0..CELLS_IN_A_LINE {
            if let Some(base) = Base::new(position, line, third, &conjugates) {
                base.for_each_frame(|frame| search(&base, frame, &mut found));
            }
        }
    }
    found.sort_by_key(Exocet::variant);
    found
}

impl<'a> Base<'a> {
    /// The base that shares a line and a box with the line's cell at the place `third`.
    fn new(
        position: &'a Position,
        line: House,
        third: usize,
        conjugates: &[(Digit, CellSet)],
    ) -> Option<Self> {
        let cells = other_two(third).map(|place| line.cell(place));
        if cells.iter().any(|&cell| position.filled().contains(cell)) {
            return None;
        }
        let digits = position.digits_in(cells.into_iter().collect());
        if !(FEWEST_DIGITS..=MOST_JUNIOR_DIGITS).contains(&digits.len()) {
            return None;
        }
        let places: CellSet = digits.iter().map(|digit| position.spots(digit)).collect();
        let target_cells = places - cells[0].peers() - cells[1].peers();
        let locked_pairs = conjugates
            .iter()
            .filter(|&&(digit, pair)| !digits.contains(digit) && pair.is_subset(target_cells))
            .map(|&(_, pair)| pair)
            .collect();
        Some(Self {
            position,
            cells,
            inner_line: House::new(line.kind().transposed(), third),
            digits,
            target_cells,
            locked_pairs,
        })
    }

    /// Visits each choice of two outer cross-lines.
    #[inline]
    fn for_each_frame(&self, mut visit: impl FnMut(Frame)) {
        let inner = self.inner_line;
        let outer_lines = LINES_OUTSIDE_BAND[inner.place() / BAND_WIDTH]
            .map(|place| House::new(inner.kind(), place));
        for (index, &first) in outer_lines.iter().enumerate() {
            for &second in &outer_lines[index + 1..] {
                visit(Frame {
                    base: self.cells,
                    cross_lines: [inner, first, second],
                });
            }
        }
    }

    /// The junior on this frame, if there is one and its targets are empty.
    #[inline]
    pub(crate) fn junior(&self, frame: Frame) -> Option<Exocet> {
        if !frame.spans_the_band() {
            return None;
        }
        let junior = Exocet::junior(self.position, frame)?;
        let is_empty = !junior.target_cells().meets(self.position.filled());
        is_empty.then_some(junior)
    }

    /// The senior or one-target exocet with these objects, unless an exocet that is already `known`
    /// on this frame has the same target cells.
    pub(crate) fn new_senior(
        &self,
        frame: Frame,
        objects: &[CellSet],
        known: &[Exocet],
    ) -> Option<Exocet> {
        let cells: CellSet = objects.iter().copied().collect();
        if known.iter().any(|exocet| exocet.target_cells() == cells) {
            return None;
        }
        Exocet::senior(self.position, frame, objects)
    }

    pub(crate) fn allows_seniors(&self) -> bool {
        self.digits.len() <= MOST_SENIOR_DIGITS
    }

    /// With only two digits, both are in the base, and a wildcard would say nothing new.
    pub(crate) fn allows_one_target(&self) -> bool {
        self.allows_seniors() && self.digits.len() > FEWEST_DIGITS
    }

    /// A triple of any base digit among these cells.
    #[inline]
    pub(crate) fn triple_in(&self, frame: &Frame, cells: CellSet) -> Option<CellSet> {
        let mut digits = self.digits.iter();
        digits.find_map(|digit| frame.triple_in(self.position.marked(digit) & cells))
    }

    /// The cells, then the locked pairs, that could be a senior's target and meet these `cells`.
    #[inline]
    pub(crate) fn objects_meeting(
        &self,
        frame: &Frame,
        cells: CellSet,
    ) -> impl Iterator<Item = CellSet> {
        let unseen = frame.unseen_cells();
        let singles = (cells & unseen & self.target_cells).iter().map(CellSet::of);
        let pairs = self.locked_pairs.iter().copied();
        singles.chain(pairs.filter(move |pair| pair.meets(cells) && pair.is_subset(unseen)))
    }
}

/// Each digit that has just two places in a house, with those places.
fn conjugate_pairs(position: &Position) -> Vec<(Digit, CellSet)> {
    let mut pairs = Vec::new();
    for digit in Digit::all() {
        for house in House::all() {
            let places = position.spots(digit) & house.cells();
            if places.pair().is_some() {
                pairs.push((digit, places));
            }
        }
    }
    pairs
}
