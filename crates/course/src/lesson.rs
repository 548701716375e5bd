//! What the course says of one technique, and what an answer to its drills must look like.

use krakoku_grid::HouseKind;
use krakoku_solver::basics::SingleKind;
use krakoku_solver::{Options, Selection, Solver, Task};

/// Lessons that belong together.
#[derive(Debug)]
pub struct Chapter {
    /// Such as "Wings".
    pub title: &'static str,
    /// Its lessons, in the order in which to learn them.
    pub lessons: &'static [Lesson],
}

/// One technique, in one size.
#[derive(Debug)]
pub struct Lesson {
    /// Its everyday name as the options spell it, such as `swordfish`. A learner's progress is
    /// stored under it, so it never changes.
    pub id: &'static str,
    /// Such as "Swordfish".
    pub name: &'static str,
    /// What the pattern is, what follows from it, and why. Each line is a paragraph.
    pub rule: &'static str,
    /// How to find it on a board.
    pub look_for: &'static str,
    /// What to mark in a drill.
    pub task: &'static str,
    pub(crate) form: Form,
    /// They only put a wrong answer's fault into the lesson's own words, and decide no verdict.
    pub(crate) requirements: &'static [Requirement],
}

/// What a learner marks as the pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// Nothing: the answer is a digit in a cell.
    Nothing,
    /// Single candidates.
    Candidates,
    /// Whole cells. One marked candidate stands for its cell.
    Cells,
}

/// How the marks are recognised as the lesson's technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Single(SingleKind),
    /// The marks are all the candidates of the pattern's truths, and no others.
    Fixed(Marking),
    /// The same for a pattern of any size, such as a chain. A detour is no fault.
    AnySize(Marking),
    /// The proof rests on much of the board, so only the [outline](crate::outline) is marked.
    Outline,
}

/// Something that the marks of every right answer have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Requirement {
    /// They have so many different digits.
    Digits(usize),
    /// They lie in so many cells.
    Cells(usize),
    /// Each of their cells has two candidates.
    Bivalue,
    /// They lie in one house.
    OneHouse,
    /// They lie in one house of these kinds, and are all the places of their digits there.
    FillHouse(&'static [HouseKind]),
    /// They are all the places of their digit in so many rows, or in so many columns.
    FillLines(usize),
    /// They lie in so many rows, and in so many columns.
    Square(usize),
    /// They lie in so many boxes.
    Boxes(usize),
    /// They are a base and two targets, as a Junior Exocet has them.
    JuniorExocet,
}

impl Lesson {
    /// What a learner marks as the pattern.
    pub fn marking(&self) -> Marking {
        match self.form {
            Form::Single(_) => Marking::Nothing,
            Form::Fixed(marking) | Form::AnySize(marking) => marking,
            Form::Outline => Marking::Cells,
        }
    }

    /// Whether its pattern can place a digit, and not only remove candidates.
    pub fn may_place(&self) -> bool {
        !matches!(self.form, Form::Fixed(_))
    }

    /// Its technique and size. The lessons of singles have none.
    pub(crate) fn selection(&self) -> Selection {
        self.id.parse().expect("a test drills every lesson")
    }

    /// A solver that finds only this technique, in chains as long as a learner may care to mark.
    pub(crate) fn finder(&self) -> Solver {
        const MOST_NODES: usize = 40;
        let mut options = Options::for_task(Task::Solve, &[self.selection()], &[]);
        options.max_chain = MOST_NODES;
        Solver::new(options)
    }
}
