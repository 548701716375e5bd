//! The houses around an exocet's base.

use krakoku_grid::{Cell, CellSet, House, HouseKind};
use krakoku_record::Exocet;

use crate::fault::{Result, reject, require};

pub(super) struct Frame {
    /// The row or column that holds the base.
    pub(super) line: House,
    /// The box that holds the base.
    block: House,
    /// The kind of the cross-lines.
    pub(super) across: HouseKind,
}

impl Frame {
    pub(super) fn new(exocet: &Exocet) -> Result<Self> {
        let houses = exocet.base.common_houses();
        let (Some([line, block]), 2) = (houses.pair(), exocet.base.len()) else {
            reject!(
                Exocet,
                "its base must be two cells where a box meets a line"
            );
        };
        Ok(Self {
            line,
            block,
            across: line.kind().transposed(),
        })
    }

    pub(super) fn check_three_lines(&self, exocet: &Exocet) -> Result {
        let Self {
            line,
            block,
            across,
        } = *self;
        let lines = exocet.cross_lines;
        require!(
            lines.len() == 3 && lines.is_subset(across.houses() - exocet.base.houses()),
            Exocet,
            "it must have three cross-lines that cross {line} outside the base"
        );
        require!(
            lines.cells().intersects(block.cells()),
            Exocet,
            "no cross-line meets {block}"
        );
        Ok(())
    }

    /// The band or stack of the base.
    pub(super) fn band(&self) -> CellSet {
        (self.block.cells().houses() & self.line.kind().houses()).cells()
    }

    /// A junior's target is repeated in the other target's box, off the cross-lines, on the line of
    /// the band that holds neither it nor the base.
    pub(super) fn mirror(&self, exocet: &Exocet, target: Cell) -> CellSet {
        let other_box = self.band() - self.block.cells() - target.block().cells();
        let lines = exocet
            .cross_lines
            .with(self.line)
            .with(target.house(self.line.kind()));
        other_box - lines.cells()
    }
}
