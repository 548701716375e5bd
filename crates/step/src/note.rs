//! What a report has to say besides its steps.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{Candidate, CandidateSet, Stop};

use crate::{FreeTechniques, Judgement, Move};

/// A remark in a [`Report`](crate::Report). It prints as one or two sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The result of a search for a short path.
    ShortPath {
        /// How many of the path's steps are not free.
        steps: usize,
        /// Which steps are free.
        free: FreeTechniques,
        /// Whether it is known that no path has fewer.
        is_shortest: bool,
    },
    /// The search for a short path ran out of budget, so the path is the simplest one.
    SearchCutShort(Stop),
    /// The search found only so many solutions, too few for the alternative that was asked for. The
    /// path is the last of them.
    NoMoreSolutions(usize),
    /// The candidate that was asked about is in the puzzle's one solution.
    TrueCandidate(Candidate),
    /// The candidate that was asked about is in some of the puzzle's solutions.
    PossibleCandidate(Candidate),
    /// The candidate that was asked about is false, but no one step in use removes it.
    OutOfReach(Candidate),
    /// The digit that was asked about fills its cell already.
    AlreadyPlaced(Candidate),
    /// The position lacks the candidate that was asked about.
    NoSuchCandidate(Candidate),
    /// Each link of the chain holds, and so does all that is claimed after it.
    ChainHolds,
    /// Each of so many steps holds, and has a [`StepHolds`](Self::StepHolds) that says what it gives.
    PostHolds(usize),
    /// What one step of a post gives, in sentences.
    StepHolds(String),
    /// A step has a title, of which the verdict says nothing.
    NameNotChecked,
    /// These lines of a post have prose that may claim something, and is not checked.
    TextNotChecked(Vec<usize>),
    /// The chain fails in the position as it is given, but not after some basics.
    HoldsAfterBasics,
    /// The chain ends in a weak link to these candidates, and does not eliminate them.
    LooseEnd(CandidateSet),
    /// The first thing that is wrong with a chain or a post.
    ChainFails {
        /// The part of a post that fails, as the subject of a sentence.
        step: Option<String>,
        /// The number of the link that fails, counted from 1. It is `None` for a false conclusion.
        link: Option<usize>,
        /// What is wrong, in words.
        reason: String,
    },
    /// The filled cells have no solution, but would have without any one of these digits.
    SuspectDigits {
        /// Without one of these, there is exactly one solution.
        leaving_one: CandidateSet,
        /// Without one of these, there are several.
        leaving_several: CandidateSet,
    },
    /// The filled cells have a solution, but so many cells lack its digit among their candidates
    /// that the notes must be incomplete.
    PartialNotes(usize),
    /// The path solves the puzzle, but the budget ran out before the puzzle was rated.
    RatingCutShort(Stop),
    /// A sentence of a hint that points at a step or a mistake, and keeps the rest back.
    Clue(String),
    /// The digit that a hint heads for, if its first step does not place that itself.
    HeadsFor {
        /// The digit and its cell.
        digit: Candidate,
        /// How many steps it takes, from the hint's first to the one that places it.
        steps: usize,
    },
    /// A hint has looked ahead and reached no digit, so it gives the simplest step.
    NoDigitInReach,
    /// The verdict on a player's move.
    Judged(Move, Judgement),
}

impl Note {
    /// Its kind in JSON, such as `true-candidate`.
    pub fn id(&self) -> &'static str {
        match self {
            Self::ShortPath {
                is_shortest: true, ..
            } => "shortest-path",
            Self::ShortPath { .. } => "short-path",
            Self::NoMoreSolutions(_) => "no-more-solutions",
            Self::SearchCutShort(_) => "search-cut-short",
            Self::RatingCutShort(_) => "rating-cut-short",
            Self::Clue(_) => "clue",
            Self::HeadsFor { .. } => "heads-for",
            Self::NoDigitInReach => "no-digit-in-reach",
            Self::Judged(_, judgement) => judgement.id(),
            Self::TrueCandidate(_) => "true-candidate",
            Self::PossibleCandidate(_) => "possible-candidate",
            Self::OutOfReach(_) => "out-of-reach",
            Self::AlreadyPlaced(_) => "already-placed",
            Self::NoSuchCandidate(_) => "no-such-candidate",
            Self::ChainHolds | Self::PostHolds(_) => "chain-holds",
            Self::StepHolds(_) => "step-holds",
            Self::TextNotChecked(_) => "text-not-checked",
            Self::HoldsAfterBasics => "holds-after-basics",
            Self::NameNotChecked => "name-not-checked",
            Self::LooseEnd(_) => "loose-end",
            Self::ChainFails { .. } => "chain-fails",
            Self::SuspectDigits { .. } => "suspect-digits",
            Self::PartialNotes(_) => "partial-notes",
        }
    }
}

