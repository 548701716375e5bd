//! Runs Cargo and other programs for a job.

use std::env;
use std::ffi::OsStr;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::workspace;

/// Cargo, in the workspace's root, with these space-separated arguments.
pub(crate) fn cargo(arguments: &str) -> Command {
    command(env::var_os("CARGO").unwrap_or("cargo".into()), arguments)
}

/// A program, in the workspace's root, with these space-separated arguments.
pub(crate) fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split(' '));
    command.current_dir(workspace::root());
    command
}

/// Builds `target/debug/krakoku` as the Rust tests do, so that it is built only once.
pub(crate) fn build_command_line() -> Result<()> {
    run(&mut cargo("test --workspace --no-run --quiet"))
}

/// Shows a command, runs it, and fails if it does.
pub(crate) fn run(command: &mut Command) -> Result<()> {
    let line = command_line(command);
    eprintln!("$ {line}");
    let status = command
        .status()
        .with_context(|| format!("could not start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// What a command prints. It must succeed.
pub(crate) fn output(command: &mut Command) -> Result<String> {
    let line = command_line(command);
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("could not start `{line}`"))?;
    let status = output.status;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(String::from_utf8(output.stdout)?)
}

/// Whether a command starts and succeeds. What it prints is dropped.
pub(crate) fn succeeds(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}

fn command_line(command: &Command) -> String {
    let mut line = command.get_program().display().to_string();
    for argument in command.get_args() {
        line += &format!(" {}", argument.display());
    }
    line
}
