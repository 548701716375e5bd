//! The Exocet's rules, variants, proofs and links, each held against the brute-force solution and the proof
//! checker.

mod links;
mod pattern;
mod properties;
mod prune;
mod puzzles;
mod revisit;
mod rules;
mod scene;
mod variants;
