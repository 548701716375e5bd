//! A label reads back as it was written.

use krakoku_formats::{Target, with_label, write};
use krakoku_grid::Position;
use krakoku_testdata::{parse, puzzles};

use crate::{PUZZLE, SOLUTION, entries};

#[test]
fn a_label_is_kept_whatever_it_looks_like() {
    let other = puzzles()[0].to_string();
    let labels = [
        "a<b and c>d",
        "[img]x[/img]",
        "[b]bold[/b] &amp; \\* <br>",
        "ends with;",
        "# 12",
        ", and",
        "\"quoted\"",
        "r1c2<>5",
        "512 612",
        "1 2 3 4 5 6 7 8",
        "123456789",
        "---",
        "1.5E+79",
        "puzzle,solution",
        "https://sudokupad.app/abcd1234ef",
        &other,
        &other[1..],
    ];
    let position: Position = parse(&format!("{PUZZLE}:211"));
    for label in labels {
        for target in [
            Target::Hodoku,
            Target::Sukaku,
            Target::Sudokuwiki,
            Target::Pencilmarks,
        ] {
            let text = with_label(&write(&position, target), label);
            let read = entries(text.repeat(2));
            let read = Vec::from_iter(read.iter().map(|it| (it.position.marks(), &*it.label)));
            assert_eq!(read, [(position.marks(), label); 2], "{text}");
        }
    }
}

#[test]
fn words_in_angle_brackets_are_no_tag() {
    assert_eq!(
        entries(format!("a<b and c>d {PUZZLE}"))[0].label,
        "a<b and c>d"
    );
}

#[test]
fn a_second_puzzle_after_a_tab_is_no_label() {
    let other = PUZZLE.replacen(|c: char| c.is_ascii_digit(), ".", 1);
    assert_eq!(entries(format!("{PUZZLE}\t{other}")).len(), 2);
}

#[test]
fn the_text_of_a_grid_has_its_title() {
    let text = format!("Monday\n{}", write(&parse(PUZZLE), Target::Grid));
    assert_eq!(entries(&entries(text)[0].text)[0].label, "Monday");
}

#[test]
fn a_solution_after_a_tab_is_no_label() {
    assert_eq!(entries(format!("{PUZZLE}\t{SOLUTION}"))[0].label, "");
}

#[test]
fn the_text_of_a_position_without_lines_keeps_its_candidates_and_label() {
    let record = format!("{{\n\"position\": \"{PUZZLE}:211\",\n\"label\": \"#1 <b>;\"\n}}");
    let entry = &entries(record)[0];
    let again = &entries(&entry.text)[0];
    assert_eq!((again.position, &*again.label), (entry.position, "#1 <b>;"));
}
