//! Checks one link of a chain against a position.
//!
//! A node is a set of candidates, and is true if one of them is. A weak link says that two nodes
//! are not both true, and a strong link that they are not both false.
//!
//! ```
//! use krakoku_verify::grid::{CandidateSet, Position};
//! use krakoku_verify::link;
//!
//! let position: Position = format!("123456{}", ".".repeat(75)).parse()?;
//! let left = CandidateSet::of("7r1c7".parse()?);
//! let middle = CandidateSet::of("7r1c8".parse()?);
//! assert!(link::weak(&position, left, middle).is_ok());
//!
//! let fault = link::strong(&position, left, middle).unwrap_err();
//! assert_eq!(fault.to_string(), "7r1c7 = 7r1c8 is no strong link: 7 is also in r1c9");
//!
//! let group = middle.with("7r1c9".parse()?);
//! assert_eq!(link::strong(&position, left, group)?, link::Support::Truth("7r1".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow;

use krakoku_grid::{Candidate, CandidateSet, CellSet, Position, Truth, TruthKind, TruthSet};

/// Why two nodes are strongly linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    /// Together they are all that is left of a cell, or of a digit in a house.
    Truth(Truth),
    /// They are two digits of this almost locked set: n cells of a house, with n+1 digits.
    Als(CellSet),
}

impl Support {
    /// The truths that prove the link.
    pub fn truths(self) -> TruthSet {
        match self {
            Self::Truth(truth) => TruthSet::of(truth),
            Self::Als(cells) => TruthSet::of_cells(cells),
        }
    }
}

/// Why a link does not hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkFault {
    /// A node has no candidate.
    #[error("a node is empty")]
    EmptyNode,
    /// A node has a candidate that the position lacks.
    #[error("{0} is not a candidate in the position")]
    NotACandidate(Candidate),
    /// A candidate of one node and a candidate of the other can both be true.
    #[error("{0} - {1} is no weak link: they do not conflict")]
    NoConflict(Candidate, Candidate),
    /// Both nodes can be false.
    #[error("{} = {} is no strong link: {cause}", nodes[0], nodes[1])]
    NotStrong {
        /// The two nodes.
        nodes: Box<[CandidateSet; 2]>,
        /// Why.
        cause: NotStrong,
    },
}

/// Why two nodes can both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotStrong {
    /// They are the same node.
    #[error("they are the same")]
    Same,
    /// They are one digit in one house, where it has this further place.
    #[error("{} is also in {}", .0.digit(), .0.cell())]
    FurtherPlace(Candidate),
    /// They lie in one cell, which has this further candidate.
    #[error("{} also has {}", .0.cell(), .0.digit())]
    FurtherDigit(Candidate),
    /// They lie in one house, but are not two digits of an almost locked set.
    #[error("they are not two digits of an almost locked set")]
    NoAls,
    /// No house holds them both.
    #[error("they share no cell or house")]
    Apart,
}

/// Checks that a node has candidates, and that the position has them all.
///
/// # Errors
/// If not.
pub fn node(position: &Position, node: CandidateSet) -> Result<(), LinkFault> {
    if node.is_empty() {
        return Err(LinkFault::EmptyNode);
    }
    match (node - position.live()).first() {
        Some(absent) => Err(LinkFault::NotACandidate(absent)),
        None => Ok(()),
    }
}

/// Checks a weak link: each candidate of one node conflicts with each of the other.
///
/// # Errors
/// A fault of a [`node`], or the first two candidates that do not conflict.
pub fn weak(position: &Position, from: CandidateSet, to: CandidateSet) -> Result<(), LinkFault> {
    node(position, from)?;
    node(position, to)?;
    match unopposed(from, to).next() {
        Some([first, second]) => Err(LinkFault::NoConflict(first, second)),
        None => Ok(()),
    }
}

