//! From bytes to text.

use krakoku_formats::{ErrorKind, ReadOptions};

use crate::{PUZZLE, entries, gzip, outcomes};

fn labelled(label: &[u8]) -> Vec<u8> {
    [PUZZLE.as_bytes(), b" # ", label, b"\n"].concat()
}

#[test]
fn a_stray_byte_leaves_the_other_letters_alone() {
    let input = [labelled(b"\xFF M\xC3\xBCller"), labelled("Zoë".as_bytes())].concat();
    let labels: Vec<String> = entries(input)
        .into_iter()
        .map(|entry| entry.label)
        .collect();
    assert_eq!(labels, ["\u{FFFD} Müller", "Zoë"]);
}

#[test]
fn the_encoding_is_guessed_where_the_first_letter_needs_it() {
    let mut input = labelled(b"plain").repeat(2000);
    input.extend(labelled(b"R\xE4tsel f\xFCr Sonntag"));
    assert_eq!(entries(input)[2000].label, "Rätsel für Sonntag");
}

#[test]
fn utf16_without_a_mark_must_be_named() {
    let input: Vec<u8> = format!("{PUZZLE}\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let error = ReadOptions::new()
        .read(&input[..])
        .next()
        .unwrap()
        .unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NotText);
    assert!(error.to_string().contains("--encoding"));
    let named = ReadOptions::new().encoding("utf-16le".parse().ok());
    assert_eq!(
        named
            .read(&input[..])
            .next()
            .unwrap()
            .unwrap()
            .position
            .to_string(),
        PUZZLE
    );
}

#[test]
fn zeros_may_follow_each_gzip_stream_but_nothing_else_may() {
    let padded = [gzip(&labelled(b"")), vec![0; 700]].concat();
    assert_eq!(outcomes(padded.repeat(2)), [PUZZLE; 2]);
    let read = outcomes([&padded[..], PUZZLE.as_bytes()].concat());
    assert_eq!(
        read,
        [PUZZLE, "2: cannot read the input: invalid gzip header"]
    );
}
