//! A player's move, and whether logic justifies it.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{Candidate, Deduction, Position};

/// What a player does with a candidate. It prints as `r5c6=7` or `r5c6<>7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// They place its digit.
    Place(Candidate),
    /// They strike it out.
    Eliminate(Candidate),
}

impl Move {
    /// The candidate that it is about.
    pub fn candidate(self) -> Candidate {
        match self {
            Self::Place(candidate) | Self::Eliminate(candidate) => candidate,
        }
    }

    /// The move that claims the opposite.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Place(candidate) => Self::Eliminate(candidate),
            Self::Eliminate(candidate) => Self::Place(candidate),
        }
    }

    /// Whether it is among the consequences of a deduction.
    pub fn follows_from(self, deduction: &Deduction) -> bool {
        match self {
            Self::Place(candidate) => deduction.placements.contains(candidate),
            Self::Eliminate(candidate) => deduction.falsified().contains(candidate),
        }
    }

    /// The position after it.
    pub fn made_in(self, position: &Position) -> Position {
        let mut after = *position;
        match self {
            Self::Place(candidate) => after.place(candidate),
            Self::Eliminate(candidate) => after.eliminate(candidate),
        }
        after
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sign = match self {
            Self::Place(_) => "=",
            Self::Eliminate(_) => "<>",
        };
        let candidate = self.candidate();
        write!(f, "{}{sign}{}", candidate.cell(), candidate.digit())
    }
}

/// Whether a move follows by logic, and how simply. It prints as the rest of a sentence that begins
/// with the move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It follows from the report's steps.
    Justified {
        /// How many there are.
        steps: usize,
        /// The name of the hardest.
        hardest: String,
    },
    /// It follows from the report's steps, but those are far harder than another way forward.
    LikelyGuess {
        /// How many there are.
        steps: usize,
        /// The name of the hardest.
        hardest: String,
        /// The name of the hardest step of the other way.
        simpler: String,
    },
    /// It is right, but no reasoning for it was found.
    Unexplained,
    /// It holds in some of the puzzle's solutions, and not in others.
    Undecided,
    /// It holds in no solution.
    Wrong,
}

impl Judgement {
    /// Its kind in JSON, such as `likely-guess`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Justified { .. } => "justified",
            Self::LikelyGuess { .. } => "likely-guess",
            Self::Unexplained => "unexplained",
            Self::Undecided => "undecided",
            Self::Wrong => "wrong-move",
        }
    }
}

impl Display for Judgement {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Justified { steps, hardest } => {
                f.write_str("follows by logic, in ")?;
                write_steps(f, *steps, hardest)
            }
            Self::LikelyGuess {
                steps,
                hardest,
                simpler,
            } => {
                f.write_str("is right, but was likely a guess. The least reasoning found has ")?;
                write_steps(f, *steps, hardest)?;
                write!(f, " There was a far simpler way forward: {simpler}.")
            }
            Self::Unexplained => f.write_str(
                "is right, but no short reasoning for it was found. Unless you had one, it was a \
                 guess.",
            ),
            Self::Undecided => f.write_str("does not follow: it holds in only some solutions."),
            Self::Wrong => f.write_str("is wrong."),
        }
    }
}

fn write_steps(f: &mut Formatter<'_>, count: usize, hardest: &str) -> fmt::Result {
    match count {
        1 => write!(f, "one step: {hardest}."),
        _ => write!(f, "{count} steps, of which the hardest is {hardest}."),
    }
}
