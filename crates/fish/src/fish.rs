//! A fish that eliminates by sight.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, CellSet, Deduction, Digit, HouseKind, Pattern, Position, Restate,
};

use crate::{Body, FishKind};

/// A fish, or a siamese pair of them, with what it eliminates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fish {
    body: Body,
    twins: Option<Box<[Body; 2]>>,
    deduction: Deduction,
}

impl Fish {
    pub(crate) fn new(body: Body, spots: CellSet) -> Self {
        Self {
            body,
            twins: None,
            deduction: Deduction::eliminating(body.victims(spots), body.truths()),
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

    /// Its houses and fins. For a siamese pair, the covers that both have, and the fins that those leave.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// The two fish of a siamese pair.
    pub fn twins(&self) -> Option<&[Body; 2]> {
        self.twins.as_deref()
    }

    /// Its kind. For a siamese pair, that of the first.
    pub fn kind(&self) -> FishKind {
        self.leader().kind()
    }

    /// The eliminations that are base candidates.
    pub fn cannibals(&self) -> CellSet {
        self.deduction.eliminations.cells_of(self.body.digit()) & self.body.cells()
    }

    /// Whether it is two parallel lines of two candidates each, which line up at one end only.
    pub fn is_skyscraper(&self) -> bool {
        self.kind() == FishKind::Sashimi && self.has_two_strings()
    }

    /// Whether it is a row and a column, each with an end in one box, that both cross the victim's lines.
    pub fn is_two_string_kite(&self) -> bool {
        let boxes = self.body.cover() & HouseKind::Box.houses();
        let has = |kind: HouseKind| self.body.base().meets(kind.houses());
        has(HouseKind::Row) && has(HouseKind::Column) && !boxes.is_empty() && self.has_two_strings()
    }

    /// Whether it is a box whose candidates form a cross, and a line of two candidates that meets one arm.
    pub fn is_empty_rectangle(&self) -> bool {
        let (base, boxes) = (self.body.base(), HouseKind::Box.houses());
        let (Some(block), Some(line)) = ((base & boxes).single(), (base - boxes).single()) else {
            return false;
        };
        let cells = self.body.cells();
        (cells & line.cells()).len() == 2
            && !line.cells().meets(block.cells())
            && (cells & block.cells()).common_houses().len() == 1
            && !self.body.cover().meets(boxes)
    }

    fn has_two_strings(&self) -> bool {
        let cells = self.body.cells();
        self.body.size() == 2
            && cells.len() == 4
            && self
                .body
                .base()
                .iter()
                .all(|base| (cells & base.cells()).len() == 2)
    }

    fn leader(&self) -> &Body {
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
        [siamese, &self.leader().name(), alias].concat()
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
        let spots = position.spots(self.body.digit());
        let Some(&[first, second]) = self.twins() else {
            return Self::new(self.body, spots);
        };
        // A pair argues from the covers that both have, so its victims see the fins of both.
        let of_either = first.victims(spots) | second.victims(spots);
        let eliminations = of_either & self.body.victims(spots);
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
