//! What the module exports. `python/krakoku/_native.pyi` has the types.

use pyo3::pymodule;

/// The compiled engine. It is private to the package.
#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::positions::{Reader, candidates, convert, figure, read_one, techniques, values};
    #[pymodule_export]
    use crate::searches::{Batch, Outcome};
}
