//! The parts of a pattern, as plain data.

use krakoku_chains::{Argument, Chain};
use krakoku_exocet::{OverlayCase, Zones};
use krakoku_grid::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};
use krakoku_guardians::Guarded;
use krakoku_sets::RankZero;

/// The parts of a step's pattern. A step has those that apply to it: a kraken has a fish and
/// chains, and a single has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parts<'a> {
    /// The fish of a fish or a kraken.
    pub fish: Option<FishParts>,
    /// The type of a kraken: 1 or 2.
    pub kraken_type: Option<u8>,
    /// The chains of an AIC, a kraken or a forcing chain.
    pub chains: &'a [Chain],
    /// The exocets of an Exocet step, or those that lend links to the chains.
    pub exocets: Vec<ExocetParts>,
    /// The rule that an Exocet step applies.
    pub exocet_rule: Option<ExocetRule<'a>>,
    /// The argument of a forcing net.
    pub net: Option<&'a Argument>,
    /// The base of an overlay.
    pub overlay: Option<OverlayParts>,
    /// The cases of an overlay, or of a weak exocet's rule.
    pub cases: &'a [OverlayCase],
    /// The pattern whose guardians the step uses, or those whose guardians its net uses.
    pub guarded: Vec<&'a Guarded>,
    /// The count of a multi-sector locked set, an SK loop or fireworks.
    pub rank_zero: Option<&'a RankZero>,
}

/// The base of an overlay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OverlayParts {
    /// Its two cells.
    pub base: CellSet,
    /// Their candidates.
    pub digits: DigitSet,
}

/// A fish.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FishParts {
    /// The id of its kind, such as `finned`.
    pub kind: &'static str,
    /// Its digit.
    pub digit: Digit,
    /// The houses that each need the digit.
    pub base: HouseSet,
    /// The houses that the base would use up.
    pub cover: HouseSet,
    /// The base's cells that lie in no cover, and the endo-fins.
    pub fins: CellSet,
    /// The cells that lie in two bases.
    pub endo_fins: CellSet,
    /// The base's cells that lose the digit.
    pub cannibals: CellSet,
    /// The two fish of a siamese pair. Any other fish has none.
    pub siamese: Vec<FishParts>,
}

/// A rule that follows from an exocet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExocetRule<'a> {
    /// Its id, such as `target-foreign`.
    pub id: &'static str,
    /// Why it applies here, in words.
    pub reason: &'a str,
    /// The eliminations of the pattern's other steps that it builds on.
    pub after: CandidateSet,
}

/// An exocet. One of a report's [`exocets`](krakoku_solver::Report::exocets) converts with `from`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExocetParts {
    /// The id of its form, such as `junior-plus`.
    pub variant: &'static str,
    /// The name of its form, such as "Junior Exocet Plus".
    pub name: &'static str,
    /// The candidates of its base.
    pub digits: DigitSet,
    /// Its base cells.
    pub base: CellSet,
    /// The cells of its targets.
    pub targets: CellSet,
    /// The cells beside the targets that have no base digit.
    pub companions: CellSet,
    /// Each target cell that has a mirror node, with that node, in the order of the cells.
    pub mirror_nodes: Vec<(Cell, CellSet)>,
    /// Its cross-lines.
    pub cross_lines: HouseSet,
    /// The cross-line cells in which each base digit has too little room.
    pub s_cells: CellSet,
    /// The cross-line cells that see the base.
    pub escape_cells: CellSet,
    /// Each base digit with the houses that cover it in the S cells, in the order of the digits.
    pub cover_houses: Vec<(Digit, HouseSet)>,
    /// The locks of those targets that have several cells.
    pub locks: Vec<LockParts>,
    /// Each base digit that a house forces into a target, with that house, in the order of the
    /// digits.
    pub forced_digits: Vec<(Digit, House)>,
    /// The base digit of a one-target exocet that does not need the target.
    pub wildcard: Option<Digit>,
    /// Each base digit with its own cross-lines, if the digits do not share three.
    pub cross_lines_by_digit: Vec<(Digit, HouseSet)>,
    /// The zones of a weak exocet.
    pub zones: Option<Zones>,
}

/// Digits that are confined to a few cells of a house, and so leave a target of several cells room for
/// only one base digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LockParts {
    /// The digits that are confined.
    pub digits: DigitSet,
    /// The house.
    pub house: House,
    /// Their places in it.
    pub cells: CellSet,
}
