//! What a record says beside its steps.

use krakoku_testdata::{kraken, solution};
use krakoku_verify::grid::{Budget, CancelToken, Position};
use krakoku_verify::{ReadError, Record};
use serde_json::{Value, json};

use crate::story::{Story, assert_rejected, grid, verify};

/// A puzzle with one cell left, the step that fills it, and the full grid.
fn last_step() -> (Story, Position) {
    let mut position = kraken();
    let rest = solution(&position) & position.live();
    let last = rest.first().unwrap();
    rest.without(last)
        .iter()
        .for_each(|digit| position.place(digit));
    let story = Story::at(position, "naked-single", "")
        .list("/placements", last.name())
        .list("/truths", last.cell().name());
    position.place(last);
    (story, position)
}

fn with(mut record: Value, field: &str, value: impl Into<Value>) -> Value {
    record[field] = value.into();
    record
}

fn without_steps(position: Position) -> Value {
    json!({"schema": 1, "position": position.to_string(), "steps": []})
}

/// Asserts the verdict under each status: its cause, or "" if it is true.
#[track_caller]
fn assert_statuses(record: &Value, expected: [&str; 7]) {
    let statuses = [
        "solved",
        "stuck",
        "found",
        "none",
        "no-solution",
        "several-solutions",
        "timeout",
    ];
    let actual = statuses.map(|status| {
        let fault = verify(&with(record.clone(), "status", status)).err();
        fault
            .unwrap_or_default()
            .replace("its status is untrue: ", "")
    });
    assert_eq!(actual, expected);
}

const NONE: &str = "the position has no solution";
const ONE: &str = "the position has one solution";
const SEVERAL: &str = "the position has several solutions";

#[test]
fn a_status_must_be_true_of_the_steps() {
    let (story, end) = last_step();
    let filled = "the steps fill the grid";
    assert_statuses(
        &story.record(),
        ["", filled, "", "it has steps", ONE, ONE, ""],
    );

    // One step with its end position may be a path, or a hint that was applied.
    let applied = with(story.record(), "end_position", end.to_string());
    assert_statuses(&applied, ["", filled, "", "it has steps", ONE, ONE, ""]);

    let unfilled = "the steps do not fill the grid";
    assert_statuses(
        &without_steps(kraken()),
        [unfilled, "", "it has no step", "", ONE, ONE, ""],
    );
}

#[test]
fn a_status_must_be_true_of_the_solutions() {
    let several = without_steps(Position::empty());
    assert_statuses(
        &several,
        [SEVERAL, SEVERAL, SEVERAL, SEVERAL, SEVERAL, "", ""],
    );

    let clash = "r1c1: 1r1c1; r1c2: 1r1c2";
    assert_statuses(
        &without_steps(grid(clash)),
        [NONE, NONE, NONE, NONE, "", NONE, ""],
    );
    let story = Story::at(grid(clash), "naked-single", "");
    let story = story.list("/truths", "r1c1").list("/placements", "1r1c1");
    assert_statuses(&story.record(), [NONE, NONE, NONE, NONE, "", NONE, NONE]);
}

#[test]
fn the_steps_of_a_path_follow_each_other_and_other_steps_do_not() {
    let (story, end) = last_step();
    let twice = with(story.record(), "steps", json!([story.step, story.step]));
    assert_eq!(verify(&twice), Ok(2));
    assert_rejected(&with(twice, "end_position", end.to_string()), "step 2: ");

    let short = with(story.record(), "end_position", story.position.to_string());
    assert_rejected(&short, "the steps do not lead to its end position");
}

#[test]
fn the_counts_are_those_of_the_steps() {
    let counted = |counts| with(last_step().0.record(), "counts", counts);
    assert_eq!(verify(&counted(json!({"naked-single": 1}))), Ok(1));
    let cause = "its `counts` are untrue: its steps come to {\"naked-single\": 1}";
    assert_rejected(&counted(json!({"naked-single": 2})), cause);
    assert_rejected(&counted(json!({"exocet": 1})), cause);
    assert_rejected(&counted(json!([])), "expected a map");
}

#[test]
fn a_mistake_contradicts_the_solution() {
    let mut position = kraken();
    let right = (solution(&position) & position.live()).first().unwrap();
    position.eliminate(right);
    let record = with(without_steps(position), "status", "no-solution");
    let listing = |mistake| with(record.clone(), "mistakes", json!([mistake]));
    assert_eq!(verify(&listing(json!({"removed": right.name()}))), Ok(0));
    assert_rejected(
        &listing(json!({"placed": right.name()})),
        "its `mistakes` are untrue",
    );
}

#[test]
fn a_cancelled_check_gives_no_verdict() {
    let token = CancelToken::new();
    token.cancel();
    let budget = Budget::UNLIMITED.cancelled_by(token);
    let is_unfinished = |story: Story| {
        let record: Record = story.record().to_string().parse().unwrap();
        record.verify(&budget).unwrap_err().is_unfinished()
    };
    assert!(is_unfinished(last_step().0));
    assert!(!is_unfinished(last_step().0.called("hunch")));
}

#[test]
fn a_line_that_is_no_record_says_why() {
    let error = |line: &str| line.parse::<Record>().unwrap_err();
    assert!(matches!(
        error(r#"{"schema":3,"steps":7}"#),
        ReadError::Schema(3)
    ));
    assert!(matches!(
        error(r#"{"schema":1,"status":"error"}"#),
        ReadError::Failed
    ));
    assert!(matches!(
        error(r#"{"schema":1,"status":"none"}"#),
        ReadError::Lacks("position")
    ));

    let (story, _) = last_step();
    assert_rejected(
        &with(story.record(), "steps", Value::Null),
        "the record has no `steps`",
    );
    story.set("/truths", json!(7)).fails("expected a list");
    story.set("/truths", json!([7])).fails("expected a string");
    story
        .set("/exocet", json!({"digits": [0]}))
        .fails("0 is not a digit from 1 to 9");
}

#[test]
fn a_malformed_field_is_found_where_it_stands() {
    let record = last_step().0.list("/truths", "r0c7").record();
    for text in [record.to_string(), format!("{record:#}")] {
        let end = text.find("\"r0c7\"").unwrap() + "\"r0c7\"".len();
        assert_eq!(
            text.parse::<Record>().unwrap_err().to_string(),
            format!("character {end}: \"r0c7\" is not a truth, such as r5c2 or 6r5")
        );
    }
}
