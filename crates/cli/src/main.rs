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

use std::process::ExitCode;
use std::thread;

use clap::{ArgMatches, CommandFactory, FromArgMatches};

use crate::args::Cli;
use crate::message::complain;
use crate::outcome::Outcome;

fn main() -> ExitCode {
    let outcome = run(&Cli::command().get_matches()).unwrap_or_else(|error| {
        complain(format_args!("{error:#}"));
        Outcome::BadInput
    });
    batch::die_if_interrupted();
    outcome.into()
}

fn run(matches: &ArgMatches) -> anyhow::Result<Outcome> {
    let cli = Cli::from_arg_matches(matches)?;
    krakoku_grid::cpu::use_plain_instructions(std::env::var_os("KRAKOKU_PLAIN_CPU").is_some());
    let tracing = profile::install(cli.profile, cli.trace.as_deref())?;
    // Threads beyond the cores only spin in search of work.
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let threads = cli.threads.map_or(cores, usize::from).min(cores);
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build_global()?;
    let outcome = commands::run(&cli.command, matches);
    tracing.finish()?;
    outcome
}
