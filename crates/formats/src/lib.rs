//! Reads Sudoku positions in the formats that people save and paste, and writes the common ones.
//!
//! [`read`] tells the format of each puzzle by itself, streams, and goes on after a fault. It never guesses:
//! what is nearly a puzzle is a [`ReadError`] with its line and cause.
//!
//! ```
//! use krakoku_formats::{Target, read, write};
//!
//! let pasted = "Try this one:\n\
//!     .......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7..... # Golden Nugget\n";
//! let entry = read(pasted.as_bytes(), None).next().unwrap()?;
//! assert_eq!((entry.line, entry.label.as_str()), (2, "Golden Nugget"));
//! assert!(write(&entry.position, Target::Grid).contains("| . . . | . . . | . 3 9 |"));
//! # Ok::<(), krakoku_formats::ReadError>(())
//! ```

mod block;
mod cells;
mod error;
mod fields;
mod format;
mod grids;
mod json;
mod one_line;
mod opensudoku;
mod packed;
mod reader;
mod row;
mod source;
mod text;
mod write;

pub use error::ReadError;
pub use format::{Format, Target, UnknownId};
pub use json::records;
pub use reader::{Entry, Reader, read};
pub use write::write;
