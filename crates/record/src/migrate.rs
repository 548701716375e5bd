//! Brings a record of an earlier schema up to date.
//!
//! Schema 1 differs only in the names of two fields of a step, and in that it has no `engine` and no
//! `request`.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::write::to_string;

/// The fields of a step whose names in schema 1 differ from today's.
const RENAMED: [(&str, &str); 2] = [("lent_net", "net"), ("cases", "pairs")];

/// Today's JSON for a step of this schema. It is `None` if the step needs no change.
pub fn migrate_step(schema: u32, step: &str) -> Option<String> {
    if schema != 1 {
        return None;
    }
    let mut fields: BTreeMap<&str, &RawValue> = serde_json::from_str(step).ok()?;
    let mut has_changed = false;
    for (old, new) in RENAMED {
        if let Some(value) = fields.remove(old) {
            fields.entry(new).or_insert(value);
            has_changed = true;
        }
    }
    has_changed.then(|| to_string(&fields))
}
