//! The links and truths that other patterns prove, for chains and nets to use.

use std::fmt::{self, Display, Formatter};
use std::sync::Arc;

use krakoku_grid::{Candidate, CandidateSet, Element, Position, Truth, TruthSet};

use crate::node::Node;

/// Links and derived truths for chains and nets. The pattern that proves one is its
/// **source**.
///
/// Hand them to [`GraphBuilder::derived_links`](crate::GraphBuilder::derived_links) or to
/// [`forcing_nets_with`](crate::forcing_nets_with). Each comes with two things:
///
/// - The **truths** that prove it. A step that uses it adds them to its own.
/// - A **tag** of the caller's choice, such as the pattern's index in a list. Each step's
///   `source_tags` method gives back the tags that it used. The caller can then name the source,
///   and add whatever else the proof needs, such as a deadly pattern.
///
/// ```
/// use krakoku_chains::grid::{CandidateSet, Pattern, Position, Query, TruthSet};
/// use krakoku_chains::{LinkGraph, DerivedLinks, Reach, aics};
///
/// // Suppose that pattern number 7 proves that one of these is true.
/// let guardians = CandidateSet::of("5r1c1".parse()?).with("5r2c4".parse()?);
/// let mut derived = DerivedLinks::new();
/// derived.add_derived_truth(guardians, TruthSet::EMPTY, 7);
///
/// let position = Position::empty();
/// let reach = Reach::new(LinkGraph::builder(&position).derived_links(derived).build(), 14);
/// let aic = Query::new().first(|sink| aics(&reach, sink)).expect("a chain");
/// assert_eq!(aic.to_string(), "(5)r1c1 == (5)r2c4");
/// assert_eq!(aic.deduction().to_string(), "r1c456,r2c123<>5");
/// assert_eq!(aic.source_tags(), [7]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct DerivedLinks {
    pub(crate) strong: Vec<DerivedLink<Node>>,
    pub(crate) weak: Vec<DerivedLink<CandidateSet>>,
    pub(crate) truths: Vec<DerivedTruth>,
}

impl DerivedLinks {
    /// No links yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether it has no link and no derived truth.
    pub fn is_empty(&self) -> bool {
        self.strong.is_empty() && self.weak.is_empty() && self.truths.is_empty()
    }

    /// One of the two nodes is true.
    pub fn add_strong(&mut self, ends: [Node; 2], truths: TruthSet, tag: usize) {
        let source = Source { truths, tag };
        self.strong.push(DerivedLink { ends, source });
    }

    /// No candidate of one set is true together with any of the other.
    pub fn add_weak(&mut self, ends: [CandidateSet; 2], truths: TruthSet, tag: usize) {
        if ends.iter().all(|end| !end.is_empty()) {
            let source = Source { truths, tag };
            self.weak.push(DerivedLink { ends, source });
        }
    }

    /// At least one of these candidates is true.
    ///
    /// A search counts only the members that its position still has, and leaves the truth out if a
    /// member is already placed.
    ///
    /// | Members | Serves as |
    /// |---|---|
    /// | Two | A strong link, in any chain |
    /// | Two or more | A stem, in [`derived_forcing_chains`](crate::derived_forcing_chains) |
    /// | Any number | A truth, in [`forcing_nets_with`](crate::forcing_nets_with) |
    pub fn add_derived_truth(&mut self, members: CandidateSet, truths: TruthSet, tag: usize) {
        if !members.is_empty() {
            let source = Source { truths, tag };
            self.truths.push(DerivedTruth { members, source });
        }
    }

    /// Adds all of another set, with `first_tag` added to each of its tags.
    ///
    /// If each set numbers its patterns from 0, pass the number of patterns so far. Every tag
    /// then stands for one pattern.
    ///
    /// # Panics
    /// If a tag overflows a `usize`.
    pub fn append(&mut self, other: &Self, first_tag: usize) {
        for link in &other.strong {
            let source = link.source.shifted(first_tag);
            self.strong.push(DerivedLink { source, ..*link });
        }
        for link in &other.weak {
            let source = link.source.shifted(first_tag);
            self.weak.push(DerivedLink { source, ..*link });
        }
        for truth in &other.truths {
            let source = truth.source.shifted(first_tag);
            self.truths.push(DerivedTruth { source, ..*truth });
        }
    }

    /// Narrows the derived truths to a position, and adds a strong link for each that is left with
    /// two members.
    pub(crate) fn prepare_for_chains(&mut self, position: &Position) {
        self.truths = narrowed(self.truths.iter().copied(), position);
        for truth in &self.truths {
            if let Some(pair) = truth.members.pair() {
                self.strong.push(DerivedLink {
                    ends: pair.map(Node::from),
                    source: truth.source,
                });
            }
        }
    }

    /// The derived truths, narrowed to a position. A strong link counts as one too, whose members
    /// are the candidates of both its ends.
    pub(crate) fn truths_for_nets(&self, position: &Position) -> Vec<DerivedTruth> {
        let of_links = self.strong.iter().map(|link| DerivedTruth {
            members: link.ends[0].candidates() | link.ends[1].candidates(),
            source: link.source,
        });
        narrowed(self.truths.iter().copied().chain(of_links), position)
    }

