//! Exocets by their general definition, which needs no cross-lines: every template of a base digit
//! that uses the base also uses a target.
//!
//! The search finds the targets by templates. Only then are the cross-lines worked out that show
//! the same to a reader, and the pattern is named after those.

pub(crate) mod cross_lines;
pub(crate) mod targets;
