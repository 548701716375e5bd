//! The pictures, from real steps.

#[cfg(unix)]
mod browser;
mod cases;
#[cfg(unix)]
mod chromium;
mod evidence;
mod grids;
mod hints;
mod markup;
mod snapshots;
