//! Turns the keywords of a call into the words of a command line, so that one parser reads both.

use clap::{Arg, Command};
use serde_json::{Map, Value};

use crate::error::Error;
use crate::options::RANGE;

/// The words for the keywords of this JSON object, in which `null` means the default.
pub(crate) fn to_words(command: &Command, json: &str) -> Result<Vec<String>, Error> {
    let keywords: Map<String, Value> = serde_json::from_str(json)
        .map_err(|error| Error::new(format!("the options cannot be read: {error}")))?;
    let mut words = vec![command.get_name().to_owned()];
    let mut positionals = vec![String::from("--")];
    for (name, value) in &keywords {
        let mut options = command.get_arguments();
        let Some(option) = options.find(|it| it.get_id() == name) else {
            return Err(unknown(command, name));
        };
        let is_flag = !option.get_action().takes_values();
        match (option.get_long(), value) {
            (_, Value::Null) => {}
            (_, Value::Array(items)) if items.is_empty() => {}
            (None, _) => positionals.push(text(option, value)),
            (Some(long), _) if !is_flag => words.push(format!("--{long}={}", text(option, value))),
            (Some(long), Value::Bool(true)) => words.push(format!("--{long}")),
            (Some(_), Value::Bool(false)) => {}
            (Some(_), _) => {
                return Err(Error::new(format!(
                    "option {name}: true or false is expected"
                )));
            }
        }
    }
    words.extend(positionals);
    Ok(words)
}

/// A list has commas between its items. A range is a pair, in which `null` leaves an end open.
fn text(option: &Arg, value: &Value) -> String {
    let is_range = option.get_value_names().is_some_and(|it| it == [RANGE]);
    match value {
        Value::Null => String::new(),
        Value::String(text) if option.get_value_delimiter().is_some() => {
            Vec::from_iter(text.split(',').map(str::trim)).join(",")
        }
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            let texts = Vec::from_iter(items.iter().map(|item| text(option, item)));
            texts.join(if is_range { ".." } else { "," })
        }
        other => other.to_string(),
    }
}

fn unknown(command: &Command, name: &str) -> Error {
    let mut known = Vec::from_iter(command.get_arguments().map(|it| it.get_id().as_str()));
    known.sort_unstable();
    let known = known.join(", ");
    Error::new(format!(
        "unknown option {name:?}; the options here are {known}"
    ))
}
