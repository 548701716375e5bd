//! `krakoku generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use krakoku_solver::{Criteria, Filter, Generator, Options, Position, Practice, Task, TimedOut};

use crate::args::GenerateArgs;
use crate::batch::{self, Extent};
use crate::message::complain;
use crate::outcome::Outcome;

pub(super) fn run(args: &GenerateArgs) -> anyhow::Result<Outcome> {
    let options = args.logic.options(Task::Solve);
    let mut criteria = args.criteria.criteria(&args.logic)?;
    criteria.solvable = args.logic.is_narrowed();
    let practice = args.before.then(|| practice(&criteria, &options));
    let practice = practice.transpose()?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let generator = Generator::new(Filter::new(&criteria, &options), args.symmetry.into(), seed);

    // One search in vain is enough: the rest would each take as long.
    let in_vain = Arc::new(AtomicBool::new(false));
    let has_failed = Arc::clone(&in_vain);
    let places = (0..args.count).take_while(move |_| !has_failed.load(Ordering::Relaxed));
    let in_shard = args.count.div_ceil(args.share.shard.count as u64);
    let extent = Extent::Answers(in_shard.saturating_sub(args.share.skip as u64));
    let tally = batch::run(places, extent, args.share, move |place, out| {
        match nth(&generator, practice.as_ref(), place) {
            Ok(position) => writeln!(out, "{position}"),
            Err(timed_out) => {
                in_vain.store(true, Ordering::Relaxed);
                out.complain(&format!(
                    "found no puzzle {} for --seed {seed}: {timed_out}",
                    place + 1
                ));
                out.tally().note(Outcome::TimedOut);
                Ok(())
            }
        }
    })?;
    if tally.worst == Outcome::Interrupted && args.seed.is_none() {
        complain(format_args!("this run's --seed was {seed}"));
    }
    Ok(tally.worst)
}

/// The practice of the one technique that `--before` stops at.
fn practice(criteria: &Criteria, options: &Options) -> anyhow::Result<Practice> {
    match &criteria.uses[..] {
        [feature] => Ok(Practice::new(feature.clone(), options)),
        _ => anyhow::bail!("--before needs exactly one --uses, to name the technique to stop at"),
    }
}

/// The puzzle at this place in the series, or its position for practice.
fn nth(
    generator: &Generator,
    practice: Option<&Practice>,
    place: u64,
) -> Result<Position, TimedOut> {
    let puzzle = generator.nth(place)?;
    let Some(practice) = practice else {
        return Ok(puzzle);
    };
    let position = practice.position_in(&puzzle)?;
    Ok(position.expect("the puzzle passed the filter, which found this position"))
}
