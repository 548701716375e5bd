//! The geometry that a base and three cross-lines fix, whatever the candidates.

use krakoku_grid::{Cell, CellSet, House, HouseKind, HouseSet};

/// A base and its cross-lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) base: [Cell; 2],
    /// The third line of the base's box, then the two outer lines.
    pub(crate) cross_lines: [House; 3],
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
    pub(crate) fn across(&self) -> HouseKind {
        self.cross_lines[0].kind()
    }

    /// The row or column that holds the base.
    pub(crate) fn base_line(&self) -> House {
        self.base[0].house(self.across().transposed())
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

    /// The cells that see both base cells.
    pub(crate) fn seen(&self) -> CellSet {
        self.base[0].peers() & self.base[1].peers()
    }

    /// The five cross-line cells that see the base.
    pub(crate) fn escape_cells(&self) -> CellSet {
        self.cells() & self.seen()
    }

    /// The 22 cross-line cells that do not.
    #[inline]
    pub(crate) fn field(&self) -> CellSet {
        self.cells() - self.seen()
    }

    /// Whether the outer lines cross different boxes of the band, as a junior's do.
    pub(crate) fn spans_the_band(&self) -> bool {
        self.cross_lines[1].place() / 3 != self.cross_lines[2].place() / 3
    }

    /// The two cells that each outer line has in the band, apart from its escape cell.
    #[inline]
    pub(crate) fn objects(&self) -> [CellSet; 2] {
        let sides: CellSet = self.side_lines().into_iter().map(House::cells).collect();
        [1, 2].map(|line| self.cross_lines[line].cells() & sides)
    }

    /// Three of these cells, one in each cross-line, that could all hold one digit.
    #[inline(always)]
    pub(crate) fn three_of(&self, cells: CellSet) -> Option<CellSet> {
        let [first, second, third] = self.cross_lines.map(|line| line.cells() & cells);
        first.iter().find_map(|a| {
            (second - a.peers()).iter().find_map(|b| {
                let c = (third - a.peers() - b.peers()).first()?;
                Some(CellSet::of(a).with(b).with(c))
            })
        })
    }
}

/// The other two places of a place's third of a line: 3 and 5 for 4.
#[inline]
pub(crate) fn other_two(place: usize) -> [usize; 2] {
    [[1, 2], [0, 2], [0, 1]][place % 3].map(|offset| place / 3 * 3 + offset)
}
