//! Working through many puzzles: order, shards, filters, pipes and interruptions.

use std::io::{BufRead, BufReader, Read, Write};
#[cfg(unix)]
use std::process::Child;
use std::process::{Command, Stdio};
use std::{env, thread};

use flate2::Compression;
use flate2::write::GzEncoder;
use krakoku_formats::Target;
use serde_json::{Value, json};

use crate::{KRAKEN, NUGGET, command, feed, run, testdata};

const HEADER: &str = "puzzle,rating,technique,name,status,label,source,line\n";

fn ratings(arguments: &str) -> Vec<String> {
    run(&format!("rate {arguments}"), &testdata("puzzles.txt"))
        .out
        .lines()
        .map(String::from)
        .collect()
}

/// Sends the signal of Ctrl-C.
#[cfg(unix)]
fn interrupt(child: &Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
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
fn ratings_read_back_as_their_puzzles() {
    let input = format!("{KRAKEN} # one\n:0000:x:{KRAKEN}:511 611:::\n");
    for format in ["text", "csv", "json"] {
        assert_eq!(
            run(
                "convert --to hodoku",
                &run(&format!("rate --format {format}"), &input).out
            )
            .out,
            run("convert --to hodoku", &input).out
        );
    }
}

#[test]
fn converted_labels_read_back_in_every_target() {
    let labels = [
        "Golden Nugget",
        "",
        "#12",
        "123456789",
        ": a, \"b\"; c",
        "(数独)",
        "Daily",
    ];
    let record = |label| {
        format!(
            "{}\n",
            json!({"schema": 1, "position": KRAKEN, "label": label})
        )
    };
    let input = labels.map(record).concat();
    let unlabelled = record("").repeat(labels.len());
    for target in Target::ALL {
        let convert = format!("convert --to {}", target.id());
        let converted = run(&format!("{convert} --labels"), &input).out;
        let records = run("find --technique naked-single --format json", &converted).records();
        let read_back: Vec<&str> = records
            .iter()
            .map(|it| it["label"].as_str().unwrap_or(""))
            .collect();
        assert_eq!(read_back, labels, "{convert}");
        assert_eq!(
            run(&format!("{convert} --labels"), &converted).out,
            converted
        );
        assert_eq!(
            run(&convert, &input).out,
            run(&format!("{convert} --labels"), &unlabelled).out
        );
    }
}

#[test]
fn a_converted_label_stays_text_on_one_line() {
    let input = json!({"schema": 1, "position": KRAKEN, "label": "a\tb\n\u{1b}[2J"}).to_string();
    let shown = r"a b\u{a}\u{1b}[2J";
    assert_eq!(run("convert", &input).out, format!("{KRAKEN}\n"));
    assert_eq!(
        run("convert --labels", &input).out,
        format!("{KRAKEN}\t{shown}\n")
    );
    let grid = run("convert --to grid", &input).out;
    assert_eq!(
        run("convert --to grid --labels", &input).out,
        format!("# {shown}\n{grid}")
    );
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
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command("generate --count 100000000").spawn().unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 82])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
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

#[cfg(unix)]
#[test]
fn an_interrupted_run_ends_on_a_whole_line_and_says_how_to_resume() {
    let mut child = command("rate").spawn().unwrap();
    let (mut input, puzzles) = (child.stdin.take().unwrap(), testdata("puzzles.txt"));
    thread::spawn(move || while input.write_all(puzzles.as_bytes()).is_ok() {});
    let (mut output, mut written) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    output.read_line(&mut written).unwrap();
    interrupt(&child);
    output.read_to_string(&mut written).unwrap();
    let ended = child.wait_with_output().unwrap();

    let count = written.lines().count();
    let expected: String = ratings("")
        .iter()
        .cycle()
        .take(count)
        .map(|line| format!("{line}\n"))
        .collect();
    assert_eq!((ended.status.code(), written), (Some(130), expected));
    assert!(
        String::from_utf8(ended.stderr)
            .unwrap()
            .ends_with(&format!("--skip {count}\n"))
    );
}

#[cfg(unix)]
#[test]
fn csv_that_is_interrupted_before_its_first_row_has_no_header_yet() {
    let mut child = command("rate --format csv").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    // This is more than a pipe holds, so once it is written, the run is reading and is ready for the signal.
    input
        .write_all("# no puzzle yet\n".repeat(100_000).as_bytes())
        .unwrap();
    interrupt(&child);
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(130));
    assert_eq!(String::from_utf8(ended.stdout).unwrap(), "");
    assert!(
        String::from_utf8(ended.stderr)
            .unwrap()
            .ends_with("--skip 0\n")
    );
}

#[cfg(unix)]
#[test]
fn an_interrupted_listing_is_resumed_at_the_position_that_was_cut_short() {
    let solved = run("solve --format json", KRAKEN).out;
    // The run passes over the first position, and has nothing to list for the second.
    let input = format!("{solved}{solved}{KRAKEN}\n{KRAKEN}\n{solved}");
    for format in ["json", "text"] {
        let arguments = format!("find --every-pattern --threads 3 --skip 1 --format {format}");
        let mut child = command(&arguments).spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let mut output = child.stdout.take().unwrap();
        // This reaches well into the third position's listing, which then waits for the pipe to be read.
        let mut written = vec![0; 10_000];
        output.read_exact(&mut written).unwrap();
        interrupt(&child);
        output.read_to_end(&mut written).unwrap();
        let ended = child.wait_with_output().unwrap();

        assert_eq!(ended.status.code(), Some(130));
        assert_eq!(
            String::from_utf8(ended.stderr).unwrap(),
            "krakoku: interrupted; the last position's listing is incomplete; \
             to go on from the start of that position, run it again with --skip 2\n"
        );
        let written = String::from_utf8(written).unwrap();
        if format == "json" {
            assert_eq!(written.lines().count(), 2);
            let last: Value = serde_json::from_str(written.lines().last().unwrap()).unwrap();
            assert_eq!(last["line"], 3);
            assert_eq!(last["status"], "timeout");
        } else {
            assert_eq!(written.matches("# <stdin>").count(), 2);
            assert!(written.ends_with("\nInterrupted: this listing is incomplete.\n"));
        }
    }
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
