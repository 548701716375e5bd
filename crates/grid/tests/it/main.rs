//! The grid's types against plain definitions.

mod counter;
mod geometry;
mod minlex;
mod position;
mod query;
mod sets;
mod text;
