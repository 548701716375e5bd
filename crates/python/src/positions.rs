//! The calls that need no search: reading, converting and drawing a position.

use std::fs::File;
use std::io::{BufReader, Cursor};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use krakoku_api::{Error, Puzzle};
use krakoku_grid::{Cell, Digit, Element};
use pyo3::prelude::*;

use crate::errors::guarded;

type Puzzles = Box<dyn Iterator<Item = Result<Puzzle, Error>> + Send>;

/// Yields the text, the label and the line of each puzzle. It goes on after raising an error.
#[pyclass(module = "krakoku._native", frozen)]
pub(crate) struct Reader(Mutex<Puzzles>);

#[pymethods]
impl Reader {
    /// Reads these bytes.
    #[staticmethod]
    fn of_bytes(bytes: Vec<u8>) -> Self {
        Self(Mutex::new(Box::new(Puzzle::read_all(Cursor::new(bytes)))))
    }

    /// Reads a file as far as each puzzle needs.
    #[staticmethod]
    fn of_file(path: PathBuf) -> PyResult<Self> {
        let file = BufReader::new(File::open(path)?);
        Ok(Self(Mutex::new(Box::new(Puzzle::read_all(file)))))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&self) -> PyResult<Option<(String, String, u64)>> {
        let mut puzzles = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let puzzle = guarded(|| puzzles.next().transpose())?;
        Ok(puzzle.map(|it| (it.position.to_string(), it.label, it.line)))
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
    records.iter().map(ToString::to_string).collect()
}
