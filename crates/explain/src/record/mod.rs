//! Turns steps and reports into [records](krakoku_record), which are written as JSON.
//!
//! ```
//! use krakoku_explain::evidence::Notation;
//! use krakoku_solver::{Options, Solver, Technique};
//!
//! let solver = Solver::new(Options::with_techniques([Technique::FinnedFish]));
//! let report = solver.hint(&Technique::FinnedFish.example());
//! let step = krakoku_explain::record::step(&report.steps[0], Notation::Eureka);
//! assert_eq!(step.fish.unwrap().kind, "finned");
//! ```

mod exocet;
mod net;
mod report;
mod step;

pub use self::report::{ending, finish_report, head, status, write_report};
pub use self::step::step;
