//! The links that an exocet gives to chains. None of them assumes a unique solution.
//!
//! A digit is in the base exactly when it is in a target, so the two share their links.

use krakoku_chains::{Node, OutsideLinks};
use krakoku_grid::{CandidateSet, CellSet, Digit, Position, TruthSet};

use crate::Exocet;
use crate::scenario::{self, Fate};

/// The links of these exocets of the position. Each is tagged with its exocet's place in the list.
///
/// A link carries all of its exocet's [`truths`](Exocet::truths); [`prune`](crate::prune) cuts a finished
/// step's down to those that it needs.
pub fn links(position: &Position, exocets: &[Exocet]) -> OutsideLinks {
    let mut links = OutsideLinks::new();
    for (tag, exocet) in exocets
        .iter()
        .enumerate()
        .filter(|(_, exocet)| exocet.wildcard().is_none())
    {
        let mut linker = Linker {
            position,
            exocet,
            truths: exocet.truths(),
            tag,
            links: &mut links,
        };
        exocet
            .digits()
            .iter()
            .for_each(|digit| linker.link_digit(digit));
        linker.link_scenarios();
    }
    links
}

struct Linker<'a> {
    position: &'a Position,
    exocet: &'a Exocet,
    truths: TruthSet,
    tag: usize,
    links: &'a mut OutsideLinks,
}

impl Linker<'_> {
    fn node(&self, digit: Digit, cells: CellSet) -> Node {
        Node::new(digit, cells & self.position.marked(digit))
    }

    /// The two ways to say that the digit is true: in the base, and in a target.
    fn homes(&self, digit: Digit) -> [Node; 2] {
        [self.exocet.base(), self.exocet.target_cells()].map(|cells| self.node(digit, cells))
    }

    fn weak(&mut self, a: CandidateSet, b: CandidateSet) {
        self.links.add_weak([a, b], self.truths, self.tag);
    }

    fn strong(&mut self, a: Node, b: Node) {
        self.links.add_strong([a, b], self.truths, self.tag);
    }

    fn link_digit(&mut self, digit: Digit) {
        let (exocet, homes) = (self.exocet, self.homes(digit));
        let seen: CellSet = homes
            .iter()
            .map(|home| home.cells().common_peers())
            .collect();
        let foes = self.node(digit, seen | exocet.outside_covers(digit));
        self.weak(
            homes[0].candidates() | homes[1].candidates(),
            foes.candidates(),
        );
        // What conflicts with the digit in each target conflicts with it in the base.
        let mut shared = CandidateSet::full();
        for target in homes[1].members() {
            let mirrored = exocet
                .mirror(target.cell())
                .map(|node| self.node(digit, self.node(digit, node).cells().common_peers()));
            let foes = mirrored.map_or(CandidateSet::EMPTY, |foes| foes.candidates());
            self.weak(CandidateSet::of(target), foes);
            shared &= foes | target.foes();
        }
        self.weak(homes[0].candidates(), shared & self.position.live());
        for home in homes {
            if exocet.confined_digits().contains(digit) {
                self.strong(home, self.node(digit, exocet.escape_cells()));
            }
            // Two of three digits are true, so of any two at least one is.
            let later = exocet
                .digits()
                .filter(|other| other > digit && exocet.digits().len() == 3);
            for other in later {
                self.homes(other)
                    .into_iter()
                    .for_each(|theirs| self.strong(home, theirs));
            }
        }
    }

    fn link_scenarios(&mut self) {
        let exocet = self.exocet;
        let mut scenarios = scenario::all(self.position, exocet);
        scenarios.retain(|scenario| scenario.fate > Fate::Dead);
        let all: CandidateSet = exocet
            .digits()
            .iter()
            .flat_map(|digit| self.homes(digit))
            .map(|home| home.candidates())
            .collect();
        for placement in all {
            let with_it = scenarios
                .iter()
                .map(|scenario| scenario.placements)
                .filter(|those| those.contains(placement));
            self.weak(CandidateSet::of(placement), all - with_it.collect());
        }
        for digit in scenarios
            .iter()
            .fold(exocet.digits(), |known, scenario| known & scenario.digits())
        {
            let [first, second] = exocet
                .frame
                .base
                .map(|cell| self.node(digit, CellSet::of(cell)));
            self.strong(first, second);
            let [first, second] =
                [0, 1].map(|side| self.node(digit, exocet.targets()[side].cells()));
            self.strong(first, second);
        }
    }
}
