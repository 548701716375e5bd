//! Checks that a program written against the first release still compiles.
//!
//! `cargo-semver-checks` compares one crate at a time, and cannot see through a re-export from
//! another crate. So an item that moves to another crate counts as removed.

use anyhow::{Result, ensure};

use crate::process::{self, cargo, command};

/// The commit of the first release.
const RELEASE: &str = "a3a5454eb6aedee75a49041ec6ef6b78f78ab10d";

/// The libraries of that release. A later one has nothing to be compared with.
const RELEASED: [&str; 9] = [
    "krakoku-grid",
    "krakoku-proof",
    "krakoku-formats",
    "krakoku-chains",
    "krakoku-fish",
    "krakoku-exocet",
    "krakoku-patterns",
    "krakoku-solver",
    "krakoku-render",
];

/// Checks the `chosen` libraries, or every released one if none is chosen.
pub(crate) fn run(chosen: &[String]) -> Result<()> {
    for name in chosen {
        ensure!(
            RELEASED.contains(&name.as_str()),
            "{name} is not a library of the release, which has {}",
            RELEASED.join(", ")
        );
    }
    check_prerequisites()?;

    // A minor release may add to the API but not break it, whatever the version numbers say.
    let mut check = cargo("semver-checks --release-type minor");
    check.args(["--baseline-rev", RELEASE]);
    for name in RELEASED {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            check.args(["--package", name]);
        }
    }
    process::run(&mut check)
}

/// Fails, and says what to do, if the release's commit or the tool is missing.
pub(crate) fn check_prerequisites() -> Result<()> {
    ensure!(
        process::succeeds(command("git", "cat-file -e").arg(RELEASE)),
        "Git cannot find the release's commit {RELEASE}, so the API cannot be compared with it. \
         Use a full clone, or run `git fetch --unshallow` in a shallow one."
    );
    ensure!(
        process::succeeds(&mut cargo("semver-checks --version")),
        "cargo-semver-checks is not installed. Run `cargo install --locked cargo-semver-checks`, \
         or `.ci/run`, which installs the version that CI uses."
    );
    Ok(())
}
