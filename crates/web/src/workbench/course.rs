//! The course: its lessons, its drills and their check. `workbench/engine.ts` has the types.

use krakoku_api::Error;
use krakoku_course::{Answer, CHAPTERS, Clutter, Drill, Lesson, Marking, Outcome};
use krakoku_explain::Evidence;
use krakoku_grid::{Candidate, CandidateSet, Position};
use krakoku_render::Listing;
use krakoku_render::walk::Walk;
use krakoku_solver::{Report, Status};
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// The chapters with their lessons.
#[wasm_bindgen]
pub fn chapters() -> String {
    let of_lesson = |lesson: &Lesson| {
        json!({
            "id": lesson.id,
            "name": lesson.name,
            "rule": lesson.rule,
            "look_for": lesson.look_for,
            "task": lesson.task,
            "may_place": lesson.may_place(),
            "marking": match lesson.marking() {
                Marking::Nothing => "nothing",
                Marking::Candidates => "candidates",
                Marking::Cells => "cells",
            },
        })
    };
    let chapters = CHAPTERS.iter().map(|chapter| {
        let lessons = Vec::from_iter(chapter.lessons.iter().map(of_lesson));
        json!({ "title": chapter.title, "lessons": lessons })
    });
    Value::from_iter(chapters).to_string()
}

/// The position of a new drill.
#[wasm_bindgen]
pub fn new_drill(id: &str, clutter: &str, seed: u32) -> Result<String, JsError> {
    let clutter = match clutter {
        "low" => Clutter::Low,
        "medium" => Clutter::Medium,
        "high" => Clutter::High,
        _ => return Err(JsError::new("that is no level of clutter")),
    };
    let drill = lesson(id)?.drill(clutter, seed.into())?;
    Ok(drill.position.to_string())
}

/// What there is to show of the drill with this position: its digits, a clue and a worked answer.
#[wasm_bindgen]
pub fn drill(id: &str, line: &str) -> Result<String, JsError> {
    let lesson = lesson(id)?;
    let lacking = || Error::new(format!("the position has no {}", lesson.name));
    let drill = lesson.drill_in(&line.parse()?).ok_or_else(lacking)?;
    let digits = drill.digits().to_string();
    let words = drill.explanation();
    let Drill { position, step } = drill;
    let clue = Evidence::of(&step).where_to_look();
    let mut report = Report::new(&position, Status::Found);
    report.steps.push(step);
    let walk = Walk::new(1, "", &report, &Listing::default());
    Ok(json!({ "digits": digits, "clue": clue, "words": words, "walk": walk }).to_string())
}

/// The verdict on a learner's marks, which have the names of some candidates under each role.
#[wasm_bindgen]
pub fn judge(id: &str, line: &str, marks: &str) -> Result<String, JsError> {
    let marks: Value = serde_json::from_str(marks)?;
    let read = |role: &str| -> Result<CandidateSet, _> {
        let names = marks[role].as_array().into_iter().flatten();
        let names = names.filter_map(Value::as_str);
        names.map(str::parse::<Candidate>).collect()
    };
    let answer = Answer {
        pattern: read("pattern")?,
        eliminations: read("eliminations")?,
        placements: read("placements")?,
    };
    let position: Position = line.parse()?;
    let verdict = lesson(id)?.check(&position, &answer);
    let verdict = json!({
        "outcome": match verdict.outcome {
            Outcome::Right => "right",
            Outcome::Unfinished => "unfinished",
            Outcome::OtherTechnique => "other-technique",
            Outcome::Wrong => "wrong",
        },
        "reason": verdict.reason,
        "shown": Vec::from_iter(verdict.shown.iter().map(Candidate::name)),
    });
    Ok(verdict.to_string())
}

fn lesson(id: &str) -> Result<&'static Lesson, Error> {
    krakoku_course::lesson(id).ok_or_else(|| Error::new(format!("there is no lesson {id:?}")))
}
