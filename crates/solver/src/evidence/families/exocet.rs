//! Exocets: as the pattern of a step, and as lenders of links to its chains.

use krakoku_chains::Chain;
use krakoku_exocet::{Exocet, ExocetStep, Lock, Target};
use krakoku_grid::{CandidateSet, CellSet, DigitSet, HouseKind, Position};

use crate::evidence::cells::{CellGroup, CellRole};
use crate::evidence::describe::Describe;
use crate::evidence::diagram::{CandidateRole, Diagram, HouseGroup, HouseRole};
use crate::evidence::parts::{ExocetParts, ExocetRule, LockParts, Parts};
use crate::evidence::words;

impl Describe for ExocetStep {
    fn explanation(&self) -> String {
        self.reason().to_owned()
    }

    fn draw(&self, position: &Position, diagram: &mut Diagram) {
        let exocets: Vec<&Exocet> = [self.exocet()].into_iter().chain(self.partner()).collect();
        for (index, exocet) in exocets.iter().enumerate() {
            draw_base_and_targets(exocet, index, diagram);
            draw_companions_and_mirrors(exocet, index, diagram);
            let cells = exocet.base() | exocet.target_cells() | exocet.s_cells();
            let base_digits = CandidateSet::product(exocet.digits(), cells) & position.marks();
            diagram.add_candidates(CandidateRole::Pattern, base_digits);
            draw_cover_lines(exocet, diagram);
        }
        let s_cells = exocets.iter().map(|exocet| exocet.s_cells()).collect();
        let s_cells = CellGroup::new(CellRole::SCell, s_cells, "S cell", 'S');
        diagram.cells.push(s_cells);
        let cross_lines = exocets.iter().map(|exocet| exocet.cross_lines()).collect();
        diagram.add_houses(HouseRole::CrossLine, cross_lines, "cross-lines");
    }

    fn place(&self) -> Option<String> {
        Some(format!("the cells {}", self.exocet().base()))
    }

    fn parts(&self) -> Parts<'_> {
        let rule = ExocetRule {
            id: self.rule().id(),
            reason: self.reason(),
        };
        Parts {
            exocet_rule: Some(rule),
            ..Parts::default()
        }
    }

    fn is_exocet(&self) -> bool {
        true
    }
}

/// A sentence, after a space, that says which links come from an exocet: those that the chains
/// show, and any that the notation leaves unwritten.
pub(in crate::evidence) fn explain_lent_links(
    chains: &[Chain],
    unwritten: Option<String>,
) -> String {
    let mut links = chains.iter().flat_map(Chain::links);
    let shows_lent_link = links.any(|link| link.outside().is_some());
    let written = shows_lent_link.then(|| String::from("each link that is written doubled"));
    let lent = words::list(written.into_iter().chain(unwritten));
    format!(" The exocet, whose targets repeat its base, gives {lent}.")
}

/// Adds only the bases and targets. A chain needs no more, and the other parts would hide it.
pub(in crate::evidence) fn draw_lenders(exocets: &[&Exocet], diagram: &mut Diagram) {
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

impl Part {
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

fn draw_base_and_targets(exocet: &Exocet, index: usize, diagram: &mut Diagram) {
    BASE.draw(exocet.base(), index, &primes(index), diagram);
    for (number, target) in numbered_targets(exocet, index) {
        TARGET.draw(target.cells(), index, &number.to_string(), diagram);
    }
}

fn draw_companions_and_mirrors(exocet: &Exocet, index: usize, diagram: &mut Diagram) {
    COMPANION.draw(exocet.companions(), index, &primes(index), diagram);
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

fn draw_cover_lines(exocet: &Exocet, diagram: &mut Diagram) {
    for digit in exocet.digits() {
        let covers = exocet.covers(digit);
        // Boxes crowd the picture, so they are shown only for a digit with fewer than two lines.
        let lines = covers - HouseKind::Box.houses();
        let houses = if lines.len() < 2 { covers } else { lines };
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

impl From<&Exocet> for ExocetParts {
    fn from(exocet: &Exocet) -> Self {
        let digits = exocet.digits();
        let targets = exocet.target_cells();
        let with_mirror = |cell| Some((cell, exocet.mirror(cell)?));
        let with_covers = |digit| (digit, exocet.covers(digit));
        let locks = exocet.targets().iter().filter_map(Target::lock);
        let mut forced_digits = exocet.forced_digits().to_vec();
        forced_digits.sort_by_key(|&(digit, _)| digit);
        Self {
            variant: exocet.variant().id(),
            name: exocet.variant().name(),
            digits,
            base: exocet.base(),
            targets,
            companions: exocet.companions(),
            mirror_nodes: targets.iter().filter_map(with_mirror).collect(),
            cross_lines: exocet.cross_lines(),
            s_cells: exocet.s_cells(),
            escape_cells: exocet.escape_cells(),
            cover_houses: digits.iter().map(with_covers).collect(),
            locks: locks.map(lock_parts).collect(),
            forced_digits,
            wildcard: exocet.wildcard(),
        }
    }
}

fn lock_parts(lock: &Lock) -> LockParts {
    LockParts {
        digits: lock.digits(),
        house: lock.house(),
        cells: lock.cells(),
    }
}
