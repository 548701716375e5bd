//! What can be wrong with a written chain that has been read.

use krakoku_grid::{Candidate, CandidateSet, CellSet, DigitSet};
use krakoku_verify::link::LinkFault;

use super::ending::Ending;

/// The first thing that is wrong with a written chain. Links are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum ChainFault {
    /// A node names a digit that none of its cells has.
    #[error("at link {link}, {} is not a candidate in {}", node.digits(), node.cells())]
    NodeAbsent {
        /// The first link of that node.
        link: usize,
        /// What it names.
        node: CandidateSet,
    },
    /// A link does not hold.
    #[error("at link {link}, {fault}")]
    Link {
        /// Its number. The link that closes a loop comes last.
        link: usize,
        /// Why.
        fault: LinkFault,
    },
    /// The cells of a strong link are no almost locked set.
    #[error("at link {link}, {cells} is no almost locked set: {}", why_no_set(*cells, *digits))]
    NoSet {
        /// Its number.
        link: usize,
        /// The cells.
        cells: CellSet,
        /// Their digits.
        digits: DigitSet,
    },
    /// This link is written as weak, where the chain needs a strong one.
    #[error("link {0} must be strong, because the links of a chain alternate")]
    MustBeStrong(usize),
    /// The conclusion is about candidates that the position lacks.
    #[error("its conclusion names {0}, which is not a candidate")]
    ConclusionAbsent(CandidateSet),
    /// The links hold, but do not eliminate these candidates of the conclusion.
    #[error("its links hold, but they do not eliminate {0}")]
    NotEliminated(CandidateSet),
    /// The links hold, but do not place this candidate of the conclusion.
    #[error("its links hold, but they do not place {0}")]
    NotPlaced(Candidate),
    /// The links and the conclusion hold, but an ending such as `stte` does not.
    #[error(
        "its links hold, but {ending} do not finish the puzzle: {cells_left} of its cells stay \
         empty"
    )]
    NotFinished {
        /// What is said to finish the puzzle.
        ending: Ending,
        /// How many cells that leaves empty.
        cells_left: usize,
    },
}

impl ChainFault {
    /// The number of the link that fails, or `None` if the fault is in the conclusion.
    pub(super) fn link(&self) -> Option<usize> {
        match *self {
            Self::NodeAbsent { link, .. }
            | Self::Link { link, .. }
            | Self::NoSet { link, .. }
            | Self::MustBeStrong(link) => Some(link),
            Self::ConclusionAbsent(_)
            | Self::NotEliminated(_)
            | Self::NotPlaced(_)
            | Self::NotFinished { .. } => None,
        }
    }
}

fn why_no_set(cells: CellSet, digits: DigitSet) -> String {
    if cells.common_houses().is_empty() {
        String::from("the cells share no house")
    } else {
        format!(
            "its {} cells have the {} digits {digits}",
            cells.len(),
            digits.len()
        )
    }
}
