//! Krakoku's commands, each with its options, its defaults and its checks. The command line, Python
//! and the browser are thin fronts on this crate.
//!
//! ```
//! use krakoku_api::{Puzzle, Question};
//!
//! let puzzle = Puzzle::read_one(
//!     "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........",
//! )?;
//! let question = Question::from_words(&["solve", "--path=short"])?;
//! let answer = question.answer(&puzzle.position);
//! assert!(answer.record(puzzle.origin()).ends_with(r#""status":"solved"}"#));
//! # Ok::<(), krakoku_api::Error>(())
//! ```
//!
//! An option is one field of a struct in [`options`], with its help as its doc comment. The command
//! line parses it from there. A [`Call`] takes it as a keyword, so `--max-chain 8` is
//! `"max_chain": 8`, and `cargo xtask types` writes its type for Python and TypeScript.

mod answer;
pub mod batch;
mod book;
mod call;
mod error;
mod fingerprint;
mod keywords;
pub mod options;
mod puzzle;
mod question;
mod replay;
mod series;
mod techniques;
mod verify;
mod vicinity;
mod words;

pub use answer::{Answer, is_cut_short};
pub use book::BookPlan;
pub use call::{Call, Reply};
pub use error::Error;
pub use puzzle::Puzzle;
pub use question::Question;
pub use series::Series;
pub use techniques::techniques;
pub use verify::{verdict, verify};
pub use vicinity::{Found, Vicinity};
