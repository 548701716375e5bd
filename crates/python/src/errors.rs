//! Turns faults and panics into the package's exceptions.

use krakoku_api::Error;
use pyo3::{PyErr, PyResult, import_exception};

use crate::queue::{Panic, catch_panic};

import_exception!(krakoku._errors, InputError);
import_exception!(krakoku._errors, InternalError);

/// Runs some of the engine. Left to itself, pyo3 would raise a panic as a `BaseException`, which
/// `except Exception` lets through.
pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> PyResult<T> {
    raise(catch_panic(work))
}

pub(crate) fn raise<T>(result: Result<Result<T, Error>, Panic>) -> PyResult<T> {
    let internal = |Panic(message)| -> PyErr { InternalError::new_err(message) };
    let result = result.map_err(internal)?;
    result.map_err(|error| InputError::new_err((error.cause, error.line)))
}
