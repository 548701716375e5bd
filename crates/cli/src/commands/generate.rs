//! `krakoku generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use krakoku_solver::{Filter, Generator, Task};

use crate::args::GenerateArgs;
use crate::batch::{self, Extent};
use crate::message::complain;
use crate::outcome::Outcome;

pub(super) fn run(args: &GenerateArgs) -> anyhow::Result<Outcome> {
    let options = args.logic.options(Task::Solve);
    let mut criteria = args.criteria.criteria(&args.logic)?;
    criteria.solvable = args.logic.is_narrowed();
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let generator = Generator::new(Filter::new(&criteria, &options), args.symmetry.into(), seed);

    // One search in vain is enough: the rest would each take as long.
    let in_vain = Arc::new(AtomicBool::new(false));
    let has_failed = Arc::clone(&in_vain);
    let places = (0..args.count).take_while(move |_| !has_failed.load(Ordering::Relaxed));
    let in_shard = args.count.div_ceil(args.share.shard.count as u64);
    let extent = Extent::Answers(in_shard.saturating_sub(args.share.skip as u64));
    let tally = batch::run(
        places,
        extent,
        args.share,
        move |place, out| match generator.nth(place) {
            Ok(puzzle) => writeln!(out, "{puzzle}"),
            Err(timed_out) => {
                in_vain.store(true, Ordering::Relaxed);
                out.complain(&format!(
                    "found no puzzle {} for --seed {seed}: {timed_out}",
                    place + 1
                ));
                out.tally().note(Outcome::TimedOut);
                Ok(())
            }
        },
    )?;
    if tally.worst == Outcome::Interrupted && args.seed.is_none() {
        complain(format_args!("this run's --seed was {seed}"));
    }
    Ok(tally.worst)
}
