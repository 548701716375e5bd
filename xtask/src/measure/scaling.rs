//! How the kraken search's cost and yield grow with the length of chains, the size of fish, and threads.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;

use super::plot::{self, Point};
use super::{Binary, PLAIN_FISH, millis_each, write};
use crate::cargo::root;

pub(crate) fn run(positions: &Path) -> Result<()> {
    let binary = Binary::build()?;
    let search = format!("find --technique {PLAIN_FISH},kraken-fish");
    let series = |option: &str, values: Vec<u32>| {
        println!("\n| `{option}` | ms a position | Eliminations |\n|---|---|---|");
        let threads = if option == "--threads" {
            ""
        } else {
            " --threads 1"
        };
        let point = |value: u32| {
            let search = format!("{search}{threads} {option} {value}");
            let found = binary.eliminations(&search, positions)?;
            let millis = millis_each(binary.time(&search, positions, 5)?, found.len());
            let eliminations = found.iter().map(BTreeSet::len).sum();
            println!("| {value} | {millis:.3} | {eliminations} |");
            Ok(Point {
                value,
                millis,
                eliminations,
            })
        };
        values
            .into_iter()
            .map(point)
            .collect::<Result<Vec<Point>>>()
    };
    let cores = std::thread::available_parallelism()?.get().try_into()?;
    let panels = [
        (
            "Nodes in a chain",
            series("--max-chain", (4..=30).step_by(2).collect())?,
        ),
        ("Largest fish", series("--max-size", (2..=7).collect())?),
        ("Threads", series("--threads", (1..=cores).collect())?),
    ];
    write(&root().join("docs/scaling.svg"), &plot::draw(&panels)?)
}
