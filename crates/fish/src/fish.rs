//! A fish that eliminates by sight.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, CellSet, Deduction, Digit, House, HouseKind, Pattern, Position, Restate,
};

use crate::body::Body;
use crate::kind::FishKind;

/// A fish, or a siamese pair of them, with what it eliminates.
///
/// [`find_fish`](crate::find_fish) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fish {
    body: Body,
    twins: Option<Box<[Body; 2]>>,
    deduction: Deduction,
}

impl Fish {
    pub(crate) fn new(body: Body, places: CellSet) -> Self {
        Self {
            body,
            twins: None,
            deduction: Deduction::eliminating(body.victims(places), body.truths()),
        }
    }

    /// Two fish that differ in one cover, as one. `shared` has the covers that they have in common.
    pub(crate) fn siamese(shared: Body, twins: [Body; 2], eliminations: CandidateSet) -> Self {
        let deduction = Deduction::eliminating(eliminations, shared.truths());
        Self {
            body: shared,
            twins: Some(Box::new(twins)),
            deduction,
        }
    }

    /// Its houses and fins. For a siamese pair, the covers that both have, and the fins that those
    /// leave.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// The two fish of a siamese pair.
    pub fn twins(&self) -> Option<&[Body; 2]> {
        self.twins.as_deref()
    }

    /// Its kind. For a siamese pair, that of the first.
    pub fn kind(&self) -> FishKind {
        self.first_body().kind()
    }

    /// The eliminations that are base candidates.
    pub fn cannibals(&self) -> CellSet {
        self.deduction.eliminations.cells_of(self.body.digit()) & self.body.cells()
    }

    /// Whether it is two parallel lines of two candidates each, which line up at one end only.
    pub fn is_skyscraper(&self) -> bool {
        self.kind() == FishKind::Sashimi && self.has_two_conjugate_pairs()
    }

    /// Whether its bases are a row and a column of two candidates each, joined by a box.
    pub fn is_two_string_kite(&self) -> bool {
        let base = self.body.base();
        base.intersects(HouseKind::Row.houses())
            && base.intersects(HouseKind::Column.houses())
            && self.body.cover().intersects(HouseKind::Box.houses())
            && self.has_two_conjugate_pairs()
    }

    /// Whether its bases are a box whose candidates form a cross, and a line of two candidates that
    /// meets one arm of the cross.
    pub fn is_empty_rectangle(&self) -> bool {
        let boxes = HouseKind::Box.houses();
        let Some(block) = (self.body.base() & boxes).single() else {
            return false;
        };
        let Some(line) = (self.body.base() - boxes).single() else {
            return false;
        };
        let in_line = self.body.cells() & line.cells();
        let in_box = self.body.cells() & block.cells();
        // No one line holds a cross, so the box is the only house that does.
        let is_cross = in_box.common_houses().len() == 1;
        in_line.len() == 2
            && !line.cells().intersects(block.cells())
            && is_cross
            && !self.body.cover().intersects(boxes)
    }

    /// Whether it has two bases of two candidates each, which share none.
    fn has_two_conjugate_pairs(&self) -> bool {
        let cells = self.body.cells();
        let is_pair = |base: House| (cells & base.cells()).len() == 2;
        self.body.size() == 2 && cells.len() == 4 && self.body.base().iter().all(is_pair)
    }

    /// The fish that gives a siamese pair its kind and name.
    fn first_body(&self) -> &Body {
        self.twins().map_or(&self.body, |[first, _]| first)
    }
}

impl Pattern for Fish {
    fn name(&self) -> String {
        let siamese = if self.twins.is_some() { "Siamese " } else { "" };
        let alias = if self.is_two_string_kite() {
            " (Two-String Kite)"
        } else if self.is_empty_rectangle() {
            " (Empty Rectangle)"
        } else {
            ""
        };
        [siamese, &self.first_body().name(), alias].concat()
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }

    fn digit(&self) -> Option<Digit> {
        Some(self.body.digit())
    }
}

impl Restate for Fish {
    fn restate(&self, position: &Position) -> Self {
        // The base houses are the truths, so the fins and the name stay. Only the victims change.
        let places = position.places(self.body.digit());
        let Some(&[first, second]) = self.twins() else {
            return Self::new(self.body, places);
        };
        // A pair argues from the covers that both have, so its victims see the fins of both.
        let of_either = first.victims(places) | second.victims(places);
        let eliminations = of_either & self.body.victims(places);
        Self::siamese(self.body, [first, second], eliminations)
    }
}

impl Display for Fish {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.twins() {
            Some([first, second]) => write!(f, "{first} / {second}"),
            None => self.body.fmt(f),
        }
    }
}
