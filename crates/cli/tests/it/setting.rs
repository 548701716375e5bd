//! What a setter asks of `generate`, `rate` and `sheet`.

use std::fs;

use krakoku_grid::{Position, Solutions, Symmetry};

use crate::{FOUR_SOLUTIONS, KRAKEN, NUGGET, run, testdata};

const STAR: &str =
    "x...x...x.x..x..x...x.x.x.....xxx...xxxx.xxxx...xxx.....x.x.x...x..x..x.x...x...x";

/// The puzzles that these options make. Each must have one solution.
#[track_caller]
fn generate(options: &str) -> Vec<Position> {
    let run = run(&format!("generate --seed 1 {options}"), "");
    assert_eq!((run.code, &*run.err), (0, ""));
    let puzzles: Vec<Position> = run.out.lines().map(|it| it.parse().unwrap()).collect();
    for puzzle in &puzzles {
        assert!(matches!(puzzle.solutions(), Solutions::One(_)), "{puzzle}");
    }
    puzzles
}

fn counts_of_givens(options: &str) -> Vec<usize> {
    let mut counts = Vec::from_iter(generate(options).iter().map(|it| it.givens().len()));
    counts.sort_unstable();
    counts.dedup();
    counts
}

#[test]
fn the_givens_spread_over_the_range_and_stay_within_it() {
    let symmetric = "--count 30 --clues 36..38 --symmetry rotational";
    assert_eq!(counts_of_givens(symmetric), [36, 37, 38]);
    assert_eq!(counts_of_givens("--count 3 --clues 21"), [21]);
    assert_eq!(counts_of_givens("--count 3 --clues 34 --rating 6.."), [34]);
}

#[test]
fn a_pattern_is_filled_from_a_line_or_from_a_file_with_borders() {
    let puzzles = generate(&format!("--count 3 --rating 4.. --pattern {STAR}"));
    for puzzle in &puzzles {
        assert_eq!(puzzle.to_string().replace(char::is_numeric, "x"), STAR);
    }
    let grid = run(&format!("convert --to grid {}", puzzles[0]), "").out;
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(
        &file,
        format!("\u{feff}# A star\n{grid}").replace('\n', "\r\n"),
    )
    .unwrap();
    let options = format!("--count 3 --rating 4.. --pattern {}", file.path().display());
    assert_eq!(generate(&options), puzzles);
}

