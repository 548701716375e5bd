//! Whatever is written reads back as the same puzzles, once each.

use krakoku_formats::{Entry, Target, read_str};
use krakoku_grid::{Position, Symmetry};
use serde_json::json;

use crate::{KRAKEN, NUGGET, run};

/// A puzzle with no filled cell: each cell has its right digit, and some of the wrong ones.
fn sukaku(seed: u64) -> Position {
    let mut random = fastrand::Rng::with_seed(seed);
    let puzzle: Position = KRAKEN.parse().unwrap();
    let mut sukaku = Position::empty();
    for candidate in !puzzle.marks() {
        if puzzle.filled().contains(candidate.cell()) || random.bool() {
            sukaku.eliminate(candidate);
        }
    }
    sukaku
}

fn entries(text: &str) -> Vec<Entry> {
    read_str(text).collect::<Result<_, _>>().expect(text)
}

fn record(position: &str, label: &str) -> String {
    json!({"schema": 1, "position": position, "label": label}).to_string() + "\n"
}

fn labels(text: &str) -> Vec<String> {
    entries(text).into_iter().map(|it| it.label).collect()
}

#[test]
fn every_pair_of_forms_keeps_the_puzzles_or_refuses_them() {
    let solved_in_part = run("solve --technique basics --format json", KRAKEN).out;
    let mut input = record(NUGGET, "one") + &solved_in_part;
    input.extend((0..3).map(|seed| record(&sukaku(seed).to_string(), "a Sukaku")));
    // `minlex` rearranges a puzzle, so the canonical forms of the solutions are compared.
    let solutions = |text: &str| -> Vec<Position> {
        let solution = |entry: &Entry| match entry.position.solutions() {
            krakoku_grid::Solutions::One(solution) => {
                let mut grid = Position::empty();
                solution.candidates().iter().for_each(|it| grid.place(it));
                grid.minlex()
            }
            _ => panic!("{} is another puzzle", entry.position),
        };
        entries(text).iter().map(solution).collect()
    };
    let expected = solutions(&input);
    for first in Target::ALL {
        let middle = run(&format!("convert --to {}", first.id()), &input);
        for second in Target::ALL {
            let end = run(&format!("convert --to {}", second.id()), &middle.out);
            let kept = solutions(&end.out);
            let has_candidates = |target| !matches!(target, &Target::Line | &Target::Grid);
            if has_candidates(first) && has_candidates(second) {
                assert_eq!((middle.code, end.code, &kept), (0, 0, &expected));
            } else {
                assert_eq!((middle.code.max(end.code), &kept[..]), (2, &expected[..2]));
            }
        }
    }
}

#[test]
fn a_sukaku_keeps_its_candidates_unless_a_form_without_them_is_named() {
    let line = sukaku(1).sukaku_line();
    assert_eq!(run("convert", &line).out, format!("{line}\n"));
    let refused = run("convert --to line", &line);
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    assert!(refused.err.contains("`sukaku`"), "{}", refused.err);
}

#[test]
fn minlex_merges_equivalent_sukakus_and_no_others() {
    let minlex = |position: Position| run("convert --to minlex", &position.sukaku_line()).out;
    let symmetry = Symmetry::nth(Symmetry::COUNT / 7);
    assert_eq!(minlex(sukaku(1)), minlex(symmetry.position(&sukaku(1))));
    assert_ne!(minlex(sukaku(1)), minlex(sukaku(2)));
}

#[test]
fn labels_read_back_from_every_form() {
    let all = [
        "Golden Nugget",
        "",
        "#12",
        "123456789",
        ": a, \"b\"; c;",
        "(数独)",
        "a<b and c>d",
        "[img]x[/img]",
        "=1+1",
    ];
    let input = all.map(|label| record(KRAKEN, label)).concat();
    for target in Target::ALL {
        let convert = format!("convert --to {}", target.id());
        let labelled = run(&format!("{convert} --labels"), &input).out;
        let bare = run(&format!("{convert} --no-labels"), &input).out;
        assert_eq!(labels(&labelled), all, "{convert}");
        assert_eq!(labels(&bare), [""; 9], "{convert}");
        let usual = if target.has_room_for_label() {
            labelled
        } else {
            bare
        };
        assert_eq!(run(&convert, &input).out, usual);
    }
    assert_eq!(labels(&run("rate --format csv", &input).out), all);
}

#[test]
fn a_converted_label_stays_text_on_one_line() {
    let input = record(KRAKEN, "a\tb\n\u{1b}[2J");
    let shown = r"a b\u{a}\u{1b}[2J";
    assert_eq!(run("convert", &input).out, format!("{KRAKEN}\t{shown}\n"));
    let grid = run("convert --to grid", &input).out;
    assert!(grid.starts_with(&format!("# {shown}\n+---")));
}

#[test]
fn tables_read_back_as_one_puzzle_a_row() {
    let input = format!(
        "{KRAKEN} # one\n:0000:x:{KRAKEN}:511 611:::\n{}\n",
        sukaku(1)
    );
    let positions = |text: &str| Vec::from_iter(entries(text).iter().map(|it| it.position));
    for format in ["text", "csv", "csv --no-header", "json"] {
        let rate = format!("rate --columns minlex,solution --format {format}");
        assert_eq!(
            positions(&run(&rate, &input).out),
            positions(&input),
            "{rate}"
        );
    }
    let series = "generate --count 4 --seed 1";
    let table = run(&format!("{series} --format csv --columns minlex"), "").out;
    assert_eq!(run("convert", &table).out, run(series, "").out);
}

#[test]
fn scan_keeps_the_header_of_a_table() {
    let rows = [format!("{NUGGET},hard\n"), format!("{KRAKEN},ours\n")];
    let table = format!("puzzle,name\n{}", rows.concat());
    let scan = |options: &str| run(&format!("scan --needs kraken-fish {options}"), &table).out;
    assert_eq!(scan(""), format!("puzzle,name\n{}", rows[1]));
    assert_eq!(scan("--skip 1"), rows[1]);
    assert_eq!(scan("--count"), "1\n");
}
