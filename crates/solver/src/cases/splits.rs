//! The splits of a position, each with all the ways to meet it.

use std::collections::{BTreeMap, BTreeSet};

use krakoku_exocet::{Exocet, Variant};
use krakoku_grid::{Candidate, CandidateSet, CellSet, Element, Position, Truth};
use krakoku_step::{LinkSource, Split};

use super::trial::candidates_after_singles;
use crate::search::Analysis;

/// The most candidates of a cell or a house on which to split.
const MOST_CANDIDATES: usize = 3;

/// A position with no more candidates than this is easy to finish or to refute.
const FEW_CANDIDATES: usize = 100;

/// A tridagon with more guardians than this is no narrower a split than a cell is.
const MOST_GUARDIANS: usize = 8;

/// An exocet of four digits has at most so many ways, unless its targets have locks.
const MOST_WAYS: usize = 24;

/// A split, with its ways.
pub(super) struct Choice {
    pub(super) split: Split,
    /// In each, the candidates that are then true. One of them holds in every solution.
    pub(super) ways: Vec<CandidateSet>,
    /// The one way that is in question, if the others are not.
    only: Option<CandidateSet>,
}

impl Choice {
    fn new(split: Split, ways: Vec<CandidateSet>) -> Self {
        let only = None;
        Self { split, ways, only }
    }

    fn of_truth(position: &Position, truth: Truth) -> Self {
        let candidates = truth.candidates() & position.live();
        Self::new(Split::Truth(truth), each_alone(candidates))
    }

    fn of_pattern(position: &Position, pattern: &LinkSource) -> Option<Self> {
        let (ways, most) = match pattern {
            LinkSource::Exocet(exocet) => (ways_of_exocet(position, exocet)?, MOST_WAYS),
            LinkSource::Tridagon(tridagon) => (each_alone(tridagon.guardians()), MOST_GUARDIANS),
        };
        let split = Split::Pattern(Box::new(pattern.clone()));
        (2..=most)
            .contains(&ways.len())
            .then(|| Self::new(split, ways))
    }

    /// Whether it is worth a step if these ways fail. In a cell or a house, only one may be left.
    pub(super) fn is_settled_by(&self, failing: &[CandidateSet]) -> bool {
        match (&self.split, self.only) {
            (Split::Truth(_), None) => failing.len() + 1 == self.ways.len(),
            _ => !failing.is_empty(),
        }
    }

    pub(super) fn ways_to_try(&self) -> impl Iterator<Item = CandidateSet> {
        let ways = self.ways.iter().copied();
        ways.filter(|&way| self.only.is_none_or(|only| way == only))
    }
}

/// The splits with few ways: on the position's exocets and tridagons, and on its cells and houses
/// with two or three candidates. Those come in the order of how far singles alone take their ways.
/// Of splits that have the same ways, only the first is listed.
pub(super) fn narrow(analysis: &Analysis<'_>) -> Vec<Choice> {
    let position = analysis.position();
    let of_truths = Truth::all().map(|truth| Choice::of_truth(position, truth));
    let is_narrow = |choice: &Choice| (2..=MOST_CANDIDATES).contains(&choice.ways.len());
    let mut of_truths = Vec::from_iter(of_truths.filter(is_narrow));
    // A candidate is a way of up to four splits.
    let mut known = BTreeMap::new();
    of_truths.sort_by_cached_key(|choice| {
        let ways = choice.ways.iter();
        let left = |&way| {
            *known
                .entry(way)
                .or_insert_with(|| hardness(position.assuming(way)))
        };
        ways.map(left).sum::<usize>()
    });
    let patterns = analysis.sources().iter();
    let of_patterns = patterns.filter_map(|pattern| Choice::of_pattern(position, pattern));

    let mut seen = BTreeSet::new();
    let all = of_patterns.chain(of_truths);
    all.filter(|it| seen.insert(it.ways.clone())).collect()
}

/// For each of these candidates, the split on its cell in which it alone is in question.
pub(super) fn lone(position: &Position, candidates: CandidateSet) -> Vec<Choice> {
    let choice = |candidate: Candidate| Choice {
        only: Some(CandidateSet::of(candidate)),
        ..Choice::of_truth(position, Truth::cell(candidate.cell()))
    };
    (candidates & position.live()).iter().map(choice).collect()
}

/// A rough measure of the work that singles leave. It is a square, because one way that hardly moves
/// spoils a split.
fn hardness(position: Position) -> usize {
    let excess = candidates_after_singles(position).saturating_sub(FEW_CANDIDATES);
    excess.pow(2)
}

fn each_alone(candidates: CandidateSet) -> Vec<CandidateSet> {
    candidates.iter().map(CandidateSet::of).collect()
}

/// Each way to fill the base, and to put one of its digits into each target. It is `None` for the
/// forms whose targets need not have both digits.
fn ways_of_exocet(position: &Position, exocet: &Exocet) -> Option<Vec<CandidateSet>> {
    let [first_target, second_target] = exocet.targets() else {
        return None;
    };
    if exocet.variant() == Variant::Weak {
        return None;
    }
    let [first_base, second_base] = exocet.base().pair()?;
    let parts = [
        CellSet::of(first_base),
        CellSet::of(second_base),
        first_target.cells(),
        second_target.cells(),
    ];
    let mut ways = vec![CandidateSet::EMPTY];
    for part in parts.map(|cells| position.marks_in(cells)) {
        let extend = |way: CandidateSet| {
            let fits = move |pick: &Candidate| !pick.conflicts().intersects(way);
            part.iter().filter(fits).map(move |pick| way.with(pick))
        };
        ways = ways.into_iter().flat_map(extend).collect();
    }
    let digits_in = |way: &CandidateSet, cells| (*way & position.marks_in(cells)).digits();
    ways.retain(|way| digits_in(way, exocet.base()) == digits_in(way, exocet.target_cells()));
    Some(ways.into_iter().map(|it| it & position.live()).collect())
}
