//! Measures how the kraken search's time and eliminations grow with the length of chains, the size
//! of fish, and the number of threads.

use std::path::Path;
use std::thread;

use anyhow::Result;

use super::binary::{Binary, PLAIN_FISH, millis_each, total};
use super::plot::{self, Point, Series};
use crate::workspace;

/// How often a timed run reads the positions.
const PASSES: usize = 5;

pub(crate) fn run(positions: &Path) -> Result<()> {
    let binary = Binary::build()?;
    let cores: u32 = thread::available_parallelism()?.get().try_into()?;
    let series = [
        Series {
            name: "Nodes in a chain",
            points: vary(&binary, positions, "--max-chain", (4..=30).step_by(2))?,
        },
        Series {
            name: "Largest fish",
            points: vary(&binary, positions, "--max-size", 2..=7)?,
        },
        Series {
            name: "Threads",
            points: vary(&binary, positions, "--threads", 1..=cores)?,
        },
    ];
    let figure = workspace::root().join("docs/scaling.svg");
    workspace::write(&figure, &plot::draw(&series)?)
}

/// Measures the search with each value of one option, and prints the results as a table.
fn vary(
    binary: &Binary,
    positions: &Path,
    option: &str,
    values: impl Iterator<Item = u32>,
) -> Result<Vec<Point>> {
    println!("\n| `{option}` | ms a position | Eliminations |");
    println!("|---|---|---|");
    let mut points = Vec::new();
    for value in values {
        let mut search = format!("find --technique {PLAIN_FISH},kraken-fish {option} {value}");
        if option != "--threads" {
            search += " --threads 1";
        }
        let found = binary.eliminations(&search, positions)?;
        let millis = millis_each(binary.time(&search, positions, PASSES)?, found.len());
        let eliminations = total(&found);
        println!("| {value} | {millis:.3} | {eliminations} |");
        points.push(Point {
            value,
            millis,
            eliminations,
        });
    }
    Ok(points)
}
