//! How long a search may go on: until a deadline passes, or until its caller cancels it.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

// The standard library's `Instant`, except in a browser, where that one panics.
use web_time::Instant;

/// Why a search ended before it was complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    /// The caller asked for no more.
    #[error("the caller asked for no more")]
    Enough,
    /// The [`Deadline`] passed.
    #[error("the search ran out of time")]
    TimedOut,
    /// The caller used its [`CancelToken`].
    #[error("the search was cancelled")]
    Cancelled,
}

/// How a search ended. `?` passes a [`Stop`] on.
pub type Stoppable<T = ()> = ControlFlow<Stop, T>;

/// The time at which a search gives up. The default is never.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    /// No limit.
    pub const NEVER: Self = Self(None);

    /// So long from now.
    pub fn after(limit: Duration) -> Self {
        Self(Instant::now().checked_add(limit))
    }

    /// Whether the time is up.
    #[inline]
    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|end| Instant::now() >= end)
    }

    /// Breaks once the time is up.
    #[inline]
    pub fn check(self) -> Stoppable {
        if self.has_passed() {
            Stoppable::Break(Stop::TimedOut)
        } else {
            Stoppable::Continue(())
        }
    }
}

/// Cancels searches, from any thread. Its clones cancel the same searches.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that has not been cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search whose [`Budget`] has this token, now or later.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Two tokens are equal if they cancel the same searches: one is a clone of the other.
impl PartialEq for CancelToken {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for CancelToken {}

/// When a search must give up: at a deadline, or once it is cancelled. The default is never.
///
/// Every loop that can run long calls [`check`](Self::check), so a search notices within about 50
/// ms.
///
/// ```
/// use krakoku_grid::{Budget, CancelToken, Stoppable, Stop};
///
/// let token = CancelToken::new();
/// let budget = Budget::UNLIMITED.cancelled_by(token.clone());
/// assert_eq!(budget.check(), Stoppable::Continue(()));
///
/// token.cancel();
/// assert_eq!(budget.check(), Stoppable::Break(Stop::Cancelled));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Budget {
    deadline: Deadline,
    token: Option<CancelToken>,
}

impl Budget {
    /// No deadline, and no way to cancel.
    pub const UNLIMITED: Self = Self {
        deadline: Deadline::NEVER,
        token: None,
    };

    /// The same budget, with this deadline.
    #[must_use]
    pub fn until(self, deadline: Deadline) -> Self {
        Self { deadline, ..self }
    }

    /// The same budget, which this token cancels.
    #[must_use]
    pub fn cancelled_by(self, token: CancelToken) -> Self {
        Self {
            token: Some(token),
            ..self
        }
    }

    /// Its deadline.
    #[inline]
    pub fn deadline(&self) -> Deadline {
        self.deadline
    }

    /// Breaks once the search is cancelled, or the time is up.
    #[inline]
    pub fn check(&self) -> Stoppable {
        if self.token.as_ref().is_some_and(CancelToken::is_cancelled) {
            return Stoppable::Break(Stop::Cancelled);
        }
        self.deadline.check()
    }
}

impl From<Deadline> for Budget {
    fn from(deadline: Deadline) -> Self {
        Self::UNLIMITED.until(deadline)
    }
}
