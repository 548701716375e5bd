//! Keywords, and the request that a record states.

use krakoku_api::{Call, Puzzle};
use serde_json::json;

use crate::{PUZZLE, call};

#[test]
fn a_bad_option_is_refused_by_name() {
    let refusals = [
        (r#"{"max_size": 8}"#, "option max_size: 8 is not in 2..=7"),
        (r#"{"max_chain": -1}"#, "option max_chain: -1 is not"),
        (r#"{"links": "all"}"#, "option links: \"all\" is not one of"),
        (r#"{"technique": [1]}"#, "option technique: "),
        (r#"{"without": "aic,kracken"}"#, "option without: "),
        (r#"{"time_limit": -1}"#, "option time_limit: a number of"),
        (r#"{"no_rating": 1}"#, "option no_rating: true or false"),
        (
            r#"{"effort": 5}"#,
            "--effort, --free and --alternative need --path short",
        ),
        (r#"{"digit": 5}"#, "unknown option \"digit\""),
        ("[]", "the options cannot be read"),
    ];
    for (options, start) in refusals {
        let message = call("solve", options, PUZZLE).unwrap_err();
        assert!(message.starts_with(start), "{message}");
    }
    let message = call("why", "{}", PUZZLE).unwrap_err();
    assert!(message.ends_with("not provided: <CANDIDATE>"), "{message}");
}

#[test]
fn a_request_is_stated_in_one_way_however_it_was_given() {
    let request = |options| call("find", options, PUZZLE).unwrap()["request"].clone();
    let defaults = r#"{"max_fins": null, "max_chain": 14, "first": false, "time_limit": 50}"#;
    assert_eq!(request(defaults), json!(["find"]));
    for options in [
        r#"{"technique": "fish, aic", "uniqueness": false, "first": true}"#,
        r#"{"first": true, "uniqueness": "off", "technique": ["fish", "aic"]}"#,
    ] {
        let words = [
            "find",
            "--first",
            "--technique=fish,aic",
            "--uniqueness=off",
        ];
        assert_eq!(request(options), json!(words));
    }
}

#[test]
fn a_range_may_be_a_pair_with_an_open_end() {
    let passes = |options| call("scan", options, PUZZLE).unwrap();
    assert_eq!(passes(r#"{"rating": [2, null]}"#), true);
    assert_eq!(passes(r#"{"rating": [null, 2]}"#), false);
}

#[test]
fn a_cancelled_call_stops() {
    let solve = Call::new("solve", "{}").unwrap();
    solve.cancel();
    let reply = solve.run(PUZZLE, None).unwrap();
    assert!(reply.answer().unwrap().report.steps.is_empty());

    let generate = Call::new("generate", r#"{"seed": 1}"#).unwrap();
    assert!(generate.run("0", None).is_ok());
    generate.cancel();
    let cause = generate.run("0", None).unwrap_err().cause;
    assert!(cause.ends_with("was cancelled"), "{cause}");
}

#[test]
fn a_text_must_hold_exactly_one_puzzle() {
    let line_of_fault = |text: &str| Puzzle::read_one(text).unwrap_err().line;
    assert_eq!(line_of_fault(""), None);
    assert_eq!(line_of_fault(&format!("{PUZZLE}\n\n{PUZZLE}")), Some(3));
}

#[test]
fn a_grade_may_stand_for_either_end_of_a_pair() {
    let puzzle = |rating: &str| {
        let keywords = format!(r#"{{"seed": 1, "rating": {rating}}}"#);
        let call = Call::new("generate", &keywords).unwrap();
        call.run("0", None).unwrap().text
    };
    let medium = puzzle(r#""medium""#);
    assert_eq!(puzzle(r#"["medium", "medium"]"#), medium);
    assert_eq!(puzzle(r#"[2.4, "medium"]"#), medium);

    let rate = Call::new("rate", r#"{"columns": ["grade", "scanning"]}"#).unwrap();
    let record = rate.run(&medium, None).unwrap().text;
    assert!(
        record.contains(r#""scanning":null,"grade":"medium""#),
        "{record}"
    );
}
