//! The JSON of schema 1: one record a line. The stored form has types of its own, so that it stays
//! fixed while the others grow. They are filled from a step's [evidence](crate::evidence).
//!
//! ```
//! use krakoku_solver::Solver;
//! use krakoku_explain::json::{Origin, Writer};
//!
//! let puzzle =
//!     "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........"
//!         .parse()?;
//! let report = Solver::default().solve(&puzzle);
//!
//! let mut line = Vec::new();
//! Writer::start(&mut line, &Origin::new("example", 1), &puzzle)?.finish(&report)?;
//!
//! let saved: krakoku_verify::Record = str::from_utf8(&line)?.parse()?;
//! assert_eq!(saved.verify(&krakoku_grid::Budget::UNLIMITED)?, report.steps.len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod escape;
mod exocet;
mod fish;
mod names;
mod net;
mod overlay;
mod schema;
mod sets;
mod step;
mod writer;

#[doc(hidden)]
pub use self::escape::{is_layout_control, write_escaped};
pub use self::schema::{JSON_SCHEMA, SCHEMA};
pub use self::writer::{Origin, Writer};
