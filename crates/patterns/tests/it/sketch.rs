//! Patterns drawn on the empty grid, where nothing else can give their conclusions.

use krakoku_grid::{Deduction, Pattern, Position, Query, Sink, Stoppable};
pub(crate) use krakoku_testdata::sketch;

/// A pattern's name and conclusions, once its proof is checked. A sketch has many solutions, so the
/// checker would refuse a proof from uniqueness: those are checked in the solver's tests.
#[track_caller]
pub(crate) fn summary(position: &Position, name: &str, deduction: &Deduction) -> String {
    if !deduction.assumes_unique() {
        assert_eq!(
            krakoku_proof::check(position, deduction),
            Ok(()),
            "{name}: {deduction}"
        );
    }
    format!("{name}: {deduction}")
}

/// The [`summary`] of each pattern that a finder gives for a query.
pub(crate) fn found<P: Pattern>(
    position: &Position,
    mut query: Query,
    finder: impl FnOnce(&Position, &mut Sink<'_, P>) -> Stoppable,
) -> Vec<String> {
    let patterns = query.collect(|sink| finder(position, sink));
    patterns
        .iter()
        .map(|pattern| summary(position, &pattern.name(), pattern.deduction()))
        .collect()
}

/// Checks what a finder gets from a [`sketch`] that has one place in brackets, as in `r1c1:12(3)`.
/// Without that candidate it finds what is expected, and with it nothing of that name.
#[track_caller]
pub(crate) fn check(find: impl Fn(&Position) -> Vec<String>, text: &str, expected: &str) {
    let (before, rest) = text.split_once('(').expect("an obstacle");
    let (obstacle, after) = rest.split_once(')').expect("a closing bracket");
    let (name, _) = expected.split_once(':').expect("a name");
    let found = |position: Position| {
        let mut found = find(&position);
        found.retain(|line| line.starts_with(name));
        found.join("; ")
    };
    assert_eq!(found(sketch(&[before, after].concat())), expected);
    assert_eq!(
        found(sketch(&[before, obstacle, after].concat())),
        "",
        "the near miss"
    );
}
