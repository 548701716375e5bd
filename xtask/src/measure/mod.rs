//! The jobs that time the release binary. Each time is that of a whole process on the wall clock,
//! so it includes reading the input, counting solutions, explaining, and writing JSON.

mod binary;
pub(crate) mod collections;
pub(crate) mod hodoku;
mod peer;
mod plot;
pub(crate) mod scaling;
pub(crate) mod yzf;
