//! Records: their schema, and what `verify` makes of them.

use std::fs;

use boon::{Compiler, Schemas};
use serde_json::{Value, json};

use crate::{FOUR_SOLUTIONS, KRAKEN, NO_SOLUTION, NUGGET, command, feed, root, run};

/// DEL, the ends of the C1 controls, and every character that sets the direction of text or separates lines.
const CONTROLS: &str = "\u{7f}\u{80}\u{9f}\u{61c}\u{200e}\u{200f}\u{2028}\u{2029}\
                        \u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\u{2066}\u{2067}\u{2068}\u{2069}";
const ESCAPED_CONTROLS: &str = "\\u007f\\u0080\\u009f\\u061c\\u200e\\u200f\\u2028\\u2029\
                                \\u202a\\u202b\\u202c\\u202d\\u202e\\u2066\\u2067\\u2068\\u2069";

/// The files of `testdata/schema-1/`. They were written by releases, and must never be rewritten.
fn golden() -> Vec<String> {
    let files = fs::read_dir(root().join("testdata/schema-1")).unwrap();
    files
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect()
}

#[test]
fn every_record_that_is_written_fits_the_schema() {
    let schema: Value = serde_json::from_str(&run("schema", "").out).unwrap();
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.add_resource("urn:krakoku", schema).unwrap();
    let index = compiler.compile("urn:krakoku", &mut schemas).unwrap();

    let input = format!(
        "{KRAKEN} # a label\n{NUGGET}\n{FOUR_SOLUTIONS}\n:0000:x:+{NO_SOLUTION}::::\n{}\n",
        &NUGGET[1..]
    );
    let fresh = ["solve", "hint", "find", "rate"].map(|command| {
        run(
            &format!("{command} --format json - testdata/puzzles.txt"),
            &input,
        )
        .out
    });
    for line in fresh.iter().flat_map(|text| text.lines()) {
        if let Err(error) = schemas.validate(&serde_json::from_str(line).unwrap(), index) {
            panic!("{error:#}");
        }
    }
    assert!(
        schemas
            .validate(
                &json!({"schema": 1, "source": "", "line": 1, "status": "lost"}),
                index
            )
            .is_err()
    );
}

#[test]
fn the_records_of_schema_1_verify_and_open() {
    let files = golden();
    assert_eq!(files.len(), 5);
    for records in files {
        let verified = run("verify", &records);
        assert_eq!((verified.code, &*verified.err), (0, ""));
        assert_eq!(
            verified.out.matches("verified").count(),
            records.lines().count()
        );
        assert_eq!(
            run("convert", &records).out.lines().count(),
            records.lines().count()
        );
    }
}

#[test]
fn verify_accepts_a_path_also_when_pretty_printed() {
    let record = run("solve --format json", KRAKEN).record();
    let verdict = format!(
        "<stdin>:1: verified, {} steps\n",
        record["steps"].as_array().unwrap().len()
    );
    assert_eq!(run("verify", &record.to_string()).out, verdict);
    assert_eq!(run("verify", &format!("{record:#}")).out, verdict);
}

#[test]
fn verify_tells_a_false_proof_from_an_unreadable_one() {
    let record = run("find --technique exocet --first --format json", NUGGET).record();
    let altered = |pointer: &str, value: Value| {
        let mut record = record.clone();
        *record.pointer_mut(pointer).unwrap() = value;
        let run = run("verify", &record.to_string());
        (
            run.code,
            run.err
                .trim_start_matches("krakoku: <stdin>:1: ")
                .trim_end()
                .to_owned(),
        )
    };
    assert_eq!(
        altered("/steps/0/truths", json!(["r1c7"])),
        (1, "step 1: its truths do not prove 3r7c9 false".into())
    );
    assert_eq!(
        altered("/schema", json!(3)),
        (
            2,
            "schema 3 is not known; this version reads schemas 1 to 2".into()
        )
    );
    let (code, message) = altered("/steps/0/truths", json!(["r0c7"]));
    assert!(
        code == 2 && message.contains("\"r0c7\" is not a truth"),
        "{message}"
    );
    assert_eq!(run("verify", "").code, 2);
}

#[test]
fn a_path_goes_on_from_its_record() {
    let first = run("solve --technique basics --format json", KRAKEN);
    assert_eq!(
        run("find --format json", &first.out).record()["position"],
        first.record()["end_position"]
    );
}

#[test]
fn verify_rejects_a_kraken_that_is_not_what_it_says() {
    let stuck = run("solve --technique basics --format json", KRAKEN).out;
    let record = run("find --technique kraken-fish --first --format json", &stuck).record();
    assert_eq!(run("verify", &record.to_string()).code, 0);
    for list in ["/fish/fins", "/fish/base", "/chains", "/chains/0"] {
        let mut forged = record.clone();
        forged["steps"][0]
            .pointer_mut(list)
            .unwrap()
            .as_array_mut()
            .unwrap()
            .pop();
        let run = run("verify", &forged.to_string());
        assert!(
            run.code == 1 && run.err.contains("do not fit the position"),
            "{list}: {}",
            run.err
        );
    }
}

#[test]
fn controls_in_a_label_are_escaped_and_other_text_is_kept() {
    let label = format!("é{CONTROLS}数独\u{200d}🐙");
    let input = json!({"schema": 1, "position": KRAKEN, "label": label}).to_string();
    for name in ["solve", "hint", "find --first", "rate"] {
        let run = run(&format!("{name} --format json"), &input);
        assert!(
            run.out
                .contains(&format!("\"label\":\"é{ESCAPED_CONTROLS}数独\u{200d}🐙\"")),
            "{name}"
        );
        assert_eq!(run.record()["label"], label);
    }
    let text = run("rate", &input).out;
    assert!(
        text.ends_with(&format!("\té{}数独\u{200d}🐙\n", CONTROLS.escape_unicode())),
        "{text}"
    );
}

#[test]
fn controls_in_a_source_or_an_error_are_escaped() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(CONTROLS);
    let good = run("hint --format json", KRAKEN).out;
    let bad = json!({"schema": 1, "position": format!("\u{202e}{KRAKEN}"), "status": CONTROLS});
    fs::write(&path, format!("{good}{bad}\n")).unwrap();
    for name in ["hint", "verify"] {
        let run = feed(command(&format!("{name} --format json")).arg(&path), b"");
        assert!(
            !run.out.contains(|character| CONTROLS.contains(character)),
            "{:?}",
            run.out
        );
        let records = run.records();
        assert_eq!(records.len(), 2);
        assert_eq!(records[1]["status"], "error");
        assert!(
            records
                .iter()
                .all(|record| record["source"] == path.to_str().unwrap())
        );
    }
    let quoted = run(
        "verify --format json",
        &json!({"schema": 1, "status": CONTROLS}).to_string(),
    );
    assert!(quoted.out.contains(ESCAPED_CONTROLS), "{:?}", quoted.out);
    assert!(
        quoted.record()["error"]
            .as_str()
            .unwrap()
            .contains(CONTROLS)
    );
}
