//! Exocets: as the pattern of a step, and as sources of links to its chains.

use krakoku_chains::Chain;
use krakoku_exocet::{Exocet, ExocetStep, Rule, Target};
use krakoku_grid::{
    CandidateSet, CellSet, Deduction, DigitSet, HouseKind, Pattern, Position, TruthSet,
};

use super::pairs::{draw_arguments, say_arguments};
use crate::evidence::cells::{CellGroup, CellRole};
use crate::evidence::describe::Describe;
use crate::evidence::diagram::{CandidateRole, Diagram, HouseGroup, HouseRole};
use crate::evidence::text::{Details, Notation};
use crate::evidence::words;

impl Describe for ExocetStep {
    fn explanation(&self) -> String {
        if self.after().is_empty() {
            return self.reason().to_owned();
        }
        let premises = Deduction::eliminating(self.after(), TruthSet::EMPTY);
        format!(
            "The pattern's other rules give {premises}. {}",
            self.reason()
        )
    }

    fn details(&self, _notation: Notation) -> Details {
        say_arguments(&self.arguments(), self.deduction())
    }

    fn draw(&self, position: &Position, diagram: &mut Diagram) {
        let exocets: Vec<&Exocet> = [self.exocet()].into_iter().chain(self.partner()).collect();
        for (index, exocet) in exocets.iter().enumerate() {
            draw_base_and_targets(exocet, index, diagram);
            COMPANION.draw(exocet.companions(), index, &primes(index), diagram);
            // The first rule is the one that learners meet, and mirror nodes play no part in it.
            if self.rule() != Rule::TargetForeign {
                draw_mirrors(exocet, index, diagram);
            }
            let cells = exocet.base() | exocet.target_cells() | exocet.s_cells();
            let base_digits = CandidateSet::product(exocet.digits(), cells) & position.marks();
            diagram.add_candidates(CandidateRole::Pattern, base_digits);
            draw_cover_lines(exocet, digits_with_named_covers(self), diagram);
        }
        if let Some(zones) = self
            .exocet()
            .zones()
            .filter(|_| self.rule().is_of_weak_exocet())
        {
            Y_CELL.draw(zones.y_cells(), 0, "", diagram);
            Z_ZONE.draw(zones.z_zone(), 0, "", diagram);
            let in_w_zone = zones.w_zone() & self.deduction().eliminations.cells();
            W_ZONE.draw(in_w_zone, 0, "", diagram);
        }
        let rectangles: CandidateSet = self.deduction().deadly.iter().copied().collect();
        let bases: CellSet = exocets.iter().map(|exocet| exocet.base()).collect();
        FAR_CORNER.draw(rectangles.cells() - bases, 0, "", diagram);
        diagram.add_candidates(CandidateRole::Pattern, rectangles & position.live());
        draw_arguments(&self.arguments(), self.exocet().base(), position, diagram);
        let s_cells = exocets.iter().map(|exocet| exocet.s_cells()).collect();
        S_CELL.draw(s_cells, 0, "", diagram);
        let cross_lines = exocets.iter().map(|exocet| exocet.cross_lines()).collect();
        diagram.add_houses(HouseRole::CrossLine, cross_lines, "cross-lines");
    }

    fn place(&self) -> Option<String> {
        Some(format!("the cells {}", self.exocet().base()))
    }

    fn is_exocet(&self) -> bool {
        true
    }
}

/// The digits whose cover houses the step's reason rests on.
fn digits_with_named_covers(step: &ExocetStep) -> DigitSet {
    let exocet = step.exocet();
    match step.rule() {
        Rule::TargetInCover
        | Rule::EscapeFish
        | Rule::KnownFish
        | Rule::DoubleFish
        | Rule::CompatibleDigits => step.deduction().eliminations.digits(),
        _ => exocet
            .digits()
            .filter(|it| exocet.own_cross_lines(it).is_some()),
    }
}

/// A sentence, after a space, that says which links come from an exocet: those that the chains
/// show, and any that the notation leaves unwritten.
pub(in crate::evidence) fn explain_derived_links(
    chains: &[Chain],
    unwritten: Option<String>,
) -> String {
    let mut links = chains.iter().flat_map(Chain::links);
    let shows_derived_link = links.any(|link| link.source_tag().is_some());
    let written = shows_derived_link.then(|| String::from("each link that is written doubled"));
    let derived = words::list(written.into_iter().chain(unwritten));
    format!(" The exocet gives {derived}.")
}

