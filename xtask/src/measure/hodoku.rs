//! Times Krakoku and HoDoKu on the same positions, and checks that Krakoku finds all that HoDoKu
//! does.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use super::binary::{Binary, Eliminations, PLAIN_FISH, millis_each, total};
use super::peer::Outcome;
use crate::{process, workspace};

/// A search that both programs can do.
struct Job {
    /// What `Peer.java` calls it.
    name: &'static str,
    /// What Krakoku seeks besides the plain fish.
    techniques: &'static str,
}

const JOBS: [Job; 2] = [
    Job {
        name: "kraken",
        // HoDoKu does not bound its chains by nodes. Its longest have no more than 30.
        techniques: "kraken-fish --max-chain 30",
    },
    Job {
        name: "fish",
        techniques: "franken-fish,mutant-fish",
    },
];

/// How often a timed run of Krakoku reads the positions.
const PASSES: usize = 10;

pub(crate) fn run(jar: &Path, positions: &Path) -> Result<()> {
    ensure!(jar.is_file(), "{} is no file", jar.display());
    let binary = Binary::build()?;
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("positions.txt");
    let converted = process::output(binary.command("convert --to hodoku").arg(positions))?;
    workspace::write(&file, &converted)?;

    println!(
        "| Search | HoDoKu, ms | Krakoku, ms | Ratio | HoDoKu's eliminations | Krakoku's | Missed |"
    );
    println!("|---|---|---|---|---|---|---|");
    let mut all_missed = 0;
    for job in &JOBS {
        let theirs = hodoku(jar, job, &file, converted.lines().count())?;
        let ours = krakoku(&binary, job, &file)?;
        let missed = report_missed(job, &theirs.eliminations, &ours.eliminations);
        print_row(job, &theirs, &ours, missed);
        all_missed += missed;
    }
    ensure!(
        all_missed == 0,
        "HoDoKu finds {all_missed} eliminations that Krakoku does not"
    );
    Ok(())
}

fn krakoku(binary: &Binary, job: &Job, file: &Path) -> Result<Outcome> {
    let techniques = job.techniques;
    let search = format!("find --threads 1 --technique {PLAIN_FISH},{techniques}");
    Ok(Outcome {
        time: binary.time(&search, file, PASSES)?,
        eliminations: binary.eliminations(&search, file)?,
    })
}

fn hodoku(jar: &Path, job: &Job, file: &Path, positions: usize) -> Result<Outcome> {
    let mut java = Command::new("java");
    java.args(["-Djava.awt.headless=true", "-cp"]).arg(jar);
    java.arg(workspace::root().join("xtask/Peer.java"));
    Outcome::of_script(java.arg(job.name).arg(file), positions)
}

/// Names each elimination that only HoDoKu makes, and counts them.
fn report_missed(job: &Job, theirs: &[Eliminations], ours: &[Eliminations]) -> usize {
    let mut missed = 0;
    for (line, (theirs, ours)) in (1..).zip(theirs.iter().zip(ours)) {
        for candidate in theirs.difference(ours) {
            eprintln!("{}: position {line}: missed {candidate}", job.name);
            missed += 1;
        }
    }
    missed
}

fn print_row(job: &Job, theirs: &Outcome, ours: &Outcome, missed: usize) {
    let positions = ours.eliminations.len();
    let their_millis = millis_each(theirs.time, positions);
    let our_millis = millis_each(ours.time, positions);
    let ratio = their_millis / our_millis;
    println!(
        "| {} | {their_millis:.1} | {our_millis:.3} | {ratio:.0} | {} | {} | {missed} |",
        job.name,
        total(&theirs.eliminations),
        total(&ours.eliminations),
    );
}
