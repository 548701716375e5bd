//! Counts of rank 0: multi-sector locked sets, SK loops and fireworks.

use krakoku_grid::{CellSet, Digit, DigitSet, HouseSet, Pattern, Position, Truth, TruthSet};
use krakoku_sets::{RankZero, RankZeroForm};

use crate::evidence::cells::{CellGroup, CellRole};
use crate::evidence::describe::Describe;
use crate::evidence::diagram::{CandidateRole, Diagram, HouseGroup, HouseRole};
use crate::evidence::words;

impl Describe for RankZero {
    fn explanation(&self) -> String {
        let count = self.links().len();
        match self.form() {
            RankZeroForm::Fireworks => explain_fireworks(self),
            RankZeroForm::SkLoop => format!(
                "the {count} cells around the pivots {} need {count} digits, and the houses \
                 between them can pass on only {count}. So each house has its digits in the loop, \
                 and nowhere else.",
                self.pivots()
            ),
            _ => String::from(
                "each truth has a true candidate, which takes up a link, and there are only as \
                 many links as truths. So no candidate outside the truths may take up a link, and \
                 none inside them may take up an extra one.",
            ),
        }
    }

    fn draw(&self, position: &Position, diagram: &mut Diagram) {
        let truths = self.deduction().truths;
        diagram.add_candidates(CandidateRole::Pattern, self.proof_candidates(position));
        let (linked_name, linked_letter) = match self.form() {
            RankZeroForm::Fireworks => ("wing", 'W'),
            _ => ("cell link", 'L'),
        };
        let groups = [
            (CellRole::Base, self.pivots(), "pivot", 'P'),
            (CellRole::Pattern, cells_of(truths), "cell truth", 'T'),
            (
                CellRole::Target,
                cells_of(self.links()) - self.pivots(),
                linked_name,
                linked_letter,
            ),
        ];
        for (role, cells, name, letter) in groups {
            if !cells.is_empty() {
                diagram
                    .cells
                    .push(CellGroup::new(role, cells, name, letter));
            }
        }
        let truth_houses = DigitSet::full()
            .iter()
            .map(|digit| houses_of(truths, digit));
        diagram.add_houses(HouseRole::Base, truth_houses.collect(), "truths");
        for digit in DigitSet::full() {
            let houses = houses_of(self.links(), digit);
            if !houses.is_empty() {
                diagram.houses.push(HouseGroup {
                    role: HouseRole::CoverLine,
                    houses,
                    name: "link",
                    digits: DigitSet::of(digit),
                });
            }
        }
    }

    fn place(&self) -> Option<String> {
        Some(match self.form() {
            RankZeroForm::Fireworks => format!("the lines through {}", self.pivots()),
            RankZeroForm::SkLoop => format!("the cells around {}", self.pivots()),
            _ => {
                let links = DigitSet::full()
                    .iter()
                    .map(|digit| houses_of(self.links(), digit));
                words::houses(links.collect())
            }
        })
    }
}

fn explain_fireworks(fireworks: &RankZero) -> String {
    let cells = cells_of(fireworks.links());
    let wings = cells - fireworks.pivots();
    let truths = fireworks.deduction().truths;
    let of_pivot = fireworks.pivots().iter().map(|pivot| {
        let digits = DigitSet::full().filter(|it| truths.contains(Truth::house(it, pivot.row())));
        format!("the lines through {pivot} have {digits}")
    });
    format!(
        "outside the pivot's box, {} only in the wings {wings}. So each of those digits is in its \
         pivot or in a wing, and they fill {cells}.",
        words::list(of_pivot)
    )
}

fn cells_of(set: TruthSet) -> CellSet {
    CellSet::full().filter(|cell| set.contains(Truth::cell(cell)))
}

fn houses_of(set: TruthSet, digit: Digit) -> HouseSet {
    HouseSet::full().filter(|house| set.contains(Truth::house(digit, house)))
}
