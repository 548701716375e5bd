//! What a solver may use.

use std::time::Duration;

use krakoku_chains::Links;
use krakoku_fish::Houses;
use krakoku_grid::Deadline;

use crate::Technique;

/// The techniques and limits of a [`Solver`](crate::Solver). Start from the default, and set fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The techniques, in the order in which they are tried. Fish that stand next to each other are searched
    /// together, smallest first. All, by default.
    pub techniques: Vec<Technique>,
    /// The largest fish, from 2 to 7. The default is 4.
    pub max_size: usize,
    /// The most fins. No limit, by default.
    pub max_fins: Option<usize>,
    /// The most nodes in a chain, both ends counted. The default is 14. It does not bound the small patterns
    /// that have ids of their own, such as the XY-Wing.
    pub max_chain: usize,
    /// The richest kind of chain node. Plainer kinds are tried first. The default is almost locked sets.
    pub links: Links,
    /// The richest fish under a kraken. The default is rows against columns.
    pub kraken_houses: Houses,
    /// Whether steps may assume a unique solution, where the filled cells alone have one. On by default.
    pub uniqueness: bool,
    /// The time for each position. The default is a minute.
    pub time_limit: Option<Duration>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            techniques: Technique::ALL.to_vec(),
            max_size: 4,
            max_fins: None,
            max_chain: 14,
            links: Links::Als,
            kraken_houses: Houses::Basic,
            uniqueness: true,
            time_limit: Some(Duration::from_secs(60)),
        }
    }
}

impl Options {
    /// The default limits, with these techniques.
    pub fn with_techniques(techniques: impl IntoIterator<Item = Technique>) -> Self {
        Self {
            techniques: techniques.into_iter().collect(),
            ..Self::default()
        }
    }

    /// When work on a position that starts now must end.
    pub(crate) fn deadline(&self) -> Deadline {
        self.time_limit.map_or(Deadline::NEVER, Deadline::after)
    }

    pub(crate) fn uses(&self, technique: Technique) -> bool {
        self.techniques.contains(&technique)
    }
}
