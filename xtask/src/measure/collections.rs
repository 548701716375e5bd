//! Measures `rate` on large inputs. Its time should grow in proportion to the input, its memory
//! should not grow, and a second thread should help.

use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, ensure};

use super::binary::Binary;
use crate::{process, workspace};

/// So many puzzles are generated, and then repeated to fill each input.
const DISTINCT_PUZZLES: usize = 10_000;

/// A row shows the least time and the most memory of this many runs.
const RUNS: usize = 3;

const TIME_BETWEEN_SAMPLES: Duration = Duration::from_millis(10);
const KILOBYTES_IN_A_MEGABYTE: f64 = 1024.0;

struct Run {
    time: Duration,
    /// Known only on Linux.
    peak_kilobytes: Option<u64>,
}

pub(crate) fn run() -> Result<()> {
    let binary = Binary::build()?;
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("easy.txt");
    let generate = format!("generate --technique basics --seed 1 --count {DISTINCT_PUZZLES}");
    let puzzles = process::output(&mut binary.command(&generate))?;

    println!("| Easy puzzles | Threads | Seconds | Peak memory, MB |");
    println!("|---|---|---|---|");
    for (count, threads) in [(100_000, 1), (1_000_000, 1), (1_000_000, 2)] {
        workspace::write(&file, &puzzles.repeat(count / DISTINCT_PUZZLES))?;
        let mut least_time = Duration::MAX;
        let mut peak_kilobytes = None;
        for _ in 0..RUNS {
            let run = rate(&binary, &file, threads)?;
            least_time = least_time.min(run.time);
            peak_kilobytes = peak_kilobytes.max(run.peak_kilobytes);
        }
        let seconds = least_time.as_secs_f64();
        let memory = match peak_kilobytes {
            Some(peak) => format!("{:.1}", peak as f64 / KILOBYTES_IN_A_MEGABYTE),
            None => String::from("unknown"),
        };
        println!("| {count} | {threads} | {seconds:.2} | {memory} |");
    }
    Ok(())
}

fn rate(binary: &Binary, file: &Path, threads: usize) -> Result<Run> {
    let mut command = binary.command(&format!("rate --threads {threads}"));
    command.arg(file).stdout(Stdio::null());

    let start = Instant::now();
    let mut child = command.spawn()?;
    let mut peak_kilobytes = None;
    loop {
        if let Some(status) = child.try_wait()? {
            ensure!(status.success(), "`krakoku rate` failed ({status})");
            return Ok(Run {
                time: start.elapsed(),
                peak_kilobytes,
            });
        }
        peak_kilobytes = peak_kilobytes.max(peak_kilobytes_of(child.id()));
        thread::sleep(TIME_BETWEEN_SAMPLES);
    }
}

/// Reads a line such as `VmHWM:  5120 kB` from what Linux says of a running process.
fn peak_kilobytes_of(process_id: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process_id}/status")).ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    rest.split_whitespace().next()?.parse().ok()
}
