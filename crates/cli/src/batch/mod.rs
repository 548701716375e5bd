//! Runs a command over its share of the inputs, with a progress bar, until it is done or interrupted.

mod heading;
mod interrupt;
mod output;
mod progress;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use krakoku_api::batch::{Batch, Destination, Supply};

pub(crate) use self::heading::Heading;
use self::interrupt::is_interrupted;
pub(crate) use self::interrupt::{die_if_interrupted, interruption};
pub(crate) use self::output::Answer;
use self::output::Output;
pub(crate) use self::progress::{Extent, Progress, with_progress};
use crate::args::ShareArgs;
use crate::message::complain;
use crate::outcome::Tally;

/// How long an answer may stay in the output's buffer.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);

/// Calls `answer` on this run's share of the inputs.
///
/// The workers are not joined: after Ctrl-C, or once the output is closed, the run ends without waiting for
/// their searches.
pub(crate) fn run<T: Send + 'static>(
    inputs: impl Iterator<Item = T> + Send + 'static,
    extent: Extent,
    share: ShareArgs,
    answer: impl Fn(T, &mut Answer<'_>) -> io::Result<()> + Send + Sync + 'static,
) -> io::Result<Tally> {
    let inputs = inputs
        .skip(share.shard.place)
        .step_by(share.shard.count)
        .skip(share.skip.puzzles);
    let options_to_resume = move |answered, steps| share.options_to_resume(answered, steps);
    run_all(inputs, extent, options_to_resume, answer)
}

/// As [`run`], for a caller that has taken its share already. `options_to_resume` gets the number
/// of whole answers, and that of the steps of an answer that was cut short.
pub(crate) fn run_all<T: Send + 'static>(
    inputs: impl Iterator<Item = T> + Send + 'static,
    extent: Extent,
    options_to_resume: impl Fn(u64, Option<usize>) -> String + Clone + Send + 'static,
    answer: impl Fn(T, &mut Answer<'_>) -> io::Result<()> + Send + Sync + 'static,
) -> io::Result<Tally> {
    let supply = match extent {
        Extent::Bytes { .. } => Supply::AtHand,
        Extent::Answers(_) | Extent::Unknown => Supply::OnDemand,
    };
    let progress = Progress::new(extent);
    let delivered = Arc::<AtomicU64>::default();
    let output = Output::new(&progress, Arc::clone(&delivered));
    let options_if_blocked = options_to_resume.clone();
    interrupt::listen(move || {
        let whole = delivered.load(Ordering::Relaxed);
        let options = options_if_blocked(whole, None);
        complain(format_args!(
            "interrupted while the output was not being read; keep its first {whole} answers, \
             and run it again with {options}"
        ));
    })?;
    let batch = Batch::start(inputs, supply, output, move |input, contents, turn| {
        // Writing fails only once the output is closed, and the batch then ends by itself.
        let _ = answer(input, &mut Answer::begin(contents, turn));
    });
    let ended = batch.watch(FLUSH_INTERVAL, |output, reached| {
        output.flush();
        let can_stop_here = is_interrupted() && !output.is_mid_answer();
        if reached.is_finished || output.is_closed() || can_stop_here {
            return Some(output.end());
        }
        progress.update(reached.ready);
        None
    });
    progress.clear();
    let tally = ended?;
    if is_interrupted() {
        let options = options_to_resume(tally.answered, tally.cut_short_after);
        complain(format_args!(
            "interrupted; to go on from here, run it again with {options}"
        ));
    }
    Ok(Tally {
        is_interrupted: is_interrupted(),
        ..tally
    })
}
