//! The `krakoku` command: arguments, files, batches and tracing subscribers around the libraries.

mod args;
mod batch;
mod commands;
mod input;
mod message;
mod outcome;
mod profile;
mod source;
mod table;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::args::Cli;
use crate::message::complain;
use crate::outcome::Outcome;

fn main() -> ExitCode {
    match run(&Cli::parse()) {
        Ok(outcome) => outcome.into(),
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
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

/// Whether the reader of our output has gone, as `head` does once it has enough.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let io_error = error.downcast_ref::<io::Error>();
    io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
