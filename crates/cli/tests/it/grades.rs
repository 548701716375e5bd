//! Grades, the ranking of singles, and puzzles that teach.

use std::collections::HashSet;

use krakoku_grid::{Position, Symmetry};
use serde_json::Value;

use crate::{FOUR_SOLUTIONS, KRAKEN, column, output, run};

fn generate(options: &str) -> String {
    output(&format!("generate --seed 1 {options}"), "")
}

fn rearranged(puzzles: &str) -> String {
    let turn = |(number, line): (u64, &str)| {
        let puzzle: Position = line.parse().unwrap();
        format!(
            "{}\n",
            Symmetry::nth(number * 987_654_321_987).position(&puzzle)
        )
    };
    (1..).zip(puzzles.lines()).map(turn).collect()
}

fn is_solved_by(techniques: &str, puzzle: &str) -> bool {
    run(&format!("solve --technique {techniques}"), puzzle).code == 0
}

#[test]
fn each_listed_grade_can_be_generated_scanned_and_rated() {
    let listing = output("grades", "");
    let grades = Vec::from_iter(listing.lines().filter_map(|line| line.split(' ').next()));
    assert_eq!(grades.len(), 7);
    let of_grade = Vec::from_iter(grades.iter().map(|it| generate(&format!("--rating {it}"))));
    let all = of_grade.concat();
    assert_eq!(column("grade", &all), grades);
    assert_eq!(column("grade", &rearranged(&all)), grades);
    assert_eq!(
        output("scan --rating easy..hard", &all),
        of_grade[1..=3].concat()
    );
    assert_eq!(
        output("scan --rating Master..", &all),
        of_grade[5..].concat()
    );
    assert_eq!(column("grade", FOUR_SOLUTIONS), [Value::Null]);
}

#[test]
fn a_grade_needs_its_own_techniques_and_no_harder_ones() {
    let easy = "naked-single,hidden-single";
    let medium = &format!("{easy},locked-candidates,naked-pair");
    let hard = &format!(
        "{medium},naked-triple,hidden-pair,hidden-triple,x-wing,swordfish,xy-wing,xyz-wing"
    );
    for (grade, too_few, enough) in [("medium", easy, medium), ("hard", medium, hard)] {
        for puzzle in generate(&format!("--count 8 --rating {grade}")).lines() {
            assert!(
                is_solved_by(enough, puzzle) && !is_solved_by(too_few, puzzle),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn a_word_that_is_no_grade_gets_the_list_of_them() {
    for range in ["simple", "hard..easy", "easy..tough"] {
        let run = run(&format!("generate --rating {range}"), "");
        assert!(
            run.code == 2 && run.err.contains("the grades are beginner, easy,"),
            "{range}"
        );
    }
    assert_eq!(run("generate --er easy", "").code, 2);
}

#[test]
fn scanning_tells_puzzles_of_singles_apart_and_ignores_symmetry() {
    let numbers = |puzzles: &str| {
        Vec::from_iter(
            column("scanning", puzzles)
                .iter()
                .map(|it| it.as_u64().unwrap()),
        )
    };
    let puzzles = generate("--count 40 --rating ..easy");
    let figures = numbers(&puzzles);
    assert_eq!(numbers(&rearranged(&puzzles)), figures);
    assert!(HashSet::<&u64>::from_iter(&figures).len() > 30);

    let within = figures.iter().filter(|&&it| it <= 400).count();
    assert!(0 < within && within < figures.len());
    assert_eq!(
        output("scan --count --scanning ..400", &puzzles),
        format!("{within}\n")
    );

    let with_many_givens = numbers(&generate("--count 10 --rating beginner --clues 50"));
    assert!(with_many_givens.iter().max() < figures.iter().min());
    assert_eq!(column("scanning", KRAKEN), [Value::Null]);
}

#[test]
fn the_taught_technique_is_needed_and_is_the_hardest_for_solve_and_rate() {
    for (technique, name) in [
        ("pointing", "Locked Candidates (Pointing)"),
        ("hidden-pair", "Hidden Pair"),
        ("x-wing", "X-Wing"),
        ("swordfish", "Swordfish"),
        ("kite", "Two-String Kite"),
        ("w-wing", "W-Wing"),
    ] {
        let puzzles = generate(&format!("--count 2 --teach {technique}"));
        for puzzle in puzzles.lines() {
            let path = output("solve --brief", puzzle);
            assert!(path.contains(&format!("Hardest step: {name} =>")), "{path}");
            assert_eq!(run("rate --format json", puzzle).record()["name"], name);
        }
        assert_eq!(
            output(&format!("scan --needs {technique}"), &puzzles),
            puzzles
        );
        assert_eq!(
            output(&format!("scan --teach {technique}"), &puzzles),
            puzzles
        );
    }
}

#[test]
fn a_puzzle_that_needs_something_harder_too_does_not_teach() {
    // A hidden triple is tried before an X-Wing, but rates higher.
    let with_triple = generate("--needs x-wing --rating 4.0");
    assert_eq!(run("scan --teach x-wing", &with_triple).code, 1);
    for puzzle in generate("--count 3 --teach x-wing").lines() {
        let simpler = "naked-single,hidden-single,locked-candidates,naked-pair";
        assert!(is_solved_by(&format!("{simpler},x-wing"), puzzle));
    }
}

#[test]
fn singles_are_taught_too() {
    let puzzle = generate("--teach hidden-single");
    assert!(is_solved_by("hidden-single", &puzzle) && !is_solved_by("naked-single", &puzzle));
    let puzzle = generate("--teach naked-single");
    assert!(is_solved_by("hidden-single,naked-single", &puzzle));
    assert!(!is_solved_by("hidden-single", &puzzle));
}

#[test]
fn a_teaching_puzzle_keeps_to_the_givens_that_were_asked_for() {
    let passes = |options: &str, filter: &str| {
        let puzzles = generate(&format!("--count 6 --teach skyscraper {options}"));
        assert_eq!(output(&format!("scan {filter}"), &puzzles), puzzles);
    };
    passes("--minimal", "--minimal");
    passes("--clues 26", "--clues 26");
}

#[test]
fn one_seed_gives_each_request_other_solutions() {
    let requests = [
        "",
        "--rating beginner",
        "--rating easy",
        "--rating ..easy",
        "--rating medium",
        "--clues 30",
        "--clues 36",
        "--symmetry rotational",
        "--teach pointing",
        "--uses pointing",
        "--technique basics",
    ];
    let puzzles = requests
        .map(|it| generate(&format!("--count 5 {it}")))
        .concat();
    let solutions = HashSet::<Value>::from_iter(column("solution", &puzzles));
    assert_eq!(solutions.len(), 5 * requests.len());
}
