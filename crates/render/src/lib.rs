//! Shows steps to people: in words, as a listing, and as pictures.
//!
//! ```
//! use krakoku_render::solver::Solver;
//! use krakoku_render::{Listing, Marks, Position, grid, html, svg};
//!
//! let puzzle: Position =
//!     ".9.5..8177.184.539835179246...6.7.94.7948..65...9.5782347298651...7.49239.23..478"
//!         .parse()?;
//! let report = Solver::default().hint(&puzzle);
//! let step = &report.steps[0];
//!
//! let listing = Listing::default();
//! print!("{}", listing.step(step));
//! print!("{}", grid(&puzzle, Some(step), Marks::Forum));
//! assert!(svg(&puzzle, Some(step), "A hint").starts_with("<svg"));
//! assert!(html(&[("A hint".into(), report)], &listing).starts_with("<!DOCTYPE html>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate knows no technique. It reads a step only through its [evidence](krakoku_explain::evidence),
//! which has the words, and a diagram that says what each house, cell and candidate is to the step.
//!
//! ```text
//! step ─ evidence ─┬─ words ──────────────── Listing, HintDegree
//!                  └─ diagram ─┬──────────── grid
//!                              └─ drawing ── svg, html
//! ```
//!
//! The drawing gives the diagram coordinates, so the figure and the page look the same.

mod book;
mod drawing;
mod figure;
mod forum;
mod hint;
mod layout;
mod listing;
mod page;
mod paper;
mod plain;
mod runs;
mod sheet;
mod terminal;
pub mod walk;

pub use book::{Book, Section};
pub use figure::svg;
pub use forum::{forum, forum_heading};
pub use hint::HintDegree;
pub use krakoku_explain as explain;
#[doc(no_inline)]
pub use krakoku_grid::{Pattern, Position};
pub use krakoku_solver as solver;
pub use listing::Listing;
pub use page::{PAGE_END, html, page_entry, page_start};
pub use paper::PerPage;
pub use plain::plain;
pub use runs::{Run, runs};
pub use sheet::Sheet;
pub use terminal::{Marks, grid, group_grid};
