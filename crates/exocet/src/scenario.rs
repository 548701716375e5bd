//! The ways in which two digits can fill an exocet's base and targets. The solution is one of them.

use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Position, TruthSet};

use crate::pattern::Exocet;
use crate::track::{Effect, Role, RoleTracks};

/// Four base digits make 12 ordered pairs, and each pair can go to the targets in two ways.
const USUAL_SCENARIOS: usize = 24;

/// Two different digits, each with a base cell and a target that have it.
#[derive(Clone, Debug)]
pub(crate) struct Scenario {
    pub(crate) roles: [Role; 2],
    /// Its four candidates.
    pub(crate) placements: CandidateSet,
    pub(crate) status: Status,
    /// What its status rests on, beyond the exocet's core truths.
    pub(crate) truths: TruthSet,
    /// For each role, what its tracks have in common.
    pub(crate) effects: [Effect; 2],
    /// The far cells of the deadly rectangles that make it incompatible.
    rectangles: Vec<CellSet>,
}

/// Whether a scenario can be the solution's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    /// A mirror node lacks its digit, or the two digits have no tracks that avoid each other.
    Dead,
    /// It has tracks, but they all end in a deadly rectangle with the base.
    Incompatible,
    /// It has tracks that end in no deadly rectangle.
    Live,
}

/// Every scenario of a junior or a senior, whatever its status. The other forms have no tracks.
pub(crate) fn all(position: &Position, exocet: &Exocet) -> Vec<Scenario> {
    let [first, second] = exocet.targets() else {
        return Vec::new();
    };
    if !exocet.is_repeating() || exocet.frame().is_none() {
        return Vec::new();
    }
    let [left, right] = exocet.base_pair();
    let mut scenarios = Vec::with_capacity(USUAL_SCENARIOS);
    for [left_target, right_target] in [[first, second], [second, first]] {
        let left_roles = RoleTracks::all(position, exocet, left, right, left_target.cells());
        let right_roles = RoleTracks::all(position, exocet, right, left, right_target.cells());
        for of_left in &left_roles {
            for of_right in &right_roles {
                if of_left.role.digit != of_right.role.digit {
                    scenarios.push(Scenario::new(position, of_left, of_right));
                }
            }
        }
    }
    scenarios
}

/// The base digits that all these scenarios use.
pub(crate) fn known_digits<'a>(
    exocet: &Exocet,
    scenarios: impl IntoIterator<Item = &'a Scenario>,
) -> DigitSet {
    let mut known = exocet.digits();
    for scenario in scenarios {
        known &= scenario.digits();
    }
    known
}

impl Scenario {
    fn new(position: &Position, left: &RoleTracks, right: &RoleTracks) -> Self {
        let roles = [left.role, right.role];
        let mut placements = CandidateSet::EMPTY;
        for role in roles {
            placements.insert(Candidate::new(role.digit, role.base));
            placements.insert(Candidate::new(role.digit, role.target));
        }
        // One role with no track is enough to rule the scenario out.
        let shortest_refutation = [left, right]
            .into_iter()
            .filter(|side| side.tracks.is_empty())
            .map(|side| side.truths)
            .min_by_key(TruthSet::len);
        let mut scenario = Self {
            roles,
            placements,
            status: Status::Dead,
            truths: shortest_refutation.unwrap_or(left.truths | right.truths),
            effects: [Effect::everything(); 2],
            rectangles: Vec::new(),
        };
        for of_left in &left.tracks {
            for of_right in &right.tracks {
                if !of_left.effect.held.intersects(of_right.effect.held) {
                    scenario.effects[0] = scenario.effects[0].common(of_left.effect);
                    scenario.effects[1] = scenario.effects[1].common(of_right.effect);
                    scenario.update_status(position, of_left.far_cell, of_right.far_cell);
                }
            }
        }
        scenario
    }

    /// Takes account of two tracks that avoid each other, and end in these far cells.
    #[inline]
    fn update_status(&mut self, position: &Position, left: Cell, right: Cell) {
        if self.status == Status::Live {
            return;
        }
        let far_cells = CellSet::of(left).with(right);
        let is_rectangle = left.row() == right.row() || left.column() == right.column();
        let is_deadly = is_rectangle && !(far_cells | self.base()).intersects(position.filled());
        if !is_deadly {
            self.status = Status::Live;
            self.rectangles.clear();
            return;
        }
        self.status = Status::Incompatible;
        if !self.rectangles.contains(&far_cells) {
            self.rectangles.push(far_cells);
        }
    }

    fn base(&self) -> CellSet {
        CellSet::of(self.roles[0].base).with(self.roles[1].base)
    }

    pub(crate) fn digits(&self) -> DigitSet {
        DigitSet::of(self.roles[0].digit).with(self.roles[1].digit)
    }

    /// The deadly patterns of which it would complete one.
    pub(crate) fn deadly(&self) -> impl Iterator<Item = CandidateSet> {
        let corners = self.rectangles.iter().map(|&far| self.base() | far);
        corners.map(|corners| CandidateSet::product(self.digits(), corners))
    }
}
