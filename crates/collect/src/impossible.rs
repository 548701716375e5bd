//! The causes for which a request for puzzles is refused.

use std::fmt::{self, Display, Formatter};

use crate::GivensError;
use krakoku_solver::{Grade, Rating, Technique};

/// Why no puzzle can meet a request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// The puzzle must need a technique that the options leave out.
    #[error("no puzzle can need {0}: it is not among the techniques in use")]
    NeedsUnused(Technique),
    /// The puzzle's path must use a technique that the options leave out.
    #[error("no path can use {0}: it is not among the techniques in use")]
    UsesUnused(Technique),
    /// The puzzle's path must use a size or a variant that is beyond the options' limits.
    #[error("no path can use that form of {0}: it is beyond the limits in use")]
    UsesBeyondLimits(Technique),
    /// No puzzle with one solution has such givens.
    #[error(transparent)]
    Givens(#[from] GivensError),
    /// A technique that is asked for assumes a unique solution, which the options forbid.
    #[error("no puzzle can have a step of {0} while uniqueness is off")]
    UniquenessOff(Technique),
    /// No step of the techniques in use has a rating in the range.
    #[error("no step of the techniques in use has such a rating{}", nearest(*below, *above))]
    NoSuchRating {
        /// The nearest rating under the range.
        below: Option<Rating>,
        /// The nearest rating over the range.
        above: Option<Rating>,
    },
    /// The range of ratings has none of the technique that the puzzle must teach.
    #[error("a puzzle that teaches this technique rates {}", span(*lowest, *highest))]
    TeachesAtOtherRating {
        /// The least that it can rate.
        lowest: Rating,
        /// The most that it can rate.
        highest: Rating,
    },
    /// The puzzle must need or use a technique that is harder than the one that it must teach.
    #[error("the {0} that was asked for is harder than the technique to teach")]
    HarderThanTaught(Technique),
    /// The puzzle must teach a basic fish that is larger than a Jellyfish.
    #[error("no puzzle needs a basic fish beyond the Jellyfish: a smaller one does the same")]
    NeedlessFish,
    /// No steps of the techniques in use add up to an effort in the range.
    #[error("no steps of the techniques in use add up to such an effort")]
    NoSuchEffort,
    /// The ranges of Explainer's ratings hold no rating, or contradict each other.
    #[error(
        "no puzzle has such ratings: they go in tenths from 1.0, with ED no more than EP, and EP no more than ER"
    )]
    NoSuchExplainerRatings,
    /// One part of the request makes a puzzle too easy for another.
    #[error("every puzzle {cause} is solved by {}, so {demand}", list(techniques))]
    TooEasy {
        /// The part that makes it easy.
        cause: Easiness,
        /// The techniques that then solve it.
        techniques: Vec<Technique>,
        /// The part that it then fails.
        demand: Demand,
    },
}

/// A part of a request that limits how hard a puzzle can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Easiness {
    /// The givens leave too little to solve.
    Givens,
    /// The top of the range of ratings.
    Rating,
    /// It needs nothing harder than the technique that it teaches.
    Teaching,
    /// Only a puzzle that singles solve has a figure for scanning.
    Scanning,
    /// The top of the range of efforts.
    Effort,
    /// The techniques in use must solve it.
    Techniques,
    /// The techniques by which its needs are decided must solve it.
    Needs,
}

/// A part of a request that an easy puzzle fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// It must have this technique once the basics run out.
    Has(Technique),
    /// It must need this technique, or a form of it.
    Needs(Technique),
    /// Its path must use this technique.
    Uses(Technique),
    /// It must rate more than this.
    RatingOver(Rating),
    /// It must take some effort.
    Effort,
}

impl Display for Easiness {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Givens => "with such givens",
            Self::Rating => "with such a rating",
            Self::Teaching => "that teaches this technique",
            Self::Scanning => "with a figure for scanning",
            Self::Effort => "with such an effort",
            Self::Techniques => "that the techniques in use finish",
            Self::Needs => "with such needs",
        })
    }
}

/// It prints as the failure, such as "none rates more than 2.3".
impl Display for Demand {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Has(technique) => write!(f, "none has {technique} once the basics run out"),
            Self::Needs(technique) => write!(f, "none needs the {technique} that was asked for"),
            Self::Uses(technique) => write!(f, "no path uses {technique}"),
            Self::RatingOver(rating) => write!(f, "none rates more than {rating}"),
            Self::Effort => write!(f, "its effort is 0"),
        }
    }
}

fn nearest(below: Option<Rating>, above: Option<Rating>) -> String {
    match (below, above) {
        (Some(below), Some(above)) => format!("; the nearest are {below} and {above}"),
        (Some(below), None) => format!("; the highest is {below}"),
        (None, Some(above)) => format!("; the lowest is {above}"),
        (None, None) => String::new(),
    }
}

fn span(lowest: Rating, highest: Rating) -> String {
    let end = |rating| format!("{rating} ({})", Grade::of(rating).id());
    if lowest == highest {
        end(lowest)
    } else {
        format!("from {} to {}", end(lowest), end(highest))
    }
}

fn list(techniques: &[Technique]) -> String {
    Vec::from_iter(techniques.iter().map(|it| it.id())).join(", ")
}
