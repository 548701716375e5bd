//! Builds, runs and times the release binary.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, iter};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::process::{self, cargo};
use crate::workspace;

/// The fish that are sought before any richer one.
pub(super) const PLAIN_FISH: &str = "basic-fish,finned-fish,sashimi-fish";

/// A time is the least of this many runs.
const RUNS: usize = 5;

/// The exit code of a search that ran well and found nothing.
const NOTHING_FOUND: i32 = 1;

/// The candidates that are eliminated in one position, by name.
pub(super) type Eliminations = BTreeSet<String>;

pub(super) struct Binary(PathBuf);

impl Binary {
    pub(super) fn build() -> Result<Self> {
        process::run(&mut cargo("build --release --package krakoku"))?;
        let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
        let file = format!("krakoku{}", env::consts::EXE_SUFFIX);
        Ok(Self(
            workspace::root().join(target).join("release").join(file),
        ))
    }

    /// The binary, in the current folder, with these space-separated arguments.
    pub(super) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.0);
        command.args(arguments.split(' '));
        command
    }

    /// The JSON record of a command for each position of a file.
    pub(super) fn records(&self, search: &str, file: &Path) -> Result<Vec<Value>> {
        let mut command = self.command(&format!("{search} --format json"));
        let output = command.arg(file).stderr(Stdio::inherit()).output()?;
        check_status(search, output.status)?;
        ensure!(
            !output.stdout.is_empty(),
            "{} holds no position",
            file.display()
        );
        let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
        Ok(records.collect::<Result<_, _>>()?)
    }

    /// What a search eliminates in each position of a file.
    pub(super) fn eliminations(&self, search: &str, file: &Path) -> Result<Vec<Eliminations>> {
        self.records(search, file)?
            .iter()
            .map(eliminations_in)
            .collect()
    }

    /// The time of one pass over a file. Each run reads the file `passes` times, so that starting
    /// the process counts for little.
    pub(super) fn time(&self, search: &str, file: &Path, passes: usize) -> Result<Duration> {
        let mut command = self.command(&format!("{search} --format json"));
        command.args(iter::repeat_n(file, passes));
        command.stdout(Stdio::null());

        let mut least = Duration::MAX;
        for _ in 0..RUNS {
            let start = Instant::now();
            check_status(search, command.status()?)?;
            least = least.min(start.elapsed());
        }
        Ok(least / u32::try_from(passes)?)
    }
}

fn check_status(search: &str, status: ExitStatus) -> Result<()> {
    ensure!(
        status.success() || status.code() == Some(NOTHING_FOUND),
        "`krakoku {search}` failed ({status})"
    );
    Ok(())
}

fn eliminations_in(record: &Value) -> Result<Eliminations> {
    let steps = record["steps"]
        .as_array()
        .with_context(|| format!("no steps in {record}"))?;
    let names = steps
        .iter()
        .filter_map(|step| step["eliminations"].as_array())
        .flatten();
    Ok(names.filter_map(Value::as_str).map(String::from).collect())
}

/// The number of eliminations in all the positions together.
pub(super) fn total(positions: &[Eliminations]) -> usize {
    positions.iter().map(BTreeSet::len).sum()
}

/// The milliseconds for each of `count` positions.
pub(super) fn millis_each(time: Duration, count: usize) -> f64 {
    time.div_duration_f64(Duration::from_millis(1)) / count as f64
}
