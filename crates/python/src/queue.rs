//! Runs jobs on threads of its own, and gives their results in the order of the jobs.
//!
//! Each queue has its own rayon pool, which the searches within a job use too. The global pool
//! would have no threads in a forked process, and a search there would wait for ever.

use std::any::Any;
use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};

type Job = Box<dyn FnOnce() + Send>;

/// The message of a panic.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Panic(pub(crate) String);

/// Its threads end once it has been dropped and they have done the jobs that are left.
pub(crate) struct Queue<T> {
    jobs: Sender<Job>,
    /// One for each job whose result has not been taken, the oldest first.
    results: VecDeque<Receiver<Result<T, Panic>>>,
    /// The oldest job's result, once it has arrived.
    oldest: Option<Result<T, Panic>>,
    _pool: ThreadPool,
}

impl<T: Send + 'static> Queue<T> {
    /// With 0 threads, it has one for each core.
    pub(crate) fn new(threads: usize) -> Result<Self, ThreadPoolBuildError> {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
        let (jobs, waiting) = mpsc::channel::<Job>();
        let waiting = Mutex::new(waiting);
        // Jobs are not spawned one by one. A thread that waits within one search could then begin
        // another job, and the first search's time limit would run meanwhile.
        pool.spawn_broadcast(move |_| {
            let next = || {
                waiting
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .recv()
            };
            while let Ok(job) = next() {
                job();
            }
        });
        Ok(Self {
            jobs,
            results: VecDeque::new(),
            oldest: None,
            _pool: pool,
        })
    }

    pub(crate) fn push(&mut self, job: impl FnOnce() -> T + Send + 'static) {
        let (sender, result) = mpsc::channel();
        // Nobody may want the result any more, and that is no fault.
        let job = Box::new(move || drop(sender.send(catch_panic(job))));
        self.jobs.send(job).expect("the threads outlive the queue");
        self.results.push_back(result);
    }

    /// The number of jobs whose results have not been taken.
    pub(crate) fn len(&self) -> usize {
        self.results.len()
    }

    /// Whether the oldest job's result is there within this time.
    pub(crate) fn wait(&mut self, patience: Duration) -> bool {
        if self.oldest.is_none() {
            let receiver = self.results.front();
            self.oldest = receiver.and_then(|it| it.recv_timeout(patience).ok());
        }
        self.oldest.is_some()
    }

    /// Takes the oldest job's result, if it is there within this time.
    pub(crate) fn pop(&mut self, patience: Duration) -> Option<Result<T, Panic>> {
        self.wait(patience);
        let result = self.oldest.take()?;
        self.results.pop_front();
        Some(result)
    }
}

pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| Panic(message(&*payload)))
}

fn message(payload: &(dyn Any + Send)) -> String {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let text = formatted.or_else(|| payload.downcast_ref::<&str>().copied());
    text.unwrap_or("no message").to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_when_a_later_job_ends_first() {
        let mut queue = Queue::new(2).unwrap();
        let (release, released) = mpsc::channel();
        queue.push(move || released.recv().unwrap());
        assert_eq!(queue.pop(Duration::ZERO), None);
        queue.push(move || release.send("first").map_or("", |()| "second"));
        assert_eq!(queue.pop(Duration::MAX), Some(Ok("first")));
        assert_eq!(queue.pop(Duration::MAX), Some(Ok("second")));
        assert_eq!(queue.len(), 0);
    }

    #[test]
    fn a_panic_is_one_result_and_its_thread_goes_on() {
        let mut queue = Queue::new(1).unwrap();
        queue.push(|| panic!("a fault"));
        queue.push(|| 7);
        assert_eq!(queue.pop(Duration::MAX), Some(Err(Panic("a fault".into()))));
        assert_eq!(queue.pop(Duration::MAX), Some(Ok(7)));
    }
}
