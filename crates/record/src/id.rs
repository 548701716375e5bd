//! The type of every id in a record.

/// An id, such as `kraken-fish`. It is borrowed when it is written, and owned when it is read.
pub type Id = std::borrow::Cow<'static, str>;
