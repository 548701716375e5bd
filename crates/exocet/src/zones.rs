//! The lines that make a Weak Exocet, and the zones in which its rules eliminate.
//!
//! ```text
//! B  B  * | *  .  .  | *  .  .     B  base        T  targets
//! .  .  * | T  .  .  | x  .  .     x  cells without a base digit
//! .  .  * | x  .  .  | T  .  .
//! --------+----------+---------
//! Z  Z  x | x  w  w  | x  w  w     Z  the Z zone, in a line whose three S cells have no base digit
//! .  .  S | S  w  w  | S  w  w     w  the W zone: the rest of that line's band
//! .  .  S | S  w  w  | S  w  w
//! --------+----------+---------
//! .  .  x | x  .  .  | Y  .  .     Y  the only S cell of its line that has a base digit
//! .  .  S | S  .  .  | S  .  .
//! .  .  S | S  .  .  | S  .  .
//! ```

use krakoku_grid::{BAND_WIDTH, Cell, CellSet, DigitSet, House, HouseSet, Position};

use crate::frame::Frame;

/// The number of digits in the base of a Weak Exocet.
const BASE_DIGITS: usize = 4;

/// The parts that a Weak Exocet has beyond those of a junior.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Zones {
    y_cells: CellSet,
    z_zone: CellSet,
    w_zone: CellSet,
}

impl Zones {
    /// The S cell without which each base digit fits only twice in the S cells. There is nearly
    /// always just one.
    pub fn y_cells(&self) -> CellSet {
        self.y_cells
    }

    /// The cells where the base cells' own lines meet a line whose S cells have no base digit.
    pub fn z_zone(&self) -> CellSet {
        self.z_zone
    }

    /// The cells of the Z zone's band that lie neither in its box nor on a cross-line.
    pub fn w_zone(&self) -> CellSet {
        self.w_zone
    }

    /// The zones of a frame that spans its band, if it has any.
    #[inline]
    pub(crate) fn on(position: &Position, frame: &Frame, digits: DigitSet) -> Option<Self> {
        if digits.len() != BASE_DIGITS {
            return None;
        }
        let marked: CellSet = digits.iter().map(|digit| position.marked(digit)).collect();
        // Nearly every frame has base digits in both cells of an object.
        if frame
            .objects()
            .iter()
            .any(|object| (*object & marked).single().is_none())
        {
            return None;
        }
        let s_cells = frame.junior_s_cells();
        let marked_in = |line: House| line.cells() & s_cells & marked;
        let lines = frame.base_line().kind().houses() - frame.band();
        let fits_twice_without = |y_cell: Cell| {
            let rest = s_cells.without(y_cell);
            let fits_thrice = |digit| frame.fits_three_times(position.marked(digit) & rest);
            !digits.iter().any(fits_thrice)
        };

        let mut zones = Self::default();
        for z_line in lines.filter(|line| marked_in(line).is_empty()) {
            let z_band = lines.filter(|line| band_of(line) == band_of(z_line));
            let y_lines = (lines - z_band).iter();
            let lone_cells = y_lines.filter_map(|line| marked_in(line).single());
            let y_cells: CellSet = lone_cells.filter(|&it| fits_twice_without(it)).collect();
            let z_zone = z_line.cells() & frame.far_lines().cells();
            if !y_cells.is_empty() && !z_zone.intersects(position.filled()) {
                zones.add(frame, y_cells, z_zone, z_band);
            }
        }
        (!zones.z_zone.is_empty()).then_some(zones)
    }

    fn add(&mut self, frame: &Frame, y_cells: CellSet, z_zone: CellSet, z_band: HouseSet) {
        self.y_cells |= y_cells;
        self.z_zone |= z_zone;
        self.w_zone |= z_band.cells() - (frame.lines() | frame.far_lines()).cells();
    }
}

fn band_of(line: House) -> usize {
    line.place() / BAND_WIDTH
}
