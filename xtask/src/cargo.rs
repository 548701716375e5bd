//! Runs Cargo for a job.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// The workspace's root.
pub(crate) fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// Runs Cargo in the workspace's root, with these space-separated arguments and environment variables.
pub(crate) fn cargo(arguments: &str, variables: &[(&str, &str)]) -> Result<()> {
    run(
        &root(),
        &arguments.split(' ').collect::<Vec<_>>(),
        variables,
    )
}

/// Runs Cargo in another folder.
pub(crate) fn cargo_in(folder: &Path, arguments: &[&str]) -> Result<()> {
    run(folder, arguments, &[])
}

fn run(folder: &Path, arguments: &[&str], variables: &[(&str, &str)]) -> Result<()> {
    let line = format!("cargo {}", arguments.join(" "));
    eprintln!("$ {line}");
    let status = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(arguments)
        .envs(variables.iter().copied())
        .current_dir(folder)
        .status()
        .context("could not start cargo")?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}
