//! Sizes, streaming and failing inputs.

use std::io::{self, BufReader, Cursor, Read, Write};

use data_encoding::BASE32HEX_NOPAD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use krakoku_formats::ReadOptions;

use crate::{PUZZLE, gzip, outcomes};

const MIB: usize = 1 << 20;

#[test]
fn a_long_line_is_refused_and_the_next_is_read() {
    let line = |length: usize| format!("{PUZZLE} {}\r\n{PUZZLE}", "a".repeat(length - 82));
    assert_eq!(outcomes(line(MIB)), [PUZZLE; 2]);
    assert_eq!(
        outcomes(line(MIB + 1)),
        ["1: the line is over the limit of 1 MiB", PUZZLE]
    );
}

#[test]
fn an_endless_input_is_refused_without_waiting_for_its_end() {
    for (start, byte, cause) in [
        ("", b'1', "the line is over the limit of 1 MiB"),
        (
            "",
            0,
            "the input is not text; if it is in an encoding such as utf-16le, name that with --encoding",
        ),
        (
            "{\"schema\":",
            b' ',
            "the document is over the limit of 64 MiB",
        ),
        (
            "<opensudoku>\n",
            b' ',
            "the document is over the limit of 64 MiB",
        ),
    ] {
        let input = BufReader::new(start.as_bytes().chain(io::repeat(byte)));
        assert_eq!(
            ReadOptions::new()
                .read(input)
                .next()
                .unwrap()
                .unwrap_err()
                .to_string(),
            cause
        );
    }
}

#[test]
fn a_record_may_be_longer_than_a_line() {
    assert_eq!(
        outcomes(format!(
            r#"{{"position":"{PUZZLE}","steps":[{}0]}}"#,
            "0,".repeat(MIB)
        )),
        [PUZZLE]
    );
}

#[test]
fn a_string_that_unpacks_too_far_is_refused() {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&vec![b' '; 2 * MIB]).unwrap();
    let state = format!(
        "SCv7_32_{}",
        BASE32HEX_NOPAD
            .encode(&encoder.finish().unwrap())
            .to_lowercase()
    );
    assert_eq!(
        outcomes(state),
        ["1: the string unpacks to over the limit of 1 MiB"]
    );
}

#[test]
fn a_truncated_gzip_is_an_error() {
    let packed = gzip(format!("{PUZZLE}\n").repeat(3).as_bytes());
    for length in 2..packed.len() {
        let read = outcomes(&packed[..length]);
        assert!(
            read.last().unwrap().contains("cannot read the input"),
            "{length}: {read:?}"
        );
    }
}

#[test]
fn a_puzzle_is_yielded_before_anything_after_it_is_read() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("read too far"))
        }
    }
    for end in ["\n", "\r\n", " # label\n"] {
        let mut reader = ReadOptions::new().read(BufReader::new(
            Cursor::new(format!("{PUZZLE}{end}")).chain(Failing),
        ));
        assert!(reader.next().unwrap().is_ok());
        assert_eq!(
            reader.next().unwrap().unwrap_err().to_string(),
            "cannot read the input: read too far"
        );
        assert!(reader.next().is_none());
    }
}
