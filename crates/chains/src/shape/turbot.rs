//! Turbot fish: chains `a = b - c = d` of one digit. The houses of the links give the name.

use krakoku_grid::{CellSet, HouseKind};

use super::links::house_of;
use crate::aic::{Aic, AicKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Turbot {
    /// Strong links in parallel lines, and the weak link in a line across them.
    Skyscraper,
    /// Strong links in a row and a column, and the weak link in a box.
    TwoStringKite,
    /// One strong link between the arms of a cross in a box, and the other in a line.
    EmptyRectangle,
}

impl Turbot {
    pub(super) fn of(aic: &Aic) -> Option<Self> {
        let &[a, b, c, d] = aic.chain().nodes() else {
            return None;
        };
        let links = aic.chain().links();
        let first_house = house_of(links.first()?)?.kind();
        let second_house = house_of(links.last()?)?.kind();
        let first_cells = a.cells() | b.cells();
        let second_cells = c.cells() | d.cells();
        if aic.kind() != AicKind::X
            || aic.closing_link().is_some()
            || first_cells.intersects(second_cells)
        {
            return None;
        }
        let weak_link_houses = (b.cells() | c.cells()).common_houses();
        let is_joined_in = |kind: HouseKind| weak_link_houses.intersects(kind.houses());
        match (first_house, second_house) {
            (HouseKind::Box, HouseKind::Box) => None,
            (HouseKind::Box, _) => Self::empty_rectangle(first_cells, second_cells),
            (_, HouseKind::Box) => Self::empty_rectangle(second_cells, first_cells),
            _ if aic.is_grouped() => None,
            _ if first_house == second_house => {
                is_joined_in(first_house.transposed()).then_some(Self::Skyscraper)
            }
            _ => is_joined_in(HouseKind::Box).then_some(Self::TwoStringKite),
        }
    }

    fn empty_rectangle(in_box: CellSet, in_line: CellSet) -> Option<Self> {
        // No one line holds a cross, so the box is the only house that does.
        let is_cross = in_box.common_houses().len() == 1;
        (is_cross && in_line.len() == 2).then_some(Self::EmptyRectangle)
    }
}
