//! Whether `rate` takes time in proportion to its input, in flat memory, and gains from a second thread.

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, ensure};

use super::{Binary, output, write};

const DISTINCT: usize = 10_000;

pub(crate) fn run() -> Result<()> {
    let (binary, scratch) = (Binary::build()?, tempfile::tempdir()?);
    let easy = output(&mut binary.command(&format!(
        "generate --technique basics --seed 1 --count {DISTINCT}"
    )))?;
    println!("| Easy puzzles | Threads | Seconds | Peak memory, MB |\n|---|---|---|---|");
    for (count, threads) in [(100_000, 1), (1_000_000, 1), (1_000_000, 2)] {
        let file = scratch.path().join("easy.txt");
        write(&file, &easy.repeat(count / DISTINCT))?;
        let runs = (0..3)
            .map(|_| rate(&binary, &file, threads))
            .collect::<Result<Vec<_>>>()?;
        let seconds = runs
            .iter()
            .map(|(time, _)| time.as_secs_f64())
            .fold(f64::MAX, f64::min);
        let memory = runs.iter().filter_map(|&(_, peak)| peak).max();
        let memory = memory.map_or_else(
            || String::from("unknown"),
            |kilobytes| format!("{:.1}", kilobytes as f64 / 1024.0),
        );
        println!("| {count} | {threads} | {seconds:.2} | {memory} |");
    }
    Ok(())
}

/// One run's time, and on Linux its peak memory in kilobytes.
fn rate(binary: &Binary, file: &Path, threads: usize) -> Result<(Duration, Option<u64>)> {
    let (start, mut peak) = (Instant::now(), None);
    let mut child = binary
        .command(&format!("rate --threads {threads}"))
        .arg(file)
        .stdout(Stdio::null())
        .spawn()?;
    loop {
        if let Some(status) = child.try_wait()? {
            ensure!(status.success(), "`krakoku rate` failed ({status})");
            return Ok((start.elapsed(), peak));
        }
        peak = peak.max(peak_memory(child.id()));
        thread::sleep(Duration::from_millis(10));
    }
}

fn peak_memory(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}
