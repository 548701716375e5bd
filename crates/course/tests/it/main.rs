//! The course, as a learner meets it.

mod answers;
mod drills;
mod reasons;
