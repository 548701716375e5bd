//! Reach and chains against a plain breadth-first search, and nets replayed line by line.

mod aics;
mod als;
mod budget;
mod forcing;
mod lenders;
mod nets;
mod notation;
mod outside;
mod reach;
mod restate;
mod twin;
