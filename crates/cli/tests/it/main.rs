//! The command line, as its users and their scripts see it.

mod berthier;
mod books;
mod collections;
mod contract;
mod conversions;
mod examples;
mod exemplars;
mod explainer;
mod grades;
mod hints;
mod honesty;
#[cfg(unix)]
mod interruptions;
mod json;
mod pictures;
mod posting;
mod profiling;
mod reference;
mod setting;
mod vicinity;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use serde_json::Value;

const NUGGET: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
const KRAKEN: &str =
    ".....24.8..9..73...4..3..7...7.....98..6..1...5..8....13...............2....59.6.";
const FOUR_SOLUTIONS: &str =
    "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5";
/// Golden Nugget with a wrong 2 in r1c1.
const NO_SOLUTION: &str =
    "2......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn records(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).expect(line))
            .collect()
    }

    #[track_caller]
    fn record(&self) -> Value {
        let [record] = self.records().try_into().expect("one record");
        record
    }
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn testdata(name: &str) -> String {
    fs::read_to_string(root().join("testdata").join(name)).unwrap()
}

/// The binary with these space-separated arguments, in the repository's root, with all its streams piped.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_krakoku"));
    command
        .args(arguments.split_whitespace())
        .current_dir(root());
    for variable in ["RUST_LOG", "NO_COLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn feed(command: &mut Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // A command need not read its input.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().expect("an exit code"),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// The output of a run that must succeed without a message.
#[track_caller]
fn output(arguments: &str, input: &str) -> String {
    let run = run(arguments, input);
    assert_eq!((run.code, &*run.err), (0, ""), "{arguments}");
    run.out
}

/// One column of `rate` for each of these puzzles.
#[track_caller]
fn column(name: &str, puzzles: &str) -> Vec<Value> {
    let records = run(&format!("rate --format json --columns {name}"), puzzles).records();
    records.iter().map(|record| record[name].clone()).collect()
}

fn run(arguments: &str, input: &str) -> Run {
    feed(&mut command(arguments), input.as_bytes())
}
