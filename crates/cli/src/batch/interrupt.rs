//! Ctrl-C, and a scheduler's request to end.
//!
//! A signal lets the output end on a whole answer. The process then says how to resume, and dies by
//! that same signal, so that a script around it stops too. Further signals change nothing, since
//! GNU `timeout` sends two.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, process, thread};

use krakoku_grid::CancelToken;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// How long a run may take to end by itself. It takes longer only if nobody reads its output.
const GRACE: Duration = Duration::from_millis(700);
/// A shell reports a process that a signal ended by this plus the signal's number.
const SIGNAL_STATUS_BASE: i32 = 128;

/// The number of the signal that has arrived, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static TOKEN: LazyLock<CancelToken> = LazyLock::new(CancelToken::new);

/// Catches the signals from now on. If the process outlasts one by [`GRACE`], `last_words` is
/// called and the process is ended.
pub(super) fn listen(last_words: impl FnOnce() + Send + 'static) -> io::Result<()> {
    for signal in [SIGINT, SIGTERM] {
        flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
    }
    thread::spawn(|| {
        while !is_interrupted() {
            thread::sleep(POLL_INTERVAL);
        }
        TOKEN.cancel();
        thread::sleep(GRACE);
        last_words();
        die_if_interrupted();
    });
    Ok(())
}

pub(super) fn is_interrupted() -> bool {
    SIGNAL.load(Ordering::Relaxed) != 0
}

/// The token that a signal cancels.
pub(crate) fn interruption() -> CancelToken {
    TOKEN.clone()
}

/// Ends the process by the signal that has arrived, if one has.
pub(crate) fn die_if_interrupted() {
    if is_interrupted() {
        let signal = SIGNAL.load(Ordering::Relaxed) as i32;
        // This returns only on a system that cannot raise the signal again.
        let _ = low_level::emulate_default_handler(signal);
        process::exit(SIGNAL_STATUS_BASE + signal);
    }
}
