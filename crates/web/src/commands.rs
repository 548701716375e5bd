//! The command line's commands. The npm package is a thin layer over these.

use krakoku_api::{Error, Puzzle, Question, Series};
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Answers `solve`, `hint`, `find`, `why`, `check` or `rate` for the one puzzle of a text. The
/// `form` of the answer is `json` for its record, `forum` for a post, or `svg` for a figure of the
/// step with this index.
#[wasm_bindgen]
pub fn ask(
    command: &str,
    text: &str,
    options: &str,
    form: &str,
    step: usize,
) -> Result<String, JsError> {
    let question = Question::new(command, options.parse()?)?;
    let answer = question.answer(Puzzle::read_one(text)?);
    match form {
        "json" => Ok(answer.record()),
        "forum" => Ok(answer.forum()),
        "svg" => Ok(answer.svg(step)?),
        _ => Err(JsError::new(&format!("unknown form {form:?}"))),
    }
}

/// Up to so many entries of a file: `{line, label, position}` for a puzzle, and `{line, error}` for
/// a part that cannot be read.
#[wasm_bindgen]
pub fn read(bytes: &[u8], most: usize) -> String {
    let record = |entry: Result<Puzzle, Error>| match entry {
        Ok(puzzle) => json!({
            "line": puzzle.line,
            "label": puzzle.label,
            "position": puzzle.position.to_string(),
        }),
        Err(error) => json!({"line": error.line, "error": error.cause}),
    };
    let entries = Puzzle::read_all(bytes).take(most);
    Value::from_iter(entries.map(record)).to_string()
}

/// The one puzzle of a text, in another format.
#[wasm_bindgen]
pub fn convert(text: &str, format: &str) -> Result<String, JsError> {
    Ok(Puzzle::read_one(text)?.write(format)?)
}

/// The line of the puzzle at this place of a series, counted from 0.
#[wasm_bindgen]
pub fn generate(options: &str, place: u32) -> Result<String, JsError> {
    let puzzle = Series::new(options.parse()?)?.nth(place.into())?;
    Ok(puzzle.position.to_string())
}

/// The line of a position in which this technique is the next step.
#[wasm_bindgen]
pub fn practice(technique: &str, options: &str) -> Result<String, JsError> {
    let puzzle = krakoku_api::practice(technique, options.parse()?)?;
    Ok(puzzle.position.to_string())
}

/// The verdict on a JSON record.
#[wasm_bindgen]
pub fn verify(record: &str, options: &str) -> Result<String, JsError> {
    Ok(krakoku_api::verify(record, options.parse()?)?.to_string())
}

/// The list of the techniques' records.
#[wasm_bindgen]
pub fn techniques() -> String {
    Value::from(krakoku_api::techniques()).to_string()
}
