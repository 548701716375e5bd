//! The options of `book`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::{Args, value_parser};
use krakoku_collect::{Givens, Layout, read_counts};
use krakoku_solver::{Grade, Rating, Selection, SelectionError};

use super::generate::SymmetryKind;
use super::logic::Logic;
use super::values::RANGE;

/// A book is held in memory until its last puzzle is made.
const MOST_IN_A_SECTION: u16 = 1_000;

const BEGINNER_GIVENS: RangeInclusive<u32> = 36..=44;
const EASY_GIVENS: RangeInclusive<u32> = 30..=35;

/// The options of `book`.
#[derive(Clone, Debug, Args)]
pub struct Book {
    /// A grade or a technique to teach, such as easy or swordfish; easy=30 also gives its number of puzzles
    #[arg(value_name = "SECTION", value_delimiter = ',')]
    #[arg(default_value = "beginner,easy,medium,hard,expert")]
    pub(crate) sections: Vec<Section>,
    /// How many puzzles a section has, unless it gives its own number
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = value_parser!(u16).range(1..=i64::from(MOST_IN_A_SECTION)))]
    pub(crate) per_section: u16,
    /// The same seed gives the same book [default: a random one, which the book states]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The symmetry of the givens [default: rotational for a grade, none for a technique]
    #[arg(long, value_enum)]
    symmetry: Option<SymmetryKind>,
    /// The number of givens lies in this range [default: 36..44 for beginner, 30..35 for easy, else as for generate]
    #[arg(long, value_name = RANGE, value_parser = read_counts)]
    clues: Option<RangeInclusive<u32>>,
    #[command(flatten)]
    pub(crate) logic: Logic,
}

impl Book {
    /// A rare technique is found in time only without a symmetry.
    pub(crate) fn layout_for(&self, subject: &Subject) -> Layout {
        match (self.symmetry, subject) {
            (Some(symmetry), _) => symmetry.into(),
            (None, Subject::Grade(_)) => Layout::HalfTurn,
            (None, Subject::Technique(_)) => Layout::Free,
        }
    }

    /// A nearly empty grid is daunting even if its steps are easy, so the first grades get more givens.
    pub(crate) fn givens_for(&self, subject: &Subject) -> Givens {
        match (&self.clues, subject) {
            (Some(range), _) => Givens::Count(range.clone()),
            (None, Subject::Grade(Grade::Beginner)) => Givens::Count(BEGINNER_GIVENS),
            (None, Subject::Grade(Grade::Easy)) => Givens::Count(EASY_GIVENS),
            (None, _) => Givens::Minimal,
        }
    }
}

/// A section as it was asked for.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    /// Its subject as it was typed.
    pub(crate) name: String,
    pub(crate) subject: Subject,
    pub(crate) count: Option<u16>,
}

/// What the puzzles of a section have in common.
#[derive(Clone, Debug)]
pub(crate) enum Subject {
    Grade(Grade),
    /// They teach this.
    Technique(Selection),
}

impl Subject {
    /// Whether its puzzles may take a step with this rating. Those that teach have none too hard.
    pub(crate) fn allows(&self, rating: Rating) -> bool {
        match self {
            Self::Grade(grade) => Grade::of(rating) <= *grade,
            Self::Technique(_) => true,
        }
    }
}

impl FromStr for Section {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, count) = match text.split_once('=') {
            Some((name, count)) => (name, Some(count_of_puzzles(count)?)),
            None => (text, None),
        };
        let subject = match Grade::named(name) {
            Some(grade) => Subject::Grade(grade),
            None => Subject::Technique(name.parse().map_err(no_subject)?),
        };
        Ok(Self {
            name: name.trim().to_owned(),
            subject,
            count,
        })
    }
}

fn count_of_puzzles(text: &str) -> Result<u16, String> {
    let count = text
        .parse()
        .ok()
        .filter(|it| (1..=MOST_IN_A_SECTION).contains(it));
    count.ok_or_else(|| format!("a number from 1 to {MOST_IN_A_SECTION} is expected after the ="))
}

fn no_subject(error: SelectionError) -> String {
    match error {
        SelectionError::Technique(_) => {
            format!("{error}, and no grade; `krakoku grades` and `krakoku techniques` list them")
        }
        SelectionError::Variant { .. } => error.to_string(),
    }
}
