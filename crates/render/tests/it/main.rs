//! The pictures, from real steps.

#[cfg(unix)]
mod browser;
mod cases;
#[cfg(unix)]
mod chromium;
mod grids;
mod markup;
mod snapshots;
