//! Each technique's example is found, explained, drawn and verified.

use krakoku_explain::Evidence;
use krakoku_solver::Technique;

use crate::run;

/// What `hint` writes for the technique's example, with only that technique.
#[track_caller]
fn hint(technique: Technique, format: &str) -> String {
    let command = format!("hint --simplest --technique {technique} --format {format}");
    let run = run(&command, &technique.example().to_string());
    assert_eq!(run.code, 0, "{technique}: {}", run.err);
    run.out
}

#[test]
fn each_example_is_verified_as_a_step_of_its_technique() {
    for &technique in Technique::ALL {
        let record = hint(technique, "json");
        assert!(
            record.contains(&format!(r#""technique":"{technique}""#)),
            "{record}"
        );
        let verdict = run("verify", &record);
        assert_eq!(
            verdict.code, 0,
            "{technique}: {}{}",
            verdict.out, verdict.err
        );
    }
}

#[test]
fn each_example_has_words_and_a_picture() {
    for &technique in Technique::ALL {
        let example = technique.example();
        let solver =
            krakoku_solver::Solver::new(krakoku_solver::Options::with_techniques([technique]));
        let step = &solver.hint(&example).steps[0];

        let words = Evidence::of(step).explanation();
        assert!(words.ends_with('.'), "{technique}: {words}");
        // A net's lines are its explanation.
        let is_prose = Evidence::of(step).details(Default::default()).is_prose;
        assert!(
            is_prose || hint(technique, "text").contains(&words),
            "{technique}"
        );

        let figure = hint(technique, "svg");
        let marks = [r#"class="doomed""#, r#"class="sure""#];
        assert!(
            figure.starts_with("<svg") && marks.iter().any(|it| figure.contains(it)),
            "{technique}"
        );
        assert!(
            figure.contains(&krakoku_solver::Pattern::name(step)),
            "{technique}"
        );
    }
}

#[test]
fn solve_can_leave_out_the_rating() {
    let solve = |options: &str| {
        run(
            &format!("solve --format json {options} testdata/kraken.txt"),
            "",
        )
    };
    let unrated = solve("--no-rating");
    assert_eq!(unrated.code, 0);
    let [unrated, rated] = [unrated, solve("")].map(|run| run.records().remove(0));
    assert_eq!(unrated["steps"], rated["steps"]);
    assert!(unrated.get("rating").is_none() && rated["rating"].is_number());
}
