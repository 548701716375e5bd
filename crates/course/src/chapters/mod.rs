//! The lessons, in the order in which to learn them. A word of the field is explained in the first
//! lesson that needs it.

mod basics;
mod chains;
mod fish;
mod hardest;
mod patterns;
mod sets;

use crate::{Chapter, Lesson};

/// The whole course.
pub static CHAPTERS: &[Chapter] = &[
    Chapter {
        title: "Singles",
        lessons: basics::SINGLES,
    },
    Chapter {
        title: "Locked candidates and subsets",
        lessons: basics::WITH_NOTES,
    },
    Chapter {
        title: "Fish",
        lessons: fish::BASIC,
    },
    Chapter {
        title: "Wings",
        lessons: patterns::WINGS,
    },
    Chapter {
        title: "Uniqueness",
        lessons: patterns::UNIQUENESS,
    },
    Chapter {
        title: "Two strong links",
        lessons: patterns::TWO_STRONG_LINKS,
    },
    Chapter {
        title: "Fish with fins",
        lessons: fish::FINNED,
    },
    Chapter {
        title: "Chains",
        lessons: chains::CHAINS,
    },
    Chapter {
        title: "Almost locked sets",
        lessons: sets::ALMOST_LOCKED,
    },
    Chapter {
        title: "Complex fish and krakens",
        lessons: fish::COMPLEX,
    },
    Chapter {
        title: "Patterns of the hardest puzzles",
        lessons: hardest::PATTERNS,
    },
];

/// Every lesson, in order.
pub fn lessons() -> impl Iterator<Item = &'static Lesson> {
    CHAPTERS.iter().flat_map(|chapter| chapter.lessons)
}

/// The lesson with this [id](Lesson::id).
pub fn lesson(id: &str) -> Option<&'static Lesson> {
    lessons().find(|lesson| lesson.id == id)
}
