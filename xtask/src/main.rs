//! The repository's chores, run as `cargo xtask <JOB>`. Each job has a module.

mod cargo;
mod ci;

use clap::Parser;

/// The repository's chores
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Job {
    /// Check the formatting, the lints and the docs, and run the tests
    Ci,
}

fn main() -> anyhow::Result<()> {
    match Job::parse() {
        Job::Ci => ci::run(),
    }
}
