//! `--profile`, `--trace` and `RUST_LOG`.

use std::fs;

use serde_json::Value;

use crate::{KRAKEN, command, feed, run};

const SEARCH: &str = "find --technique kraken-fish --threads 2";
const PHASES: [&str; 5] = ["link_graph", "reach", "suspects", "fish", "explain"];

#[test]
fn the_profile_nests_each_phase_under_its_technique() {
    let profiled = run(&format!("{SEARCH} --profile"), KRAKEN);
    assert_eq!(profiled.out, run(SEARCH, KRAKEN).out);
    assert!(
        profiled.err.contains("\n  technique kraken-fish "),
        "{}",
        profiled.err
    );
    for phase in PHASES {
        assert!(
            profiled
                .err
                .lines()
                .any(|row| row.starts_with(&format!("    {phase} ")) && row.contains('=')),
            "{phase}"
        );
    }
}

#[test]
fn the_trace_opens_and_closes_each_phase() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(
        feed(
            command(SEARCH).arg("--trace").arg(file.path()),
            KRAKEN.as_bytes()
        )
        .code,
        0
    );
    let events: Vec<Value> = serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
    for phase in PHASES {
        let count = |kind: &str| {
            events
                .iter()
                .filter(|event| event["name"] == phase && event["ph"] == kind)
                .count()
        };
        assert!(count("B") > 0 && count("B") == count("E"), "{phase}");
    }
}

#[test]
fn rust_log_chooses_the_spans() {
    let log = |filter| feed(command(SEARCH).env("RUST_LOG", filter), KRAKEN.as_bytes()).err;
    assert!(log("info").contains("technique{id=\"kraken-fish\"") && !log("info").contains("reach"));
    assert!(log("krakoku_chains=debug").contains("reach{links="));
}

#[test]
fn the_environment_decides_on_the_color_of_the_log() {
    let is_colored = |variables: &[&str]| {
        let mut hint = command("hint");
        hint.env("RUST_LOG", "info")
            .envs(variables.iter().map(|name| (name, "1")));
        let log = feed(&mut hint, KRAKEN.as_bytes()).err;
        assert!(log.contains("position"), "{log}");
        log.contains('\u{1b}')
    };
    assert!(!is_colored(&[]));
    assert!(is_colored(&["CLICOLOR_FORCE"]));
    assert!(!is_colored(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn a_trace_does_not_replace_a_file_of_puzzles() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(file.path(), KRAKEN).unwrap();
    assert_eq!(
        feed(command(SEARCH).arg("--trace").arg(file.path()), b"").code,
        2
    );
    assert_eq!(fs::read_to_string(file.path()).unwrap(), KRAKEN);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_under_the_trace_is_an_error() {
    let run = run(&format!("{SEARCH} --trace /dev/full"), KRAKEN);
    assert_eq!(
        (run.code, &*run.err),
        (
            2,
            "krakoku: /dev/full: No space left on device (os error 28)\n"
        )
    );
}

#[test]
fn a_graph_that_a_rating_builds_stands_under_a_technique() {
    let table = run("rate --threads 1 --profile", KRAKEN).err;
    let mut parent = "";
    let mut graphs = 0;
    for row in table.lines() {
        match row.strip_prefix("    ") {
            Some(row) if !row.starts_with(' ') => parent = row,
            _ if row.contains("link_graph") => {
                assert!(parent.starts_with("technique "), "{table}");
                graphs += 1;
            }
            _ => {}
        }
        assert!(!row.starts_with("    link_graph"), "{table}");
    }
    assert!(graphs > 0);
}

#[test]
fn each_command_has_a_span_for_each_of_its_inputs() {
    let record = run("hint --format json", KRAKEN).out;
    let runs = [
        ("generate --seed 1", "", "puzzle"),
        ("verify", &record, "record"),
        ("convert", KRAKEN, "position"),
    ];
    for (command, input, span) in runs {
        let table = run(&format!("{command} --profile"), input).err;
        for name in ["read", span, "write"] {
            assert!(table.contains(&format!("\n{name} ")), "{table}");
        }
    }
}
