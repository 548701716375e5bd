//! The `krakoku` command: arguments, files, batches and tracing subscribers around the libraries.

mod args;
mod batch;
mod commands;
mod input;
mod outcome;
mod profile;

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::args::Cli;
use crate::outcome::Outcome;

fn main() -> ExitCode {
    match run(&Cli::parse()) {
        Ok(outcome) => outcome.into(),
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            complain(format_args!("{error:#}"));
            Outcome::BadInput.into()
        }
    }
}

fn run(cli: &Cli) -> anyhow::Result<Outcome> {
    krakoku_grid::cpu::use_plain_instructions(std::env::var_os("KRAKOKU_PLAIN_CPU").is_some());
    let tracing = profile::install(cli.profile, cli.trace.as_deref())?;
    rayon::ThreadPoolBuilder::new()
        .num_threads(cli.threads.map_or(0, usize::from))
        .build_global()?;
    let outcome = commands::run(&cli.command);
    tracing.finish()?;
    outcome
}

/// Writes a line to standard error.
fn complain(message: fmt::Arguments<'_>) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(
        io::stderr(),
        "krakoku: {}",
        krakoku_render::plain(&message.to_string())
    );
}
