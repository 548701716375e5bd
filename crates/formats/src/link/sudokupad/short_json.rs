//! SudokuPad's shortened JSON. Its keys are short and bare, its texts are in single quotes, and an empty
//! object in a list is left out.

use serde_json::Value;

use crate::error::Cause;
use crate::pattern::pattern;

/// The short keys that the reader needs, or that name a constraint in a message.
const KEYS: [(&str, &str); 13] = [
    ("a", "arrows"),
    ("c", "color"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("d", "duration"),
    ("l", "lines"),
    ("o", "overlays"),
    ("re", "regions"),
    ("t", "title"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
];

pattern! {
    /// A text in quotes, a bare word with the colon that makes it a key, or a mark of punctuation.
    TOKEN = r"'(?:[^'\\]|\\.)*'|[^'{}\[\],:]+:?|."
}

/// Reads JSON, whether it is shortened or not.
pub(super) fn parse(text: &str, what: &'static str) -> Result<Value, Cause> {
    let is_shortened = !text.contains('"');
    let json = if is_shortened {
        &lengthened(text)
    } else {
        text
    };
    serde_json::from_str(json).map_err(|error| Cause::broken(what, error))
}

fn lengthened(text: &str) -> String {
    let mut json = String::new();
    let mut previous = "";
    for token in TOKEN.find_iter(text).map(|token| token.as_str()) {
        if matches!((previous, token), ("[" | ",", ",") | (",", "]")) {
            json += "{}";
        }
        json += &lengthened_token(token);
        previous = token;
    }
    json
}

fn lengthened_token(token: &str) -> String {
    if let Some(text) = token
        .strip_prefix('\'')
        .and_then(|it| it.strip_suffix('\''))
    {
        return format!("\"{}\"", text.replace("\\'", "'"));
    }
    match (token, token.strip_suffix(':')) {
        ("{" | "}" | "[" | "]" | "," | ":" | "null" | "true" | "false", _) => token.to_owned(),
        ("t", _) => "true".to_owned(),
        ("f", _) => "false".to_owned(),
        (_, Some(key)) => {
            let long = KEYS.iter().find(|(short, _)| *short == key);
            format!("\"{}\":", long.map_or(key, |(_, long)| long))
        }
        _ if token.parse::<serde_json::Number>().is_ok() => token.to_owned(),
        // Colours have no quotes.
        _ => format!("\"{token}\""),
    }
}
