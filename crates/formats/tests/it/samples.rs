//! The sample files, as they are and as people save them.

use std::fs;
use std::path::Path;

use krakoku_formats::{ReadOptions, Target, write};

use crate::{entries, gzip, outcomes};

pub(crate) struct Sample {
    name: String,
    pub(crate) bytes: Vec<u8>,
    /// As Sukaku lines.
    positions: Vec<String>,
    cause: Option<String>,
}

pub(crate) fn samples() -> Vec<Sample> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/inputs");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let sample = |row: &str| {
        let [name, outcome, positions, cause] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        Sample {
            name: name.to_owned(),
            bytes: fs::read(folder.join(name)).unwrap(),
            positions: positions.split_whitespace().map(str::to_owned).collect(),
            cause: (outcome != "ok").then(|| cause.to_owned()),
        }
    };
    table.lines().skip(1).map(sample).collect()
}

fn good_texts() -> impl Iterator<Item = (Sample, String)> {
    samples()
        .into_iter()
        .filter(|sample| sample.cause.is_none())
        .filter_map(|sample| {
            let text = str::from_utf8(&sample.bytes)
                .ok()?
                .trim_start_matches('\u{FEFF}')
                .replace("\r\n", "\n");
            Some((sample, text))
        })
}

#[test]
fn each_is_read_or_refused_as_expected() {
    let words = |text: &str| text.replace([':', ',', '(', ')'], "");
    for sample in samples() {
        let (mut positions, mut causes) = (Vec::new(), Vec::new());
        for item in ReadOptions::new().read(&sample.bytes[..]) {
            match item {
                Ok(entry) => positions.push(write(&entry.position, Target::Sukaku)),
                Err(error) => causes.push(words(&format!("line {} {error}", error.line))),
            }
        }
        assert_eq!(positions, sample.positions, "{}", sample.name);
        match (sample.cause, &causes[..]) {
            (None, []) => {}
            (Some(expected), [cause]) if cause.contains(&words(&expected)) => {}
            (expected, _) => panic!("{}: {causes:?}, not {expected:?}", sample.name),
        }
    }
}

#[test]
fn each_survives_the_usual_variations() {
    for (sample, text) in good_texts() {
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{FEFF}{text}")
                .encode_utf16()
                .flat_map(order)
                .collect()
        };
        let (head, tail) = text.as_bytes().split_at(text.len() / 2);
        let variations: [(&str, Vec<u8>); _] = [
            ("CRLF", text.replace('\n', "\r\n").into()),
            ("CR", text.replace('\n', "\r").into()),
            ("double spacing", text.replace('\n', "\n\n").into()),
            ("trailing spaces", text.replace('\n', "  \n").into()),
            ("no last line end", text.trim_end_matches('\n').into()),
            (
                "indented",
                format!("  {}", text.replace('\n', "\n  ")).into(),
            ),
            (
                "quoted",
                format!("> {}", text.replace('\n', "\n> "))
                    .replace("> <", "<")
                    .replace(">   <", "<")
                    .into(),
            ),
            (
                "no-break spaces",
                if text.starts_with(['<', '{']) {
                    text.clone()
                } else {
                    text.replace(' ', "\u{A0}")
                }
                .into(),
            ),
            ("byte-order mark", format!("\u{FEFF}{text}").into()),
            (
                "title",
                format!("Week 12, 2026: 3 hard ones\n=====\n\n{text}").into(),
            ),
            ("date", format!("2026-12-25\n{text}").into()),
            ("fence", format!("```text\n{text}\n```\n").into()),
            ("UTF-16LE", utf16(u16::to_le_bytes)),
            ("UTF-16BE", utf16(u16::to_be_bytes)),
            ("gzip", [gzip(head), gzip(tail)].concat()),
        ];
        for (name, bytes) in variations {
            assert_eq!(
                outcomes(bytes),
                outcomes(&sample.bytes),
                "{}, {name}",
                sample.name
            );
        }
    }
}

#[test]
fn an_entry_has_the_text_that_gives_it_again() {
    for (sample, text) in good_texts() {
        for entry in entries(&text) {
            assert_eq!(
                outcomes(&entry.text),
                [entry.position.to_string()],
                "{}",
                sample.name
            );
            let rest: String = text
                .split_inclusive('\n')
                .skip(entry.line as usize - 1)
                .collect();
            // A title above a grid is given as a comment.
            let title = format!("# {}\n", entry.label);
            let lines = entry
                .text
                .strip_prefix(title.as_bytes())
                .unwrap_or(&entry.text);
            let has_own_lines = !text.starts_with('<') && !sample.name.ends_with(".json");
            assert!(
                !has_own_lines || rest.as_bytes().starts_with(lines),
                "{}",
                sample.name
            );
        }
    }
}
