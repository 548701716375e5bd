//! Links and states that have a puzzle packed into them.

use std::io::Write;

use data_encoding::BASE32HEX_NOPAD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::{Value, json};

use crate::{PUZZLE, entries, outcomes};

const PACKED: &str = "AbWT5HBLgICD9aOLd9FEIiMFF9QWWS";
const UNPACKED: &str =
    "..7...2...9..57.1.1..2....8.2.3.96...4..1..9...95.4.8.4....2..5.5.96..2...2...8..";

fn lz_string(text: impl ToString) -> String {
    lz_str::compress_to_base64(&text.to_string())
}

fn with(mut object: Value, changes: &Value) -> Value {
    for (key, value) in changes.as_object().unwrap() {
        object[key] = value.clone();
    }
    object
}

fn rows(given: impl Fn(u32) -> Value) -> Value {
    let cell = |cell: char| cell.to_digit(10).map_or(json!({}), &given);
    let cells: Vec<Value> = PUZZLE.chars().map(cell).collect();
    cells.chunks(9).map(Value::from).collect()
}

fn f_puzzle(changes: Value, first_cell: Value) -> String {
    let mut grid = rows(|digit| json!({"value": digit, "given": true}));
    grid[0][0] = first_cell;
    lz_string(with(json!({"size": 9, "grid": grid}), &changes))
}

fn f_puzzles_link(changes: Value, first_cell: Value) -> String {
    format!(
        "https://f-puzzles.com/?load={}",
        f_puzzle(changes, first_cell)
    )
}

fn boxes() -> Value {
    let place = |block: usize, cell: usize| [block / 3 * 3 + cell / 3, block % 3 * 3 + cell % 3];
    let block = |block| Value::from_iter((0..9).map(|cell| place(block, cell)));
    (0..9).map(block).collect()
}

fn sudokupad_link(changes: Value) -> String {
    let puzzle = json!({"cells": rows(|digit| json!({"value": digit})), "regions": boxes()});
    format!(
        "https://sudokupad.app/scl{}",
        lz_string(with(puzzle, &changes))
    )
}

fn coach_state(changes: Value) -> String {
    let state = with(json!({"gridSize": 9, "givenDigits": PUZZLE}), &changes);
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(state.to_string().as_bytes()).unwrap();
    let packed = BASE32HEX_NOPAD.encode(&encoder.finish().unwrap());
    format!("SCv7_32_{}", packed.to_lowercase())
}

#[track_caller]
fn assert_reads(line: &str, puzzle: &str, label: &str) {
    let read = entries(line).into_iter();
    let read = Vec::from_iter(read.map(|entry| (entry.position.to_string(), entry.label)));
    assert_eq!(read, [(puzzle.to_owned(), label.to_owned())], "{line}");
}

#[test]
fn packed_cells_are_read_wherever_their_link_stands() {
    for (line, label) in [
        ("https://sudokuexchange.com/play/?s=@&d=4", ""),
        ("Try sudokuexchange.com/play/?d=4&amp;s=@.", "Try"),
        (
            "[url=https://sudokupad.app/scf@]https://sudokupad.app/scf@[/url]",
            "",
        ),
        ("https://sudokupad.app/scf@*tA%20**%20B*aMe", "A * B"),
        (
            "https://app.crackingthecryptic.com/sudoku/?puzzleid=scf@",
            "",
        ),
        ("https://sudokupad.app/scf@\t[b]mine[/b];", "[b]mine[/b];"),
    ] {
        assert_reads(&line.replace('@', PACKED), UNPACKED, label);
    }
    let shared = lz_string(json!({"p": PACKED, "n": "Monday", "s": ""}));
    let link = format!("https://sudokupad.svencodes.com/puzzle/{shared}");
    assert_reads(&link, UNPACKED, "Monday");
}

