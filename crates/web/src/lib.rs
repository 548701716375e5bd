//! Krakoku as a WebAssembly module. `cargo xtask web` builds it, and wraps it twice: as the npm
//! package in `package/`, and as the workbench in `workbench/`.
//!
//! Options go in as JSON text, and answers come out as JSON text. A fault is thrown as an `Error`.

mod commands;
mod workbench;

pub use commands::{call, convert, figure_of_step, post, read, techniques};
pub use workbench::{
    Searcher, chapters, constants, drill, edit, figure, judge, last_move, new_drill, review,
};
