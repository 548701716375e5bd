//! The calls, as a binding makes them. The bindings' own tests compare them with the command line.

use krakoku_api::{Puzzle, Question, Series, verify};

const PUZZLE: &str =
    ".896....7.3..78.96746129358.183..76996..17835357986..262.8..97..73.9.68.891764523";

fn question(command: &str, options: &str) -> Result<Question, String> {
    let question = options.parse().and_then(|it| Question::new(command, it));
    question.map_err(|error| error.to_string())
}

fn puzzle() -> Puzzle {
    Puzzle::read_one(PUZZLE).unwrap()
}

#[test]
fn a_bad_option_is_refused_by_name() {
    let refusals = [
        (r#"{"max_size": 8}"#, "option max_size: 8 is not a whole"),
        (r#"{"max_chain": -1}"#, "option max_chain: -1 is not"),
        (r#"{"links": "all"}"#, "option links: \"all\" is not one of"),
        (r#"{"technique": [1]}"#, "option technique: invalid type"),
        (r#"{"without": "aic,kracken"}"#, "option without: "),
        (r#"{"time_limit": -1}"#, "option time_limit: a number of"),
        (r#"{"no_rating": 1}"#, "option no_rating: invalid type"),
        (r#"{"effort": 5}"#, "effort and free need the path"),
        (r#"{"digit": 5}"#, "unknown option \"digit\""),
        ("[]", "the options cannot be read"),
    ];
    for (options, start) in refusals {
        let message = question("solve", options).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn null_is_the_default_and_a_list_may_be_one_text() {
    let record = |options| question("find", options).unwrap().answer(puzzle()).record();
    assert_eq!(record(r#"{"max_fins": null}"#), record("{}"));
    assert_eq!(
        record(r#"{"technique": "fish, aic"}"#),
        record(r#"{"technique": ["fish", "aic"]}"#)
    );
    assert_ne!(record(r#"{"technique": "fish"}"#), record("{}"));
}

#[test]
fn an_answer_verifies() {
    let answer = question("solve", "{}").unwrap().answer(puzzle());
    let verdict = verify(&answer.record(), Default::default()).unwrap();
    assert_eq!(verdict["steps_checked"], answer.report.steps.len());
}

#[test]
fn a_cancelled_question_or_series_stops() {
    let solve = question("solve", "{}").unwrap();
    solve.clone().cancel();
    assert!(solve.answer(puzzle()).report.steps.is_empty());

    let series = Series::new(r#"{"seed": 1}"#.parse().unwrap()).unwrap();
    assert!(series.nth(0).is_ok());
    series.cancel();
    assert!(series.nth(0).unwrap_err().cause.ends_with("was cancelled"));
}

#[test]
fn a_text_must_hold_exactly_one_puzzle() {
    let line_of_fault = |text: &str| Puzzle::read_one(text).unwrap_err().line;
    assert_eq!(line_of_fault(""), None);
    assert_eq!(line_of_fault(&format!("{PUZZLE}\n\n{PUZZLE}")), Some(3));
}
