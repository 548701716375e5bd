//! Each pattern, beside a near miss.

mod basics;
mod restate;
mod sets;
mod shapes;
mod sketch;
mod unique;
