//! Reach and chains against a plain breadth-first search, and nets replayed line by line.

mod aics;
mod budget;
mod derived;
mod forcing;
mod nets;
mod reach;
mod restate;
mod sources;
mod twin;