#[test]
fn a_request_that_plainly_cannot_be_met_is_refused_at_once() {
    let no_top_rows = format!("{}{}", ".".repeat(18), &STAR[18..]);
    let lopsided = STAR.replacen('x', ".", 1);
    let refusals = [
        (String::from("--clues ..16"), "the fewest is 17"),
        (String::from("--clues 82.."), "a grid has 81 cells"),
        (
            String::from("--clues 34..35 --symmetry quarter"),
            "symmetry",
        ),
        (String::from("--clues 38..36"), "LOW no more than HIGH"),
        (format!("--pattern {no_top_rows}"), "row 1 or row 2"),
        (
            format!("--pattern {lopsided} --symmetry mirror"),
            "symmetry",
        ),
        (format!("--pattern {STAR}x"), "over 81 cells"),
        (format!("--pattern {}", &STAR[1..]), "80 cells"),
        (format!("--pattern q{}", &STAR[1..]), "unexpected 'q'"),
        (String::from("--pattern missing.txt"), "missing.txt"),
    ];
    for (options, cause) in refusals {
        let run = run(&format!("generate {options}"), "");
        assert!(run.code == 2 && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn any_other_request_that_cannot_be_met_ends_at_the_time_limit() {
    let run = run("generate --clues 70 --rating 11.. --time-limit 0.05", "");
    assert!(run.code == 3 && run.err.contains("the time limit was hit"));
}

#[test]
fn tables_and_records_have_the_solution_the_rating_and_the_hardest_step() {
    let [puzzle] = generate("--rating 4..")[..] else {
        panic!("one puzzle is expected");
    };
    let path = run("solve --format json", &puzzle.to_string()).record();
    let rating = run("rate --format json", &puzzle.to_string()).record();
    let record = run("generate --seed 1 --rating 4.. --format json", "").record();
    assert_eq!(record["solution"], path["solution"]);
    assert_eq!(record["rating"], rating["rating"]);
    assert_eq!(record["name"], rating["name"]);

    let table = run("generate --seed 1 --rating 4.. --format csv", "").out;
    let text = |field: &str| record[field].as_str().unwrap();
    let row = [text("technique"), text("name"), text("solution")].join(",");
    let rating = record["rating"].as_f64().unwrap();
    let header = "puzzle,rating,technique,name,solution";
    assert_eq!(table, format!("{header}\n{puzzle},{rating:.1},{row}\n"));
}

#[test]
fn a_stated_solution_is_verified() {
    let mut record = run("solve --format json", KRAKEN).record();
    assert_eq!(run("verify", &record.to_string()).code, 0);
    record["solution"] = run("solve --format json", NUGGET).record()["solution"].clone();
    let forged = run("verify", &record.to_string());
    assert!(forged.code == 1 && forged.err.contains("do not lead to its solution"));
    let stuck = run("solve --technique basics --format json", KRAKEN).record();
    assert!(stuck.get("solution").is_none());
}

#[test]
fn effort_ignores_symmetry_and_filters_take_it() {
    let efforts = |puzzles: &str| -> Vec<u64> {
        let records = run("rate --format json --columns effort", puzzles).records();
        records
            .iter()
            .map(|it| it["effort"].as_u64().unwrap())
            .collect()
    };
    let puzzles = testdata("puzzles.txt");
    let expected = efforts(&puzzles);
    let lines = puzzles.lines().filter_map(|it| it.parse::<Position>().ok());
    let symmetry = Symmetry::nth(123_456_789_012);
    let turned: String = lines
        .map(|it| format!("{}\n", symmetry.position(&it)))
        .collect();
    assert_eq!(efforts(&turned), expected);

    let within = expected.iter().filter(|it| (20..=40).contains(*it)).count();
    assert!(0 < within && within < expected.len());
    let scanned = run("scan --count --effort 20..40", &puzzles).out;
    assert_eq!(scanned, format!("{within}\n"));
    assert_eq!(efforts(&generate("--effort 50")[0].to_string()), [50]);
}

#[test]
fn one_pass_classifies_a_collection() {
    let loki = "57....9..........8.1.........168..42...1.28.9..2.9416.....26....6.9.82.4...41.6..";
    let easter_monster =
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
    let puzzles = [NUGGET, loki, easter_monster, KRAKEN, FOUR_SOLUTIONS].join("\n");
    let columns = "--columns patterns,depth,minlex";
    let records = run(&format!("rate --format json {columns}"), &puzzles).records();
    let has = |index: usize, id: &str| {
        records[index]["patterns"]
            .as_array()
            .unwrap()
            .contains(&id.into())
    };
    assert!(has(0, "exocet:junior") && has(1, "tridagon") && has(2, "sk-loop") && has(2, "msls"));
    assert!(!has(0, "tridagon") && !has(3, "exocet:junior"));
    let depths = Vec::from_iter(records.iter().map(|it| it["depth"].as_u64()));
    assert_eq!(depths, [Some(2), Some(3), Some(2), Some(1), None]);
    let minlex = run("convert --to minlex", NUGGET).out;
    assert_eq!(records[0]["minlex"], minlex.trim());

    let released = run("rate --format csv", &puzzles).out;
    let longer = run(&format!("rate --format csv {columns}"), &puzzles).out;
    for (short, long) in released.lines().zip(longer.lines()) {
        assert_eq!(long.strip_prefix(short).unwrap().matches(',').count(), 3);
    }
}

#[test]
fn a_sheet_has_its_pages_and_leaves_out_an_improper_puzzle() {
    let puzzles = format!("{KRAKEN} # <script>\n").repeat(5) + FOUR_SOLUTIONS;
    for (per_page, pages) in [(1, 5), (2, 3), (4, 2), (6, 1)] {
        let run = run(
            &format!("sheet --per-page {per_page} --title <i>"),
            &puzzles,
        );
        assert_eq!(
            run.out.matches(&format!("page of-{per_page}\"")).count(),
            pages
        );
        assert_eq!(run.out.matches("Rating 9.0").count(), 5);
        assert_eq!(run.out.matches("<figure>").count(), 10);
        assert!(!run.out.contains("<script>") && !run.out.contains("<i>"));
        assert!(run.code == 1 && run.err.contains(":6: left out, since it has several"));
    }
    let bare = run("sheet --no-rating --no-solutions --no-labels", &puzzles).out;
    assert!(!bare.contains("script"));
    assert!(!bare.contains("Rating") && !bare.contains("class=\"solved\""));
    assert_eq!(run("sheet --per-page 3", KRAKEN).code, 2);
}
