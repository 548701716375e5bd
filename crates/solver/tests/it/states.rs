//! Going on from a position step by step, branching, and cancelling.

use std::ops::ControlFlow;

use krakoku_grid::Budget;
use krakoku_solver::{CancelToken, Query, Status, Technique};
use krakoku_testdata::{golden_nugget, kraken, settled};

use crate::solver;

#[test]
fn hints_from_a_state_follow_the_path_with_its_remembered_exocets() {
    let solver = solver("basics,aic,exocet,kraken-fish");
    let mut taken = Vec::new();
    solver.start(&golden_nugget()).solve_until(|step| {
        taken.push(step.clone());
        false
    });
    assert!(taken.iter().any(|step| !step.exocets().is_empty()));

    let mut state = solver.start(&golden_nugget());
    for step in taken {
        assert_eq!(state.hint().steps, std::slice::from_ref(&step));
        state.apply(&step);
    }
    assert_eq!(state.hint().status, Status::NotFound);
}

#[test]
fn a_branch_leaves_its_origin_as_it_was() {
    let solver = solver("basics,chains");
    let origin = solver.start(&settled(kraken()));
    let before = origin.find();
    let mut branch = origin.clone();
    branch.apply(&before.steps[0]);
    assert_ne!(branch.position(), origin.position());
    assert_eq!(branch.find(), solver.find(branch.position()));
    assert_eq!(origin.find(), before);
}

#[test]
fn a_path_without_the_rating_has_the_same_steps() {
    let solver = solver("all");
    let mut rated = solver.solve(&kraken());
    assert!(rated.difficulty.take().is_some());
    assert_eq!(solver.start(&kraken()).path(), rated);
}

#[test]
fn a_rating_does_not_depend_on_what_the_state_has_searched() {
    let solver = solver("all");
    let state = solver.start(&Technique::Exocet.example());
    assert!(!state.find().exocets.is_empty());
    assert_eq!(state.rate(), solver.rate(state.position()));
}

fn cancelled() -> CancelToken {
    let token = CancelToken::new();
    token.cancel();
    token
}

#[test]
fn every_search_of_a_state_can_be_cancelled() {
    let state = solver("all").start(&kraken()).cancelled_by(cancelled());
    for report in [
        state.hint(),
        state.find(),
        state.path(),
        state.solve(),
        state.rate(),
    ] {
        assert_eq!((report.status, report.steps.len()), (Status::Cancelled, 0));
    }
}

/// The token is cancelled at the first step, so each search must notice in the midst of its work.
#[test]
fn a_listing_of_every_pattern_stops_soon_after_it_is_cancelled() {
    for id in [
        "aic",
        "als-chain",
        "mutant-fish",
        "kraken-fish",
        "forcing-chain",
        "forcing-net",
    ] {
        let token = CancelToken::new();
        let query = Query::new()
            .every_pattern()
            .within(Budget::UNLIMITED.cancelled_by(token.clone()));
        let mut steps = 0;
        let report = solver(id).start(&kraken()).find_each(query, |_| {
            token.cancel();
            steps += 1;
            ControlFlow::Continue(())
        });
        assert_eq!(report.status, Status::Cancelled, "{id}");
        assert!((1..100).contains(&steps), "{id} gave {steps} steps");
    }
}
