//! Deadly patterns: unique and avoidable rectangles, and the bivalue universal grave.

use krakoku_grid::{Pattern, Position, TruthKind};
use krakoku_guardians::{Deadly, DeadlyKind};

use crate::evidence::describe::Describe;
use crate::evidence::diagram::{CandidateRole, Diagram};
use crate::evidence::words;

/// The type of unique rectangle whose guardians make a naked subset with other cells.
const SUBSET_TYPE: u8 = 3;

impl Describe for Deadly {
    fn explanation(&self) -> String {
        if self.kind() == DeadlyKind::Bug {
            return format!(
                "without {}, every cell would have two candidates and every digit two places in a \
                 house, which allows two solutions or none.",
                self.guardians()
            );
        }
        let cells = self.pattern().cells();
        let digits = words::list(self.pattern().digits());
        let conclusion = rectangle_conclusion(self);
        format!("if {cells} held only {digits}, the two could be swapped. {conclusion}")
    }

    fn draw(&self, position: &Position, diagram: &mut Diagram) {
        diagram.add_candidates(CandidateRole::Guardian, self.guardians());
        diagram.add_candidates(CandidateRole::Pattern, self.pattern() & position.marks());
        diagram.add_candidates(CandidateRole::Pattern, self.proof_candidates(position));
    }

    fn place(&self) -> Option<String> {
        Some(if self.kind() == DeadlyKind::Bug {
            String::from("the number of candidates in each cell")
        } else {
            format!("the digits {}", words::list(self.pattern().digits()))
        })
    }
}

/// What follows once the rectangle is known to be deadly.
fn rectangle_conclusion(rectangle: &Deadly) -> String {
    let guardians = rectangle.guardians();
    let truths = rectangle.deduction().truths;
    if rectangle.kind() == DeadlyKind::Rectangle(SUBSET_TYPE) {
        let others = truths.candidates().cells();
        format!("So one of {guardians} is true, and it makes a naked subset with {others}.")
    } else if !truths.is_empty() {
        let confined = truths.iter().filter_map(|truth| match truth.kind() {
            TruthKind::House(digit, house) => Some(format!("{digit} in {house:#}")),
            TruthKind::Cell(_) => None,
        });
        format!(
            "Each eliminated candidate would force just that, since the rectangle has every place \
             for {}.",
            words::list(confined)
        )
    } else if guardians.len() > 1 {
        format!("So one of {guardians} is true, and what conflicts with them all is false.")
    } else {
        format!("So {guardians} is true, and what conflicts with it is false.")
    }
}
