//! `krakoku book`.

use std::collections::HashSet;

use krakoku_grid::Position;

use crate::{column, output, run};

fn book(options: &str) -> String {
    output(&format!("book --seed 1 {options}"), "")
}

/// Each piece of the text that lies between `start` and the next `end`.
fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let pieces = text.split(start).skip(1);
    pieces.map(|it| it.split_once(end).unwrap().0).collect()
}

#[test]
fn the_usual_book_has_five_grades_each_from_easier_to_harder() {
    let puzzles = book("--format text");
    let grades = ["beginner", "easy", "medium", "hard", "expert"];
    assert_eq!(
        column("grade", &puzzles),
        grades.map(|it| [it; 20]).concat()
    );

    let records = run("rate --format json --columns effort,scanning", &puzzles).records();
    let ranks = records
        .iter()
        .map(|record| ["rating", "effort", "scanning"].map(|it| record[it].as_f64()));
    assert!(ranks.is_sorted());
}

#[test]
fn no_solution_is_repeated_even_where_two_sections_are_the_same() {
    let puzzles = book("easy easy=3 pointing --per-section 4 --format text");
    let solutions = column("solution", &puzzles);
    let lines = String::from_iter(
        solutions
            .iter()
            .map(|it| format!("{}\n", it.as_str().unwrap())),
    );
    let grids = output("convert --to minlex", &lines);
    assert_eq!(HashSet::<&str>::from_iter(grids.lines()).len(), 11);
}

#[test]
fn a_book_depends_on_its_seed_and_not_on_the_threads() {
    let sections = "beginner,hard,xy-wing --per-section 5";
    let html = book(&format!("{sections} --threads 1"));
    assert!(html == book(&format!("{sections} --threads 2")));

    let by_chance = output(&format!("book {sections}"), "");
    let seed = between(&by_chance, ", seed ", ".")[0];
    assert!(by_chance != html);
    assert!(by_chance == output(&format!("book {sections} --seed {seed}"), ""));
}

#[test]
fn the_contents_lead_to_the_first_page_of_each_part() {
    let many_sections = "easy=1,".repeat(13) + "medium";
    for (options, headings) in [
        ("easy=5 xy-wing=1 ur=2 --per-page 2", 5),
        ("beginner=30 --no-solutions", 2),
        ("hard=13 --no-hints", 2),
        (&many_sections, 16),
    ] {
        let html = book(options);
        let pages = between(&html, "<section", "</section>");
        let entries = between(&html, "<li>", "</li>");
        assert_eq!(entries.len(), headings);
        for entry in entries {
            let number: usize = between(entry, "#page-", "\"")[0].parse().unwrap();
            let heading = format!("<h1><span>{}<", between(entry, "<b>", "<")[0]);
            assert!(pages[number - 1].contains(&heading), "{entry}");
        }
        for (number, page) in (1..).zip(&pages).skip(1) {
            assert_eq!(between(page, "class=\"folio\">", "<"), [number.to_string()]);
        }
    }
}

#[test]
fn a_technique_heads_its_section_as_people_spell_it() {
    let html =
        book("xy-wing aic naked_pair basic-fish:2 --per-section 2 --no-hints --no-solutions");
    let headings = between(&html, "\"><b>", "</b>");
    assert_eq!(headings, ["XY-Wing", "AIC", "Naked Pair", "X-Wing"]);
}

#[test]
fn every_puzzle_has_true_hints_within_its_grade_and_its_solution() {
    let html = book("beginner medium skyscraper --per-section 12");
    let grids = between(&html, "aria-label=\"", "\"");
    let (puzzles, printed) = grids.split_at(36);
    let solutions = column("solution", &puzzles.join("\n"));
    let hints = between(&html, "<tbody>", "</tbody>");
    assert_eq!((hints.len(), printed.len()), (36, 36));
    for index in 0..36 {
        let solution: Position = solutions[index].as_str().unwrap().parse().unwrap();
        assert_eq!(
            printed[index].parse::<Position>().unwrap().values(),
            solution.values()
        );
        let rows = Vec::from_iter(
            hints[index]
                .lines()
                .skip(1)
                .map(|it| between(it, "<td>", "<")),
        );
        for row in &rows {
            let digit = row[3].replace(" in ", "").parse().unwrap();
            assert!(solution.marks().contains(digit), "{row:?}");
        }
        let mut steps = rows.iter().map(|row| row[2]);
        let is_fitting = match index / 12 {
            0 => steps.all(|it| ["Hidden Single", "Full House"].contains(&it)),
            1 => steps.all(|it| {
                it.starts_with("Locked Candidates") || ["Naked Pair", "Locked Pair"].contains(&it)
            }),
            _ => steps.any(|it| it == "Skyscraper"),
        };
        assert!(is_fitting && !rows.is_empty(), "{rows:?}");
    }
}

#[test]
fn the_title_stays_text() {
    let html = book("easy=1 --title </title><script>");
    assert!(!html.contains("<script") && html.contains("script&#62;"));
}

#[test]
fn a_book_that_cannot_be_made_prints_only_the_cause() {
    for (options, status, cause) in [
        ("easy simple", 2, "and no grade"),
        ("swordfsh", 2, "did you mean swordfish?"),
        ("easy=0", 2, "from 1 to 1000"),
        ("easy=many", 2, "from 1 to 1000"),
        ("--per-section 1001", 2, "1..=1000"),
        ("easy bug --uniqueness off", 2, "section bug: no puzzle"),
        ("easy hard --clues 78", 2, "section easy: every puzzle"),
        ("hard --technique naked-single", 2, "the highest is 2.3"),
        (
            "exocet --time-limit 0.05",
            3,
            "section exocet: found no puzzle 1",
        ),
    ] {
        let run = run(&format!("book {options}"), "");
        assert!(run.err.contains(cause), "{options}: {}", run.err);
        assert_eq!((run.code, &*run.out), (status, ""));
    }
}
