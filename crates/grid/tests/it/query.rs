//! A query says whether its search was complete.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use krakoku_grid::{
    Budget, CancelToken, CandidateSet, Deadline, Deduction, Pattern, Query, Sink, Stop, Stoppable,
    TruthSet,
};
use krakoku_testdata::set;

#[derive(Debug, PartialEq)]
struct Elimination(Deduction);

impl Display for Elimination {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Pattern for Elimination {
    fn name(&self) -> String {
        String::from("Elimination")
    }

    fn deduction(&self) -> &Deduction {
        &self.0
    }
}

/// A finder that offers each of these candidates, and checks its budget after each.
fn finder(victims: &str) -> impl FnOnce(&mut Sink<'_, Elimination>) -> Stoppable {
    move |sink| {
        for victim in set(victims) {
            let deduction = Deduction::eliminating(CandidateSet::of(victim), TruthSet::EMPTY);
            sink.offer(Elimination(deduction))?;
            sink.budget().check()?;
        }
        sink.budget().check()
    }
}

#[test]
fn a_complete_search_is_ok() {
    assert_eq!(
        Query::new()
            .try_collect(finder("1r1c1 2r1c1"))
            .unwrap()
            .len(),
        2
    );
    let first = Query::new().try_first(finder("1r1c1 2r1c1"));
    assert_eq!(first.unwrap().unwrap().to_string(), "r1c1<>1");
    assert_eq!(Query::new().try_first(finder("")), Ok(None));
}

#[test]
fn a_search_that_is_cut_short_says_why() {
    let token = CancelToken::new();
    token.cancel();
    let cancelled = Budget::UNLIMITED.cancelled_by(token);
    let late = Budget::from(Deadline::after(Duration::ZERO));
    for (budget, stop) in [(cancelled, Stop::Cancelled), (late, Stop::TimedOut)] {
        let query = || Query::new().within(budget.clone());
        assert_eq!(query().try_collect(finder("1r1c1 2r1c1")), Err(stop));
        assert_eq!(query().collect(finder("1r1c1 2r1c1")).len(), 1);
        assert_eq!(query().try_first(finder("")), Err(stop));
        assert!(query().try_first(finder("1r1c1")).unwrap().is_some());
    }
}

#[test]
fn a_token_equals_only_its_clones() {
    let token = CancelToken::new();
    assert_eq!(token, token.clone());
    assert_ne!(token, CancelToken::new());
}
