//! The formats that have a syntax of their own, and so need no dressing removed.

pub(crate) mod json;
pub(crate) mod opensudoku;
