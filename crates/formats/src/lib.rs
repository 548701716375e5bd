//! Reads Sudoku positions in the formats that people save and paste, and writes the common ones.
//!
//! The reader tells the format of each puzzle by itself, streams, and goes on after a fault. Whatever
//! looks like a puzzle is either read exactly or reported as a [`ReadError`], with its line and cause.
//!
//! ```
//! use krakoku_formats::{Target, read_str, write};
//!
//! let pasted = String::from(
//!     "Try this one:\n\
//!     .......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7..... # Golden Nugget\n",
//! );
//! let entry = read_str(&pasted).next().unwrap()?;
//! assert_eq!((entry.line, entry.label.as_str()), (2, "Golden Nugget"));
//! assert!(write(&entry.position, Target::Grid).contains("| . . . | . . . | . 3 9 |"));
//! # Ok::<(), krakoku_formats::ReadError>(())
//! ```
//!
//! An input passes through these stages, each of which is a module:
//!
//! | Stage | Turns | Into |
//! |---|---|---|
//! | `text` | Bytes, perhaps gzipped | Numbered lines |
//! | `cleanup` | A line with markup and Unicode look-alikes | A plain line |
//! | `fields`, `cells` | A plain line | Cells |
//! | `table` | A row under a header | The fields of its puzzle and its label |
//! | `link` | A link or a state with a packed puzzle | A position |
//! | `line` | A line that holds whole puzzles | Positions |
//! | `grid` | Every other line | Rows, then grids, then positions |
//! | `document` | JSON and XML | Positions |

mod cells;
mod cleanup;
mod document;
mod entry;
mod error;
mod fields;
mod format;
mod grid;

mod line;
mod link;
mod mask;
mod options;
mod pattern;
mod reader;
mod sudokuwiki;
mod sukaku;
mod table;
mod tail;
mod text;
mod variant;
mod write;

pub use entry::Entry;
pub use error::{ErrorKind, ReadError};
pub use format::{Format, Target, UnknownId};
pub use options::{ReadOptions, read_str};
pub use reader::Entries;
pub use text::{Encoding, UnknownEncoding};
pub use write::{CandidatesLost, with_label, write};
