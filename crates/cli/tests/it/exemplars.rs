//! `generate`, and the exemplars that it made for `testdata/`.

use std::fs;

use krakoku_grid::{Cell, CellSet, Position, Solutions};
use krakoku_solver::{Solver, Technique};

use crate::{root, run};

fn generate(arguments: &str) -> Vec<Position> {
    run(&format!("generate {arguments}"), "")
        .out
        .lines()
        .map(|line| line.parse().unwrap())
        .collect()
}

#[test]
fn a_seed_gives_the_same_proper_puzzles_on_any_threads() {
    let puzzles = generate("--count 8 --seed 5 --threads 1");
    assert_eq!(puzzles.len(), 8);
    assert!(
        puzzles
            .iter()
            .all(|puzzle| matches!(puzzle.solutions(), Solutions::One(_)))
    );
    assert_eq!(generate("--count 8 --seed 5 --threads 3"), puzzles);
    assert_eq!(
        generate("--count 8 --seed 5 --shard 2/4"),
        [puzzles[1], puzzles[5]]
    );
    assert!(
        generate("--count 8 --seed 6")
            .iter()
            .all(|other| !puzzles.contains(other))
    );
}

#[test]
fn the_givens_keep_their_symmetry_through_a_search() {
    type Image = fn(usize, usize) -> Cell;
    let half_turn: Image = |r, c| Cell::at(8 - r, 8 - c);
    let quarter_turn: Image = |r, c| Cell::at(c, 8 - r);
    let mirror: Image = |r, c| Cell::at(r, 8 - c);
    let flip: Image = |r, c| Cell::at(8 - r, c);
    let diagonal: Image = |r, c| Cell::at(c, r);
    let anti_diagonal: Image = |r, c| Cell::at(8 - c, 8 - r);
    let all = [
        half_turn,
        quarter_turn,
        mirror,
        flip,
        diagonal,
        anti_diagonal,
    ];
    let symmetries: [(&str, &[Image]); 7] = [
        ("rotational", &[half_turn]),
        ("quarter", &[quarter_turn]),
        ("mirror", &[mirror]),
        ("flip", &[flip]),
        ("diagonal", &[diagonal]),
        ("anti-diagonal", &[anti_diagonal]),
        ("dihedral", &all),
    ];
    for (name, images) in symmetries {
        let givens = generate(&format!("--seed 1 --symmetry {name} --rating 6..8"))[0].givens();
        for image in images {
            let moved = givens
                .iter()
                .map(|cell| image(cell.row().place(), cell.column().place()));
            assert_eq!(moved.collect::<CellSet>(), givens, "{name}");
        }
    }
}

#[test]
fn an_exemplar_is_solved_with_its_technique_and_stuck_without() {
    let puzzles = run(
        "generate --count 3 --seed 2 --technique basics,kraken-fish --needs kraken-fish",
        "",
    )
    .out;
    let statuses = |techniques: &str| {
        let records = run(
            &format!("solve --format json --technique {techniques}"),
            &puzzles,
        )
        .records();
        records
            .iter()
            .map(|record| record["status"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(statuses("basics,kraken-fish"), ["solved"; 3]);
    assert_eq!(statuses("basics"), ["stuck"; 3]);
}

#[test]
fn puzzles_that_use_a_technique_show_it_in_their_default_paths() {
    let puzzles = run("generate --count 20 --seed 1 --uses skyscraper", "").out;
    let records = run("solve --format json", &puzzles).records();
    assert_eq!(records.len(), 20);
    for record in records {
        let steps = record["steps"].as_array().unwrap();
        assert!(steps.iter().any(|step| step["technique"] == "skyscraper"));
    }

    let others = run("generate --count 20 --seed 1 --rating ..2", "").out;
    let scanned = run("scan --uses skyscraper", &(others + &puzzles));
    assert_eq!(scanned.out, puzzles);
}

#[test]
fn before_writes_the_same_puzzles_with_the_technique_next() {
    let arguments = "--count 5 --seed 1 --uses w-wing";
    let positions = generate(&format!("{arguments} --before"));
    assert_eq!(positions.len(), 5);
    for (position, puzzle) in positions.iter().zip(generate(arguments)) {
        assert_eq!(position.keeping(position.givens()), puzzle);
        let state = Solver::default().start(position);
        let step = state.next_step(&state.budget(), &|_| true);
        let step = step.continue_value().flatten().expect("a step");
        assert_eq!(step.technique(), Technique::WWing);
    }
}

#[test]
fn a_search_in_vain_ends_and_says_so() {
    let run = run(
        "generate --count 1000 --seed 1 --rating 12..12 --time-limit 0.05",
        "",
    );
    assert!(
        run.code == 3 && run.out.is_empty() && run.err.contains("the time limit was hit"),
        "{}",
        run.err
    );
}

#[test]
fn the_exemplars_pass_the_filters_that_made_them() {
    let files: Vec<_> = fs::read_dir(root().join("testdata/exemplars"))
        .unwrap()
        .collect();
    assert_eq!(files.len(), 8);
    for file in files {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let (heading, puzzles) = text.split_once('\n').unwrap();
        let filters = &heading[heading.find("--technique").unwrap()..];
        assert_eq!(
            run(&format!("scan --count {filters}"), puzzles).out,
            "3\n",
            "{heading}"
        );
    }
}
