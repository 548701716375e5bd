//! What stays known of a puzzle from one position of its path to the next.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use krakoku_chains::LinkStore;
use krakoku_exocet::Exocet;
use krakoku_grid::Position;
use krakoku_step::{Status, Technique};

/// Facts that no sound step can change. Each method takes any position on the puzzle's path.
#[derive(Clone, Debug)]
pub(crate) struct PathFacts {
    /// Counted when first needed, since a later position is quicker to count.
    solutions: OnceLock<usize>,
    /// Whether the filled cells alone are known to have no more solutions than the position has.
    /// It is false while that is unknown, because filling more cells can make it true.
    pub(super) are_filled_cells_enough: bool,
    /// The same of the givens alone, once that has been asked.
    are_givens_enough: OnceLock<bool>,
    /// The exocets met so far. They hold for good, even where a search would no longer find them.
    pub(super) exocets: Vec<Exocet>,
    /// The links of the last position that needed any, from which the next store is mended.
    pub(super) links: Option<Arc<LinkStore>>,
    /// For some techniques, the last position in which they were found to have no pattern.
    pub(super) without_pattern: BTreeMap<Technique, Arc<Position>>,
}

impl PathFacts {
    pub(crate) fn new(position: &Position) -> Self {
        let has_every_candidate = position.has_every_candidate();
        let is_untouched = has_every_candidate && position.givens() == position.filled();
        Self {
            solutions: OnceLock::new(),
            are_filled_cells_enough: has_every_candidate,
            are_givens_enough: if is_untouched {
                OnceLock::from(true)
            } else {
                OnceLock::new()
            },
            exocets: Vec::new(),
            links: None,
            without_pattern: BTreeMap::new(),
        }
    }

    /// The status of a puzzle that has no solution or several.
    pub(crate) fn flaw(&self, position: &Position) -> Option<Status> {
        let count = || tracing::info_span!("solutions").in_scope(|| position.count_expecting_one());
        match self.solutions.get_or_init(count) {
            0 => Some(Status::NoSolution),
            1 => None,
            _ => Some(Status::SeveralSolutions),
        }
    }

    pub(super) fn are_givens_enough(&self, position: &Position) -> bool {
        let count = || position.is_determined_by(position.givens());
        *self.are_givens_enough.get_or_init(count)
    }

    pub(crate) fn forget_patterns(&mut self) {
        self.exocets.clear();
    }
}
