//! An exocet's parts. Those of a second exocet take small letters in text, and primes in pictures.

use krakoku_exocet::Exocet;
use krakoku_grid::{CandidateSet, CellSet, DigitSet, HouseKind, HouseSet, Position};
use krakoku_solver::{Finding, Step};

use super::{Area, AreaKind, Part, PartKind, Role, Scene};

impl Scene {
    pub(super) fn add_exocets(&mut self, position: &Position, step: &Step) {
        // A chain needs only the base and the targets, and the rest would bury it.
        let is_whole = matches!(step.finding(), Finding::Exocet(_));
        let exocets = step.exocets();
        for (place, exocet) in exocets.iter().enumerate() {
            self.add_parts(exocet, place, is_whole);
            if is_whole {
                let cells = exocet.base() | exocet.target_cells() | exocet.s_cells();
                self.mark(
                    Role::Pattern,
                    CandidateSet::product(exocet.digits(), cells) & position.marks(),
                );
                self.add_cover_lines(exocet);
            }
        }
        if is_whole {
            let cells = exocets.iter().map(|exocet| exocet.s_cells()).collect();
            self.parts.push(Part {
                kind: PartKind::SCell,
                cells,
                letter: 'S',
                tag: String::from("S"),
                name: "S cell",
            });
            let lines = exocets.iter().map(|exocet| exocet.cross_lines()).collect();
            self.tint(AreaKind::CrossLine, lines, "cross-lines");
        }
    }

    fn add_parts(&mut self, exocet: &Exocet, place: usize, is_whole: bool) {
        let mut add = |kind,
                       cells: CellSet,
                       number: Option<usize>,
                       letter: char,
                       names: [&'static str; 2]| {
            if !cells.is_empty() {
                let suffix = number.map_or_else(
                    || "′".repeat(place),
                    |number| (number + 2 * place).to_string(),
                );
                let tag = format!("{letter}{suffix}");
                let letter = if place == 0 {
                    letter
                } else {
                    letter.to_ascii_lowercase()
                };
                self.parts.push(Part {
                    kind,
                    cells,
                    letter,
                    tag,
                    name: names[place.min(1)],
                });
            }
        };
        add(
            PartKind::Base,
            exocet.base(),
            None,
            'B',
            ["base", "second base"],
        );
        for (number, target) in (1..).zip(exocet.targets()) {
            add(
                PartKind::Target,
                target.cells(),
                Some(number),
                'T',
                ["target", "second target"],
            );
        }
        if is_whole {
            add(
                PartKind::Companion,
                exocet.companions(),
                None,
                'C',
                ["companion", "second companion"],
            );
            for (number, target) in (1..).zip(exocet.targets()) {
                let mirror = target
                    .cells()
                    .iter()
                    .filter_map(|cell| exocet.mirror(cell))
                    .collect();
                add(
                    PartKind::Mirror,
                    mirror,
                    Some(number),
                    'M',
                    ["mirror node", "second mirror node"],
                );
            }
        }
    }

    fn add_cover_lines(&mut self, exocet: &Exocet) {
        for digit in exocet.digits() {
            let covers = exocet.covers(digit);
            let lines = covers - HouseKind::Box.houses();
            self.areas.push(Area {
                kind: AreaKind::CoverLine,
                houses: if lines.len() < 2 { covers } else { lines },
                digits: DigitSet::of(digit),
                name: String::from("cover line, digits in the margin"),
            });
        }
        self.areas.retain(|area| area.houses != HouseSet::EMPTY);
    }
}
