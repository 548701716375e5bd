//! The progress bar, shown on a terminal only and only once the work has proved long.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};

const DELAY: Duration = Duration::from_secs(1);
const ITEMS_BETWEEN_UPDATES: u64 = 1_024;

/// How much work there is.
#[derive(Clone, Debug)]
pub(crate) enum Extent {
    /// So many answers.
    Answers(u64),
    /// Files of this size in all, of which so much has been read.
    Bytes { total: u64, read: Arc<AtomicU64> },
    /// A pipe.
    Unknown,
}

/// The same items, with a bar while they are read.
pub(crate) fn with_progress<T>(
    items: impl Iterator<Item = T>,
    extent: Extent,
) -> impl Iterator<Item = T> {
    let progress = Progress::new(extent);
    (0..).zip(items).map(move |(done, item)| {
        if done % ITEMS_BETWEEN_UPDATES == 0 {
            progress.update(done);
        }
        item
    })
}

/// Dropping it clears the bar.
pub(crate) struct Progress {
    bar: ProgressBar,
    extent: Extent,
    since: Instant,
    is_wanted: bool,
}

impl Progress {
    pub(crate) fn new(extent: Extent) -> Self {
        // Someone who is typing puzzles in is not waiting for anything.
        let is_typed = matches!(extent, Extent::Unknown) && io::stdin().is_terminal();
        Self {
            bar: ProgressBar::hidden(),
            extent,
            since: Instant::now(),
            is_wanted: io::stderr().is_terminal() && !is_typed,
        }
    }

    pub(crate) fn update(&self, answered: u64) {
        if !self.is_wanted || self.since.elapsed() < DELAY {
            return;
        }
        let (done, total) = match &self.extent {
            Extent::Answers(total) => (answered, Some(*total)),
            Extent::Bytes { total, read } => (read.load(Ordering::Relaxed), Some(*total)),
            Extent::Unknown => (answered, None),
        };
        if self.bar.is_hidden() {
            let template = if total.is_some() {
                "{wide_bar} {percent:>3}%  {msg}"
            } else {
                "{spinner} {msg}"
            };
            self.bar.set_style(
                ProgressStyle::with_template(template)
                    .unwrap_or_else(|_| ProgressStyle::default_bar()),
            );
            self.bar.set_length(total.unwrap_or(u64::MAX));
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        let elapsed = self.since.elapsed();
        let mut message = format!(
            "{} done, {:.1} a second",
            HumanCount(answered),
            answered as f64 / elapsed.as_secs_f64()
        );
        if let Some(total) = total.filter(|_| done > 0) {
            let left = elapsed.mul_f64(total.saturating_sub(done) as f64 / done as f64);
            message += &format!(", {} left", HumanDuration(left));
        }
        self.bar.set_position(done);
        self.bar.set_message(message);
    }

    pub(crate) fn clear(&self) {
        self.bar.finish_and_clear();
    }

    /// Standard output or standard error, written to with the bar out of the way.
    pub(super) fn beside_bar<W: Write + IsTerminal>(&self, stream: W) -> BesideBar<W> {
        BesideBar {
            bar: Some(self.bar.clone()).filter(|_| self.is_wanted && stream.is_terminal()),
            stream,
        }
    }
}

pub(super) struct BesideBar<W> {
    stream: W,
    bar: Option<ProgressBar>,
}

impl<W: Write> Write for BesideBar<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut write = || {
            self.stream
                .write_all(bytes)
                .and_then(|()| self.stream.flush())
                .map(|()| bytes.len())
        };
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
