//! The calls that search. They run on other threads, so that Python's can notice a Ctrl-C.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use krakoku_api::batch::{self, Destination, Supply};
use krakoku_api::{Call, Reply};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::errors::{Caught, catch, guarded, raise};

/// A wait for a result looks for a signal this often.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// A text, perhaps with a label and a line to take the place of its own.
type Job = (String, Option<(String, u64)>);

/// Passes the results on to Python's thread.
struct Results(Sender<Caught<Reply>>);

impl Destination for Results {
    type Answer = Option<Caught<Reply>>;

    /// Python bounds the number of texts that are submitted and not yet taken.
    fn size(_: &Self::Answer) -> usize {
        0
    }

    fn deliver(&mut self, answer: &mut Self::Answer) {
        if let Some(result) = answer.take() {
            // Nobody may want the result any more, and that is no fault.
            drop(self.0.send(result));
        }
    }

    fn is_closed(&self) -> bool {
        false
    }
}

/// One command with its options, run on any number of texts. The results keep their order. Its
/// threads end once it has been dropped and they have done the jobs that are left.
#[pyclass(module = "krakoku._native", frozen)]
pub(crate) struct Batch {
    call: Arc<Call>,
    jobs: Sender<Job>,
    results: Mutex<Receiver<Caught<Reply>>>,
    /// The global pool would have no threads in a forked process, and a search would wait for ever.
    _pool: ThreadPool,
}

#[pymethods]
impl Batch {
    /// `options` is a JSON object. With 0 threads, there is one for each core.
    #[new]
    fn new(command: &str, options: &str, threads: usize) -> PyResult<Self> {
        let call = Arc::new(guarded(|| Call::new(command, options))?);
        // Threads beyond the cores only spin in search of work.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let pool = ThreadPoolBuilder::new()
            .num_threads(threads.min(cores))
            .build();
        let pool = pool.map_err(|error| PyOSError::new_err(error.to_string()))?;

        let (jobs, submitted) = mpsc::channel::<Job>();
        let (delivered, results) = mpsc::channel();
        let shared = Arc::clone(&call);
        pool.install(|| {
            let inputs = submitted.into_iter();
            batch::Batch::start(
                inputs,
                Supply::OnDemand,
                Results(delivered),
                move |job, answer, _| {
                    let (text, origin) = job;
                    *answer = Some(catch(|| shared.run(&text, origin)));
                },
            );
        });
        Ok(Self {
            call,
            jobs,
            results: Mutex::new(results),
            _pool: pool,
        })
    }

    /// Adds a text. `origin` is a label and a line, to take the place of the text's own.
    fn submit(&self, text: String, origin: Option<(String, u64)>) {
        self.jobs
            .send((text, origin))
            .expect("the threads outlive the batch");
    }

    /// Has a search of the vicinity leave out the puzzle of this text, and its isomorphs.
    fn leave_out(&self, text: &str) -> PyResult<()> {
        guarded(|| self.call.leave_out(text))
    }

    /// The oldest result, if it is there.
    fn take_if_ready(&self) -> PyResult<Option<Outcome>> {
        self.receive(Duration::ZERO)
    }

    /// Waits for the oldest result, without the GIL.
    fn take(&self, python: Python<'_>) -> PyResult<Outcome> {
        loop {
            if let Some(outcome) = python.detach(|| self.receive(SIGNAL_INTERVAL))? {
                return Ok(outcome);
            }
            python.check_signals()?;
        }
    }

    /// Stops the searches that are running or waiting.
    fn cancel(&self) {
        self.call.cancel();
    }
}

impl Batch {
    fn receive(&self, patience: Duration) -> PyResult<Option<Outcome>> {
        let results = self.results.lock().unwrap_or_else(PoisonError::into_inner);
        let result = results.recv_timeout(patience).ok();
        result
            .map(|it| raise(it).map(|reply| Outcome(self.call.deliver(reply))))
            .transpose()
    }
}

/// The result for one text.
#[pyclass(module = "krakoku._native", frozen)]
pub(crate) struct Outcome(Reply);

#[pymethods]
impl Outcome {
    /// JSON, or the line of a position that was made.
    #[getter]
    fn text(&self) -> &str {
        &self.0.text
    }

    /// The figure of the step with this index.
    fn figure(&self, index: usize) -> PyResult<String> {
        guarded(|| self.0.svg(index))
    }

    /// The line of the position to which the step with this index applies.
    fn position(&self, index: usize) -> PyResult<String> {
        guarded(|| Ok(self.0.answer()?.step(index)?.0.to_string()))
    }

    /// The steps as a post for the forums.
    fn post(&self) -> PyResult<String> {
        guarded(|| Ok(self.0.answer()?.forum()))
    }
}
