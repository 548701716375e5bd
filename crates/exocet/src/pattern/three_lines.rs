//! The conditions of the exocets whose digits share three cross-lines.

use krakoku_grid::{CellSet, Element, House, Position};

use super::{Exocet, Lines, fits_one_house};
use crate::frame::Frame;
use crate::variant::Variant;
use crate::zones::Zones;

impl Exocet {
    /// The junior or the weak exocet on this frame, if there is one.
    #[inline]
    pub(crate) fn in_band(position: &Position, frame: Frame) -> Option<Self> {
        let zones = Zones::on(position, &frame, position.digits_in(frame.base_cells()));
        let exocet = match Self::junior(position, frame) {
            Some(junior) => junior,
            None if zones.is_some() => {
                Self::on_frame(position, frame, &frame.objects(), Variant::Weak)?
            }
            None => return None,
        };
        Some(Self { zones, ..exocet })
    }

    /// The junior on this frame, if there is one.
    fn junior(position: &Position, frame: Frame) -> Option<Self> {
        let objects = frame.objects();
        let s_cells = frame.junior_s_cells();
        let mut forced = Vec::new();
        for digit in position.digits_in(frame.base_cells()) {
            let places = position.marked(digit);
            if frame.fits_three_times(places & s_cells) {
                forced.push((digit, forcing_house(&frame, &objects, places)?));
            }
        }
        let mut exocet = Self::on_frame(position, frame, &objects, Variant::Junior)?;
        if !forced.is_empty() {
            exocet.variant = Variant::ForcedDigit;
        } else if exocet.targets.iter().any(|target| target.lock().is_some()) {
            exocet.variant = Variant::JuniorPlus;
        }
        exocet.forced = forced;
        exocet.find_covers(position);
        Some(exocet)
    }

    /// The senior or one-target exocet whose targets lie within these objects, if there is one.
    pub(crate) fn senior(position: &Position, frame: Frame, objects: &[CellSet]) -> Option<Self> {
        let variant = match objects {
            [_] => Variant::OneTarget,
            _ => Variant::Senior,
        };
        let mut exocet = Self::on_frame(position, frame, objects, variant)?;
        // A digit that fits three times in the S cells needs no target. A one-target exocet has
        // exactly one such digit, and a senior has none.
        let wildcards = exocet
            .digits
            .filter(|digit| frame.fits_three_times(position.marked(digit) & exocet.s_cells));
        if variant == Variant::OneTarget {
            exocet.wildcard = Some(wildcards.single()?);
        } else if !wildcards.is_empty() {
            return None;
        }
        exocet.find_covers(position);
        Some(exocet)
    }

    /// The parts that every variant on three cross-lines has, if each object holds a target.
    fn on_frame(
        position: &Position,
        frame: Frame,
        objects: &[CellSet],
        variant: Variant,
    ) -> Option<Self> {
        let mut exocet = Self::assemble(position, frame.base, Lines::Three(frame), objects)?;
        exocet.variant = variant;
        exocet.s_cells = frame.unseen_cells() - objects.iter().copied().collect();
        Some(exocet)
    }

    /// Works out each digit's cover houses. If its S cells need two houses to cover them, every
    /// house that can be one of the two is a cover house.
    fn find_covers(&mut self, position: &Position) {
        for digit in self.confined_digits() {
            let cells = position.marked(digit) & self.s_cells;
            if !fits_one_house(cells) {
                self.covers[digit.index()] = cells
                    .houses()
                    .filter(|house| fits_one_house(cells - house.cells()));
            }
        }
    }
}

/// A line or box of the band that has a digit only in the objects and in cells that see the base.
/// If the digit is true in the base, that house forces it into a target.
#[inline]
fn forcing_house(frame: &Frame, objects: &[CellSet; 2], places: CellSet) -> Option<House> {
    let elsewhere = (places & frame.sides) - objects[0] - objects[1] - frame.base[0].peers();
    let is_free = |house: &House| !house.cells().intersects(elsewhere);
    let [first, second] = frame.side_lines();
    let [left, right] = [objects[0].first()?.block(), objects[1].first()?.block()];
    [first, second, left, right].into_iter().find(is_free)
}
