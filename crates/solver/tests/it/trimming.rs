//! A path leaves out the hard steps that it never uses, and what stays is true where it stands.

use std::ops::ControlFlow;

use krakoku_grid::{CandidateSet, Pattern, Position, Query};
use krakoku_solver::{Finding, Report, Solver, Step, Technique};
use krakoku_testdata::{golden, kraken, parse, puzzles};

use crate::{options, solver};

/// The trimmed path, and every step that was taken on the way.
fn trimmed_and_taken(solver: &Solver, puzzle: &Position) -> (Report, Vec<Step>) {
    let mut taken = Vec::new();
    let report = solver.start(puzzle).path_until(|step| {
        taken.push(step.clone());
        false
    });
    (report, taken)
}

#[test]
fn a_trimmed_path_lacks_only_hard_steps_and_still_holds() {
    let basics = |steps: &[Step]| steps.iter().filter(|it| it.technique().is_basic()).count();
    let mut left_out = 0;
    for puzzle in puzzles().into_iter().take(20).chain([kraken()]) {
        let (report, taken) = trimmed_and_taken(&solver("all"), &puzzle);
        let mut position = puzzle;
        for step in &report.steps {
            let verdict = krakoku_proof::check(&position, step.deduction());
            assert_eq!(verdict, Ok(()), "{step} in {position}");
            position.apply(step.deduction());
        }
        assert!(position.is_solved(), "{puzzle}");
        assert_eq!(basics(&report.steps), basics(&taken), "{puzzle}");
        left_out += taken.len() - report.steps.len();
    }
    assert!(left_out > 0);
}

#[test]
fn a_swordfish_lists_a_victim_that_a_dropped_step_had_removed() {
    // A deadly pattern would take this puzzle along another path.
    let mut options = options("all");
    options
        .techniques
        .retain(|&it| it != Technique::DeadlyPattern);
    let (report, taken) = trimmed_and_taken(&Solver::new(options), &kraken());
    let swordfish_victims = |steps: &[Step]| -> CandidateSet {
        let swordfish = steps.iter().filter(|step| step.name() == "Swordfish");
        swordfish
            .map(|step| step.deduction().eliminations)
            .collect()
    };
    assert!(!swordfish_victims(&taken).contains(parse("1r8c6")));
    assert!(swordfish_victims(&report.steps).contains(parse("1r8c6")));
}

/// Whether a search for the step's technique gives this very step in the position.
fn is_found_again(step: &Step, position: &Position) -> bool {
    let mut is_found = false;
    let query = Query::new().every_pattern();
    solver(step.technique().id())
        .start(position)
        .find_each(query, |other| {
            is_found = other.deduction() == step.deduction() && other.name() == step.name();
            if is_found {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
    is_found
}

/// Whether a link is marked `~` exactly if its two nodes are all of some truth in the position.
fn has_true_marks(step: &Step, position: &Position) -> bool {
    step.chains()
        .iter()
        .all(|chain| chain.restate(position) == *chain)
}

#[test]
fn each_step_is_what_its_pattern_gives_where_it_stands() {
    let mut restated = 0;
    for puzzle in golden().into_iter().step_by(3) {
        let (report, taken) = trimmed_and_taken(&solver("all"), &puzzle);
        for (position, step) in report.walk().filter(|(_, step)| !taken.contains(step)) {
            restated += 1;
            // Listing every chain would take too long.
            if step.chains().is_empty() && step.technique() < Technique::Exocet {
                assert!(is_found_again(step, &position), "{step} in {position}");
            }
        }
        for (position, step) in report.walk() {
            assert!(has_true_marks(step, &position), "{step:#} in {position}");
            if let Finding::Aic(aic) = step.finding() {
                let ends = aic.chain().start().candidates() | aic.chain().end().candidates();
                let seeing_both = ends.common_conflicts() & position.live();
                let is_listed = seeing_both.is_subset(step.deduction().falsified());
                assert!(is_listed, "{step} in {position}");
            }
        }
    }
    assert!(restated > 20, "only {restated} steps were restated");
}
