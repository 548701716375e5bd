//! The overlay of a base: all that follows from its two cells and the templates of its digits.
//!
//! The solution has one template of each base digit. No two of them share a cell, and together they
//! fill the base. So what holds in every such **way** to lay the digits is true.

mod case;
mod of_base;
mod step;
mod ways;

pub use self::case::OverlayCase;
pub(crate) use self::of_base::{Overlay, template_truths};
pub use self::step::{OverlayStep, overlays};
