//! Puzzles on nine rows.

use krakoku_formats::{Target, write};
use krakoku_grid::Position;
use krakoku_testdata::{parse, puzzles};

use crate::{PUZZLE, entries, outcomes};

/// Each row as `draw` writes it, given its number and cells.
fn rows(puzzle: &str, draw: impl Fn(usize, &str) -> String) -> String {
    (0..9)
        .map(|row| draw(row + 1, &puzzle[9 * row..][..9]) + "\n")
        .collect()
}

fn joined(row: &str, separator: &str) -> String {
    row.chars()
        .map(String::from)
        .collect::<Vec<_>>()
        .join(separator)
}

fn barred(row: &str) -> String {
    format!("|{}|{}|{}|", &row[..3], &row[3..6], &row[6..])
}

#[test]
fn rows_may_be_drawn_in_many_ways() {
    for grid in [
        rows(PUZZLE, |_, row| row.replace('.', "_")),
        rows(PUZZLE, |number, row| format!("# row {number}\n{row}")),
        rows(PUZZLE, |_, row| joined(row, " ").replace('.', "-")),
        rows(PUZZLE, |_, row| joined(row, " ").replace('.', "x")),
        rows(PUZZLE, |_, row| {
            format!("  [{}],", joined(row, ", ").replace('.', "0"))
        }),
        rows(PUZZLE, |_, row| {
            format!("| {} |", joined(row, " | ").replace('.', " "))
        }),
        rows(PUZZLE, |_, row| joined(&barred(row), " ").replace('.', " ")),
        rows(PUZZLE, |_, row| {
            barred(row)
                .trim_matches('|')
                .replace('.', " ")
                .trim_end()
                .to_owned()
        }),
        rows(PUZZLE, |number, row| {
            format!("{number} {} <- row {number}", barred(row))
        }),
        rows(PUZZLE, |number, row| {
            format!("r{number} {}", joined(row, " "))
        }),
        rows(PUZZLE, |number, row| {
            format!("{row}{}", if number % 3 == 0 { "\n---------" } else { "" })
        }),
        format!(
            "1 2 3 4 5 6 7 8 9\n{}",
            rows(PUZZLE, |_, row| joined(row, " "))
        ),
        rows(PUZZLE, |_, row| {
            joined(&row.replace('.', "0"), "E+00,") + "E+00"
        }),
        format!(
            "0.0,1.0,2.0,3.0,4.0,5.0,6.0,7.0,8.0\n{}",
            rows(PUZZLE, |_, row| joined(row, ",").replace('.', "0"))
        ),
        format!("1 2 3 4 5 6 7 8 9\n{}", write(&parse(PUZZLE), Target::Grid)),
    ] {
        assert_eq!(outcomes(&grid), [PUZZLE], "\n{grid}");
    }
}

#[test]
fn an_empty_row_counts_where_it_is_needed() {
    for empty in 0..9 {
        let puzzle = format!(
            "{}.........{}",
            &PUZZLE[..9 * empty],
            &PUZZLE[9 * empty + 9..]
        );
        let rule = |number| {
            if number == 3 || number == 6 {
                "\n---------"
            } else {
                ""
            }
        };
        for grid in [
            rows(&puzzle, |_, row| row.replace('.', "-")),
            rows(&puzzle, |number, row| row.replace('.', "-") + rule(number)),
            rows(&puzzle, |_, row| joined(row, ",").replace('.', "")),
            rows(&puzzle, |_, row| joined(row, "\t").replace('.', "")),
            rows(&puzzle, |_, row| barred(row).replace('.', " ")),
        ] {
            assert_eq!(
                outcomes(format!("{grid}\n{grid}")),
                [puzzle.as_str(); 2],
                "\n{grid}"
            );
        }
    }
}

#[test]
fn a_broken_grid_does_not_take_rows_from_the_next() {
    let grid = rows(PUZZLE, |_, row| row.to_owned());
    assert_eq!(
        outcomes(format!("{}\n{grid}", &grid[10..])),
        ["1: 8 rows in the grid, 9 expected", PUZZLE]
    );
    assert_eq!(
        outcomes(format!("{}\n{grid}", &grid[1..])),
        ["1: 8 cells in the row, 9 expected", PUZZLE]
    );
    assert_eq!(
        outcomes(grid.replacen('.', "O", 1)),
        ["1: unexpected \"O\" in the row"]
    );
    let narrow = rows(PUZZLE, |_, row| joined(&row[..8], ",").replace('.', ""));
    assert_eq!(outcomes(narrow), ["1: 8 cells in the row, 9 expected"]);
}

#[test]
fn unrelated_framed_grids_are_separate_puzzles() {
    let framed = |puzzle: &str| {
        format!(
            "*-----------*\n{}*-----------*\n\n",
            rows(puzzle, |_, row| barred(row))
        )
    };
    let other = puzzles()[0].to_string();
    assert_eq!(outcomes(framed(PUZZLE) + &framed(&other)), [PUZZLE, &other]);
    let later = format!("7{}", &PUZZLE[1..]);
    assert_eq!(
        outcomes(framed(PUZZLE) + &framed(&later)),
        [format!(":0000:x:+{later}::::")]
    );
    assert_eq!(
        outcomes(framed(PUZZLE) + "I003\n"),
        ["13: I003 is no move that this puzzle allows"]
    );
}

#[test]
fn the_marks_and_the_words_of_a_step_are_dropped() {
    let position: Position = parse(PUZZLE);
    let marks = ["*", "#", "@", "A", "-", "+", "b-", ""].iter().cycle();
    let grid = write(&position, Target::Pencilmarks);
    let words = grid
        .split(' ')
        .zip(marks)
        .map(|(word, mark)| match word.parse::<u32>() {
            Ok(..10) => format!("<{word}>"),
            Ok(_) => format!("{mark}{}-{}", &word[..1], &word[1..]),
            Err(_) => word.to_owned(),
        });
    let prose = "Kraken Finned X-Wing (Type 1): 2 r34\\c38 f:r4c1 => r5c8<>2\n    (2)r5c8 - (2=3)r5c9 - (3)r5c1\n\
        1r1c1 2r1c2 3r1c3 4r1c4 5r1c5 6r1c6 7r1c7 8r1c8 9r1c9\n";
    assert_eq!(
        outcomes(format!(
            "{prose}{}\n{prose}",
            words.collect::<Vec<_>>().join(" ")
        )),
        [PUZZLE]
    );
    let unmarked = entries(grid)[0].position;
    assert!(unmarked.givens().is_empty() && unmarked.filled() == position.filled());
}
