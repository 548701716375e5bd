//! What holds for every grid in the terminal.

use krakoku_grid::{Cell, Element, Position};
use krakoku_render::{Marks, grid};
use krakoku_solver::Solver;
use krakoku_testdata::{golden_nugget, kraken};

use crate::cases::cases;

#[test]
fn marks_keep_every_digit_and_colour_only_adds_to_them() {
    for puzzle in [kraken(), golden_nugget()] {
        for (position, step) in Solver::default().solve(&puzzle).walk() {
            let text = grid(&position, Some(step), Marks::Forum);
            assert_eq!(read(&text), written(&position), "{text}");
            let legend = text.lines().nth(13).unwrap();
            assert!(
                legend.starts_with("(Marks: ") && !legend.contains(char::is_numeric),
                "{text}"
            );
            assert_eq!(unstyled(&grid(&position, Some(step), Marks::Color)), text);
        }
    }
}

#[test]
fn every_family_is_read_back() {
    for case in cases() {
        assert_eq!(
            read(&grid(case.position(), case.step(), Marks::Forum)),
            written(case.position())
        );
    }
}

#[test]
fn a_grid_without_a_step_has_no_legend() {
    let text = grid(&kraken(), None, Marks::Forum);
    assert_eq!(
        (text.lines().count(), read(&text)),
        (13, written(&kraken()))
    );
    assert!(text.ends_with("'\n"));
}

/// The cells of the one position that the reader finds in the text.
fn read(text: &str) -> Vec<String> {
    let entries: Vec<_> = krakoku_formats::read_str(text).collect();
    let [Ok(entry)] = &entries[..] else {
        panic!("{text}{entries:?}")
    };
    written(&entry.position)
}

fn written(position: &Position) -> Vec<String> {
    Cell::all()
        .map(|cell| position.digits(cell).to_string())
        .collect()
}

fn unstyled(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    pieces
        .next()
        .into_iter()
        .chain(pieces.map(|piece| piece.split_once('m').unwrap().1))
        .collect()
}
