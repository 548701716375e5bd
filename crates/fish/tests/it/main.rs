//! The fish searches against plain enumeration, and the names of what they find.

mod budget;
mod complete;
mod limits;
mod names;
mod restate;
mod search;
mod twin;
