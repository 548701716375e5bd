//! The version of the format, and its description.

/// The version of the format.
pub const SCHEMA: u32 = 1;

/// The JSON Schema of a record.
pub const JSON_SCHEMA: &str = include_str!("schema.json");
