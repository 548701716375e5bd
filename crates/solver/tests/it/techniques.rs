//! What holds for every technique, and for the names that narrow one.

use std::collections::HashSet;

use krakoku_grid::{Pattern, Solutions};
use krakoku_solver::{Options, Selection, Solver, Task, Technique};
use krakoku_testdata::{parse, positions, solution};

use crate::solver;

#[test]
fn each_example_has_a_true_and_proven_step_of_its_technique() {
    for &technique in Technique::ALL {
        let example = technique.example();
        assert!(
            matches!(example.solutions(), Solutions::One(_)),
            "{technique}"
        );
        let steps = solver(technique.id()).hint(&example).steps;
        let [step] = &steps[..] else {
            panic!("{technique} finds nothing in its example");
        };
        assert_eq!(step.technique(), technique);
        assert!(
            !step.deduction().falsified().intersects(solution(&example)),
            "{step}"
        );
        assert_eq!(
            krakoku_proof::check(&example, step.deduction()),
            Ok(()),
            "{step}"
        );
    }
}

/// The names of the steps that `find` gives in the test positions.
fn names_found(asked: &[&str], without: &[&str]) -> HashSet<String> {
    let selections =
        |names: &[&str]| Vec::from_iter(names.iter().map(|name| parse::<Selection>(name)));
    let solver = Solver::new(Options::for_task(
        Task::Find,
        &selections(asked),
        &selections(without),
    ));
    let examples = Technique::ALL.iter().map(|technique| technique.example());
    let steps = examples
        .chain(positions())
        .flat_map(|position| solver.find(&position).steps);
    steps.map(|step| step.name()).collect()
}

#[test]
fn a_name_for_one_size_allows_or_bars_only_that_size() {
    let names = |list: &[&str]| HashSet::from_iter(list.iter().map(|name| name.to_string()));
    assert_eq!(names_found(&["swordfish"], &[]), names(&["Swordfish"]));
    assert_eq!(
        names_found(&["x-wing", "hidden-pair"], &[]),
        names(&["X-Wing", "Hidden Pair"])
    );

    let others = names_found(&["basic-fish"], &["x-wing"]);
    assert!(
        others.contains("Swordfish") && !others.contains("X-Wing"),
        "{others:?}"
    );
    assert!(names_found(&["x-wing", "basic-fish"], &[]).contains("Swordfish"));
}
