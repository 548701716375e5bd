//! The repository's chores, run as `cargo xtask <JOB>`. Each job has a module.

mod cargo;
mod ci;
mod figures;

use clap::Parser;

/// The repository's chores
#[derive(Debug, Parser)]
#[command(bin_name = "cargo xtask")]
enum Job {
    /// Check the formatting, the figures, the lints and the docs, and run the tests
    Ci,
    /// Draw the figures in docs/figures
    Figures,
}

fn main() -> anyhow::Result<()> {
    match Job::parse() {
        Job::Ci => ci::run(),
        Job::Figures => figures::write(),
    }
}
