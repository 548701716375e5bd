//! Runs Cargo for a job.

use std::env;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Runs Cargo in the workspace's root, with these space-separated arguments and environment variables.
pub(crate) fn cargo(arguments: &str, variables: &[(&str, &str)]) -> Result<()> {
    eprintln!("$ cargo {arguments}");
    let status = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
        .args(arguments.split(' '))
        .envs(variables.iter().copied())
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
        .status()
        .context("could not start cargo")?;
    ensure!(status.success(), "`cargo {arguments}` failed ({status})");
    Ok(())
}
