//! Krakoku's commands as calls, for the bindings to other languages. A call takes its options as
//! the keywords of a JSON object, and answers with the record that the command line writes.
//!
//! ```
//! use krakoku_api::{Puzzle, Question};
//!
//! let puzzle = Puzzle::read_one(
//!     "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........",
//! )?;
//! let question = Question::new("solve", r#"{"path": "short"}"#.parse()?)?;
//! let answer = question.answer(puzzle);
//! assert!(answer.record().ends_with(r#""status":"solved"}"#));
//! # Ok::<(), krakoku_api::Error>(())
//! ```
//!
//! A keyword is the command line's option with underscores, so `--max-chain 8` is `"max_chain": 8`.

mod answer;
mod error;
mod keywords;
mod logic;
mod puzzle;
mod question;
mod reference;
mod series;

pub use answer::Answer;
pub use error::Error;
pub use keywords::Keywords;
pub use puzzle::Puzzle;
pub use question::Question;
pub use reference::{techniques, verify};
pub use series::{Series, practice};
