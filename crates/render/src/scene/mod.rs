//! What each house, cell and candidate is to a step. Every medium draws from this, and it knows none of them.

mod exocet;
mod net;
mod patterns;
mod strand;

use krakoku_grid::{CandidateSet, CellSet, DigitSet, HouseSet, Pattern, Position};
use krakoku_solver::{Finding, Step};

pub(crate) use self::strand::{Arrow, ArrowKind, Strand};
use crate::words;

/// A step, ready to be drawn.
#[derive(Debug, Default)]
pub(crate) struct Scene {
    pub(crate) areas: Vec<Area>,
    pub(crate) parts: Vec<Part>,
    /// The candidates with a role. None has two.
    pub(crate) marks: Vec<(Role, CandidateSet)>,
    pub(crate) strands: Vec<Strand>,
    /// One for each line of the step's details.
    pub(crate) lines: Vec<Line>,
}

/// A chain among several, or a line of a net's argument.
#[derive(Debug, Default)]
pub(crate) struct Line {
    pub(crate) label: String,
    /// The place of the strand that draws it.
    pub(crate) strand: usize,
    /// In a net, what the line uses, and what it settles.
    pub(crate) causes: CandidateSet,
    pub(crate) effect: CandidateSet,
}

/// Houses that are tinted alike.
#[derive(Debug)]
pub(crate) struct Area {
    pub(crate) kind: AreaKind,
    pub(crate) houses: HouseSet,
    /// The digits that an exocet's cover lines are for.
    pub(crate) digits: DigitSet,
    pub(crate) name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AreaKind {
    Base,
    Cover,
    CrossLine,
    CoverLine,
}

/// Cells that are named by a letter.
#[derive(Debug)]
pub(crate) struct Part {
    pub(crate) kind: PartKind,
    pub(crate) cells: CellSet,
    pub(crate) letter: char,
    /// Its name in a picture, which unlike the letter may have a digit: a target shares it with its mirror node.
    pub(crate) tag: String,
    pub(crate) name: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartKind {
    Set,
    Base,
    Target,
    Companion,
    Mirror,
    SCell,
    Emptied,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Eliminated,
    Placed,
    EndoFin,
    Fin,
    Guardian,
    Pattern,
}

impl Role {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Eliminated => "eliminated",
            Self::Placed => "placed",
            Self::EndoFin => "endo-fin",
            Self::Fin => "fin",
            Self::Guardian => "guardian",
            Self::Pattern => "pattern",
        }
    }
}

impl Scene {
    pub(crate) fn new(position: &Position, step: Option<&Step>) -> Self {
        let mut scene = Self::default();
        let Some(step) = step else { return scene };
        scene.mark(Role::Eliminated, step.deduction().eliminations);
        scene.mark(Role::Placed, step.deduction().placements);
        scene.add_pattern(position, step);
        scene.add_exocets(position, step);
        scene.add_chains(step);
        if let Finding::Net(net) = step.finding() {
            scene.add_argument(position, net.argument());
        }
        scene
    }

    /// The candidates that have this role.
    pub(crate) fn marked(&self, role: Role) -> CandidateSet {
        self.marks
            .iter()
            .filter(|mark| mark.0 == role)
            .map(|mark| mark.1)
            .collect()
    }

    /// The strands that are drawn unless the reader picks one.
    pub(crate) fn main_strands(&self) -> impl Iterator<Item = &Strand> {
        self.strands.iter().filter(|strand| !strand.is_aside)
    }

    /// Gives a role to those of the candidates that have none yet.
    fn mark(&mut self, role: Role, candidates: CandidateSet) {
        let fresh = candidates - self.marks.iter().map(|mark| mark.1).collect();
        match self.marks.iter_mut().find(|mark| mark.0 == role) {
            Some(mark) => mark.1 |= fresh,
            None if fresh.is_empty() => {}
            None => self.marks.push((role, fresh)),
        }
    }

    fn tint(&mut self, kind: AreaKind, houses: HouseSet, name: &str) {
        if !houses.is_empty() {
            self.areas.push(Area {
                kind,
                houses,
                digits: DigitSet::EMPTY,
                name: format!("{name}: {}", words::houses(houses)),
            });
        }
    }

    /// A set of cells, under its letter if it has one, or else the first that is free.
    fn set(&self, cells: CellSet, name: &'static str) -> Part {
        let parts = || {
            self.parts
                .iter()
                .chain(self.strands.iter().flat_map(|strand| &strand.parts))
        };
        let known = parts().find(|part| part.kind == PartKind::Set && part.cells == cells);
        let free = || ('A'..='Q').find(|&letter| parts().all(|part| part.letter != letter));
        let letter = known.map(|part| part.letter).or_else(free).unwrap_or('Z');
        Part {
            kind: PartKind::Set,
            cells,
            letter,
            tag: letter.to_string(),
            name,
        }
    }
}
