//! Turns faults and panics into the package's exceptions.

use std::panic::{self, AssertUnwindSafe};
use std::thread;

use krakoku_api::Error;
use pyo3::{PyErr, PyResult, import_exception};

import_exception!(krakoku._errors, InputError);
import_exception!(krakoku._errors, InternalError);

/// A result, a fault, or a panic.
pub(crate) type Caught<T> = thread::Result<Result<T, Error>>;

/// Runs some of the engine. Left to itself, pyo3 would raise a panic as a `BaseException`, which
/// `except Exception` lets through.
pub(crate) fn guarded<T>(work: impl FnOnce() -> Result<T, Error>) -> PyResult<T> {
    raise(catch(work))
}

pub(crate) fn catch<T>(work: impl FnOnce() -> Result<T, Error>) -> Caught<T> {
    panic::catch_unwind(AssertUnwindSafe(work))
}

pub(crate) fn raise<T>(caught: Caught<T>) -> PyResult<T> {
    let result = caught.map_err(|panic| -> PyErr {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or_else(|| panic.downcast_ref::<&str>().copied());
        InternalError::new_err(message.unwrap_or("no message").to_owned())
    })?;
    result.map_err(|error| InputError::new_err((error.cause, error.line)))
}
