//! The formats that have a syntax of their own, and so need no cleaning up.

pub(crate) mod json;
pub(crate) mod opensudoku;
