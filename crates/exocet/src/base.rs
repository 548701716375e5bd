//! The pairs of cells that could be a base, and the frames and objects that each could have.

use krakoku_grid::{
    BAND_WIDTH, Cell, CellSet, Digit, DigitSet, Element, House, HouseKind, HouseSet, LINES,
    Position,
};

use crate::frame::{Frame, other_two};
use crate::pattern::Exocet;
use crate::zones::Zones;

/// Any number of base digits is sound. With more than these, patterns all but vanish, while the
/// bases to try multiply.
const MOST_JUNIOR_DIGITS: usize = 6;
const MOST_GENERAL_DIGITS: usize = 5;
const MOST_SENIOR_DIGITS: usize = 4;

/// A base holds two different digits.
pub(crate) const FEWEST_DIGITS: usize = 2;

pub(crate) const MOST_TARGETS: usize = 2;

/// For each band, the places of the lines outside it.
const LINES_OUTSIDE_BAND: [[usize; 6]; 3] =
    [[3, 4, 5, 6, 7, 8], [0, 1, 2, 6, 7, 8], [0, 1, 2, 3, 4, 5]];

/// Two empty cells that share a line and a box.
pub(crate) struct Base<'a> {
    pub(crate) position: &'a Position,
    cells: [Cell; 2],
    /// The cross-line through the third cell that the line and the box share.
    inner_line: House,
    /// The cells of the other two lines in its band or stack.
    sides: CellSet,
    pub(crate) digits: DigitSet,
    /// The cells that could be a target: they are empty, have a base digit and do not see the base.
    pub(crate) target_cells: CellSet,
    /// The pairs of those that could be a target, because a house confines another digit to them.
    pub(crate) locked_pairs: Vec<CellSet>,
}

impl<'a> Base<'a> {
    /// Every base of a position, without its locked pairs.
    #[inline]
    pub(crate) fn all(position: &'a Position) -> impl Iterator<Item = Self> {
        let lines = (!HouseKind::Box.houses()).iter();
        lines.flat_map(move |line| {
            (0..LINES).filter_map(move |third| Self::new(position, line, third))
        })
    }

    /// The base that shares a line and a box with the line's cell at the place `third`.
    fn new(position: &'a Position, line: House, third: usize) -> Option<Self> {
        let cells = other_two(third).map(|place| line.cell(place));
        if cells.iter().any(|&cell| position.filled().contains(cell)) {
            return None;
        }
        let digits = position.digits_in(cells.into_iter().collect());
        if !(FEWEST_DIGITS..=MOST_JUNIOR_DIGITS).contains(&digits.len()) {
            return None;
        }
        let places: CellSet = digits.iter().map(|digit| position.places(digit)).collect();
        let target_cells = places - cells[0].peers() - cells[1].peers();
        Some(Self {
            position,
            cells,
            inner_line: House::new(line.kind().transposed(), third),
            sides: sides_of(line),
            digits,
            target_cells,
            locked_pairs: Vec::new(),
        })
    }

    pub(crate) fn find_locked_pairs(&mut self, conjugates: &[(Digit, CellSet)]) {
        for &(digit, pair) in conjugates {
            if !self.digits.contains(digit) && pair.is_subset(self.target_cells) {
                self.locked_pairs.push(pair);
            }
        }
    }

    pub(crate) fn pair(&self) -> [Cell; 2] {
        self.cells
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.cells.into_iter().collect()
    }

    /// Visits each choice of two outer cross-lines.
    #[inline]
    pub(crate) fn for_each_frame(&self, mut visit: impl FnMut(Frame)) {
        let inner = self.inner_line;
        let outer_lines = LINES_OUTSIDE_BAND[inner.place() / BAND_WIDTH]
            .map(|place| House::new(inner.kind(), place));
        let outer_lines = HouseSet::from_iter(outer_lines).filter(|it| self.allows_outer_line(it));
        let mut later_lines = outer_lines;
        for first in outer_lines {
            later_lines.remove(first);
            for second in later_lines {
                visit(Frame {
                    base: self.cells,
                    cross_lines: [inner, first, second],
                    sides: self.sides,
                });
            }
        }
    }

    /// A junior's outer line has a target in the base's band. With the most digits that a base may
    /// have, only a target of one cell is sought.
    #[inline]
    fn allows_outer_line(&self, line: House) -> bool {
        if self.allows_seniors() {
            return true;
        }
        let in_band = self.target_cells & line.cells() & self.sides;
        let may_be_locked = self.digits.len() < MOST_JUNIOR_DIGITS;
        in_band.single().is_some() || (may_be_locked && !in_band.is_empty())
    }

    /// The weak exocet on this frame, for a base that is known to have no junior.
    #[inline]
    pub(crate) fn weak(&self, frame: Frame) -> Option<Exocet> {
        let is_plain = |object: &CellSet| (*object & self.target_cells).single().is_some();
        let may_be_weak = frame.spans_the_band() && frame.objects().iter().all(is_plain);
        let has_zones = may_be_weak && Zones::on(self.position, &frame, self.digits).is_some();
        has_zones.then(|| self.junior(frame))?
    }

    /// The pairs of cells that would be a junior's target if they had a lock.
    pub(crate) fn pairs_in_band(&self) -> impl Iterator<Item = CellSet> {
        let lines = (self.inner_line.kind().houses()).iter();
        let objects = lines.map(|line| line.cells() & self.sides & self.target_cells);
        objects.filter(|cells| cells.pair().is_some())
    }

    /// The junior or the weak exocet on this frame, if there is one and its targets are empty.
    #[inline]
    pub(crate) fn junior(&self, frame: Frame) -> Option<Exocet> {
        if !frame.spans_the_band() {
            return None;
        }
        let junior = Exocet::in_band(self.position, frame)?;
        let is_empty = !junior.target_cells().intersects(self.position.filled());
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

    /// Whether its targets are sought by templates too.
    pub(crate) fn allows_general_forms(&self) -> bool {
        (FEWEST_DIGITS + 1..=MOST_GENERAL_DIGITS).contains(&self.digits.len())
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
        singles.chain(pairs.filter(move |pair| pair.intersects(cells) && pair.is_subset(unseen)))
    }
}

fn sides_of(line: House) -> CellSet {
    let others = other_two(line.place()).map(|place| House::new(line.kind(), place));
    others[0].cells() | others[1].cells()
}

/// Each digit that has just two places in a house, with those places.
pub(crate) fn conjugate_pairs(position: &Position) -> Vec<(Digit, CellSet)> {
    let mut pairs = Vec::new();
    for digit in Digit::all() {
        for house in House::all() {
            let places = position.places(digit) & house.cells();
            if places.pair().is_some() {
                pairs.push((digit, places));
            }
        }
    }
    pairs
}
