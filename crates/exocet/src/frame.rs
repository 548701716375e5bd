//! The geometry that a base and three cross-lines fix, whatever the candidates.
//!
//! ```text
//!   inner   outer       outer     the cross-lines
//!       v   v           v
//! B  B  * | *  .  .  |  *  .  .   the base line    B  the base
//! .  .  * | o  .  .  |  o  .  .   a side line      *  escape cells, which see the base
//! .  .  * | o  .  .  |  o  .  .   a side line      o  a junior's two objects
//! --------+----------+----------
//! .  .  u | u  .  .  |  u  .  .   and five more    o, u  the 22 unseen cells
//! ```

use krakoku_grid::{BAND_WIDTH, Cell, CellSet, House, HouseKind, HouseSet};

/// A base and its cross-lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) base: [Cell; 2],
    /// The inner line, which runs through the base's box, then the two outer lines.
    pub(crate) cross_lines: [House; 3],
    /// The cells of the two [side lines](Self::side_lines).
    pub(crate) sides: CellSet,
}

impl Frame {
    pub(crate) fn base_cells(&self) -> CellSet {
        self.base.into_iter().collect()
    }

    pub(crate) fn lines(&self) -> HouseSet {
        self.cross_lines.into_iter().collect()
    }

    /// The 27 cells of the cross-lines.
    #[inline]
    fn cells(&self) -> CellSet {
        self.cross_lines.into_iter().map(House::cells).collect()
    }

    /// The kind of the cross-lines.
    pub(crate) fn cross_kind(&self) -> HouseKind {
        self.cross_lines[0].kind()
    }

    /// The row or column that holds the base.
    pub(crate) fn base_line(&self) -> House {
        self.base[0].house(self.cross_kind().transposed())
    }

    /// The three lines of the base's band or stack.
    pub(crate) fn band(&self) -> HouseSet {
        HouseSet::from_iter(self.side_lines()).with(self.base_line())
    }

    /// The band's lines other than the base's own.
    #[inline]
    pub(crate) fn side_lines(&self) -> [House; 2] {
        let line = self.base_line();
        other_two(line.place()).map(|place| House::new(line.kind(), place))
    }

    /// The two lines that run beside the inner cross-line, one through each base cell.
    pub(crate) fn far_lines(&self) -> HouseSet {
        self.base_cells().houses() & self.cross_kind().houses()
    }

    /// The cells that see both base cells.
    pub(crate) fn seen_cells(&self) -> CellSet {
        self.base[0].peers() & self.base[1].peers()
    }

    /// The 22 cross-line cells that do not see the base.
    #[inline]
    pub(crate) fn unseen_cells(&self) -> CellSet {
        self.cells() - self.seen_cells()
    }

    /// Whether the outer lines cross different boxes of the band, as a junior's do.
    pub(crate) fn spans_the_band(&self) -> bool {
        let [_, first, second] = self.cross_lines;
        first.place() / BAND_WIDTH != second.place() / BAND_WIDTH
    }

    /// The two cells that each outer line has in the band, apart from its escape cell.
    #[inline]
    pub(crate) fn objects(&self) -> [CellSet; 2] {
        let [_, first, second] = self.cross_lines;
        [first.cells() & self.sides, second.cells() & self.sides]
    }

    /// The 18 cross-line cells outside the band.
    #[inline]
    pub(crate) fn junior_s_cells(&self) -> CellSet {
        let [first, second] = self.objects();
        self.unseen_cells() - first - second
    }

    /// A **triple** among a digit's places: a cell in each cross-line, of which no two see each
    /// other. The digit could fill all three cross-lines there.
    #[inline(always)]
    pub(crate) fn triple_in(&self, places: CellSet) -> Option<CellSet> {
        let [first, second, third] = self.cross_lines.map(|line| line.cells() & places);
        for a in first {
            for b in second - a.peers() {
                if let Some(c) = (third - a.peers() - b.peers()).first() {
                    return Some(CellSet::of(a).with(b).with(c));
                }
            }
        }
        None
    }

    /// Whether a digit's places hold a [triple](Self::triple_in).
    #[inline(always)]
    pub(crate) fn fits_three_times(&self, places: CellSet) -> bool {
        self.triple_in(places).is_some()
    }
}

/// The other two places in the same third of a line, counted from 0: 3 and 5 for 4.
#[inline]
pub(crate) fn other_two(place: usize) -> [usize; 2] {
    match place % BAND_WIDTH {
        0 => [place + 1, place + 2],
        1 => [place - 1, place + 1],
        _ => [place - 2, place - 1],
    }
}
