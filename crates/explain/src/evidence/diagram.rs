//! What each house, cell and candidate is to a step. It has no coordinates and no colours.

use std::ops::RangeInclusive;

use krakoku_basics::Blocking;
use krakoku_chains::{Branch, Chain, Link};
use krakoku_grid::{CandidateSet, CellSet, DigitSet, HouseSet, Truth, TruthKind};

use super::cells::{CellGroup, CellRole};
use super::graph::Graph;
use super::words;

/// The letters of a step's chains. It lacks those that a reader of grids could take for a blank, a
/// digit or a row.
const CHAIN_LETTERS: &[u8] = b"abcdefghijkmnpqstvwyz";
/// The letters of sets of cells.
const SET_LETTERS: RangeInclusive<char> = 'A'..='Q';
/// The letter of every further set, once those are used up.
const SPARE_SET_LETTER: char = 'Z';

/// The letters that mark chains in a grid, without end. A reader of grids takes none of them for a
/// blank, a digit or a row.
pub fn chain_letters() -> impl Iterator<Item = char> {
    CHAIN_LETTERS.iter().copied().map(char::from).cycle()
}

/// What each house, cell and candidate is to a step. The default is empty, and shows no step.
///
/// The roles will grow. Every group also has a name, so a role that a program does not know can be
/// drawn plainly and still be named in a legend.
///
/// ```
/// use krakoku_explain::Evidence;
/// use krakoku_solver::{Options, Solver, Technique};
///
/// let position =
///     ".9.5..8177.184.539835179246...6.7.94.7948..65...9.5782347298651...7.49239.23..478"
///         .parse()?;
/// let report = Solver::new(Options::with_techniques([Technique::FinnedFish])).find(&position);
/// let diagram = Evidence::of(&report.steps[0]).diagram(&position);
///
/// let houses: Vec<_> = diagram.houses.iter().map(|group| group.name).collect();
/// assert_eq!(houses, ["base", "cover"]);
/// let roles: Vec<_> = diagram.candidates.iter().map(|group| group.role.name()).collect();
/// assert_eq!(roles, ["eliminated", "fin", "pattern"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diagram {
    /// The houses that have a role.
    pub houses: Vec<HouseGroup>,
    /// The cells that have a role, but for those that belong to one of the graphs.
    pub cells: Vec<CellGroup>,
    /// The candidates that have a role, the conclusions first. No candidate has two.
    pub candidates: Vec<CandidateGroup>,
    /// A graph for each chain, and for each argument of a net.
    pub graphs: Vec<Graph>,
    /// What each line of the step's [`Details`](super::Details) is about.
    pub lines: Vec<Line>,
    /// For a single, the digits on the board that block its alternatives.
    pub blocking: Option<Blocking>,
}

/// Houses that share a role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HouseGroup {
    /// What they are to the step.
    pub role: HouseRole,
    /// The houses. There is at least one.
    pub houses: HouseSet,
    /// What this pattern calls them, such as "stem".
    pub name: &'static str,
    /// The digits for which they have the role. It is empty unless that differs by digit.
    pub digits: DigitSet,
}

/// What some houses are to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseRole {
    /// The houses that the argument starts from, such as a fish's base or a subset's house.
    Base,
    /// The houses that the base uses up.
    Cover,
    /// An exocet's cross-lines.
    CrossLine,
    /// The houses that cover one base digit in an exocet's S cells.
    CoverLine,
}

/// Candidates that share a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CandidateGroup {
    /// What they are to the step.
    pub role: CandidateRole,
    /// The candidates. There is at least one. A pattern may include the digits of filled cells.
    pub candidates: CandidateSet,
}

/// What some candidates are to a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CandidateRole {
    /// The step shows that they are false.
    Eliminated,
    /// The step shows that they are true.
    Placed,
    /// They lie in two of a fish's bases.
    EndoFin,
    /// They lie in a fish's base, and in none of its covers.
    Fin,
    /// One of them must be true, or a pattern that cannot stand would be left.
    Guardian,
    /// They are digits on the board that block the alternatives of a single.
    Blocker,
    /// Any other part of the pattern.
    Pattern,
}

/// What one line of a step's details is about: a chain, or an inference of a net.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The letter of the chain, or the number of the inference.
    pub label: String,
    /// The index of its graph in [`Diagram::graphs`].
    pub graph: usize,
    /// In a net, the candidates that the line uses.
    pub causes: CandidateSet,
    /// In a net, the candidates that the line shows to be true or false.
    pub effect: CandidateSet,
}

impl HouseGroup {
    /// Its name and its houses, such as "base: rows 1 and 4".
    pub fn caption(&self) -> String {
        format!("{}: {}", self.name, words::houses(self.houses))
    }
}

impl CandidateRole {
    /// What a legend calls it, such as "endo-fin".
    pub fn name(self) -> &'static str {
        match self {
            Self::Eliminated => "eliminated",
            Self::Placed => "placed",
            Self::EndoFin => "endo-fin",
            Self::Fin => "fin",
            Self::Guardian => "guardian",
            Self::Blocker => "blocker",
            Self::Pattern => "pattern",
        }
    }
}

impl Diagram {
    /// The candidates that have this role.
    pub fn with_role(&self, role: CandidateRole) -> CandidateSet {
        let group = self.candidates.iter().find(|group| group.role == role);
        group.map_or(CandidateSet::EMPTY, |group| group.candidates)
    }

    /// Whether it can be followed only with the candidates in view. Most singles need none.
    pub fn needs_notes(&self) -> bool {
        let blocking = self.blocking.as_ref();
        blocking.is_none_or(|blocking| !blocking.eliminated.is_empty())
    }

