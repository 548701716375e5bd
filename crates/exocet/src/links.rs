//! The links that an exocet gives to chains. None of them assumes a unique solution.
//!
//! A digit is in the base exactly when it is in a target, so the two share their links.
//!
//! | Link | One end | The other end |
//! |---|---|---|
//! | Weak | A digit in the base | That digit in a cell that sees all its places in the base, or all in the targets |
//! | Weak | A digit in the base | That digit in one of its cover houses, outside the S cells |
//! | Weak | A digit in one target | That digit in a cell that sees all its places in the target's mirror node |
//! | Weak | A digit in a base cell or target | Another such placement, if no live scenario has both |
//! | Strong | A known digit in one base cell or target | That digit in the other |
//! | Strong | A digit in the base, unless it is forced | That digit in the escape cells |
//! | Strong | A digit in a base that has exactly three | Either of the other two in the base |

use krakoku_chains::{DerivedLinks, Node};
use krakoku_grid::{Budget, CandidateSet, CellSet, Digit, DigitSet, Position, Templates, TruthSet};

use crate::overlay::Overlay;
use crate::pattern::Exocet;
use crate::rules::places_by_case;
use crate::scenario::{self, Scenario, Status};
use crate::variant::Variant;

/// The links of these exocets of the position. Each is tagged with its exocet's place in the list.
///
/// A link carries all of its exocet's [`truths`](Exocet::truths). [`krakoku_minimise::minimise`]
/// cuts a finished step's truths down to those that it needs.
///
/// ```
/// use krakoku_exocet::chains::{LinkGraph, Links, Reach, aics};
/// use krakoku_exocet::{Position, Query, exocets, links};
///
/// let line = ".......39.....1..5..3.5.8....8.9...697..623..1..4....7..9.8..5..2....6..4..7.....";
/// let position: Position = format!("{line}:379 717 727").parse()?;
/// let graph = LinkGraph::builder(&position)
///     .links(Links::Group)
///     .derived_links(links(&position, &exocets(&position)))
///     .build();
/// let reach = Reach::new(graph, 14);
///
/// // No chain of 14 nodes removes this candidate without the exocet's help.
/// let chain = Query::new().target("4r2c2".parse()?).first(|sink| aics(&reach, sink));
/// assert!(!chain.expect("a chain").source_tags().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn links(position: &Position, exocets: &[Exocet]) -> DerivedLinks {
    let mut links = DerivedLinks::new();
    for (tag, exocet) in exocets.iter().enumerate() {
        let mut linker = Linker {
            position,
            exocet,
            truths: exocet.truths(),
            tag,
            links: &mut links,
        };
        match exocet.variant() {
            // The links rest on both base digits being in targets.
            _ if exocet.wildcard().is_some() => {}
            Variant::Weak => linker.add_links_by_cases(),
            _ if exocet.frame().is_none() => linker.add_links_by_templates(),
            _ => linker.add_links_by_scenarios(),
        }
    }
    links
}

struct Linker<'a> {
    position: &'a Position,
    exocet: &'a Exocet,
    truths: TruthSet,
    tag: usize,
    links: &'a mut DerivedLinks,
}

