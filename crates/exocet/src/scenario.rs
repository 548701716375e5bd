//! The ways in which two digits can fill an exocet's base and targets. The solution is one of them.

use krakoku_grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, Position, Truth, TruthSet,
};

use crate::Exocet;

/// A digit with a base cell and a target cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Role {
    pub(crate) digit: Digit,
    pub(crate) base: Cell,
    pub(crate) target: Cell,
}

/// Two different digits, each with a base cell and a target that have it.
#[derive(Clone, Debug)]
pub(crate) struct Scenario {
    pub(crate) roles: [Role; 2],
    /// Its four candidates.
    pub(crate) placements: CandidateSet,
    pub(crate) fate: Fate,
    /// What its fate rests on, beyond the exocet's core truths.
    pub(crate) truths: TruthSet,
    /// For each role, what its tracks have in common.
    pub(crate) trails: [Trail; 2],
    /// The far cells of the deadly rectangles that make it incompatible.
    rectangles: Vec<CellSet>,
}

/// How far a scenario gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    /// A mirror node lacks its digit, or the two digits have no tracks that avoid each other.
    Dead,
    /// It is live, but all its tracks end in a deadly rectangle with the base.
    Incompatible,
    Live,
}

/// What holds whichever of some tracks is the true one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trail {
    /// The cells that are in every track.
    pub(crate) shared: CellSet,
    /// The cells that see part of every track.
    pub(crate) seen: CellSet,
}

impl Trail {
    pub(crate) fn of_no_track() -> Self {
        Self {
            shared: CellSet::full(),
            seen: CellSet::full(),
        }
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            shared: self.shared & other.shared,
            seen: self.seen & other.seen,
        }
    }

    fn through(self, cell: Cell) -> Self {
        Self {
            shared: self.shared.with(cell),
            seen: self.seen | cell.peers(),
        }
    }
}

/// A role's two cells, a cell in each other cross-line, and a far cell in the other base cell's line.
#[derive(Clone, Copy)]
struct Track {
    trail: Trail,
    far: Cell,
}

/// A role with its tracks.
struct Route {
    role: Role,
    tracks: Vec<Track>,
    /// The truths that confine the role to those tracks, or that rule it out if it has none.
    truths: TruthSet,
}

impl Scenario {
    pub(crate) fn digits(&self) -> DigitSet {
        DigitSet::of(self.roles[0].digit).with(self.roles[1].digit)
    }

    /// The deadly patterns of which it would complete one.
    pub(crate) fn deadly(&self) -> impl Iterator<Item = CandidateSet> {
        let base = CellSet::of(self.roles[0].base).with(self.roles[1].base);
        self.rectangles
            .iter()
            .map(move |&far| CandidateSet::product(self.digits(), base | far))
    }

    fn new(position: &Position, routes: [&Route; 2]) -> Self {
        let roles = routes.map(|route| route.role);
        let cells = roles.iter().flat_map(|role| {
            [
                Candidate::new(role.digit, role.base),
                Candidate::new(role.digit, role.target),
            ]
        });
        let blocked = routes
            .iter()
            .filter(|route| route.tracks.is_empty())
            .map(|route| route.truths);
        let truths = blocked
            .min_by_key(TruthSet::len)
            .unwrap_or(routes[0].truths | routes[1].truths);
        let (mut fate, mut trails, mut rectangles) =
            (Fate::Dead, [Trail::of_no_track(); 2], Vec::new());
        for ours in &routes[0].tracks {
            for theirs in routes[1]
                .tracks
                .iter()
                .filter(|theirs| !ours.trail.shared.meets(theirs.trail.shared))
            {
                trails = [trails[0].and(ours.trail), trails[1].and(theirs.trail)];
                if fate == Fate::Live {
                    continue;
                }
                let far = CellSet::of(ours.far).with(theirs.far);
                let in_line =
                    ours.far.row() == theirs.far.row() || ours.far.column() == theirs.far.column();
                let is_deadly = in_line
                    && !far
                        .with(roles[0].base)
                        .with(roles[1].base)
                        .meets(position.filled());
                fate = if is_deadly {
                    Fate::Incompatible
                } else {
                    Fate::Live
                };
                if !is_deadly {
                    rectangles.clear();
                } else if !rectangles.contains(&far) {
                    rectangles.push(far);
                }
            }
        }
        Self {
            roles,
            placements: cells.collect(),
            fate,
            truths,
            trails,
            rectangles,
        }
    }
}

/// Every scenario of an exocet with two targets, whatever its fate.
pub(crate) fn all(position: &Position, exocet: &Exocet) -> Vec<Scenario> {
    let [first, second] = exocet.targets() else {
        return Vec::new();
    };
    let mut scenarios = Vec::with_capacity(24);
    for targets in [[first, second], [second, first]] {
        let [left, right] =
            [0, 1].map(|side| routes(position, exocet, side, targets[side].cells()));
        for ours in &left {
            let partners = right
                .iter()
                .filter(|theirs| theirs.role.digit != ours.role.digit);
            scenarios.extend(partners.map(|theirs| Scenario::new(position, [ours, theirs])));
        }
    }
    scenarios
}

/// The routes from one base cell through one target.
fn routes(position: &Position, exocet: &Exocet, side: usize, targets: CellSet) -> Vec<Route> {
    let base = exocet.frame.base[side];
    let far_line = exocet.frame.base[1 - side].house(exocet.frame.across());
    let digits = |target: Cell| (position.digits(base) & position.digits(target)).iter();
    let roles = targets.iter().flat_map(|target| {
        digits(target).map(move |digit| Role {
            digit,
            base,
            target,
        })
    });
    roles
        .map(|role| route(position, exocet, role, far_line))
        .collect()
}

fn route(position: &Position, exocet: &Exocet, role: Role, far_line: House) -> Route {
    let marked = position.marked(role.digit);
    let mut route = Route {
        role,
        tracks: Vec::new(),
        truths: TruthSet::EMPTY,
    };
    if exocet
        .mirror(role.target)
        .is_some_and(|node| !node.meets(marked))
    {
        return Route {
            truths: exocet.mirror_truths(role.target, DigitSet::of(role.digit)),
            ..route
        };
    }
    let Some(lines) = exocet
        .cross_lines()
        .without(role.target.house(far_line.kind()))
        .pair()
    else {
        return route;
    };
    let start = Trail {
        shared: CellSet::EMPTY,
        seen: CellSet::EMPTY,
    }
    .through(role.base)
    .through(role.target);
    let [first, second] = lines.map(|line| line.cells() & exocet.s_cells() & marked);
    for trail in (first - start.seen).iter().map(|cell| start.through(cell)) {
        for trail in (second - trail.seen).iter().map(|cell| trail.through(cell)) {
            let far_cells = (far_line.cells() & marked) - trail.seen;
            route.tracks.extend(far_cells.iter().map(|far| Track {
                trail: trail.through(far),
                far,
            }));
            route.truths.insert(Truth::house(role.digit, far_line));
        }
    }
    route
}
