//! Puzzles, positions, seeded strategies and checks, for tests and benchmarks. It knows only the
//! grid and the proof checker, so a fault in a finder cannot shape the cases that test it.

pub mod checks;
pub mod exocets;
mod seeds;

use std::fmt::Debug;
use std::str::FromStr;

use krakoku_grid::{
    Candidate, CandidateSet, CellSet, Element, Position, Set, Solutions, Symmetry, Truth,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub use self::seeds::seeded;

/// The positions in a text that has one a line, with `#` comment lines. Only a line's first
/// tab-separated field is read.
pub fn read(text: &str) -> Vec<Position> {
    let fields = text
        .lines()
        .filter_map(|line| line.trim().split('\t').next());
    fields
        .filter(|field| !field.is_empty() && !field.starts_with('#'))
        .map(parse)
        .collect()
}

/// Puzzles that the basics do not finish.
pub fn puzzles() -> Vec<Position> {
    read(include_str!("../puzzles.txt"))
}

/// A puzzle that AICs do not finish, and kraken fish do.
pub fn kraken() -> Position {
    read(include_str!("../kraken.txt"))[0]
}

/// Golden Nugget, by tarek.
pub fn golden_nugget() -> Position {
    read(include_str!("../golden-nugget.txt"))[0]
}

/// Easter Monster, by JPF.
pub fn easter_monster() -> Position {
    parse("1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1")
}

/// The varied positions whose paths, finds and ratings the solver's tests pin.
pub fn golden() -> Vec<Position> {
    read(include_str!("../golden.txt"))
}

/// Each of the [`puzzles`], [`settled`].
pub fn positions() -> Vec<Position> {
    puzzles().into_iter().map(settled).collect()
}

/// The position once singles and locked candidates are used up.
pub fn settled(mut position: Position) -> Position {
    loop {
        let before = position;
        for truth in Truth::all() {
            let options = truth.candidates() & position.live();
            match options.single() {
                Some(single) => position.place(single),
                None if options.is_empty() => {}
                None => options
                    .common_conflicts()
                    .iter()
                    .for_each(|victim| position.eliminate(victim)),
            }
        }
        if position == before {
            return position;
        }
    }
}

/// The 81 true candidates of a position that has one solution.
#[track_caller]
pub fn solution(position: &Position) -> CandidateSet {
    match position.solutions() {
        Solutions::One(solution) => solution.candidates(),
        _ => panic!("{position} is not a proper puzzle"),
    }
}

/// A value from text that must be well formed.
#[track_caller]
pub fn parse<T: FromStr<Err: Debug>>(text: &str) -> T {
    text.parse().expect(text)
}

/// A set from the names of its members, such as `1r1c1 1r1c2`.
pub fn set<T: Element + FromStr<Err: Debug>>(names: &str) -> Set<T> {
    names.split_whitespace().map(parse::<T>).collect()
}

/// The empty grid, less these candidates.
pub fn lacking(removed: CandidateSet) -> Position {
    Position::new(&[None; 81], CellSet::EMPTY, removed).expect("every cell keeps a candidate")
}

/// The empty grid, in which each of these truths keeps only the candidates listed with it.
pub fn confined(truths: &[(&str, &str)]) -> Position {
    lacking(
        truths
            .iter()
            .map(|(truth, kept)| parse::<Truth>(truth).candidates() - set(kept))
            .collect(),
    )
}

/// The empty grid with some truths narrowed. In `r1c1:12 3r4:58`, r1c1 keeps 1 and 2, and row 4
/// keeps its 3 in its fifth and eighth cells.
pub fn sketch(text: &str) -> Position {
    let removed = |term: &str| -> CandidateSet {
        let (truth, kept) = term.split_once(':').expect(term);
        let lost = ('1'..='9')
            .enumerate()
            .filter(|&(_, name)| !kept.contains(name));
        lost.map(|(place, _)| parse::<Truth>(truth).candidate(place))
            .collect()
    };
    lacking(text.split_whitespace().map(removed).collect())
}

/// Every subset of a set.
pub fn power_set<T: Element>(set: Set<T>) -> Vec<Set<T>> {
    let mut subsets = Vec::new();
    for size in 0..=set.len() {
        set.for_each_subset(size, |subset| subsets.push(subset));
    }
    subsets
}

/// Any digit, cell, house, candidate or truth.
pub fn any_element<T: Element + Debug>() -> impl Strategy<Value = T> {
    (0..T::COUNT).prop_map(T::from_index)
}

/// Any rearrangement and relabelling of the grid.
pub fn any_symmetry() -> impl Strategy<Value = Symmetry> {
    (0..Symmetry::COUNT).prop_map(Symmetry::nth)
}

/// One of the [`puzzles`], under any symmetry.
pub fn any_puzzle() -> impl Strategy<Value = Position> {
    (select(puzzles()), any_symmetry()).prop_map(|(puzzle, symmetry)| symmetry.position(&puzzle))
}

/// An unfinished position with one solution: a [`settled`] puzzle that has lost some false
/// candidates. Half are settled again, and the rest may have singles.
pub fn any_position() -> impl Strategy<Value = Position> {
    (
        any_puzzle(),
        vec(any_element::<Candidate>(), 0..60),
        any::<bool>(),
    )
        .prop_map(|(puzzle, lost, settles)| {
            let mut position = settled(puzzle);
            let lost = CandidateSet::from_iter(lost) - solution(&puzzle);
            lost.iter()
                .for_each(|candidate| position.eliminate(candidate));
            Some(settled(position))
                .filter(|further| settles && !further.is_solved())
                .unwrap_or(position)
        })
}
