//! Answers a stream of inputs on every thread of the pool, and writes the answers in input order.
//!
//! Each thread takes the next input as it becomes free. A thread that finds none left goes back to the pool,
//! where it helps with the searches still running.

mod desk;
mod interrupt;
mod progress;

use std::io;
use std::sync::{Arc, Mutex, PoisonError};

pub(crate) use self::desk::Answer;
use self::desk::Desk;
pub(crate) use self::interrupt::is_interrupted;
pub(crate) use self::progress::Extent;
use self::progress::Progress;
use crate::args::ShareArgs;
use crate::outcome::{Outcome, Tally};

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
    interrupt::listen()?;
    let inputs = inputs
        .skip(share.shard.place)
        .step_by(share.shard.count)
        .skip(share.skip)
        .fuse();
    let desk = Arc::new(Desk::new(
        rayon::current_num_threads(),
        Progress::new(extent),
    ));
    let (inputs, shared) = (Mutex::new((0..).zip(inputs)), Arc::clone(&desk));
    rayon::spawn_broadcast(move |_| {
        let next = || inputs.lock().unwrap_or_else(PoisonError::into_inner).next();
        let mut current = Answer::new(&shared);
        while let Some((turn, input)) = next() {
            current.begin(turn);
            if answer(input, &mut current)
                .and_then(|()| current.hand_in())
                .is_err()
            {
                break;
            }
        }
        shared.leave();
    });
    let mut tally = desk.supervise()?;
    if is_interrupted() {
        let advice = if tally.is_cut_short {
            "the last position's listing is incomplete; to go on from the start of that position"
        } else {
            "to go on from here"
        };
        let skip = share.skip as u64 + tally.answered;
        crate::complain(format_args!(
            "interrupted; {advice}, run it again with --skip {skip}"
        ));
        tally.note(Outcome::Interrupted);
    }
    Ok(tally)
}
