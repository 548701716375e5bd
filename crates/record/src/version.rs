//! The versions that a record states.

/// The version of the format that is written. Every earlier one is read.
pub const SCHEMA: u32 = 2;

/// The version of the answers. It is raised whenever a request gets other steps, names, words or
/// ratings than before, so that `verify` does not hold today's answer against an older record.
pub const ENGINE: u32 = 3;
