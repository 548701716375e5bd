//! The compiled part of the Python package, `krakoku._native`. It passes texts and JSON between
//! Python and `krakoku-api`. The functions and classes that users see are in `python/krakoku/`.

#![cfg(feature = "extension")]

mod errors;
mod module;
mod positions;
mod searches;
