//! Output holds only what was asked for, and a status says all that happened.

use std::fs;

use serde_json::json;

use crate::{KRAKEN, command, feed, run};

#[test]
fn what_is_made_to_be_passed_on_has_no_path_and_no_live_label() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("private.txt");
    fs::write(&file, format!("{KRAKEN}\t[img]x[/img] <i>y</i>\n")).unwrap();
    let output = |arguments: &str| feed(command(arguments).arg(&file), b"").out;
    for arguments in [
        "hint --format forum",
        "hint --format svg",
        "hint --format html",
        "sheet",
    ] {
        let output = output(arguments);
        assert!(output.contains("img"), "{arguments}");
        assert!(
            !output.contains("private") && !output.contains("<i>y"),
            "{arguments}"
        );
    }
    assert!(output("hint --format forum").starts_with("# ［img］x［/img］ ＜i＞y＜/i＞\n"));
}

#[test]
fn a_sheet_shows_no_column_of_a_table_but_its_label() {
    let table = run(
        "rate --format csv --columns solution",
        &format!("{KRAKEN} # Monday"),
    )
    .out;
    let solution = table.trim().rsplit(',').next().unwrap();
    let sheet = run("sheet --no-solutions", &table).out;
    assert!(sheet.contains(">Monday<") && !sheet.contains(solution));
}

#[test]
fn a_long_sheet_numbers_its_puzzles_and_pages_through() {
    let sheet = run("sheet --no-rating", &format!("{KRAKEN}\n").repeat(1201)).out;
    // The solutions follow each 1,200 puzzles: 300 and 100 pages, and then one of each.
    assert_eq!(sheet.matches("<b>1201</b>").count(), 2);
    assert_eq!(sheet.matches("<section").count(), 402);
    assert!(sheet.contains("\"folio\">402<") && sheet.trim_end().ends_with("</html>"));
}

#[test]
fn no_format_gives_more_of_a_hint_than_its_degree() {
    let puzzle = run("generate --seed 1 --clues 60", "").out;
    let step = run("hint --format json", &puzzle).record()["steps"][0].clone();
    let part = |name: &str| step[name].as_str().unwrap().to_owned();
    for format in ["text", "forum", "json", "svg", "html"] {
        let hint = |degree| {
            run(
                &format!("hint --degree {degree} --format {format}"),
                &puzzle,
            )
            .out
        };
        let shown = |degree| [part("name"), part("notation")].map(|it| hint(degree).contains(&it));
        assert!(hint("where").contains("Look at"), "{format}");
        assert_eq!(shown("where"), [false, false], "{format}");
        assert_eq!(shown("technique"), [true, false], "{format}");
        assert_eq!(shown("step"), [true, true], "{format}");
    }
}

#[test]
fn a_mistake_is_pointed_at_by_degrees() {
    let solution = run("solve --format json", KRAKEN).record()["solution"].clone();
    let right = &solution.as_str().unwrap()[..1];
    let position = format!(":0000:x:{KRAKEN}:{right}11:::");
    let hint = |degree| run(&format!("hint --degree {degree}"), &position).out;
    assert_eq!(hint("where"), "# <stdin>:1\nThere is a mistake in box 1.\n");
    assert_eq!(
        hint("technique"),
        "# <stdin>:1\nThere is a mistake in r1c1.\n"
    );
    assert!(hint("step").contains(&format!("the candidate {right} removed from r1c1")));
}

#[test]
fn a_path_that_was_stopped_says_so_and_verifies() {
    let path = run("solve --until kraken-fish --format json", KRAKEN);
    assert_eq!(
        (path.code, &path.record()["status"]),
        (0, &json!("stopped"))
    );
    assert_eq!(run("verify", &path.out).code, 0);
}

#[test]
fn a_column_that_ran_out_of_time_is_not_one_without_a_value() {
    let rate = |format| {
        run(
            &format!("rate --columns depth --time-limit 0 --format {format}"),
            KRAKEN,
        )
    };
    let record = rate("json").record();
    assert_eq!(
        (&record["depth"], &record["timed_out"]),
        (&json!(null), &json!(["depth"]))
    );
    assert!(rate("csv").out.ends_with(",timeout\n"));
}

#[test]
fn verify_says_when_there_is_nothing_to_verify() {
    for arguments in ["check (7)r1c1=r9c9", "hint --degree where"] {
        let verdict = run(
            "verify",
            &run(&format!("{arguments} --format json"), KRAKEN).out,
        );
        assert_eq!(verdict.code, 2);
        assert!(verdict.err.contains("nothing to verify"), "{}", verdict.err);
    }
}

#[test]
fn verify_says_what_it_did_not_check() {
    let stuck = run("solve --technique basics --format json", KRAKEN).out;
    let by_proofs = run("verify --proofs-only", &stuck).out;
    assert!(by_proofs.contains("that no further step exists"));
    assert!(!run("verify", &stuck).out.contains("not checked"));
}

#[test]
fn shards_of_a_series_need_a_seed() {
    let refused = run("generate --count 4 --shard 1/2", "");
    assert_eq!((refused.code, refused.out.as_str()), (2, ""));
    assert!(refused.err.contains("--seed"));
}

#[test]
fn a_request_that_cannot_be_met_is_refused_and_not_searched_for() {
    for request in [
        "--rating 13..",
        "--rating ..0.9",
        "--technique naked-single --rating 5..",
        "--uses unique-rectangle --uniqueness off",
        "--clues 80 --rating 5..",
    ] {
        let refused = run(&format!("generate --time-limit 0 {request}"), "");
        assert_eq!(refused.code, 2, "{request}: {}", refused.err);
    }
}
