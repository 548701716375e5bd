//! Answers a stream of inputs on every thread of the pool, and writes the answers in input order.
//!
//! Each thread takes the next input as it becomes free. A thread that finds none left goes back to the pool,
//! where it helps with the searches still running.

mod heading;
mod interrupt;
mod output;
mod progress;

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

pub(crate) use self::heading::Heading;
use self::interrupt::is_interrupted;
pub(crate) use self::interrupt::{die_if_interrupted, interruption};
pub(crate) use self::output::Answer;
use self::output::OrderedOutput;
pub(crate) use self::progress::Extent;
use self::progress::Progress;
use crate::args::ShareArgs;
use crate::message::complain;
use crate::outcome::Tally;

/// Calls `answer` on this run's share of the inputs.
///
/// The workers are not joined: after Ctrl-C, or once the output is closed, the run ends without waiting for
/// their searches.
pub(crate) fn run<T>(
    inputs: impl Iterator<Item = T> + Send + 'static,
    extent: Extent,
    share: ShareArgs,
    answer: impl Fn(T, &mut Answer<'_>) -> io::Result<()> + Send + Sync + 'static,
) -> io::Result<Tally> {
    let inputs = inputs
        .skip(share.shard.place)
        .step_by(share.shard.count)
        .skip(share.skip.puzzles)
        .fuse();
    let output = Arc::new(OrderedOutput::new(
        rayon::current_num_threads(),
        Progress::new(extent),
    ));
    let blocked = Arc::clone(&output);
    interrupt::listen(move || {
        let whole = blocked.answers_delivered();
        let options = share.options_to_resume(whole, None);
        complain(format_args!(
            "interrupted while the output was not being read; keep its first {whole} answers, \
             and run it again with {options}"
        ));
    })?;
    let inputs = Mutex::new((0..).zip(inputs));
    let shared = Arc::clone(&output);
    rayon::spawn_broadcast(move |_| {
        let next = || {
            let mut inputs = inputs.lock().unwrap_or_else(PoisonError::into_inner);
            tracing::info_span!(parent: None, "read").in_scope(|| inputs.next())
        };
        let mut current = Answer::new(&shared);
        while let Some((turn, input)) = next() {
            current.begin(turn);
            let written = answer(input, &mut current).and_then(|()| {
                tracing::info_span!(parent: None, "write").in_scope(|| current.submit())
            });
            if written.is_err() {
                break;
            }
        }
        shared.finish_worker();
    });
    let tally = output.supervise()?;
    if is_interrupted() {
        let options = share.options_to_resume(tally.answered, tally.cut_short_after);
        complain(format_args!(
            "interrupted; to go on from here, run it again with {options}"
        ));
    }
    Ok(Tally {
        is_interrupted: is_interrupted(),
        ..tally
    })
}
