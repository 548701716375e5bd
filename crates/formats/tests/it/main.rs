//! The readers and writers, through text.

mod collections;
mod documents;
mod encodings;
mod fuzz;
mod grids;
mod labels;
mod limits;
mod lines;
mod links;
mod round_trips;
mod samples;
mod tables;

use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use krakoku_formats::{Entry, Format, ReadOptions};

const PUZZLE: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
const SOLUTION: &str =
    "751846239892371465643259871238197546974562318165438927319684752527913684486725193";

/// Each position as it prints, and each error as `line: cause`.
fn outcomes_as(input: impl AsRef<[u8]>, format: Option<Format>) -> Vec<String> {
    let outcomes = ReadOptions::new().format(format).read(input.as_ref());
    outcomes
        .map(|one| {
            one.map_or_else(
                |error| format!("{}: {error}", error.line),
                |one| one.position.to_string(),
            )
        })
        .collect()
}

fn outcomes(input: impl AsRef<[u8]>) -> Vec<String> {
    outcomes_as(input, None)
}

#[track_caller]
fn entries(input: impl AsRef<[u8]>) -> Vec<Entry> {
    let input = input.as_ref();
    let entries: Result<_, _> = ReadOptions::new().read(input).collect();
    entries.unwrap_or_else(|error| {
        panic!(
            "{}: {error} in\n{}",
            error.line,
            String::from_utf8_lossy(input)
        )
    })
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
