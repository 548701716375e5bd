//! The calls that need no search: reading, converting and drawing a position.

use std::io::{self, BufReader, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};

use krakoku_api::{Error, Puzzle};
use krakoku_grid::{Cell, Digit, Element};
use pyo3::prelude::*;

use crate::errors::guarded;

type Puzzles = Box<dyn Iterator<Item = Result<Puzzle, Error>> + Send>;

/// A binary file of Python's. Python lets other threads run while it waits, and handles signals.
struct PythonFile {
    file: Py<PyAny>,
    /// Takes an exception past the reader, which would make a message of it.
    exceptions: Sender<PyErr>,
}

impl Read for PythonFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let chunk: PyResult<Vec<u8>> = Python::attach(|python| {
            let chunk = self.file.call_method1(python, "read1", (buffer.len(),))?;
            chunk.extract(python)
        });
        match chunk {
            Ok(chunk) => chunk.as_slice().read(buffer),
            Err(exception) => {
                drop(self.exceptions.send(exception));
                Err(io::ErrorKind::Other.into())
            }
        }
    }
}

/// Yields the text, the label and the line of each puzzle. It goes on after raising an error.
#[pyclass(module = "krakoku._native", frozen)]
pub(crate) struct Reader(Mutex<(Puzzles, Receiver<PyErr>)>);

#[pymethods]
impl Reader {
    /// Reads a binary file as far as each puzzle needs.
    #[new]
    fn new(file: Py<PyAny>) -> Self {
        let (exceptions, raised) = mpsc::channel();
        let input = BufReader::new(PythonFile { file, exceptions });
        Self(Mutex::new((Box::new(Puzzle::read_all(input)), raised)))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&self) -> PyResult<Option<(String, String, u64)>> {
        let (puzzles, raised) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let puzzle = guarded(|| puzzles.next().transpose());
        if let Ok(exception) = raised.try_recv() {
            return Err(exception);
        }
        Ok(puzzle?.map(|it| (it.position.to_string(), it.label, it.line)))
    }
}

/// The line and the label of the one puzzle of a text.
#[pyfunction]
pub(crate) fn read_one(text: &str) -> PyResult<(String, String)> {
    let puzzle = guarded(|| Puzzle::read_one(text))?;
    Ok((puzzle.position.to_string(), puzzle.label))
}

/// The one puzzle of a text, in another format.
#[pyfunction]
pub(crate) fn convert(text: &str, format: &str) -> PyResult<String> {
    guarded(|| Puzzle::read_one(text)?.write(format))
}

/// The digit of each cell, row by row, with 0 for an empty one.
#[pyfunction]
pub(crate) fn values(text: &str) -> PyResult<Vec<u32>> {
    let position = guarded(|| Puzzle::read_one(text))?.position;
    let number = |value: Option<Digit>| value.map_or(0, |digit| digit.get().into());
    Ok(position.values().map(number).into())
}

/// The digits that each cell may hold, row by row.
#[pyfunction]
pub(crate) fn candidates(text: &str) -> PyResult<Vec<Vec<u32>>> {
    let position = guarded(|| Puzzle::read_one(text))?.position;
    let number = |digit: Digit| u32::from(digit.get());
    let digits = |cell| position.digits(cell).iter().map(number).collect();
    Ok(Cell::all().map(digits).collect())
}

/// The one puzzle of a text, as SVG.
#[pyfunction]
pub(crate) fn figure(text: &str, label: String) -> PyResult<String> {
    guarded(|| {
        let puzzle = Puzzle::read_one(text)?;
        Ok(Puzzle { label, ..puzzle }.svg())
    })
}

/// The JSON record of each technique.
#[pyfunction]
pub(crate) fn techniques() -> Vec<String> {
    let records = krakoku_api::techniques();
    records.iter().map(krakoku_record::to_string).collect()
}