impl Display for Note {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            &Self::ShortPath {
                steps,
                free,
                is_shortest,
            } => {
                let free = match free {
                    FreeTechniques::Basics => "the basics",
                    FreeTechniques::Singles => "singles",
                };
                match steps {
                    0 => return write!(f, "It takes no step beyond {free}."),
                    1 => write!(f, "It takes 1 step beyond {free}.")?,
                    _ => write!(f, "It takes {steps} steps beyond {free}.")?,
                }
                if is_shortest {
                    write!(f, " No path is shorter.")
                } else {
                    write!(f, " A shorter path may exist.")
                }
            }
            Self::SearchCutShort(_) => write!(
                f,
                "The search for a short path was cut short, so this is the simplest path."
            ),
            Self::NoMoreSolutions(1) => write!(f, "The search found no other solution."),
            Self::NoMoreSolutions(count) => write!(
                f,
                "The search found only {count} solutions, and this is the last."
            ),
            Self::RatingCutShort(_) => write!(f, "The rating was cut short, so there is none."),
            Self::Clue(words) | Self::StepHolds(words) => f.write_str(words),
            Self::HeadsFor { digit, steps } => {
                write!(
                    f,
                    "It takes {steps} steps to reach {}.",
                    Move::Place(*digit)
                )
            }
            Self::NoDigitInReach => {
                write!(
                    f,
                    "No digit is within easy reach, so this is the simplest step."
                )
            }
            Self::Judged(made, judgement) => write!(f, "{made} {judgement}"),
            Self::TrueCandidate(candidate) => {
                write!(f, "{candidate} is true, so no step removes it.")
            }
            Self::PossibleCandidate(candidate) => {
                write!(
                    f,
                    "{candidate} is true in some solution, so no step removes it."
                )
            }
            Self::OutOfReach(candidate) => {
                write!(
                    f,
                    "{candidate} is false, but no one step of the techniques in use removes it."
                )
            }
            Self::AlreadyPlaced(candidate) => {
                write!(f, "{candidate} is true: it fills its cell already.")
            }
            Self::NoSuchCandidate(candidate) => {
                write!(f, "{candidate} is not a candidate in this position.")
            }
            Self::ChainHolds => write!(f, "The chain holds."),
            Self::PostHolds(0) => write!(f, "The basics hold."),
            Self::PostHolds(1) => write!(f, "The step holds."),
            Self::PostHolds(steps) => write!(f, "All {steps} steps hold."),
            Self::NameNotChecked => write!(f, "Titles are not checked."),
            Self::TextNotChecked(lines) => write_unchecked(f, lines),
            Self::HoldsAfterBasics => write!(
                f,
                "It holds after some basics. To have those taken, put the line \"After basics:\" \
                 before it."
            ),
            Self::LooseEnd(node) => write!(
                f,
                "Its last node, {node}, is read as the end of a weak link, and is not eliminated."
            ),
            Self::ChainFails { step, reason, .. } => {
                let subject = step.as_deref().unwrap_or("The chain");
                write!(f, "{subject} fails: {reason}.")
            }
            &Self::SuspectDigits {
                leaving_one,
                leaving_several,
            } => write_suspects(f, leaving_one, leaving_several),
            Self::PartialNotes(cells) => write!(
                f,
                "The notes look partial: {cells} cells lack their right digit. The filled cells \
                 are right, so you can go on from them alone."
            ),
        }
    }
}

/// Lines that follow each other are written as a range.
fn write_unchecked(f: &mut Formatter<'_>, lines: &[usize]) -> fmt::Result {
    let ranges = lines.chunk_by(|&line, &next| next <= line + 1);
    let ranges = ranges.map(|range| match range {
        [first, .., last] if first != last => format!("{first}-{last}"),
        _ => range[0].to_string(),
    });
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    let ranges = Vec::from_iter(ranges).join(", ");
    write!(f, "The prose on {noun} {ranges} is not checked.")
}

fn write_suspects(
    f: &mut Formatter<'_>,
    leaving_one: CandidateSet,
    leaving_several: CandidateSet,
) -> fmt::Result {
    let name = |digits: CandidateSet| {
        let names: Vec<&str> = digits.iter().map(Candidate::name).collect();
        match &names[..] {
            [only] => only.to_string(),
            _ => format!("any one of {}", names.join(", ")),
        }
    };
    let mut sentences = Vec::new();
    if !leaving_one.is_empty() {
        sentences.push(format!(
            "Without {} it has exactly one solution.",
            name(leaving_one)
        ));
    }
    if !leaving_several.is_empty() {
        sentences.push(format!(
            "Without {} it has several solutions.",
            name(leaving_several)
        ));
    }
    if sentences.is_empty() {
        return write!(f, "Removing one digit is not enough to give it a solution.");
    }
    f.write_str(&sentences.join(" "))
}
