//! What the tests of every finder check, and how they show what was found.

use std::fmt::Debug;
use std::ops::ControlFlow;

use krakoku_grid::{
    Budget, CancelToken, CandidateSet, Changes, DigitSet, Pattern, Position, Query, Restate, Sink,
    Stop, Stoppable,
};

use crate::{parse, sketch, solution};

/// A finder that needs only a position.
pub type Finder<P> = fn(&Position, &mut Sink<'_, P>) -> Stoppable;

/// Checks a pattern's proof. A sketch has many solutions, so a proof from uniqueness is checked
/// only where the position has one.
#[track_caller]
pub fn assert_proven(position: &Position, pattern: &impl Pattern) {
    let deduction = pattern.deduction();
    if !deduction.assumes_unique() || position.is_determined_by(position.filled()) {
        let verdict = krakoku_proof::check(position, deduction);
        assert_eq!(verdict, Ok(()), "{pattern} => {deduction} in {position}");
    }
}

/// The same patterns, once their proofs are checked.
#[track_caller]
pub fn proven<P: Pattern>(position: &Position, patterns: Vec<P>) -> Vec<P> {
    for pattern in &patterns {
        assert_proven(position, pattern);
    }
    patterns
}

/// The simplest pattern for each conclusion of a finder, proven.
#[track_caller]
pub fn found<P: Pattern>(position: &Position, finder: Finder<P>) -> Vec<P> {
    proven(
        position,
        Query::new().collect(|sink| finder(position, sink)),
    )
}

/// Every pattern of a finder, whether or not it adds a conclusion.
pub fn every<P: Pattern>(position: &Position, finder: Finder<P>) -> Vec<P> {
    let mut query = Query::new().every_pattern();
    query.collect(|sink| finder(position, sink))
}

/// All that the patterns eliminate.
pub fn victims<'a, P: Pattern + 'a>(patterns: impl IntoIterator<Item = &'a P>) -> CandidateSet {
    let patterns = patterns.into_iter();
    patterns.map(|it| it.deduction().eliminations).collect()
}

/// A line for each pattern, with its name, its notation and its conclusions.
pub fn shown<P: Pattern>(patterns: &[P]) -> String {
    let line = |it: &P| format!("{}: {it} => {}", it.name(), it.deduction());
    Vec::from_iter(patterns.iter().map(line)).join("\n")
}

/// Checks a finder on a [`sketch`] that has one place in brackets, as in `r1c1:12(3)`.
///
/// Without that candidate, the first pattern of the expected name is [`shown`] as expected. With it
/// there is none.
#[track_caller]
pub fn check_sketch<P: Pattern>(finder: Finder<P>, text: &str, expected: &str) {
    let (name, _) = expected.split_once(':').expect("a name");
    let results = with_near_miss(text).map(|position| {
        let mut patterns = proven(&position, every(&position, finder));
        patterns.retain(|pattern| pattern.name() == name);
        patterns.truncate(1);
        shown(&patterns)
    });
    assert_eq!(results, [expected, ""]);
}

/// A [`sketch`] without the candidates that it has in brackets, and the same with them.
pub fn with_near_miss(text: &str) -> [Position; 2] {
    let (before, rest) = text.split_once('(').expect("an obstacle");
    let (obstacle, after) = rest.split_once(')').expect("a closing bracket");
    ["", obstacle].map(|middle| sketch(&[before, middle, after].concat()))
}

/// The candidates whose absence a pattern's proof may rely on.
pub fn relied_on(pattern: &impl Pattern) -> CandidateSet {
    let deduction = pattern.deduction();
    let deadly_cells = deduction.deadly.iter().map(CandidateSet::cells).collect();
    deduction.truths.candidates() | CandidateSet::product(DigitSet::full(), deadly_cells)
}

/// The position with every removed candidate back, but for those that a pattern needs gone.
pub fn loosened(position: &Position, pattern: &impl Pattern) -> Position {
    let removed = position.removed() & relied_on(pattern);
    Position::new(&position.values(), position.givens(), removed).expect("it only gains candidates")
}

/// Checks that each pattern, carried to a [`loosened`] position, is what its finder gives there.
#[track_caller]
pub fn check_restating<P: Restate + PartialEq + Debug>(position: &Position, finder: Finder<P>) {
    for pattern in every(position, finder) {
        assert_eq!(pattern.restate(position), pattern);
        let loose = loosened(position, &pattern);
        let restated = pattern.restate(&loose);
        assert!(
            every(&loose, finder).contains(&restated),
            "{pattern} in {loose}"
        );
    }
}

/// Finds the first pattern without one of its victims, and checks that it takes that on again.
#[track_caller]
pub fn check_regains<P: Restate + PartialEq>(position: &Position, victim: &str, finder: Finder<P>) {
    let victim = parse(victim);
    let mut tight = *position;
    tight.eliminate(victim);
    let restated = every(&tight, finder).remove(0).restate(position);
    assert!(victims([&restated]).contains(victim), "{restated}");
    assert!(every(position, finder).contains(&restated), "{restated}");
}

/// Checks a finder that takes dirty marks, as some false candidates go one by one. It may pass over
/// only what it would have found before, and over everything if nothing has changed.
#[track_caller]
pub fn check_finds_what_is_new<P: Pattern>(
    start: &Position,
    finder: impl Fn(&Changes<'_>, &mut Sink<'_, P>) -> Stoppable,
) {
    const STEPS: usize = 3;

    let falsified = |changes: Changes<'_>| -> CandidateSet {
        let patterns = Query::new()
            .every_pattern()
            .collect(|sink| finder(&changes, sink));
        patterns
            .iter()
            .map(|it| it.deduction().falsified())
            .collect()
    };
    let false_ones = start.live() - solution(start);
    let mut earlier = *start;
    for candidate in false_ones.iter().step_by(false_ones.len() / STEPS + 1) {
        let mut position = earlier;
        position.eliminate(candidate);
        let passed_over =
            falsified(Changes::all(&position)) - falsified(Changes::since(&earlier, &position));
        assert!(
            passed_over.is_subset(falsified(Changes::all(&earlier))),
            "{position}"
        );
        assert!(
            falsified(Changes::since(&position, &position)).is_empty(),
            "{position}"
        );
        earlier = position;
    }
}

/// Checks that a finder gives nothing more if it is cancelled once it has given so many patterns.
#[track_caller]
pub fn check_stops_after<P: Pattern>(
    wanted: usize,
    query: &Query,
    finder: impl FnOnce(&mut Sink<'_, P>) -> Stoppable,
) {
    let token = CancelToken::new();
    if wanted == 0 {
        token.cancel();
    }
    let budget = Budget::UNLIMITED.cancelled_by(token.clone());
    let mut given = 0;
    let outcome = query.clone().within(budget).run(finder, |_| {
        given += 1;
        if given == wanted {
            token.cancel();
        }
        ControlFlow::Continue(())
    });
    assert_eq!(
        (outcome, given),
        (Stoppable::Break(Stop::Cancelled), wanted)
    );
}