/// Checks a strong link, and gives its plainest support: a cell or a house, or else an almost
/// locked set with the fewest cells.
///
/// # Errors
/// A fault of a [`node`], or why both nodes can be false.
pub fn strong(
    position: &Position,
    from: CandidateSet,
    to: CandidateSet,
) -> Result<Support, LinkFault> {
    node(position, from)?;
    node(position, to)?;
    supports(position, from, to, TruthSet::full())
        .into_iter()
        .min_by_key(|support| support.truths().len())
        .ok_or_else(|| LinkFault::NotStrong {
            nodes: Box::new([from, to]),
            cause: why_not_strong(position, from, to),
        })
}

/// Every support of a strong link that needs only these truths. There is none if it does not hold.
///
/// To check a link through one given almost locked set, pass the truths of that set's cells.
pub fn supports(
    position: &Position,
    from: CandidateSet,
    to: CandidateSet,
    among: TruthSet,
) -> Vec<Support> {
    if from == to || from.is_empty() || to.is_empty() {
        return Vec::new();
    }
    let both = from | to;
    let live = position.live();
    let truths = (common_truths(both) & among).filter(|truth| truth.candidates() & live == both);
    let mut supports: Vec<Support> = truths.iter().map(Support::Truth).collect();
    let sets = almost_locked_sets(position, from, to, among);
    supports.extend(sets.into_iter().map(Support::Als));
    supports
}

/// The pairs of candidates, one from each node, that do not conflict.
pub(crate) fn unopposed(
    from: CandidateSet,
    to: CandidateSet,
) -> impl Iterator<Item = [Candidate; 2]> {
    from.iter().flat_map(move |first| {
        (to - first.conflicts())
            .iter()
            .map(move |second| [first, second])
    })
}

/// The truths that hold all of these candidates.
pub(crate) fn common_truths(candidates: CandidateSet) -> TruthSet {
    candidates
        .iter()
        .fold(TruthSet::full(), |common, candidate| {
            common & TruthSet::from_iter(candidate.truths())
        })
}

/// The almost locked sets, of two or more cells, in which each node is all of one digit.
fn almost_locked_sets(
    position: &Position,
    from: CandidateSet,
    to: CandidateSet,
    among: TruthSet,
) -> Vec<CellSet> {
    let both = from | to;
    let is_one_digit = |node: CandidateSet| node.digits().len() == 1;
    if !is_one_digit(from) || !is_one_digit(to) || is_one_digit(both) {
        return Vec::new();
    }
    let digits = both.digits();
    let own_cells = both.cells();
    let is_set = |cells: CellSet| {
        cells.len() > 1
            && position.digits_in(cells).len() == cells.len() + 1
            && CandidateSet::product(digits, cells) & position.live() == both
            && TruthSet::of_cells(cells).is_subset(among)
    };

    let mut sets = Vec::new();
    for house in own_cells.common_houses() {
        // A further cell with one of the two digits would belong to that digit's node.
        let further = (house.cells() - position.filled())
            .filter(|cell| !position.digits(cell).intersects(digits));
        for size in 0..=further.len() {
            let _ = further.subsets(size, &mut |added| {
                let cells = own_cells | added;
                if is_set(cells) && !sets.contains(&cells) {
                    sets.push(cells);
                }
                ControlFlow::<()>::Continue(())
            });
        }
    }
    sets
}

/// The cause that is nearest to what the writer of the link must have meant.
fn why_not_strong(position: &Position, from: CandidateSet, to: CandidateSet) -> NotStrong {
    if from == to {
        return NotStrong::Same;
    }
    let both = from | to;
    let rest_of = |truth: Truth| (truth.candidates() & position.live()) - both;
    let nearest = common_truths(both)
        .iter()
        .min_by_key(|&truth| rest_of(truth).len());
    let further = nearest.and_then(|truth| Some((truth.kind(), rest_of(truth).first()?)));
    match further {
        Some((TruthKind::Cell(_), candidate)) => NotStrong::FurtherDigit(candidate),
        Some((TruthKind::House(..), candidate)) => NotStrong::FurtherPlace(candidate),
        None if both.cells().common_houses().is_empty() => NotStrong::Apart,
        None => NotStrong::NoAls,
    }
}
