//! Counts the Exocet eliminations that only YZF makes, and those that only Krakoku makes, once the
//! basics have run out.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use krakoku_grid::{Candidate, Position};

use super::binary::{Binary, Eliminations, millis_each, total};
use super::peer::Outcome;
use crate::workspace;

const ONE_PASS: &str = "find --threads 1 --technique exocet";

/// What Krakoku may repeat to reach an elimination of YZF's.
const REPEATED: [&str; 2] = [
    "basics,basic-fish,exocet",
    "basics,basic-fish,exocet,exocet-overlay",
];

pub(crate) fn run(folder: &Path, puzzles: &Path) -> Result<()> {
    let binary = Binary::build()?;
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("positions.txt");
    let positions = end_positions(&binary, "basics", puzzles)?;
    let lines = positions
        .iter()
        .map(|it| format!("{}\n", it.library_line()));
    workspace::write(&file, &lines.collect::<String>())?;

    let mut node = Command::new("node");
    node.arg(workspace::root().join("xtask/yzf.mjs"));
    let theirs = Outcome::of_script(node.arg(folder).arg(&file), positions.len())?;
    let ours = binary.eliminations(ONE_PASS, &file)?;

    println!("| | Puzzles | Eliminations |");
    println!("|---|---|---|");
    print_row("YZF", &theirs.eliminations);
    print_row("Krakoku", &ours);
    print_row("Only Krakoku", &difference(&ours, &theirs.eliminations));
    print_row("Only YZF", &difference(&theirs.eliminations, &ours));
    for techniques in REPEATED {
        let ends = end_positions(&binary, techniques, &file)?;
        let left = theirs.eliminations.iter().zip(&ends).map(still_in);
        let left: Vec<Eliminations> = left.collect();
        print_row(
            &format!("Only YZF, after `solve --technique {techniques}`"),
            &left,
        );
    }

    let their_millis = millis_each(theirs.time, positions.len());
    let our_millis = millis_each(binary.time(ONE_PASS, &file, 1)?, positions.len());
    println!("\nA puzzle takes YZF {their_millis:.0} ms, and Krakoku {our_millis:.2} ms.");
    Ok(())
}

/// Where these techniques leave each position of a file.
fn end_positions(binary: &Binary, techniques: &str, file: &Path) -> Result<Vec<Position>> {
    let records = binary.records(&format!("solve --no-rating --technique {techniques}"), file)?;
    let ends = records.iter().map(|record| {
        let end = record["end_position"].as_str();
        Ok(end
            .with_context(|| format!("no end position in {record}"))?
            .parse()?)
    });
    ends.collect()
}

/// Those of the eliminations that a position has not made.
fn still_in((eliminations, position): (&Eliminations, &Position)) -> Eliminations {
    let marks = position.marks().iter().map(Candidate::name);
    let left = marks.filter(|&name| eliminations.contains(name));
    left.map(String::from).collect()
}

fn difference(all: &[Eliminations], less: &[Eliminations]) -> Vec<Eliminations> {
    all.iter().zip(less).map(|(all, less)| all - less).collect()
}

fn print_row(label: &str, eliminations: &[Eliminations]) {
    let puzzles = eliminations.iter().filter(|it| !it.is_empty()).count();
    println!("| {label} | {puzzles} | {} |", total(eliminations));
}