    /// For each candidate, by its index, those that it conflicts with by the weak links. The table
    /// is empty if there is no weak link.
    pub(crate) fn conflict_table(&self) -> Vec<CandidateSet> {
        if self.weak.is_empty() {
            return Vec::new();
        }
        let mut table = vec![CandidateSet::EMPTY; Candidate::COUNT];
        for link in &self.weak {
            let [a, b] = link.ends;
            for member in a {
                table[member.index()] |= b.without(member);
            }
            for member in b {
                table[member.index()] |= a.without(member);
            }
        }
        table
    }

    /// The source of the first weak link that joins two candidates.
    pub(crate) fn weak_source(&self, x: Candidate, y: Candidate) -> Option<&Source> {
        let joins = |link: &&DerivedLink<CandidateSet>| {
            let [a, b] = &link.ends;
            a.contains(x) && b.contains(y) || a.contains(y) && b.contains(x)
        };
        self.weak.iter().find(joins).map(|link| &link.source)
    }

    /// The sources that make two nodes conflict: one for each pair of their candidates that does
    /// not conflict by the rules.
    pub(crate) fn weak_sources(&self, a: Node, b: Node) -> impl Iterator<Item = &Source> {
        a.members()
            .flat_map(move |x| b.members().map(move |y| (x, y)))
            .filter(|&(x, y)| !x.conflicts_with(y))
            .filter_map(|(x, y)| self.weak_source(x, y))
    }
}

/// The truths that a position has not yet satisfied, each with only its live members.
fn narrowed(truths: impl Iterator<Item = DerivedTruth>, position: &Position) -> Vec<DerivedTruth> {
    let narrow = |truth: DerivedTruth| {
        let members = truth.members & position.marks();
        let is_open = !members.is_empty() && members.is_subset(position.live());
        is_open.then_some(DerivedTruth { members, ..truth })
    };
    truths.filter_map(narrow).collect()
}

/// "At least one of these candidates is true", as some pattern proves it.
///
/// The guardians of a unique rectangle are an example. Unlike the members of a
/// [`Truth`], several may be true at once. It prints as `{3r1c1|5r2c4}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DerivedTruth {
    members: CandidateSet,
    pub(crate) source: Source,
}

impl DerivedTruth {
    /// The candidates of which one is true.
    pub fn members(&self) -> CandidateSet {
        self.members
    }
}

impl Display for DerivedTruth {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("{")?;
        let mut separator = "";
        for member in self.members {
            write!(f, "{separator}{member}")?;
            separator = "|";
        }
        f.write_str("}")
    }
}

/// A truth that a forcing chain or a net can use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyTruth {
    /// A cell, or a digit in a house.
    Rule(Truth),
    /// A derived truth or a derived strong link. It is large, so the steps that use it share it.
    Derived(Arc<DerivedTruth>),
}

impl AnyTruth {
    /// The candidates of which one is true.
    pub fn candidates(&self) -> CandidateSet {
        match self {
            Self::Rule(truth) => truth.candidates(),
            Self::Derived(truth) => truth.members(),
        }
    }

    /// The cell, or the digit in a house, unless it is derived.
    pub fn rule(&self) -> Option<Truth> {
        match *self {
            Self::Rule(truth) => Some(truth),
            Self::Derived(_) => None,
        }
    }
}

impl Display for AnyTruth {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(truth) => truth.fmt(f),
            Self::Derived(truth) => truth.fmt(f),
        }
    }
}

/// A derived link. Its ends are nodes if it is strong, and sets of candidates if it is weak.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DerivedLink<End> {
    pub(crate) ends: [End; 2],
    pub(crate) source: Source,
}

/// The pattern that proves a link or a truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub(crate) truths: TruthSet,
    pub(crate) tag: usize,
}

impl Source {
    fn shifted(self, first_tag: usize) -> Self {
        let tag = first_tag.checked_add(self.tag).expect("a tag fits a usize");
        Self { tag, ..self }
    }
}

/// What a chain or a step rests on: truths, and the tags of sources.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Premises {
    pub(crate) truths: TruthSet,
    /// In ascending order, without repeats.
    tags: Vec<usize>,
}

impl Premises {
    pub(crate) fn tags(&self) -> &[usize] {
        &self.tags
    }

    pub(crate) fn into_tags(self) -> Vec<usize> {
        self.tags
    }

    pub(crate) fn add_source(&mut self, source: &Source) {
        self.truths |= source.truths;
        self.add_tag(source.tag);
    }

    pub(crate) fn add_truth(&mut self, truth: &AnyTruth) {
        match truth {
            AnyTruth::Rule(truth) => self.truths.insert(*truth),
            AnyTruth::Derived(truth) => self.add_source(&truth.source),
        }
    }

    pub(crate) fn add_all(&mut self, other: &Self) {
        self.truths |= other.truths;
        other.tags.iter().for_each(|&tag| self.add_tag(tag));
    }

    fn add_tag(&mut self, tag: usize) {
        if let Err(index) = self.tags.binary_search(&tag) {
            self.tags.insert(index, tag);
        }
    }
}
