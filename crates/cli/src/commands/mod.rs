//! Gives each command its inputs, and writes its answers.

mod book;
mod convert;
mod generate;
mod grades;
mod positions;
mod post;
mod printer;
mod rate;
mod rated;
mod reference;
mod scan;
mod sheet;
mod steps;
mod stream;
mod techniques;
mod verify;
mod vicinity;

use clap::ArgMatches;
use krakoku_api::{Question, Vicinity};

use crate::args::Command;
use crate::outcome::Outcome;

/// `matches` are those from which the command was read.
pub(crate) fn run(command: &Command, matches: &ArgMatches) -> anyhow::Result<Outcome> {
    let question = || Question::from_matches(matches);
    Ok(match command {
        Command::Solve(args) => steps::solve(question()?, args)?,
        Command::Hint(args) => steps::run(question()?, &args.input, args.show)?,
        Command::Find(args) => steps::run(question()?, &args.input, args.show)?,
        Command::Why(args) => steps::run(question()?, &args.input, args.show)?,
        Command::Check(args) => {
            let post = post::read(&args.request.chain, &args.input)?;
            let question = Question::from_matches_and_post(matches, post)?;
            steps::run(question, &args.input, args.show)?
        }
        Command::Rate(args) => rate::run(question()?, args)?,
        Command::Scan(args) => scan::run(args)?,
        Command::Generate(args) => generate::run(args)?,
        Command::Neighbours(args) => vicinity::neighbours(args)?,
        Command::Minimise(args) => {
            vicinity::run(Vicinity::minimise(args.request), &args.seen, &args.input)?
        }
        Command::Expand(args) => {
            vicinity::run(Vicinity::expand(args.request), &args.seen, &args.input)?
        }
        Command::Sheet(args) => sheet::run(args)?,
        Command::Book(args) => book::run(args)?,
        Command::Convert(args) => convert::run(args)?,
        Command::Verify(args) => verify::run(args)?,
        Command::Techniques(args) => techniques::run(args)?,
        Command::Grades => grades::run()?,
        Command::Schema => reference::schema()?,
        Command::Completions { shell } => reference::completions(*shell)?,
        Command::Manual => reference::manual()?,
    })
}
