//! The sizes of the grid that several searches count with.

/// The number of rows, and that of columns.
pub(crate) const LINES: usize = 9;

/// The number of rows in a band, and that of columns in a stack.
pub(crate) const BAND_WIDTH: usize = 3;
