//! Times Krakoku and HoDoKu on the same positions, and checks that Krakoku finds all that HoDoKu does.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::{Binary, PLAIN_FISH, millis_each, output, write};
use crate::cargo::root;

pub(crate) fn run(jar: &Path, positions: &Path) -> Result<()> {
    ensure!(jar.is_file(), "{} is no file", jar.display());
    let (binary, scratch) = (Binary::build()?, tempfile::tempdir()?);
    let file = scratch.path().join("positions.txt");
    write(
        &file,
        &output(binary.command("convert --to hodoku").arg(positions))?,
    )?;

    println!(
        "| Search | HoDoKu, ms | Krakoku, ms | Ratio | HoDoKu's eliminations | Krakoku's | Missed |"
    );
    println!("|---|---|---|---|---|---|---|");
    let mut missed = 0;
    // HoDoKu does not bound its chains by nodes; 30 take in the longest.
    for (job, techniques) in [
        ("kraken", "kraken-fish --max-chain 30"),
        ("fish", "franken-fish,mutant-fish"),
    ] {
        let search = format!("find --threads 1 --technique {PLAIN_FISH},{techniques}");
        let (their_time, theirs) = hodoku(jar, job, &file)?;
        let (our_time, ours) = (
            binary.time(&search, &file, 10)?,
            binary.eliminations(&search, &file)?,
        );
        ensure!(
            ours.len() == theirs.len(),
            "HoDoKu answered {} of {} positions",
            theirs.len(),
            ours.len()
        );
        let before = missed;
        for (line, (theirs, ours)) in (1..).zip(theirs.iter().zip(&ours)) {
            missed += theirs
                .difference(ours)
                .inspect(|name| eprintln!("{job}: position {line}: missed {name}"))
                .count();
        }
        let [their_count, our_count] =
            [&theirs, &ours].map(|sets| sets.iter().map(BTreeSet::len).sum::<usize>());
        let [their_ms, our_ms] = [their_time, our_time].map(|time| millis_each(time, ours.len()));
        let ratio = their_ms / our_ms;
        println!(
            "| {job} | {their_ms:.1} | {our_ms:.3} | {ratio:.0} | {their_count} | {our_count} | {} |",
            missed - before
        );
    }
    ensure!(
        missed == 0,
        "HoDoKu finds {missed} eliminations that Krakoku does not"
    );
    Ok(())
}

/// HoDoKu's time for all the positions, and its eliminations in each.
fn hodoku(jar: &Path, job: &str, file: &Path) -> Result<(Duration, Vec<BTreeSet<String>>)> {
    let mut java = Command::new("java");
    java.args(["-Djava.awt.headless=true", "-cp"])
        .arg(jar)
        .arg(root().join("xtask/Peer.java"))
        .arg(job)
        .arg(file);
    let (mut time, mut eliminations) = (Duration::ZERO, Vec::new());
    for line in output(&mut java)?.lines() {
        let mut words = line.split(' ');
        let nanos = words
            .next()
            .and_then(|word| word.parse().ok())
            .with_context(|| format!("HoDoKu said {line:?}"))?;
        time += Duration::from_nanos(nanos);
        eliminations.push(words.map(String::from).collect());
    }
    Ok((time, eliminations))
}
