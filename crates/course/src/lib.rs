//! A course in Sudoku, from the first single to krakens, the Exocet and the tridagon.
//!
//! A [`Lesson`] explains one technique, makes drills for it, and checks what a learner marks.
//!
//! ```
//! use krakoku_course::{Answer, Clutter, Outcome, lesson};
//!
//! let x_wing = lesson("x-wing").expect("the course has it");
//! let drill = x_wing.drill(Clutter::Low, 7)?;
//!
//! let mut answer = Answer::of(&drill.position, &drill.step);
//! assert_eq!(x_wing.check(&drill.position, &answer).outcome, Outcome::Right);
//!
//! answer.pattern.remove(answer.pattern.first().expect("a corner"));
//! let verdict = x_wing.check(&drill.position, &answer);
//! assert!(verdict.reason.ends_with("is not covered."));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The check does not compare an answer with the drill's own step, and never looks at the solution.
//! It proves the learner's conclusion from the learner's marks, so any instance is accepted.

mod answer;
mod chapters;
mod check;
mod drill;
mod lesson;
mod outline;
mod singles;

pub use crate::answer::{Answer, Outcome, Verdict};
pub use crate::chapters::{CHAPTERS, lesson, lessons};
pub use crate::drill::{Clutter, Drill};
pub use crate::lesson::{Chapter, Lesson, Marking};
