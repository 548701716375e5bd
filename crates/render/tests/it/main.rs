//! The pictures, from real steps.

mod cases;
mod evidence;
mod grids;
mod hints;
mod markup;
mod snapshots;
