//! Shows steps to people: in words, as a listing, and as pictures.
//!
//! ```
//! use krakoku_grid::Position;
//! use krakoku_render::{Listing, Marks, grid, html, svg};
//! use krakoku_solver::Solver;
//!
//! let puzzle: Position =
//!     ".9.5..8177.184.539835179246...6.7.94.7948..65...9.5782347298651...7.49239.23..478".parse()?;
//! let report = Solver::default().hint(&puzzle);
//! let step = report.steps.first();
//!
//! print!("{}", grid(&puzzle, step, Marks::Forum));
//! assert!(svg(&puzzle, step, "A hint").starts_with("<svg"));
//! assert!(html(&[("A hint".into(), report)], &Listing::default()).starts_with("<!DOCTYPE html>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A step first becomes a scene, which says what each house, cell and candidate is to it. The terminal's grid
//! prints the scene. A drawing gives it coordinates, and both the figure and the page show that.

mod drawing;
mod figure;
mod listing;
mod net;
mod page;
mod plain;
mod scene;
mod terminal;
mod words;

pub use figure::svg;
pub use listing::Listing;
pub use page::html;
pub use plain::plain;
pub use terminal::{Marks, grid};
pub use words::{explain, where_to_look};
