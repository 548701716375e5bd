//! The grid's types against plain definitions.

mod counter;
mod geometry;
mod minlex;
mod position;
mod sets;
mod text;
