//! Reads what another solver found.

use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::binary::Eliminations;
use crate::process;

/// One program's time for all the positions, and its eliminations in each.
#[derive(Default)]
pub(super) struct Outcome {
    pub(super) time: Duration,
    pub(super) eliminations: Vec<Eliminations>,
}

impl Outcome {
    /// Runs a script that prints a line for each of so many positions: the nanoseconds, then the
    /// eliminations.
    pub(super) fn of_script(script: &mut Command, positions: usize) -> Result<Self> {
        let mut outcome = Self::default();
        for line in process::output(script)?.lines() {
            let mut words = line.split(' ');
            let nanos = words
                .next()
                .and_then(|word| word.parse().ok())
                .with_context(|| format!("the peer said {line:?}"))?;
            outcome.time += Duration::from_nanos(nanos);
            outcome.eliminations.push(words.map(String::from).collect());
        }
        let answered = outcome.eliminations.len();
        ensure!(
            answered == positions,
            "the peer answered {answered} of {positions} positions"
        );
        Ok(outcome)
    }
}
