//! The calls that search. They run on other threads, so that Python's can notice a Ctrl-C.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use krakoku_api::{Answer, Error, Keywords, Puzzle, Question, Series};
use pyo3::exceptions::{PyIndexError, PyOSError};
use pyo3::prelude::*;

use crate::errors::{guarded, raise};
use crate::queue::Queue;

/// A wait for a result looks for a signal this often.
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// What is done with each text of a batch.
enum Work {
    /// The text holds a puzzle.
    Ask(Question),
    /// The text is a place in the series.
    Generate(Series),
    /// The text is a technique.
    Practise(Keywords),
    /// The text is a record.
    Verify(Keywords),
}

impl Work {
    fn new(command: &str, keywords: Keywords) -> Result<Self, Error> {
        Ok(match command {
            "generate" => Self::Generate(Series::new(keywords)?),
            "practice" => Self::Practise(keywords),
            "verify" => Self::Verify(keywords),
            _ => Self::Ask(Question::new(command, keywords)?),
        })
    }

    fn run(&self, text: &str, origin: Option<(String, u64)>) -> Result<Outcome, Error> {
        let text = match self {
            Self::Ask(question) => {
                let mut puzzle = Puzzle::read_one(text)?;
                if let Some((label, line)) = origin {
                    puzzle.label = label;
                    puzzle.line = line;
                }
                let answer = question.answer(puzzle);
                return Ok(Outcome {
                    text: answer.record(),
                    answer: Some(answer),
                });
            }
            Self::Generate(series) => {
                let puzzle = series.nth(text.parse().map_err(Error::new)?)?;
                puzzle.position.to_string()
            }
            Self::Practise(keywords) => {
                let puzzle = krakoku_api::practice(text, keywords.clone())?;
                puzzle.position.to_string()
            }
            Self::Verify(keywords) => krakoku_api::verify(text, keywords.clone())?.to_string(),
        };
        Ok(Outcome { text, answer: None })
    }

    /// Practice and verifying cannot be cancelled. They end by themselves, at their time limits.
    fn cancel(&self) {
        match self {
            Self::Ask(question) => question.cancel(),
            Self::Generate(series) => series.cancel(),
            Self::Practise(_) | Self::Verify(_) => {}
        }
    }
}

/// One command with its options, run on any number of texts. The results keep their order.
#[pyclass(module = "krakoku._native", frozen)]
pub(crate) struct Batch {
    work: Arc<Work>,
    queue: Mutex<Queue<Result<Outcome, Error>>>,
}

#[pymethods]
impl Batch {
    /// `options` is a JSON object. With 0 threads, there is one for each core.
    #[new]
    fn new(command: &str, options: &str, threads: usize) -> PyResult<Self> {
        let work = guarded(|| Work::new(command, options.parse()?))?;
        // Threads beyond the cores only spin in search of work.
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let queue = Queue::new(threads.min(cores))
            .map_err(|error| PyOSError::new_err(error.to_string()))?;
        Ok(Self {
            work: Arc::new(work),
            queue: Mutex::new(queue),
        })
    }

    /// Adds a text. `origin` is a label and a line, to take the place of the text's own.
    fn submit(&self, text: String, origin: Option<(String, u64)>) {
        let work = Arc::clone(&self.work);
        self.queue().push(move || work.run(&text, origin));
    }

    /// Whether the oldest result is there.
    fn is_ready(&self) -> bool {
        self.queue().wait(Duration::ZERO)
    }

    /// Waits for the oldest result, without the GIL.
    fn take(&self, python: Python<'_>) -> PyResult<Outcome> {
        if self.queue().len() == 0 {
            return Err(PyIndexError::new_err("nothing has been submitted"));
        }
        loop {
            if let Some(result) = python.detach(|| self.queue().pop(SIGNAL_INTERVAL)) {
                return raise(result);
            }
            python.check_signals()?;
        }
    }

    /// Stops the searches that are running or waiting.
    fn cancel(&self) {
        self.work.cancel();
    }
}

impl Batch {
    fn queue(&self) -> MutexGuard<'_, Queue<Result<Outcome, Error>>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The result for one text.
#[pyclass(module = "krakoku._native", frozen)]
pub(crate) struct Outcome {
    /// A JSON record, or the line of a position that was made.
    #[pyo3(get)]
    text: String,
    answer: Option<Answer>,
}

#[pymethods]
impl Outcome {
    /// The figure of the step with this index.
    fn figure(&self, index: usize) -> PyResult<String> {
        guarded(|| self.answer()?.svg(index))
    }

    /// The line of the position to which the step with this index applies.
    fn position(&self, index: usize) -> PyResult<String> {
        guarded(|| Ok(self.answer()?.step(index)?.0.to_string()))
    }

    /// The steps as a post for the forums.
    fn post(&self) -> PyResult<String> {
        guarded(|| Ok(self.answer()?.forum()))
    }
}

impl Outcome {
    fn answer(&self) -> Result<&Answer, Error> {
        let answer = self.answer.as_ref();
        answer.ok_or_else(|| Error::new("this result has no steps"))
    }
}
