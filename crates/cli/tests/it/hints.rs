//! Hints for a person with no notes, and the verdict on a move.

use serde_json::{Value, json};

use crate::run;

/// Its simplest step is a pointing pair that leads nowhere. A naked pair gives r4c9=2.
const NEEDS_A_PAIR: &str =
    "4.9.312.....894.3......2.94..5347.8...725934..4.1..9..61.9.3....3..25.19..241...3";
/// It has a naked single, and hidden singles in boxes.
const HAS_SINGLES: &str =
    ".4..82.7.2.....4..8....7...6...38...7...1.3.23..5..61..6825.7......745.3....9..2.";

fn hint(options: &str, position: &str) -> Value {
    run(format!("hint --format json {options}").trim_end(), position).record()
}

#[test]
fn an_order_that_is_given_is_kept() {
    for (options, position, technique) in [
        ("", NEEDS_A_PAIR, "naked-subset"),
        ("--technique basics", NEEDS_A_PAIR, "naked-subset"),
        ("--simplest", NEEDS_A_PAIR, "locked-candidates"),
        ("--technique basics,fish", NEEDS_A_PAIR, "locked-candidates"),
        ("", HAS_SINGLES, "hidden-single"),
        ("--technique basics,fish", HAS_SINGLES, "hidden-single"),
        ("--simplest", HAS_SINGLES, "naked-single"),
        (
            "--technique naked-single,hidden-single",
            HAS_SINGLES,
            "naked-single",
        ),
        ("--without hidden-single", HAS_SINGLES, "naked-single"),
    ] {
        assert_eq!(
            hint(options, position)["steps"][0]["technique"],
            technique,
            "{options}"
        );
    }
}

#[test]
fn the_digit_is_named_only_at_the_last_degree() {
    assert_eq!(hint("", NEEDS_A_PAIR)["heads_for"], "2r4c9");
    for (degree, clue) in [
        ("where", "reach a digit."),
        ("technique", "reach a digit in box 6."),
    ] {
        for format in ["text", "json", "forum", "svg", "html"] {
            let out = run(
                &format!("hint --degree {degree} --format {format}"),
                NEEDS_A_PAIR,
            )
            .out;
            assert!(
                out.contains(clue) && !out.contains("r4c9"),
                "{degree} {format}"
            );
        }
    }
}

#[test]
fn a_single_names_its_blockers_and_the_nearest_comes_first() {
    let step = &hint("--near r3c7", HAS_SINGLES)["steps"][0];
    assert_eq!(
        step["words"],
        "Box 3 has no other place for 2. The 2 in r1c6 blocks r1c7, the 2 in r5c9 blocks r123c9, \
         and the 2 in r9c8 blocks r23c8."
    );
    assert_ne!(hint("--near r9c1", HAS_SINGLES)["steps"][0], *step);

    let refusal = run("hint --near r0c1", HAS_SINGLES);
    assert!(
        refusal.code == 2 && refusal.err.contains("r0c1"),
        "{}",
        refusal.err
    );
}

#[test]
fn the_steps_to_a_digit_verify() {
    for command in ["hint --to-digit", "why r4c9=2", "why --justify 1r5c1"] {
        let answer = run(&format!("{command} --format json"), NEEDS_A_PAIR);
        assert!(
            answer.record()["steps"].as_array().unwrap().len() > 1,
            "{command}"
        );
        assert_eq!(answer.code, 0);
        let verdict = run("verify --format json", &answer.out).record();
        assert_eq!(
            [&verdict["status"], &verdict["unchecked"]],
            [&json!("verified"), &json!([])]
        );
    }
}

#[test]
fn a_wrong_move_is_a_no() {
    let answer = run("why r4c9=1 --format json", NEEDS_A_PAIR);
    assert_eq!(answer.code, 1);
    assert_eq!(answer.record()["notes"][0]["kind"], "wrong-move");
}
