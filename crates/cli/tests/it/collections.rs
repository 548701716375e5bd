//! Working through many puzzles: order, shards, filters and tables.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{KRAKEN, NUGGET, command, feed, run, testdata};

const HEADER: &str = "puzzle,rating,technique,name,status,label,source,line\n";

fn ratings(arguments: &str) -> Vec<String> {
    run(&format!("rate {arguments}"), &testdata("puzzles.txt"))
        .out
        .lines()
        .map(String::from)
        .collect()
}

#[test]
fn shards_share_the_collection_out_and_skip_resumes_one() {
    let all = ratings("");
    for place in 0..3 {
        let expected: Vec<String> = all.iter().skip(place).step_by(3).cloned().collect();
        assert_eq!(ratings(&format!("--shard {}/3", place + 1)), expected);
        assert_eq!(
            ratings(&format!("--shard {}/3 --skip 7", place + 1)),
            expected[7..]
        );
    }
    assert_eq!(all.len(), 60);
}

#[test]
fn gnu_parallel_gives_the_results_of_a_single_run() {
    if Command::new("parallel").arg("--version").output().is_err() {
        assert!(env::var_os("CI").is_none(), "GNU Parallel is not installed");
        return eprintln!("skipped: GNU Parallel is not installed");
    }
    let mut parallel = Command::new("parallel");
    parallel.args([
        "--pipe",
        "--keep-order",
        "--block",
        "1k",
        "--quote",
        env!("CARGO_BIN_EXE_krakoku"),
        "rate",
        "--threads",
        "1",
    ]);
    parallel
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    assert_eq!(
        feed(&mut parallel, testdata("puzzles.txt").as_bytes())
            .out
            .lines()
            .collect::<Vec<_>>(),
        ratings("")
    );

    let block = r#""$KRAKOKU" rate --threads 1 --format csv $([ {#} = 1 ] || echo --no-header)"#;
    let mut parallel = Command::new("parallel");
    parallel.args(["--pipe", "--keep-order", "--block", "1k", block]);
    parallel.env("KRAKOKU", env!("CARGO_BIN_EXE_krakoku"));
    parallel
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let csv = feed(&mut parallel, testdata("puzzles.txt").as_bytes()).out;
    let rows = csv.strip_prefix(HEADER).unwrap();
    assert_eq!(rows.lines().count(), ratings("").len());
}

#[test]
fn a_gzipped_collection_rates_the_same() {
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    packed
        .write_all(testdata("puzzles.txt").as_bytes())
        .unwrap();
    assert_eq!(
        feed(&mut command("rate"), &packed.finish().unwrap())
            .out
            .lines()
            .collect::<Vec<_>>(),
        ratings("")
    );
}

#[test]
fn csv_keeps_labels_and_keeps_formulas_as_text() {
    let run = run(
        "rate --format csv",
        &format!("{KRAKEN} # week 3, \"hard\"\n{KRAKEN}\t=1+1\n{KRAKEN}\tx;@SUM(A1)\n"),
    );
    let mut rows = csv::Reader::from_reader(run.out.as_bytes());
    let label = rows
        .headers()
        .unwrap()
        .iter()
        .position(|name| name == "label")
        .unwrap();
    let labels: Vec<String> = rows
        .records()
        .map(|row| row.unwrap()[label].to_owned())
        .collect();
    assert_eq!(labels, ["week 3, \"hard\"", "'=1+1", "x;'@SUM(A1)"]);
}

#[test]
fn scan_prints_matching_lines_unchanged_or_counts_them() {
    let (nugget, kraken) = (
        format!("{NUGGET};tarek;  2007\r\n"),
        format!("{} # ours\n", KRAKEN.replace('.', "0")),
    );
    let scan = |arguments: &str| {
        let run = run(&format!("scan {arguments}"), &(nugget.clone() + &kraken));
        (run.code, run.out)
    };
    assert_eq!(scan("--has exocet:junior:4"), (0, nugget.clone()));
    assert_eq!(
        scan("--has exocet:junior:4 --invert-match"),
        (0, kraken.clone())
    );
    assert_eq!(scan("--has exocet:double"), (1, String::new()));
    assert_eq!(scan("--needs kraken-fish"), (0, kraken.clone()));
    assert_eq!(scan("--rating 10.."), (0, nugget.clone()));
    assert_eq!(scan("--rating 8..12 --count"), (0, "2\n".into()));
    assert_eq!(scan("--rating 8..12 --time-limit 0"), (3, String::new()));
}

#[test]
fn an_answer_comes_while_the_input_is_still_open() {
    let mut child = command("convert").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "{KRAKEN}").unwrap();
    assert_eq!(
        BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap(),
        KRAKEN
    );
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn csv_has_one_header_whatever_comes_first() {
    let csv = |options: &str, input: &str| run(&format!("rate --format csv {options}"), input).out;
    let good = format!("{KRAKEN}\n");
    let bad = format!("{}\n", &KRAKEN[1..]);
    for input in [good.repeat(2), format!("{bad}{good}"), bad.repeat(2)] {
        let rows = csv("--no-header", &input);
        let [first, second] = rows.split_inclusive('\n').collect::<Vec<_>>()[..] else {
            panic!("{rows}")
        };
        assert_eq!(csv("", &input), format!("{HEADER}{first}{second}"));
        assert_eq!(csv("--skip 1", &input), second);
        assert_eq!(csv("--shard 2/3", &input), format!("{HEADER}{second}"));
        assert_eq!(csv("--shard 3/3", &input), HEADER);
        assert_eq!(csv("--shard 3/3 --no-header", &input), "");
    }
    let empty = csv("", "");
    assert!(
        empty.starts_with(HEADER) && empty.ends_with(",error,,<stdin>,0\n"),
        "{empty}"
    );
    assert_eq!(empty.lines().count(), 2);
}

#[test]
fn a_size_is_not_needed_where_another_technique_does_its_work() {
    let puzzles = testdata("exemplars/finned-fish.txt");
    let count = |filter: &str| run(&format!("scan --count {filter}"), &puzzles).out;
    assert_ne!(
        count("--technique basics,finned-fish --needs finned-fish:2"),
        "0\n"
    );
    assert_eq!(
        count("--technique basics,finned-fish,aic --needs finned-fish:2"),
        "0\n"
    );
}

#[test]
fn a_pattern_is_there_even_if_a_simpler_one_concludes_the_same() {
    let stuck = run("solve --technique basics --format json", KRAKEN).out;
    assert!(
        !run("find --technique kraken-fish --links als", &stuck)
            .out
            .contains("Jellyfish")
    );
    assert_eq!(run("scan --count --has kraken-fish:4", KRAKEN).out, "1\n");
}

#[test]
fn an_encoding_can_be_named() {
    let text = format!("{KRAKEN} # Zoë\n");
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let named = feed(&mut command("convert --labels --encoding utf-16be"), &bytes);
    assert_eq!(named.out, format!("{KRAKEN}\tZoë\n"));
    let unnamed = feed(&mut command("convert"), &bytes);
    assert_eq!(unnamed.code, 2);
    assert!(
        unnamed.err.contains("not text") && unnamed.err.contains("--encoding"),
        "{}",
        unnamed.err
    );
}
