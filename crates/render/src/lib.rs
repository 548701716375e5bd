//! Shows steps to people: in words, as a listing, and as pictures.

mod listing;
mod net;
mod plain;
mod words;

pub use listing::Listing;
pub use plain::plain;
pub use words::{explain, where_to_look};
