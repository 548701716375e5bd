//! The repository's chores, run as `cargo xtask <JOB>`. Each job has a module.

mod ci;
mod examples;
mod exemplars;
mod figures;
mod install;
mod measure;
mod process;
mod python;
mod types;
mod web;
mod workspace;

use std::path::PathBuf;

use clap::Parser;

/// The repository's chores
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Job {
    /// Check the formatting, the figures, the lints and the docs, and run all tests
    Ci,
    /// Build the workbench and the npm package, in target/web
    Web {
        /// Keep the WebAssembly module of the last build, after a change to the scripts alone
        #[arg(long)]
        keep_engine: bool,
    },
    /// Build those, check their scripts, and test them in three browsers and in Node
    WebTest,
    /// Measure the workbench and the npm package, as last built
    WebSpeed {
        /// Positions in which the basics have run out, for hints and listings in Chromium
        positions: PathBuf,
        /// Puzzles to solve in Node
        puzzles: PathBuf,
        /// The folder with YZF's sudoku_wasm.js and sudoku_wasm.wasm, to solve them too
        yzf: Option<PathBuf>,
    },
    /// Take the README's picture of the workbench, as last built
    Screenshot,
    /// Install the Python package in a new environment, and check and test it there
    PythonTest,
    /// Draw the figures in docs/figures
    Figures,
    /// Remake the solver's stored positions for practice
    Exemplars {
        /// The techniques to remake, such as sk-loop [default: all]
        ids: Vec<String>,
    },
    /// Write the types of the Python package's keywords, after a change to an option
    Types,
    /// Install from Git and from the packages, and run the examples, all outside the checkout
    Install,
    /// Run each library's front-page example, as committed, with no other dependency
    Examples {
        /// The libraries to check, such as krakoku-grid [default: all]
        libraries: Vec<String>,
    },
    /// Compare Krakoku's fish with HoDoKu's, or its exocets with YZF's
    Compare {
        /// HoDoKu's jar, or the folder with YZF's sudoku_wasm.js and sudoku_wasm.wasm
        peer: PathBuf,
        /// For HoDoKu, positions in which the basics have run out; for YZF, any puzzles
        positions: PathBuf,
    },
    /// Measure the kraken search by chain length, fish size and threads, and draw docs/scaling.svg
    Scaling {
        /// Positions in which the basics have run out
        positions: PathBuf,
    },
    /// Measure the time and memory of rating a million easy puzzles
    Collections,
}

fn main() -> anyhow::Result<()> {
    match Job::parse() {
        Job::Ci => ci::run(),
        Job::Web { keep_engine } => web::build(keep_engine),
        Job::WebTest => web::test(),
        Job::WebSpeed {
            positions,
            puzzles,
            yzf,
        } => web::run_tool("speed.mjs", [positions, puzzles].into_iter().chain(yzf)),
        Job::Screenshot => web::run_tool("screenshot.mjs", []),
        Job::PythonTest => python::test(),
        Job::Figures => figures::write(),
        Job::Exemplars { ids } => exemplars::write(&ids),
        Job::Types => types::write_python(),
        Job::Install => install::run(),
        Job::Examples { libraries } => examples::run(&libraries),
        Job::Compare { peer, positions } if peer.is_dir() => measure::yzf::run(&peer, &positions),
        Job::Compare { peer, positions } => measure::hodoku::run(&peer, &positions),
        Job::Scaling { positions } => measure::scaling::run(&positions),
        Job::Collections => measure::collections::run(),
    }
}