    /// Its graphs, but for the inner arguments of a nested net.
    pub fn outer_graphs(&self) -> impl Iterator<Item = &Graph> {
        self.graphs.iter().filter(|graph| !graph.is_inner)
    }

    /// Its own groups of cells, and then those of every graph.
    pub fn all_cells(&self) -> impl Iterator<Item = &CellGroup> {
        let of_graphs = self.graphs.iter().flat_map(|graph| &graph.cells);
        self.cells.iter().chain(of_graphs)
    }

    /// Adds all of another diagram but its graphs and lines.
    pub(crate) fn add_all(&mut self, other: Self) {
        self.houses.extend(other.houses);
        self.cells.extend(other.cells);
        for group in other.candidates {
            self.add_candidates(group.role, group.candidates);
        }
    }

    /// Adds the cover houses, mirror nodes and zones that another step of the same exocet shows.
    pub(crate) fn add_covers_and_zones(&mut self, other: Self) {
        let is_cover = |group: &HouseGroup| group.role == HouseRole::CoverLine;
        for covers in other.houses.into_iter().filter(is_cover) {
            let mut known = self.houses.iter_mut();
            match known.find(|it| is_cover(it) && it.digits == covers.digits) {
                Some(known) => known.houses |= covers.houses,
                None => self.houses.push(covers),
            }
        }
        for zone in other
            .cells
            .into_iter()
            .filter(|it| matches!(it.role, CellRole::MirrorNode | CellRole::Zone))
        {
            if !self.cells.contains(&zone) {
                self.cells.push(zone);
            }
        }
    }

    /// Gives a role to those of the candidates that have none yet.
    pub(crate) fn add_candidates(&mut self, role: CandidateRole, candidates: CandidateSet) {
        let taken = self.candidates.iter().map(|group| group.candidates);
        let candidates = candidates - taken.collect();
        match self.candidates.iter_mut().find(|group| group.role == role) {
            Some(group) => group.candidates |= candidates,
            None if candidates.is_empty() => {}
            None => self.candidates.push(CandidateGroup { role, candidates }),
        }
    }

    /// Gives a role to some houses, if there are any.
    pub(super) fn add_houses(&mut self, role: HouseRole, houses: HouseSet, name: &'static str) {
        if !houses.is_empty() {
            self.houses.push(HouseGroup {
                role,
                houses,
                name,
                digits: DigitSet::EMPTY,
            });
        }
    }

    /// Adds the house of a truth as a base. The truth of a cell adds nothing.
    pub(super) fn add_house_of(&mut self, truth: Truth, name: &'static str) {
        if let TruthKind::House(_, house) = truth.kind() {
            self.add_houses(HouseRole::Base, HouseSet::of(house), name);
        }
    }

    /// Adds a set of cells under a letter.
    pub(super) fn add_set(&mut self, cells: CellSet, name: &'static str) {
        let set = self.lettered_set(cells, name);
        self.cells.push(set);
    }

    /// Adds the graph of a chain, with its sets, and returns it.
    pub(super) fn add_chain(&mut self, chain: &Chain) -> &mut Graph {
        let index = self.graphs.len();
        self.graphs.push(Graph::of_chain(chain));
        for link in chain.links() {
            let set = match link {
                Link::Als(set) => self.lettered_set(set.cells(), "almost locked set"),
                Link::Ahs(set) => self.lettered_set(set.cells(), "almost hidden set"),
                _ => continue,
            };
            self.graphs[index].cells.push(set);
        }
        &mut self.graphs[index]
    }

    /// Adds chains. Each [`Branch`] of them has a letter, and a line of the details.
    pub(super) fn add_lettered_chains(&mut self, chains: &[Chain]) {
        for branch in Branch::all(chains) {
            let graph = self.add_lettered_chain(branch.chains()[0]);
            for chain in &branch.chains()[1..] {
                graph.add_links(chain, chain.links().len());
            }
        }
    }

    /// Adds the graph of a chain with a letter and a line of the details, and returns it.
    pub(super) fn add_lettered_chain(&mut self, chain: &Chain) -> &mut Graph {
        let letter = self.add_lettered_line();
        let graph = self.add_chain(chain);
        graph.letter = Some(letter);
        graph
    }

    /// Adds the first link of each of these chains, with one letter and one line of the details.
    pub(super) fn add_first_links(&mut self, chains: &[Chain]) {
        let mut graph = Graph {
            letter: Some(self.add_lettered_line()),
            ..Graph::default()
        };
        for chain in chains {
            graph.add_links(chain, 1);
        }
        self.graphs.push(graph);
    }

    /// Adds a line for the graph that is added next, and returns its letter.
    fn add_lettered_line(&mut self) -> char {
        let letter = char::from(CHAIN_LETTERS[self.lines.len() % CHAIN_LETTERS.len()]);
        self.lines.push(Line {
            label: letter.to_string(),
            graph: self.graphs.len(),
            ..Line::default()
        });
        letter
    }

    /// A set that is in the diagram already keeps its letter. A new one takes the first free one.
    fn lettered_set(&self, cells: CellSet, name: &'static str) -> CellGroup {
        let is_same = |group: &&CellGroup| group.role == CellRole::Set && group.cells == cells;
        let is_free = |&letter: &char| self.all_cells().all(|group| group.letter != letter);
        let letter = match self.all_cells().find(is_same) {
            Some(same) => same.letter,
            None => SET_LETTERS
                .into_iter()
                .find(is_free)
                .unwrap_or(SPARE_SET_LETTER),
        };
        CellGroup::new(CellRole::Set, cells, name, letter)
    }
}
