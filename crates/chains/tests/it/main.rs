//! Reach and chains against a plain breadth-first search.

mod aics;
mod notation;
mod outside;
mod reach;
mod twin;
