//! Tells a standard Sudoku from a variant, in the formats that can hold both.

use krakoku_grid::{Cell, Element};
use serde_json::Value;

use crate::cells::CELLS;
use crate::error::{Cause, excerpt};

/// The words in which setters state the standard rules. Any other word may state a further rule.
const STANDARD_WORDS: &str = "a all also and applies apply appear appears are block blocks box boxes cell \
    cells classic column columns contain contains digit digits do each empty enter every exactly fill \
    from grid in into is it just must no normal not number numbers of once one only or per place regular \
    repeat repeats row rows rule rules s so standard such sudoku that the through to usual vanilla with \
    without 1 9 3x3 9x9";

/// The refusal of a puzzle with this constraint, which is named as its format names it.
pub(crate) fn with(constraint: &str) -> Cause {
    let lower_case = constraint.to_ascii_lowercase();
    let name = if lower_case.starts_with("diagonal") {
        "a diagonal".to_owned()
    } else if lower_case.starts_with("killer") || lower_case.starts_with("cage") {
        "cages (killer)".to_owned()
    } else {
        format!("{:?}", excerpt(constraint))
    };
    Cause::Variant(format!("a puzzle with {name}"))
}

pub(crate) fn of_size(size: impl ToString) -> Cause {
    Cause::Variant(format!("a grid of size {}", excerpt(&size.to_string())))
}

pub(crate) fn without_boxes() -> Cause {
    Cause::Variant("a puzzle without boxes (a Latin square)".to_owned())
}

/// Whether a value switches nothing on and lists nothing.
pub(crate) fn is_unset(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        Value::Bool(true) | Value::Number(_) => false,
    }
}

/// Refuses an object that sets a key which is not known to leave the rules alone.
pub(crate) fn check_keys(object: &Value, is_known: impl Fn(&str) -> bool) -> Result<(), Cause> {
    let mut members = object.as_object().into_iter().flatten();
    match members.find(|(key, value)| !is_known(key) && !is_unset(value)) {
        Some((key, _)) => Err(with(key)),
        None => Ok(()),
    }
}

/// Refuses rules that say more than the standard ones. They are a text, or a list of texts.
pub(crate) fn check_rules(rules: &Value) -> Result<(), Cause> {
    match rules {
        Value::Array(texts) => texts.iter().try_for_each(check_rules),
        Value::String(text) if !are_standard(text) => Err(Cause::Variant(format!(
            "a puzzle with rules of its own ({:?})",
            excerpt(text)
        ))),
        _ => Ok(()),
    }
}

fn are_standard(rules: &str) -> bool {
    let is_standard = |word: &str| {
        let mut standard = STANDARD_WORDS.split(' ');
        word.is_empty() || standard.any(|known| known.eq_ignore_ascii_case(word))
    };
    let mut words = rules.split(|character: char| !character.is_alphanumeric());
    words.all(is_standard)
}

/// Refuses regions, one for each cell, that are not the boxes. They may be numbered in any way.
pub(crate) fn check_regions<T: PartialEq>(regions: &[T]) -> Result<(), Cause> {
    let agree = |one: Cell, other: Cell| {
        let share_region = regions[one.index()] == regions[other.index()];
        share_region == (one.block() == other.block())
    };
    if regions.is_empty() {
        return Err(without_boxes());
    }
    if regions.len() == CELLS && Cell::all().all(|one| Cell::all().all(|other| agree(one, other))) {
        return Ok(());
    }
    Err(Cause::Variant(
        "a puzzle with regions other than the boxes (jigsaw)".to_owned(),
    ))
}

/// Refuses a record's key or a table's column whose name says that it holds further rules.
pub(crate) fn check_field(name: &str, value: &str) -> Result<(), Cause> {
    let says_no = ["", "0", "false", "no", "none", "[]"].contains(&value.to_lowercase().as_str());
    if says_no {
        return Ok(());
    }
    match name {
        "variant" | "rules" if are_standard(value) => Ok(()),
        "variant" | "rules" => Err(Cause::Variant(format!("{:?}", excerpt(value)))),
        "regions" | "jigsaw" => {
            check_regions(&Vec::from_iter(value.matches(char::is_alphanumeric)))
        }
        "cages" | "killer" | "constraints" | "diagonal" | "diagonals" => Err(with(name)),
        _ => Ok(()),
    }
}
