//! From bytes to text.

use krakoku_formats::{ErrorKind, ReadOptions};

use crate::{PUZZLE, entries, gzip, outcomes};

fn labelled(label: &[u8]) -> Vec<u8> {
    [PUZZLE.as_bytes(), b" # ", label, b"\n"].concat()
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

#[test]
fn a_binary_file_is_named() {
    for (start, name) in [
        (&b"PAR1\x15\x04\x15\0"[..], "a Parquet table"),
        (b"%PDF-1.7\n0 0 612 792 0 0 1 0 0\n", "a PDF document"),
        (b"\xFF\xD8\xFF\xE0\0\x10JFIF\0\x01", "an image (JPG)"),
    ] {
        let message =
            format!("0: the input is {name}, not text; save or export the puzzles as text");
        assert_eq!(outcomes(gzip(start)), outcomes(start));
        assert_eq!(outcomes(start), [message]);
    }
    assert_eq!(outcomes(format!("BMW club\n{PUZZLE}")), [PUZZLE]);
}
