//! Checks, outside the checkout, each way that a stranger gets the project. The Git ways see only what is
//! committed.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::cargo::{cargo_in, root};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const UNPUBLISHED: [&str; 3] = ["xtask", "krakoku-benches", "krakoku-testdata"];
/// What only the solver and the command line may pull in.
const HEAVY: [&str; 6] = [
    "clap",
    "rayon",
    "serde",
    "tracing-subscriber",
    "krakoku-solver",
    "krakoku-render",
];

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (scratch, url) = (
        scratch.path(),
        format!("file://{}", root().canonicalize()?.display()),
    );
    cargo_in(
        scratch,
        &[
            "install",
            "--locked",
            "--git",
            &url,
            "krakoku",
            "--root",
            "from-git",
            "--target-dir",
            "target",
        ],
    )?;
    solves(&scratch.join("from-git"))?;

    let unpacked = unpack_packages(scratch)?;
    cargo_in(
        scratch,
        &[
            "install",
            "--path",
            &unpacked.to_string_lossy(),
            "--root",
            "from-packages",
            "--target-dir",
            "target",
        ],
    )?;
    solves(&scratch.join("from-packages"))?;

    links_alone(scratch, &url, "fish", "krakoku_fish::FishLimits::default()")?;
    links_alone(scratch, &url, "exocet", "krakoku_exocet::Rule::ALL")?;
    eprintln!("Both installs solve a puzzle, and both libraries link alone.");
    Ok(())
}

fn solves(installed: &Path) -> Result<()> {
    let binary = installed.join("bin").join("krakoku");
    let output = Command::new(&binary)
        .arg("solve")
        .arg(root().join("testdata/kraken.txt"))
        .output()?;
    let is_solved =
        output.status.success() && String::from_utf8_lossy(&output.stdout).contains("Solved in");
    ensure!(is_solved, "{} did not solve the puzzle", binary.display());
    Ok(())
}

/// Unpacks the workspace's packages, and has Cargo take them for the registry's. Returns the binary's folder.
fn unpack_packages(scratch: &Path) -> Result<PathBuf> {
    let target = scratch.join("target").to_string_lossy().into_owned();
    let mut package = vec![
        "package",
        "--workspace",
        "--no-verify",
        "--allow-dirty",
        "--target-dir",
        &target,
    ];
    package.extend(UNPUBLISHED.into_iter().flat_map(|name| ["--exclude", name]));
    cargo_in(&root(), &package)?;

    let mut patches = String::from("[patch.crates-io]\n");
    for entry in fs::read_dir(scratch.join("target/package"))? {
        let path = entry?.path();
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let Some(name) = file.strip_suffix(&format!("-{VERSION}.crate")) else {
            continue;
        };
        let status = Command::new("tar")
            .arg("xzf")
            .arg(&path)
            .current_dir(scratch)
            .status()
            .context("could not start tar")?;
        ensure!(status.success(), "could not unpack {file}");
        if name != "krakoku" {
            patches += &format!("{name} = {{ path = \"{name}-{VERSION}\" }}\n");
        }
    }
    let folder = scratch.join(format!("krakoku-{VERSION}"));
    fs::create_dir_all(folder.join(".cargo"))?;
    fs::write(
        folder.join(".cargo/config.toml"),
        patches.replace("path = \"", "path = \"../"),
    )?;
    Ok(folder)
}

/// Builds a new project that depends on one library, and prints a value of it.
fn links_alone(scratch: &Path, url: &str, library: &str, value: &str) -> Result<()> {
    let project = scratch.join(format!("uses-{library}"));
    cargo_in(
        scratch,
        &["new", "--vcs", "none", &project.to_string_lossy()],
    )?;
    cargo_in(
        &project,
        &["add", "--git", url, &format!("krakoku-{library}")],
    )?;
    fs::write(
        project.join("src/main.rs"),
        format!("fn main() {{\n    println!(\"{{:?}}\", {value});\n}}\n"),
    )?;
    cargo_in(&project, &["run", "--target-dir", "../target"])?;
    let lock = fs::read_to_string(project.join("Cargo.lock"))?;
    for name in HEAVY {
        ensure!(
            !lock.contains(&format!("name = \"{name}\"")),
            "krakoku-{library} pulls in {name}"
        );
    }
    Ok(())
}
