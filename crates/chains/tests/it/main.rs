//! Reach and chains against a plain breadth-first search, and nets replayed line by line.

mod aics;
mod forcing;
mod nets;
mod notation;
mod outside;
mod reach;
mod restate;
mod twin;
