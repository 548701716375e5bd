//! The searches that start pieces ahead on other threads give what one thread gives.

use std::ops::ControlFlow;

use krakoku_solver::{Houses, Options, Pattern, Query, Solver, Technique};
use krakoku_testdata::{golden_nugget, kraken, settled};

use crate::{on_threads, options, solver};

#[test]
fn a_listing_of_every_kraken_is_the_same_on_any_threads() {
    /// Enough that some victims have too many krakens to hold.
    const MOST_STEPS: usize = 40_000;

    let mut options = Options::with_techniques([Technique::KrakenFish]);
    options.kraken_houses = Houses::Mutant;
    let solver = Solver::new(options);
    let list = || {
        let mut steps = Vec::new();
        solver
            .start(&settled(kraken()))
            .find_each(Query::new().every_pattern(), |step| {
                steps.push(step);
                if steps.len() == MOST_STEPS {
                    return ControlFlow::Break(());
                }
                ControlFlow::Continue(())
            });
        steps
    };
    let [one, three] = [1, 3].map(|threads| on_threads(threads, list));
    assert!(!one.is_empty() && one == three);
}

#[test]
fn nested_nets_are_the_same_on_any_threads() {
    let solver = Solver::new(Options::with_techniques([Technique::ForcingNet]));
    let hint = || solver.hint(&golden_nugget());
    let [one, three] = [1, 3].map(|threads| on_threads(threads, hint));
    assert_eq!(one.steps[0].name(), "Nested Forcing Net");
    assert_eq!(one, three);
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let mut heavy = options("kraken-fish");
    heavy.kraken_houses = Houses::Mutant;
    let (heavy, all, position) = (Solver::new(heavy), solver("all"), settled(kraken()));
    let [one, two, four] = [1, 2, 4].map(|threads| {
        on_threads(threads, || {
            [
                heavy.find(&position),
                all.find(&position),
                all.solve(&position),
            ]
        })
    });
    assert!(one.iter().all(|report| !report.steps.is_empty()));
    assert_eq!(one, two);
    assert_eq!(one, four);
}
