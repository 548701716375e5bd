//! Seeded damage to the samples: no panic, no hang and no silence.

use fastrand::Rng;
use krakoku_formats::{Format, ReadOptions};

use crate::outcomes_as;
use crate::samples::samples;

const SPLINTERS: &[&str] = &[
    "\n",
    "\r",
    "\n\n",
    " ",
    "\t",
    ",",
    ";",
    ":",
    "|",
    "+",
    "-",
    "#",
    "\"",
    ".",
    "0",
    "5",
    "é",
    "９",
    "│",
    "…",
    "[",
    "]",
    "<",
    ">",
    "{\"",
    "}",
    "\0",
    "\x1B[",
    "bd=",
    "S9B",
    "SCv",
    "sudokupad.app/scf",
    "puzzle,label\n",
    "?",
    "---------\n",
    ",,,,,,,,\n",
    "[State]\n",
    "I805\n",
    "<?xml",
];

#[test]
fn damaged_samples_give_entries_or_errors() {
    let samples = samples();
    let cases = std::env::var("PROPTEST_CASES")
        .ok()
        .and_then(|cases| cases.parse().ok())
        .unwrap_or(20_000);
    for seed in 0..cases {
        let mut rng = Rng::with_seed(seed);
        let mut bytes = rng.choice(&samples).unwrap().bytes.clone();
        for _ in 0..rng.usize(1..8) {
            let start = rng.usize(..=bytes.len());
            let end = bytes
                .len()
                .min(start + [0, 0, 1, 1, 9, 200][rng.usize(..6)]);
            let other = &rng.choice(&samples).unwrap().bytes;
            let patch = match rng.u8(..8) {
                0 => vec![rng.u8(..)],
                1 => other[rng.usize(..=other.len())..].to_vec(),
                2 => Vec::new(),
                _ => rng.choice(SPLINTERS).unwrap().as_bytes().to_vec(),
            };
            bytes.splice(start..end, patch);
        }
        let format = rng
            .choice(Format::ALL)
            .copied()
            .filter(|_| rng.u8(..4) == 0);
        assert!(!outcomes_as(&bytes, format).is_empty(), "seed {seed}");
        assert_ne!(
            ReadOptions::new().records(&bytes[..]).count(),
            0,
            "seed {seed}"
        );
    }
}

#[test]
fn a_long_run_of_one_thing_gets_an_answer() {
    for splinter in SPLINTERS
        .iter()
        .chain(&["1 ", "123456789\n", "12345678901234567890 ", "[b]"])
    {
        assert!(!outcomes_as(splinter.repeat(300_000 / splinter.len()), None).is_empty());
    }
}
