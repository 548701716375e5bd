//! Named stretches of the scale of difficulty.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use crate::Rating;
use crate::names::normalised;

/// How hard a puzzle is, in a word. A puzzle needs a technique of its grade, and none of a harder
/// one. The grade follows from the [`Rating`], so equivalent puzzles get the same.
///
/// ```
/// use krakoku_step::{Grade, Rating};
///
/// assert_eq!(Grade::of(Rating::NAKED_SINGLE), Grade::Easy);
/// assert_eq!(Grade::named("Beginner"), Some(Grade::Beginner));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// The easiest: the puzzle is solved by looking at one box at a time.
    Beginner,
    /// The last grade that needs no notes.
    Easy,
    /// The first grade that needs eliminations.
    Medium,
    /// Larger patterns.
    Hard,
    /// The rarer patterns, and the shortest chains.
    Expert,
    /// Chains of any length.
    Master,
    /// All that is beyond chains.
    Extreme,
}

struct Definition {
    name: &'static str,
    /// It begins just above the top of the grade before.
    top: Rating,
    techniques: &'static str,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Self] = &[
        Self::Beginner,
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Master,
        Self::Extreme,
    ];

    fn definition(self) -> Definition {
        let (name, top, techniques) = match self {
            Self::Beginner => ("Beginner", 1.2, "Hidden singles in boxes"),
            Self::Easy => ("Easy", 2.3, "Hidden singles in lines, naked singles"),
            Self::Medium => ("Medium", 3.0, "Locked candidates, naked pairs"),
            Self::Hard => (
                "Hard",
                4.4,
                "Hidden pairs, triples, X-Wing, Swordfish, XY-Wing, XYZ-Wing",
            ),
            Self::Expert => (
                "Expert",
                6.6,
                "Uniqueness, quads, Jellyfish, finned X-Wing, chains of two strong links, W-Wing",
            ),
            Self::Master => (
                "Master",
                7.6,
                "Longer chains, colouring, larger finned fish",
            ),
            Self::Extreme => (
                "Extreme",
                12.0,
                "Almost locked sets, the Exocet, tridagons, krakens, nets",
            ),
        };
        Definition {
            name,
            top: Rating::at(top),
            techniques,
        }
    }

    /// The grade of a puzzle with this rating.
    pub fn of(rating: Rating) -> Self {
        let mut grades = Self::ALL.iter().copied();
        let lowest_that_reaches = grades.find(|grade| rating <= grade.definition().top);
        lowest_that_reaches.unwrap_or(Self::Extreme)
    }

    /// The grade with this name, in any letter case.
    pub fn named(typed: &str) -> Option<Self> {
        let id = normalised(typed);
        Self::ALL.iter().copied().find(|grade| grade.id() == id)
    }

    /// Its name on the command line and in JSON, such as `easy`.
    pub fn id(self) -> String {
        normalised(self.definition().name)
    }

    /// The techniques that it adds to those of the easier grades, in a line.
    pub fn techniques(self) -> &'static str {
        self.definition().techniques
    }

    /// The ratings of its puzzles.
    pub fn ratings(self) -> RangeInclusive<Rating> {
        let easier = Self::ALL.iter().rfind(|&&grade| grade < self);
        let lowest = easier.map_or(Rating::LOWEST, |it| it.definition().top.plus_tenths(1));
        lowest..=self.definition().top
    }
}

/// As a heading, such as `Easy`.
impl Display for Grade {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.definition().name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Technique::{self, *};
    use crate::Tier;

    #[test]
    fn each_rating_lies_in_its_own_grade_and_in_no_other() {
        for technique in Technique::ALL {
            for rating in technique.ratings(&Tier::ALL, usize::MAX) {
                let mut grades = Grade::ALL.to_vec();
                grades.retain(|grade| grade.ratings().contains(&rating));
                assert_eq!(grades, [Grade::of(rating)], "{rating}");
            }
        }
    }

    /// A change to the scale must not move a technique out of the grade that names it.
    #[test]
    fn the_grades_have_the_techniques_that_they_name() {
        let first_steps_of = |grade| {
            let mut techniques = Technique::USUAL.to_vec();
            techniques.retain(|it| Grade::of(it.lowest_rating(None)) == grade);
            techniques
        };
        assert_eq!(first_steps_of(Grade::Beginner), [HiddenSingle]);
        assert_eq!(first_steps_of(Grade::Easy), [NakedSingle]);
        assert_eq!(
            first_steps_of(Grade::Medium),
            [LockedCandidates, NakedSubset]
        );
        assert_eq!(
            first_steps_of(Grade::Hard),
            [HiddenSubset, BasicFish, XyWing, XyzWing]
        );
        assert_eq!(first_steps_of(Grade::Master), [XyChain, Aic, DeadlyPattern]);

        let by_size = |technique: Technique| {
            [2, 3, 4].map(|size| Grade::of(technique.rating_of_size(size).unwrap()).id())
        };
        assert_eq!(by_size(NakedSubset), ["medium", "hard", "expert"]);
        assert_eq!(by_size(HiddenSubset), ["hard", "hard", "expert"]);
        assert_eq!(by_size(BasicFish), ["hard", "hard", "expert"]);
    }
}
