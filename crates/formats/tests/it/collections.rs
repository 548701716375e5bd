//! Random collections, written in many ways and with some puzzles damaged. Each puzzle must be read exactly
//! or be reported within its own lines, and no other may appear.

use std::ops::RangeInclusive;

use fastrand::Rng;
use krakoku_formats::read_str;
use krakoku_testdata::puzzles;

/// A puzzle's rows, as the text of each cell.
type Rows = Vec<Vec<String>>;

/// A way to write a puzzle, and the blanks that go with it.
struct Style {
    blanks: &'static [&'static str],
    write: fn(&Rows) -> String,
}

const ANY: &[&str] = &[".", "0", "_", "x", "?"];
const NUMBER: &[&str] = &["0"];
const FIELD: &[&str] = &["", "0", "."];

const PROSE: [&str; 9] = [
    "Here is the next one:",
    "Week 12, 2026: 3 hard ones",
    "Thanks! I was stuck for 45 minutes.",
    "Kraken X-Wing: 2 r34\\c38 f:r4c1 => r5c8<>2",
    "(2)r5c8 - (2=3)r5c9 - (3)r5c1 = (3-2)r4c1",
    "# from the Sunday paper",
    "1.12.2024",
    "2026-12-25 10:30",
    "There are 6670903752021072936960 grids.",
];

const STYLES: &[Style] = &[
    Style {
        blanks: ANY,
        write: line,
    },
    Style {
        blanks: ANY,
        write: |rows| format!("17,{},9.1", line(rows)),
    },
    Style {
        blanks: ANY,
        write: |rows| format!("- `{}` (hard)", line(rows)),
    },
    Style {
        blanks: ANY,
        write: |rows| format!("**{}**", line(rows)),
    },
    Style {
        blanks: ANY,
        write: |rows| line(rows).replace('_', "\\_"),
    },
    Style {
        blanks: NUMBER,
        write: |rows| format!("The puzzle is {}.", line(rows)),
    },
    Style {
        blanks: ANY,
        write: |rows| format!("[code]{}[/code]", line(rows)),
    },
    Style {
        blanks: ANY,
        write: |rows| format!("[\"{}\"]", line(rows)),
    },
    Style {
        blanks: ANY,
        write: |rows| format!("Try this: {}", rows.concat().join(" ")),
    },
    Style {
        blanks: ANY,
        write: |rows| each(rows, |_, row| row.concat()).replace('\n', " "),
    },
    Style {
        blanks: &["0", "None", "-1"],
        write: |rows| format!("grid = [{}]", python(rows).replace('\n', ", ")),
    },
    Style {
        blanks: &["0", "None", "-1", "'.'"],
        write: |rows| format!("[{}]", python(rows).replace('\n', ",\n ")),
    },
    Style {
        blanks: NUMBER,
        write: |rows| {
            format!(
                "array([{}], dtype=int8)",
                python(rows).replace('\n', ",\n   ")
            )
        },
    },
    Style {
        blanks: NUMBER,
        write: |rows| format!("[{}]", each(rows, |_, row| format!("[{}]", row.join(" ")))),
    },
    Style {
        blanks: NUMBER,
        write: |rows| {
            format!(
                "[{}]",
                each(rows, |_, row| format!("[{}.]", row.join(". ")))
            )
        },
    },
    Style {
        blanks: &["0", "NaN"],
        write: |rows| pandas(rows, "  "),
    },
    Style {
        blanks: FIELD,
        write: |rows| pandas(rows, ","),
    },
    Style {
        blanks: FIELD,
        write: |rows| each(rows, |_, row| row.join(";")),
    },
    Style {
        blanks: FIELD,
        write: |rows| each(rows, |_, row| row.join("\t")),
    },
    Style {
        blanks: ANY,
        write: |rows| each(rows, |_, row| row.concat()),
    },
    Style {
        blanks: ANY,
        write: |rows| each(rows, |_, row| format!("  \"{}\",", row.concat())),
    },
    Style {
        blanks: ANY,
        write: |rows| each(rows, |_, row| row.concat()) + "  ED=9.0/1.2/1.2 - Bob",
    },
    Style {
        blanks: ANY,
        write: |rows| each(rows, |_, row| row.join(" ")) + "   (23 clues)",
    },
    Style {
        blanks: ANY,
        write: |rows| {
            each(rows, |_, row| {
                format!("> {}", row.join(" ").replace('_', "\\_"))
            })
        },
    },
    Style {
        blanks: ANY,
        write: |rows| {
            each(rows, |index, row| {
                format!("Row {}: {}", index + 1, row.join(" "))
            })
        },
    },
    Style {
        blanks: ANY,
        write: |rows| {
            each(rows, |index, row| {
                format!("r{} {}", index + 1, row.concat())
            })
        },
    },
    Style {
        blanks: ANY,
        write: |rows| {
            each(rows, |index, row| {
                format!("{}. {}", index + 1, row.concat())
            })
        },
    },
    Style {
        blanks: ANY,
        write: |rows| {
            each(rows, |index, row| {
                format!("{} {}", index + 1, row.join(" "))
            })
        },
    },
    Style {
        blanks: ANY,
        write: |rows| format!("```\n{}\n```", framed(rows)),
    },
    Style {
        blanks: ANY,
        write: |rows| format!("    1 2 3   4 5 6   7 8 9\n{}", framed(rows)),
    },
    Style {
        blanks: &[" ", "."],
        write: markdown_table,
    },
];

