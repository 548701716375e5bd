//! One module for each command.

mod check;
mod convert;
mod find;
mod generate;
mod hint;
mod positions;
mod rate;
mod rated;
mod reference;
mod scan;
mod sheet;
mod solve;
mod steps;
mod techniques;
mod verify;
mod why;

use crate::args::Command;
use crate::outcome::Outcome;

pub(crate) fn run(command: &Command) -> anyhow::Result<Outcome> {
    Ok(match command {
        Command::Solve(args) => solve::run(args)?,
        Command::Hint(args) => hint::run(args)?,
        Command::Rate(args) => rate::run(args)?,
        Command::Scan(args) => scan::run(args)?,
        Command::Generate(args) => generate::run(args)?,
        Command::Sheet(args) => sheet::run(args)?,
        Command::Convert(args) => convert::run(args)?,
        Command::Find(args) => find::run(args)?,
        Command::Why(args) => why::run(args)?,
        Command::Check(args) => check::run(args)?,
        Command::Verify(args) => verify::run(args)?,
        Command::Techniques(args) => techniques::run(args)?,
        Command::Schema => reference::schema()?,
        Command::Completions { shell } => reference::completions(*shell)?,
        Command::Manual => reference::manual()?,
    })
}
