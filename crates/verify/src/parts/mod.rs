//! The parts that several techniques are built from. Each is checked against the position alone,
//! whatever the step concludes from it.

pub(crate) mod chains;
pub(crate) mod cross_lines;
pub(crate) mod exocet;
pub(crate) mod fish;
mod general_exocet;
pub(crate) mod guarded;
pub(crate) mod lenders;
