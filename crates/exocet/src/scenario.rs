//! The ways in which two digits can fill an exocet's base and targets. The solution is one of them.

use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Position};

use crate::Exocet;

/// A digit with a base cell and a target cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Role {
    pub(crate) digit: Digit,
    pub(crate) base: Cell,
    pub(crate) target: Cell,
}

/// Two different digits, each with a base cell and a target, that the position allows.
#[derive(Clone, Debug)]
pub(crate) struct Scenario {
    pub(crate) roles: [Role; 2],
    /// For each role, what its tracks have in common.
    pub(crate) trails: [Trail; 2],
    /// If it always ends in a deadly rectangle with the base, the far cells of each.
    pub(crate) rectangles: Option<Vec<CellSet>>,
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
        Self { shared: CellSet::full(), seen: CellSet::full() }
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self { shared: self.shared & other.shared, seen: self.seen & other.seen }
    }
}

/// A role's two cells, a cell in each other cross-line, and a far cell in the other base cell's line.
#[derive(Clone, Copy)]
struct Track {
    trail: Trail,
    far: Cell,
}

impl Scenario {
    pub(crate) fn digits(&self) -> DigitSet {
        self.roles.iter().map(|role| role.digit).collect()
    }

    /// Its four candidates.
    pub(crate) fn placements(&self) -> CandidateSet {
        self.roles
            .iter()
            .flat_map(|role| [role.base, role.target].map(|cell| Candidate::new(role.digit, cell)))
            .collect()
    }

    /// The deadly patterns of which it would complete one.
    pub(crate) fn deadly(&self) -> impl Iterator<Item = CandidateSet> {
        let base: CellSet = self.roles.iter().map(|role| role.base).collect();
        self.rectangles.iter().flatten().map(move |&far| CandidateSet::product(self.digits(), base | far))
    }
}

/// The live scenarios: the cells have the digits, so do the mirror nodes, and two tracks avoid each other.
pub(crate) fn live(position: &Position, exocet: &Exocet) -> Vec<Scenario> {
    let [first, second] = exocet.targets() else { return Vec::new() };
    let mut scenarios = Vec::new();
    for targets in [[first, second], [second, first]] {
        let [left, right] = [0, 1].map(|side| roles(position, exocet, side, targets[side].cells()));
        for (a, ours) in &left {
            let partners = right.iter().filter(|(b, _)| a.digit != b.digit);
            scenarios.extend(partners.filter_map(|(b, theirs)| couple(position, [*a, *b], [ours, theirs])));
        }
    }
    scenarios
}

/// The roles that use one base cell and one target, each with its tracks.
fn roles(position: &Position, exocet: &Exocet, side: usize, targets: CellSet) -> Vec<(Role, Vec<Track>)> {
    let base = exocet.frame.base[side];
    let far_line = exocet.frame.base[1 - side].house(exocet.frame.across());
    let mut roles = Vec::new();
    for target in targets {
        let mirrored = exocet.mirror(target).map_or(DigitSet::full(), |node| position.digits_in(node));
        let Some(lines) = exocet.cross_lines().without(target.house(far_line.kind())).pair() else {
            continue;
        };
        for digit in position.digits(base) & position.digits(target) & mirrored {
            let start = Trail { shared: CellSet::of(base).with(target), seen: base.peers() | target.peers() };
            let options = |trail: Trail, cells: CellSet| {
                let free = (position.marked(digit) & cells) - trail.seen;
                free.iter().map(move |cell| {
                    (Trail { shared: trail.shared.with(cell), seen: trail.seen | cell.peers() }, cell)
                })
            };
            let tracks = options(start, lines[0].cells() & exocet.s_cells())
                .flat_map(|(trail, _)| options(trail, lines[1].cells() & exocet.s_cells()))
                .flat_map(|(trail, _)| options(trail, far_line.cells()));
            roles.push((
                Role { digit, base, target },
                tracks.map(|(trail, far)| Track { trail, far }).collect(),
            ));
        }
    }
    roles
}

fn couple(position: &Position, roles: [Role; 2], tracks: [&[Track]; 2]) -> Option<Scenario> {
    let (mut trails, mut rectangles, mut is_live) = ([Trail::of_no_track(); 2], Some(Vec::new()), false);
    for ours in tracks[0] {
        for theirs in tracks[1].iter().filter(|theirs| !ours.trail.shared.meets(theirs.trail.shared)) {
            is_live = true;
            trails = [trails[0].and(ours.trail), trails[1].and(theirs.trail)];
            let Some(known) = &mut rectangles else { continue };
            let far = CellSet::of(ours.far).with(theirs.far);
            let corners = far.with(roles[0].base).with(roles[1].base);
            let in_line = ours.far.row() == theirs.far.row() || ours.far.column() == theirs.far.column();
            if !in_line || corners.meets(position.filled()) {
                rectangles = None;
            } else if !known.contains(&far) {
                known.push(far);
            }
        }
    }
    is_live.then_some(Scenario { roles, trails, rectangles })
}
