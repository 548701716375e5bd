//! The jobs that time the release binary. Each time is that of a whole process on the wall clock, so it
//! includes reading the input, counting solutions, explaining, and writing JSON.

pub(crate) mod collections;
pub(crate) mod compare;
mod plot;
pub(crate) mod scaling;

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::cargo::{cargo, root};

const PLAIN_FISH: &str = "basic-fish,finned-fish,sashimi-fish";

/// The release binary.
struct Binary(PathBuf);

impl Binary {
    fn build() -> Result<Self> {
        cargo("build --release --package krakoku", &[])?;
        let target =
            env::var_os("CARGO_TARGET_DIR").map_or_else(|| root().join("target"), PathBuf::from);
        Ok(Self(
            target
                .join("release")
                .join(format!("krakoku{}", env::consts::EXE_SUFFIX)),
        ))
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.0);
        command.args(arguments.split(' '));
        command
    }

    /// The eliminations that a search finds in each position of a file.
    fn eliminations(&self, search: &str, file: &Path) -> Result<Vec<BTreeSet<String>>> {
        let of_record = |line: &str| {
            let record: Value = serde_json::from_str(line)?;
            let steps = record["steps"]
                .as_array()
                .with_context(|| format!("no steps in {line}"))?;
            let names = steps
                .iter()
                .filter_map(|step| step["eliminations"].as_array())
                .flatten();
            Ok(names.filter_map(Value::as_str).map(String::from).collect())
        };
        output(self.command(&format!("{search} --format json")).arg(file))?
            .lines()
            .map(of_record)
            .collect()
    }

    /// The time of one pass over a file: the least of five runs, each of which reads it `passes` times.
    fn time(&self, search: &str, file: &Path, passes: u32) -> Result<Duration> {
        let run = || {
            let mut command = self.command(&format!("{search} --format json"));
            command
                .args((0..passes).map(|_| OsStr::new(file)))
                .stdout(Stdio::null());
            let start = Instant::now();
            ensure!(
                matches!(command.status()?.code(), Some(0 | 1)),
                "`krakoku {search}` failed"
            );
            Ok(start.elapsed() / passes)
        };
        (0..5).try_fold(Duration::MAX, |least, _| Ok(least.min(run()?)))
    }
}

/// What a command prints. It may end with 0 or 1, as a search that finds nothing does.
fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("could not start {name}"))?;
    ensure!(
        matches!(output.status.code(), Some(0 | 1)) && !output.stdout.is_empty(),
        "{name} failed ({})",
        output.status
    );
    Ok(String::from_utf8(output.stdout)?)
}

fn millis_each(time: Duration, count: usize) -> f64 {
    time.as_secs_f64() * 1e3 / count as f64
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("could not write {}", path.display()))
}