/// Adds only the bases and targets. A chain needs no more, and the other parts would hide it.
pub(in crate::evidence) fn draw_sources(exocets: &[&Exocet], diagram: &mut Diagram) {
    for (index, exocet) in exocets.iter().enumerate() {
        draw_base_and_targets(exocet, index, diagram);
    }
}

/// How one part of an exocet is marked and named.
struct Part {
    role: CellRole,
    letter: char,
    name: &'static str,
    /// Its name in any exocet but the step's first.
    second_name: &'static str,
}

const BASE: Part = Part {
    role: CellRole::Base,
    letter: 'B',
    name: "base",
    second_name: "second base",
};
const TARGET: Part = Part {
    role: CellRole::Target,
    letter: 'T',
    name: "target",
    second_name: "second target",
};
const COMPANION: Part = Part {
    role: CellRole::Companion,
    letter: 'C',
    name: "companion",
    second_name: "second companion",
};
const MIRROR_NODE: Part = Part {
    role: CellRole::MirrorNode,
    letter: 'M',
    name: "mirror node",
    second_name: "second mirror node",
};
const S_CELL: Part = Part::alone(CellRole::SCell, 'S', "S cell");
const FAR_CORNER: Part = Part::alone(CellRole::Pattern, 'R', "rectangle with the base");
const Y_CELL: Part = Part::alone(CellRole::Zone, 'Y', "Y cell");
const Z_ZONE: Part = Part::alone(CellRole::Zone, 'Z', "Z zone");
const W_ZONE: Part = Part::alone(CellRole::Zone, 'W', "W zone");

impl Part {
    /// A part that a step has only once.
    const fn alone(role: CellRole, letter: char, name: &'static str) -> Self {
        Self {
            role,
            letter,
            name,
            second_name: name,
        }
    }

    /// Adds this part of the step's exocet with this index, unless it has no cells. The label is
    /// the letter and the suffix. In a pencil-mark grid a second exocet has small letters.
    fn draw(&self, cells: CellSet, index: usize, suffix: &str, diagram: &mut Diagram) {
        if cells.is_empty() {
            return;
        }
        let mut group = CellGroup::new(self.role, cells, self.name, self.letter);
        group.label += suffix;
        if index > 0 {
            group.letter.make_ascii_lowercase();
            group.name = self.second_name;
        }
        diagram.cells.push(group);
    }
}

pub(super) fn draw_base(base: CellSet, diagram: &mut Diagram) {
    BASE.draw(base, 0, "", diagram);
}

fn draw_base_and_targets(exocet: &Exocet, index: usize, diagram: &mut Diagram) {
    BASE.draw(exocet.base(), index, &primes(index), diagram);
    for (number, target) in numbered_targets(exocet, index) {
        TARGET.draw(target.cells(), index, &number.to_string(), diagram);
    }
}

fn draw_mirrors(exocet: &Exocet, index: usize, diagram: &mut Diagram) {
    for (number, target) in numbered_targets(exocet, index) {
        let cells = target.cells().iter().filter_map(|cell| exocet.mirror(cell));
        MIRROR_NODE.draw(cells.collect(), index, &number.to_string(), diagram);
    }
}

/// The first exocet's base is `B`, and the second's is `B′`.
fn primes(index: usize) -> String {
    "′".repeat(index)
}

/// The first exocet's targets have the numbers 1 and 2, and the second's have 3 and 4.
fn numbered_targets(exocet: &Exocet, index: usize) -> impl Iterator<Item = (usize, &Target)> {
    const TARGETS_PER_EXOCET: usize = 2;
    let first_number = 1 + TARGETS_PER_EXOCET * index;
    (first_number..).zip(exocet.targets())
}

fn draw_cover_lines(exocet: &Exocet, named: DigitSet, diagram: &mut Diagram) {
    for digit in exocet.digits() {
        let covers = exocet.covers(digit);
        // Boxes crowd the picture, so they are shown only where the words name them, or for a digit
        // with fewer than two lines.
        let lines = covers - HouseKind::Box.houses();
        let houses = if named.contains(digit) || lines.len() < 2 {
            covers
        } else {
            lines
        };
        if !houses.is_empty() {
            diagram.houses.push(HouseGroup {
                role: HouseRole::CoverLine,
                houses,
                name: "cover line",
                digits: DigitSet::of(digit),
            });
        }
    }
}