#[test]
fn a_standard_puzzle_is_read_with_its_title() {
    let facts =
        json!({"title": "Nugget", "ruleset": "Normal sudoku rules apply.", "antiking": false});
    let packed = f_puzzle(facts, json!({}));
    let cells = rows(|digit| json!({"v": digit})).to_string();
    let cells = cells.replace("{}", "").replace('"', "");
    let shortened = format!(
        "{{id:'a',cs:50,ce:{cells},ca:[{{v:'title: Nugget'}}],re:{}}}",
        boxes()
    );
    for line in [
        format!("https://www.f-puzzles.com/?load={packed}"),
        format!(
            "https://sudokupad.app/fpuzzles{}",
            packed.replace('/', "%2F")
        ),
        format!(
            "https://sudokupad.app/fpuz{}?setting-a=1",
            packed.trim_end_matches('=')
        ),
        format!("fpuzzles{packed}"),
        format!("https://sudokupad.app/ctc{}", lz_string(shortened)),
        sudokupad_link(json!({"metadata": {"title": "Nugget"}, "lines": []})),
    ] {
        assert_reads(&line, PUZZLE, "Nugget");
    }
}

#[test]
fn centre_and_corner_marks_count_together() {
    let masks = |first: u32| format!("{first}{}", "-0".repeat(80));
    let marks = json!({"userCellCandidates": masks(1 << 7), "userBoxCandidates": masks(1 << 2)});
    let cell = json!({"centerPencilMarks": [7], "cornerPencilMarks": [2]});
    for line in [coach_state(marks), f_puzzles_link(json!({}), cell)] {
        assert_reads(&line, &format!(":0000:x:{PUZZLE}:511 611 811:::"), "");
    }
}

#[test]
fn a_link_that_cannot_be_read_is_reported_in_its_place() {
    let plain = f_puzzles_link(json!({}), json!({}));
    for (line, cause) in [
        (
            f_puzzles_link(json!({"killercage": [{}]}), json!({})),
            "cages (killer)",
        ),
        (
            f_puzzles_link(json!({"newrule": true}), json!({})),
            "\"newrule\" is a variant",
        ),
        (
            f_puzzles_link(json!({"ruleset": "Knights differ."}), json!({})),
            "rules of its own",
        ),
        (f_puzzles_link(json!({}), json!({"region": 3})), "jigsaw"),
        (
            f_puzzles_link(json!({"grid": [[{}]]}), json!({})),
            "size 1x1",
        ),
        (
            sudokupad_link(json!({"cages": [{"cells": [[0, 0]], "value": 3}]})),
            "cages",
        ),
        (
            sudokupad_link(json!({"metadata": {"antiknight": true}})),
            "antiknight",
        ),
        (sudokupad_link(json!({"lines": [{}]})), "lines"),
        (sudokupad_link(json!({"regions": []})), "without boxes"),
        (coach_state(json!({"regions": []})), "without boxes"),
        (
            coach_state(json!({"givenConstraints": [{"type": "thermo"}]})),
            "thermo",
        ),
        (coach_state(json!({"fog": [1]})), "fog"),
        (format!("https://sudokupad.app/scf{PACKED}*x"), "a diagonal"),
        (format!("https://sudokupad.app/scf{PACKED}w"), "Windoku"),
        (
            format!("sudokuexchange.com/play/?s={}", &PACKED[1..]),
            "79 cells",
        ),
        (plain[..plain.len() - 20].to_owned(), "cut short"),
        (plain + &"A".repeat(9000), "over the limit"),
        (
            "See https://f-puzzles.com/?id=yhkyz63b".to_owned(),
            "fetched",
        ),
        ("https://tinyurl.com/abc".to_owned(), "fetched"),
        (
            "https://example.org/sudoku/17".to_owned(),
            "no puzzle in a known form",
        ),
    ] {
        let read = outcomes(format!("{PUZZLE}\n{line}\n{PUZZLE}\n"));
        let is_reported = |error: &String| error.starts_with("2: ") && error.contains(cause);
        assert!(
            read.len() == 3 && is_reported(&read[1]),
            "{cause}: {read:?}"
        );
    }
}
