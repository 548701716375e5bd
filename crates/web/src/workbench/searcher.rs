//! Runs the workbench's searches, in its worker.

use js_sys::Function;
use krakoku_api::{Answer, Call, Error, Question};
use krakoku_solver::{Position, Solver, Status};
use serde::Deserialize;
use serde_json::Value;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

use super::shown::{Shown, finish};

/// A question about a position.
#[derive(Deserialize)]
struct Request {
    command: String,
    line: String,
    options: Value,
}

/// Answers requests, and keeps the last answer, so that a figure or a post of one of its steps
/// needs no second search.
#[wasm_bindgen]
#[derive(Debug, Default)]
pub struct Searcher {
    last: Option<Kept>,
}

#[derive(Debug)]
struct Kept {
    request: String,
    question: Question,
    answer: Answer,
}

#[wasm_bindgen]
impl Searcher {
    /// A searcher that has no answer yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// The answer to a request, ready to draw. `progress` is called as each step is found.
    pub fn show(&mut self, request: &str, progress: &Function) -> Result<String, JsError> {
        // A search that ran out of time may get further when it is asked for again.
        self.last = None;
        let kept = self.answer(request, &mut || drop(progress.call0(&JsValue::NULL)))?;
        let shown = Shown::new(&kept.question, &kept.answer);
        Ok(serde_json::to_string(&shown)?)
    }

    /// A figure of the step with this index.
    pub fn figure(&mut self, request: &str, index: usize, label: &str) -> Result<String, JsError> {
        Ok(self.answer(request, &mut || {})?.answer.svg(index, label)?)
    }

    /// A post of the step with this index, or else of all steps.
    pub fn post(&mut self, request: &str, index: Option<usize>) -> Result<String, JsError> {
        let answer = &self.answer(request, &mut || {})?.answer;
        match index {
            Some(index) => Ok(post_of_step(answer, index)?),
            None => Ok(answer.forum()),
        }
    }
}

impl Searcher {
    fn answer(&mut self, request: &str, progress: &mut dyn FnMut()) -> Result<&Kept, JsError> {
        let kept = match self.last.take().filter(|kept| kept.request == request) {
            Some(kept) => kept,
            None => {
                let parts: Request = serde_json::from_str(request)?;
                let call = Call::new(&parts.command, &parts.options.to_string())?;
                let no_question = || Error::new("the command asks nothing about a position");
                let question = call.question().ok_or_else(no_question)?.clone();
                let position: Position = parts.line.parse()?;
                Kept {
                    request: request.to_owned(),
                    answer: question.answer_with_progress(&position, &mut |_| progress()),
                    question,
                }
            }
        };
        Ok(self.last.insert(kept))
    }
}

fn post_of_step(answer: &Answer, index: usize) -> Result<String, Error> {
    let (position, step) = answer.step(index)?;
    let mut alone = answer.clone();
    alone.report.position = position;
    alone.report.steps = vec![step.clone()];
    alone.report.status = Status::Found;
    alone.report.end_position = None;
    alone.report.notes.clear();
    let post = alone.forum();
    Ok(match finish(&Solver::default().start(&position), step) {
        Some(word) => format!("{}; {word}\n", post.trim_end()),
        None => format!("{}\n", post.trim_end()),
    })
}
