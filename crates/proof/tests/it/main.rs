//! The checker accepts true proofs, and rejects each way to forge one.

mod checker;
mod deadly;
mod truths;
