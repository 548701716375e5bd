//! What holds for every description in the register.

use std::collections::HashSet;

use krakoku_grid::{Pattern, Solutions};
use krakoku_solver::{Family, Options, Selection, Solver, Task, Technique};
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

#[test]
fn every_name_is_spelled_like_an_id_and_has_one_meaning() {
    let mut seen: HashSet<&str> = Family::ALL.iter().map(|family| family.id()).collect();
    for &technique in Technique::ALL {
        for name in technique.everyday_names().chain([technique.id()]) {
            assert!(seen.insert(name), "{name} has two meanings");
            assert_eq!(parse::<Selection>(name).techniques(), [technique], "{name}");
        }
    }
}

#[test]
fn names_are_read_as_people_type_them() {
    assert_eq!(parse::<Technique>("Y-Wing"), Technique::XyWing);
    assert_eq!(parse::<Selection>(" Naked Pair"), parse("naked-subset:2"));
    assert_eq!(
        parse::<Selection>("KRAKEN_X-WING:Type2"),
        parse("kraken-fish:2:type2")
    );
}

#[test]
fn an_unknown_name_gets_a_suggestion_if_one_is_close() {
    let message = |name: &str| name.parse::<Selection>().unwrap_err().to_string();
    assert_eq!(
        message("swordfsh"),
        r#""swordfsh" is no technique or family (did you mean swordfish?)"#
    );
    assert_eq!(message("zzz"), r#""zzz" is no technique or family"#);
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

#[test]
fn a_name_for_a_large_fish_raises_the_limit() {
    assert_eq!(
        Options::for_task(Task::Solve, &[parse("whale")], &[]).max_size,
        6
    );
}

#[test]
fn find_lists_the_last_resorts_only_if_they_are_named() {
    let lists_nets = |name| {
        let options = Options::for_task(Task::Find, &[parse(name)], &[]);
        options.techniques.contains(&Technique::ForcingNet)
    };
    assert!(lists_nets("forcing-net"));
    assert!(!lists_nets("all"));
}
