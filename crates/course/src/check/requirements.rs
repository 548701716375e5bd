//! Says in a lesson's own words what the marks of a wrong answer lack.

use krakoku_explain::evidence::words;
use krakoku_grid::{CandidateSet, DigitSet, House, HouseKind, HouseSet, Position};

use super::exocet;
use super::phrases::{counted, not_covered};
use crate::lesson::Requirement;
use crate::{Answer, Lesson, Verdict};

/// The verdict on the first of the lesson's requirements that the answer does not meet.
pub(super) fn first_unmet(
    lesson: &Lesson,
    position: &Position,
    answer: &Answer,
) -> Option<Verdict> {
    let marks = Marks {
        name: lesson.name,
        position,
        answer,
    };
    lesson.requirements.iter().find_map(|&it| marks.fault(it))
}

struct Marks<'a> {
    /// The technique that they should be.
    name: &'a str,
    position: &'a Position,
    answer: &'a Answer,
}

impl Marks<'_> {
    fn fault(&self, requirement: Requirement) -> Option<Verdict> {
        let name = self.name;
        let cells = self.answer.pattern.cells();
        match requirement {
            Requirement::Digits(wanted) => {
                let digits = self.digits();
                let wanted_digits = counted(wanted, "digit", "digits");
                let listed = words::list(digits);
                let reason = format!("The {name} has {wanted_digits}, and yours has {listed}.");
                (digits.len() != wanted).then(|| Verdict::wrong(reason))
            }
            Requirement::Cells(wanted) => self.wrong_count(wanted, cells.len(), "cell", "cells"),
            Requirement::Bivalue => {
                let cell = cells
                    .iter()
                    .find(|&it| self.position.digits(it).len() != 2)?;
                let digits = words::list(self.position.digits(cell));
                let reason =
                    format!("Each cell of the {name} has two candidates, but {cell} has {digits}.");
                Some(Verdict::wrong(reason))
            }
            Requirement::OneHouse => {
                let reason = "Your cells do not all lie in one row, one column or one box.";
                let shared = cells.common_houses();
                shared.is_empty().then(|| Verdict::wrong(reason))
            }
            Requirement::FillHouse(kinds) => self.fault_in_house(kinds),
            Requirement::FillLines(count) => self.fault_in_lines(count),
            Requirement::Square(size) => {
                let [rows, columns] = HouseKind::LINES.map(|kind| self.houses(kind).len());
                let wrong_rows = self.wrong_count(size, rows, "row", "rows");
                wrong_rows.or_else(|| self.wrong_count(size, columns, "column", "columns"))
            }
            Requirement::Boxes(wanted) => {
                self.wrong_count(wanted, self.houses(HouseKind::Box).len(), "box", "boxes")
            }
            Requirement::JuniorExocet => exocet::fault(self.position, cells),
        }
    }

    fn digits(&self) -> DigitSet {
        self.answer.pattern.digits()
    }

    /// The houses of this kind that have a mark.
    fn houses(&self, kind: HouseKind) -> HouseSet {
        self.answer.pattern.cells().houses() & kind.houses()
    }

    fn wrong_count(
        &self,
        wanted: usize,
        count: usize,
        one: &str,
        several: &str,
    ) -> Option<Verdict> {
        let (name, wanted_ones) = (self.name, counted(wanted, one, several));
        let reason = format!("The {name} lies in {wanted_ones}, and your marks lie in {count}.");
        (count != wanted).then(|| Verdict::wrong(reason))
    }

    fn fault_in_house(&self, kinds: &[HouseKind]) -> Option<Verdict> {
        let shared = self.answer.pattern.cells().common_houses();
        let of_kind = shared.filter(|house| kinds.contains(&house.kind()));
        if of_kind.is_empty() {
            let house = match kinds {
                [HouseKind::Box] => "box",
                [_, _] => "row or one column",
                _ => "row, one column or one box",
            };
            return Some(Verdict::wrong(format!(
                "Your marks do not all lie in one {house}."
            )));
        }
        self.fault_in_base(of_kind.iter().map(HouseSet::of))
    }

    fn fault_in_lines(&self, count: usize) -> Option<Verdict> {
        let [rows, columns] = HouseKind::LINES.map(|kind| self.houses(kind));
        if rows.len() != count && columns.len() != count {
            let (name, rows, columns) = (self.name, rows.len(), columns.len());
            return Some(Verdict::wrong(format!(
                "The {name} fills {count} rows or {count} columns. Your marks lie in {} and {}.",
                counted(rows, "row", "rows"),
                counted(columns, "column", "columns"),
            )));
        }
        self.fault_in_base([rows, columns].into_iter().filter(|it| it.len() == count))
    }

    /// An unmarked place in the base that the learner most likely means. That is one that is fully
    /// marked, or else one without a victim, and then the one that is most nearly marked.
    fn fault_in_base(&self, bases: impl Iterator<Item = HouseSet>) -> Option<Verdict> {
        let unmarked = |base: HouseSet| {
            let places = CandidateSet::product(self.digits(), base.cells());
            (places & self.position.live()) - self.answer.pattern
        };
        let has_victim = |base| unmarked(base).intersects(self.answer.eliminations);
        let doubt = |&base: &HouseSet| {
            let unmarked = unmarked(base);
            (!unmarked.is_empty(), has_victim(base), unmarked.len())
        };
        let base = bases.min_by_key(doubt)?;
        let overlooked = unmarked(base).first()?;
        let house: House = (base & overlooked.cell().house_set()).first()?;
        Some(not_covered(overlooked, house))
    }
}
