//! The command line's commands. The npm package is a thin layer over these.

use krakoku_api::{Call, Error, Puzzle};
use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// Runs a command on a text: a puzzle, a record, a technique, or a place in a series. `options` is a
/// JSON object. The reply is JSON, or the line of a position that was made.
#[wasm_bindgen]
pub fn call(command: &str, text: &str, options: &str) -> Result<String, JsError> {
    Ok(Call::new(command, options)?.run(text, None)?.text)
}

/// The path of the one puzzle of a text, as a post for the forums.
#[wasm_bindgen]
pub fn post(text: &str, options: &str) -> Result<String, JsError> {
    Ok(Call::new("solve", options)?
        .run(text, None)?
        .answer()?
        .forum())
}

/// A figure of the step with this index, in the path of the one puzzle of a text.
#[wasm_bindgen]
pub fn figure_of_step(text: &str, options: &str, step: usize) -> Result<String, JsError> {
    Ok(Call::new("solve", options)?.run(text, None)?.svg(step)?)
}

/// A puzzle of a file, or a part of it that cannot be read.
#[derive(Serialize)]
#[serde(untagged)]
enum Entry {
    Puzzle {
        line: u64,
        label: String,
        position: String,
    },
    Fault {
        line: Option<u64>,
        error: String,
    },
}

/// A JSON list of up to so many entries of a file.
#[wasm_bindgen]
pub fn read(bytes: &[u8], most: usize) -> String {
    let entry = |read: Result<Puzzle, Error>| match read {
        Ok(Puzzle {
            position,
            line,
            label,
        }) => Entry::Puzzle {
            line,
            label,
            position: position.to_string(),
        },
        Err(Error { line, cause }) => Entry::Fault { line, error: cause },
    };
    krakoku_record::to_string(&Vec::from_iter(
        Puzzle::read_all(bytes).take(most).map(entry),
    ))
}

/// The one puzzle of a text, in another format.
#[wasm_bindgen]
pub fn convert(text: &str, format: &str) -> Result<String, JsError> {
    Ok(Puzzle::read_one(text)?.write(format)?)
}

/// The list of the techniques' records.
#[wasm_bindgen]
pub fn techniques() -> String {
    krakoku_record::to_string(&krakoku_api::techniques())
}
