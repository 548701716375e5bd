//! What many finders need of a position, each part worked out on first use.

use std::sync::OnceLock;

use krakoku_chains::{LinkGraph, Links, Reach, Scope, Workers};
use krakoku_exocet::Exocet;
use krakoku_fish::FishFinder;
use krakoku_grid::{Deadline, Position, Solutions};

use crate::parallel::Pool;
use crate::{Options, Status, Technique};

/// The kinds of link, in the order in which they are tried. Each includes those before it that are in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Tier {
    Plain,
    Group,
    Als,
    Exocet,
}

impl Tier {
    pub(crate) const ALL: [Self; 4] = [Self::Plain, Self::Group, Self::Als, Self::Exocet];

    fn links(self, options: &Options) -> Links {
        match self {
            Self::Plain => Links::Plain,
            Self::Group => Links::Group,
            Self::Als => Links::Als,
            Self::Exocet => options.links,
        }
    }

    pub(crate) fn is_allowed(self, options: &Options) -> bool {
        self.links(options) <= options.links
            && (self != Self::Exocet || options.uses(Technique::Exocet))
    }
}

/// What stays known of a puzzle from one position of its path to the next.
#[derive(Clone, Debug)]
pub(crate) struct Memory {
    pub(crate) deadline: Deadline,
    /// Counted when first needed. No step gains or loses a solution, and a later position is quicker to count.
    solutions: OnceLock<Solutions>,
    /// Whether the filled cells alone are known to have no more solutions than the position has. Filling more
    /// cannot undo that.
    is_determined: bool,
    /// The same of the givens alone, once that has been asked.
    are_givens_enough: OnceLock<bool>,
    /// The exocets met so far. They hold for good, even where a search would no longer find them.
    exocets: Vec<Exocet>,
}

impl Memory {
    pub(crate) fn new(position: &Position, deadline: Deadline) -> Self {
        let is_determined = position.removed().is_empty();
        let is_start = is_determined && position.givens() == position.filled();
        let are_givens_enough = if is_start {
            OnceLock::from(true)
        } else {
            OnceLock::new()
        };
        Self {
            deadline,
            solutions: OnceLock::new(),
            is_determined,
            are_givens_enough,
            exocets: Vec::new(),
        }
    }

    /// The status of a puzzle that has no solution or several. `position` is any on its path.
    pub(crate) fn flaw(&self, position: &Position) -> Option<Status> {
        match self.solutions.get_or_init(|| position.solutions()) {
            Solutions::None => Some(Status::NoSolution),
            Solutions::One(_) => None,
            Solutions::Several(_) => Some(Status::SeveralSolutions),
        }
    }

    pub(crate) fn is_solvable(&self, position: &Position) -> bool {
        self.flaw(position) != Some(Status::NoSolution)
    }

    pub(crate) fn learn(&mut self, lesson: Lesson) {
        self.is_determined |= lesson.is_determined;
        if let Some(exocets) = lesson.exocets {
            self.exocets = exocets;
        }
    }
}

/// What a survey has found out that is worth remembering.
pub(crate) struct Lesson {
    is_determined: bool,
    pub(crate) exocets: Option<Vec<Exocet>>,
}

pub(crate) struct Survey<'a> {
    pub(crate) position: &'a Position,
    pub(crate) options: &'a Options,
    memory: &'a Memory,
    is_determined: OnceLock<bool>,
    fish: OnceLock<Box<FishFinder<'a>>>,
    exocets: OnceLock<Vec<Exocet>>,
    /// By scope, then tier.
    reaches: [[OnceLock<Option<Box<Reach>>>; 4]; 3],
}

impl<'a> Survey<'a> {
    pub(crate) fn new(position: &'a Position, options: &'a Options, memory: &'a Memory) -> Self {
        let (is_determined, fish, exocets, reaches) = Default::default();
        Self {
            position,
            options,
            memory,
            is_determined,
            fish,
            exocets,
            reaches,
        }
    }

    pub(crate) fn into_lesson(self) -> Lesson {
        Lesson {
            is_determined: self.is_determined.get() == Some(&true),
            exocets: self.exocets.into_inner(),
        }
    }

    /// Whether a step may assume that no deadly pattern stands in the empty cells.
    pub(crate) fn may_assume_unique(&self) -> bool {
        let is_determined =
            || self.memory.is_determined || self.position.is_determined_by(self.position.filled());
        self.options.uniqueness
            && self.memory.flaw(self.position).is_none()
            && *self.is_determined.get_or_init(is_determined)
    }

    /// Whether a step may assume that no deadly pattern stands in the cells that are not givens.
    pub(crate) fn may_trust_givens(&self) -> bool {
        let givens = self.position.givens();
        givens != self.position.filled()
            && self.may_assume_unique()
            && *self
                .memory
                .are_givens_enough
                .get_or_init(|| self.position.is_determined_by(givens))
    }

    /// How deep nets may nest. Three levels reach every puzzle known. With several solutions the last search of
    /// a path must fail, and at three levels that takes minutes on a sparse grid.
    pub(crate) fn net_depth(&self) -> usize {
        if self.memory.flaw(self.position).is_none() {
            3
        } else {
            2
        }
    }

    pub(crate) fn fish(&self) -> &FishFinder<'a> {
        self.fish
            .get_or_init(|| Box::new(FishFinder::new(self.position)))
    }

    pub(crate) fn exocets(&self) -> &[Exocet] {
        self.exocets.get_or_init(|| {
            let mut exocets = krakoku_exocet::exocets(self.position);
            for old in self
                .memory
                .exocets
                .iter()
                .filter_map(|old| old.revisit(self.position))
            {
                if !exocets.iter().any(|known| known.coincides_with(&old)) {
                    exocets.push(old);
                }
            }
            exocets
        })
    }

    /// `None` for the exocets' tier in a position that has none.
    pub(crate) fn reach(&self, scope: Scope, tier: Tier) -> Option<&Reach> {
        let build = || {
            let mut graph = LinkGraph::builder(self.position)
                .scope(scope)
                .links(tier.links(self.options));
            if tier == Tier::Exocet {
                let links = krakoku_exocet::links(self.position, self.exocets());
                graph = graph.outside(Some(links).filter(|links| !links.is_empty())?);
            }
            Some(Box::new(Reach::new(graph.build(), self.options.max_chain)))
        };
        self.reaches[scope as usize][tier as usize]
            .get_or_init(build)
            .as_deref()
    }

    /// The reach of every link at a tier, if some search has had it built.
    pub(crate) fn built_reach(&self, tier: Tier) -> Option<&Reach> {
        self.reaches[Scope::All as usize][tier as usize]
            .get()?
            .as_deref()
    }

    /// The reach of every link at each of these tiers, built side by side.
    pub(crate) fn reaches(&self, tiers: &[Tier]) -> Vec<&Reach> {
        Pool.map(tiers, |&tier| self.reach(Scope::All, tier))
            .into_iter()
            .flatten()
            .collect()
    }
}