fn line(rows: &Rows) -> String {
    rows.concat().concat()
}

fn each(rows: &Rows, write: impl Fn(usize, &[String]) -> String) -> String {
    rows.iter()
        .enumerate()
        .map(|(index, row)| write(index, row))
        .collect::<Vec<_>>()
        .join("\n")
}

fn python(rows: &Rows) -> String {
    each(rows, |_, row| format!("[{}]", row.join(", ")))
}

fn pandas(rows: &Rows, separator: &str) -> String {
    let heading: String = (0..9)
        .map(|column| format!("{separator}{column}"))
        .collect();
    format!(
        "{heading}\n{}",
        each(rows, |index, row| format!(
            "{index}{separator}{}",
            row.join(separator)
        ))
    )
}

fn framed(rows: &Rows) -> String {
    const RULE: &str = "  +-------+-------+-------+";
    let row = |index: usize, row: &[String]| {
        let boxes: Vec<String> = row.chunks(3).map(|cells| cells.join(" ")).collect();
        let rule = if index.is_multiple_of(3) {
            format!("{RULE}\n")
        } else {
            String::new()
        };
        format!(
            "{rule}{} | {} |",
            char::from(b'A' + index as u8),
            boxes.join(" | ")
        )
    };
    format!("{}\n{RULE}", each(rows, row))
}

fn markdown_table(rows: &Rows) -> String {
    let heading: String = (1..=9).map(|column| format!(" c{column} |")).collect();
    let rows = each(rows, |index, row| {
        format!("| **r{}** | {} |", index + 1, row.join(" | "))
    });
    format!("| |{heading}\n|{}\n{rows}", "---|".repeat(10))
}

/// Damages the puzzle in a way that leaves no doubt.
fn damage(rows: &mut Rows, blank: &str, rng: &mut Rng) {
    let row = rng.usize(..9);
    match rng.u8(..5) {
        0 => drop(rows[row].remove(rng.usize(..9))),
        1 => rows[row].insert(rng.usize(1..8), "5".to_owned()),
        2 => drop(rows.remove(row)),
        3 => rows[row][rng.usize(1..8)] = "O".to_owned(),
        _ => {
            let unknown = *rng.choice(&["o", "□□", "@"]).unwrap();
            rows.iter_mut()
                .flatten()
                .filter(|cell| *cell == blank)
                .for_each(|cell| *cell = unknown.to_owned());
        }
    }
}

struct Written {
    lines: RangeInclusive<u64>,
    /// `None` if it is damaged.
    puzzle: Option<String>,
}

fn collection(all: &[String], rng: &mut Rng) -> (String, Vec<Written>) {
    let mut text = String::new();
    let mut written = Vec::new();
    for _ in 0..rng.usize(1..6) {
        if rng.bool() {
            text += &format!("{}\n", rng.choice(PROSE).unwrap());
        }
        let puzzle = rng.choice(all).unwrap();
        let style = rng.choice(STYLES).unwrap();
        let blank = *rng.choice(style.blanks).unwrap();
        let cells: Vec<String> = puzzle
            .chars()
            .map(|cell| cell.to_string().replace('.', blank))
            .collect();
        let mut rows: Rows = cells.chunks(9).map(<[String]>::to_vec).collect();
        let is_damaged = rng.u8(..4) == 0;
        if is_damaged {
            damage(&mut rows, blank, rng);
        }
        let first = text.lines().count() as u64 + 1;
        text += &(style.write)(&rows);
        let lines = first..=text.lines().count() as u64;
        text += &"\n".repeat(rng.usize(2..4));
        written.push(Written {
            lines,
            puzzle: (!is_damaged).then(|| puzzle.clone()),
        });
    }
    (text, written)
}

#[test]
fn each_puzzle_is_read_exactly_or_reported_and_no_other_appears() {
    let all: Vec<String> = puzzles().iter().map(ToString::to_string).collect();
    let cases = std::env::var("PROPTEST_CASES")
        .ok()
        .and_then(|cases| cases.parse().ok())
        .unwrap_or(3000);
    for seed in 0..cases {
        let (text, written) = collection(&all, &mut Rng::with_seed(seed));
        let mut read = Vec::new();
        let mut errors = Vec::new();
        for item in read_str(&text) {
            match item {
                Ok(entry) => read.push(entry.position.to_string()),
                Err(error) => errors.push(error),
            }
        }
        let context = format!("seed {seed}: {errors:?} in\n{text}");
        let whole: Vec<String> = written
            .iter()
            .filter_map(|one| one.puzzle.clone())
            .collect();
        assert_eq!(read, whole, "{context}");
        let damaged = written.iter().filter(|one| one.puzzle.is_none());
        for one in damaged.clone() {
            assert!(
                errors.iter().any(|error| one.lines.contains(&error.line)),
                "{context}"
            );
        }
        for error in &errors {
            assert!(
                damaged.clone().any(|one| one.lines.contains(&error.line)),
                "{context}"
            );
        }
    }
}