impl Linker<'_> {
    fn node(&self, digit: Digit, cells: CellSet) -> Node {
        Node::new(digit, cells & self.position.marked(digit))
    }

    /// The two ways to say that the digit is true: in the base, and in a target.
    fn base_and_targets(&self, digit: Digit) -> [Node; 2] {
        [self.exocet.base(), self.exocet.target_cells()].map(|cells| self.node(digit, cells))
    }

    fn weak(&mut self, a: CandidateSet, b: CandidateSet) {
        self.links.add_weak([a, b], self.truths, self.tag);
    }

    fn strong(&mut self, a: Node, b: Node) {
        self.links.add_strong([a, b], self.truths, self.tag);
    }

    /// The links of a junior or a senior.
    fn add_links_by_scenarios(&mut self) {
        for digit in self.exocet.digits() {
            self.add_weak_links(digit);
            self.add_strong_links(digit);
        }
        let mut scenarios = scenario::all(self.position, self.exocet);
        scenarios.retain(|scenario| scenario.status != Status::Dead);
        self.add_links_between_placements(&scenarios);
        self.add_links_of_known_digits(&scenarios);
    }

    /// The links of an exocet whose digits have their own cross-lines. They are read from the
    /// templates, so they do not depend on which cross-lines were chosen to be shown.
    fn add_links_by_templates(&mut self) {
        let templates = Templates::new(self.position);
        for digit in self.exocet.digits() {
            let [base, targets] = self.base_and_targets(digit);
            let [if_true, _] = places_by_case(self.exocet, &templates, digit);
            let victims = CandidateSet::of_digit(digit, self.position.places(digit) - if_true);
            self.weak(base.candidates() | targets.candidates(), victims);
            let [first, second] = [0, 1].map(|side| self.exocet.targets()[side].cells());
            let [first, second] = [first, second].map(|cells| self.node(digit, cells));
            self.weak(first.candidates(), second.candidates());
            self.add_strong_links(digit);
        }
    }

    /// The links of a weak exocet: a digit in the base conflicts with what is false whichever digit
    /// joins it there.
    fn add_links_by_cases(&mut self) {
        let templates = Templates::new(self.position);
        let Some(overlay) = Overlay::new(&templates, self.exocet.base()) else {
            return;
        };
        // One base takes well under a millisecond.
        let by_pair = overlay.victims_by_pair(&Budget::UNLIMITED).continue_value();
        for digit in self.exocet.digits() {
            let mut victims = self.position.live();
            for &(pair, of_pair) in by_pair.iter().flatten() {
                if pair.contains(digit) {
                    victims &= of_pair;
                }
            }
            self.weak(self.node(digit, self.exocet.base()).candidates(), victims);
        }
    }

    /// Links a digit in the base or a target to what it makes false.
    fn add_weak_links(&mut self, digit: Digit) {
        let [base, targets] = self.base_and_targets(digit);
        let seen = base.cells().common_peers() | targets.cells().common_peers();
        let victims = self.node(digit, seen | self.exocet.rest_of_covers(digit));
        self.weak(
            base.candidates() | targets.candidates(),
            victims.candidates(),
        );

        // What conflicts with the digit in each target conflicts with it in the base.
        let mut against_every_target = CandidateSet::full();
        for target in targets.members() {
            let mut against_mirror = CandidateSet::EMPTY;
            if let Some(mirror) = self.exocet.mirror(target.cell()) {
                let places = self.node(digit, mirror).cells();
                against_mirror = self.node(digit, places.common_peers()).candidates();
            }
            self.weak(CandidateSet::of(target), against_mirror);
            against_every_target &= against_mirror | target.conflicts();
        }
        self.weak(
            base.candidates(),
            against_every_target & self.position.live(),
        );
    }

    /// Links a digit in the base, or in the targets, to what is true if it is not there.
    fn add_strong_links(&mut self, digit: Digit) {
        let exocet = self.exocet;
        // A base with three digits lacks only one, so of any two at least one is true.
        let alternatives = match exocet.digits().len() {
            3 => exocet.digits().filter(|other| other > digit),
            _ => DigitSet::EMPTY,
        };
        for node in self.base_and_targets(digit) {
            // The S cells give the cross-lines only two of the three that they need.
            if exocet.frame().is_some() && exocet.confined_digits().contains(digit) {
                self.strong(node, self.node(digit, exocet.escape_cells()));
            }
            for other in alternatives {
                for other_node in self.base_and_targets(other) {
                    self.strong(node, other_node);
                }
            }
        }
    }

    /// Two placements in the base and targets conflict if no live scenario has both.
    fn add_links_between_placements(&mut self, live: &[Scenario]) {
        let cells = self.exocet.base() | self.exocet.target_cells();
        let all =
            CandidateSet::product(self.exocet.digits(), cells) & self.position.marks_in(cells);
        for placement in all {
            let compatible: CandidateSet = live
                .iter()
                .map(|scenario| scenario.placements)
                .filter(|placements| placements.contains(placement))
                .collect();
            self.weak(CandidateSet::of(placement), all - compatible);
        }
    }

    /// A digit that every live scenario uses is in one of the base cells, and in one of the
    /// targets.
    fn add_links_of_known_digits(&mut self, live: &[Scenario]) {
        let base = self.exocet.base_pair().map(CellSet::of);
        let targets = [0, 1].map(|side| self.exocet.targets()[side].cells());
        for digit in scenario::known_digits(self.exocet, live) {
            for [first, second] in [base, targets] {
                self.strong(self.node(digit, first), self.node(digit, second));
            }
        }
    }
}
