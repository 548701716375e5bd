//! The options of `hint`, `why` and `check`, and those of every command that gives steps.

use clap::{Args, ValueEnum};
use krakoku_grid::Cell;
use krakoku_render::{HintDegree, Listing};
use krakoku_solver::{FreeTechniques, HintOptions, Move, Report, State, read_move};

use super::logic::Logic;

/// The options of every command that gives steps.
#[derive(Clone, Debug, Args)]
pub struct Steps {
    /// How chains are written
    #[arg(long, value_enum, default_value_t, help_heading = "Output")]
    notation: Notation,
    /// The techniques and their limits.
    #[command(flatten)]
    pub logic: Logic,
}

impl Steps {
    pub(crate) fn listing(&self) -> Listing {
        Listing {
            long_notation: self.notation == Notation::Long,
            ..Listing::default()
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Notation {
    #[default]
    Eureka,
    Long,
}

/// The options of `hint`.
#[derive(Clone, Debug, Args)]
pub struct Hint {
    /// How much of the step, or of a mistake, to give away
    #[arg(long, value_enum, default_value_t)]
    degree: Degree,
    /// Also give the position after the step, so that the output is the next hint's input
    #[arg(long, conflicts_with = "degree")]
    pub apply: bool,
    /// Give every step that the next digit needs, and not only the first
    #[arg(long, conflicts_with_all = ["degree", "simplest"])]
    pub to_digit: bool,
    /// Give the step that solve would take, whether or not the next digit needs it
    #[arg(long)]
    simplest: bool,
    /// The cell of your last move, such as r5c5; among equal steps, the nearest is given
    #[arg(long, value_name = "CELL")]
    near: Option<Cell>,
    #[command(flatten)]
    pub(crate) steps: Steps,
}

impl Hint {
    /// How much of the step it gives away.
    pub fn degree(&self) -> HintDegree {
        match self.degree {
            Degree::Where => HintDegree::Where,
            Degree::Technique => HintDegree::Technique,
            Degree::Step => HintDegree::Step,
        }
    }

    pub(crate) fn run(&self, state: &State) -> Report {
        let usual = self.steps.logic.hint_options();
        let mut hint = state.hint_with(&HintOptions {
            // Whoever asks for the way to a digit needs the look-ahead, whatever their order.
            looks_ahead: self.to_digit || (usual.looks_ahead && !self.simplest),
            orders_singles: usual.orders_singles && !self.simplest,
            near: self.near,
            gives_all_steps: self.to_digit,
        });
        if self.apply {
            hint.follow_steps();
        }
        self.degree().reduce(hint)
    }
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum Degree {
    /// Where to look
    #[value(alias = "1")]
    Where,
    /// Also which technique
    #[value(alias = "2")]
    Technique,
    /// Also the whole step
    #[default]
    #[value(alias = "3")]
    Step,
}

/// The options of `why`.
#[derive(Clone, Debug, Args)]
pub struct Why {
    /// The candidate, as 7r5c6 or r5c6<>7; or a placement to justify, as r5c6=7
    #[arg(value_parser = read_move)]
    candidate: Move,
    /// Judge the elimination as a player's move: give the least reasoning for it, in several steps
    /// if need be, and say whether it was likely a guess
    #[arg(long)]
    justify: bool,
    #[command(flatten)]
    pub(crate) steps: Steps,
}

impl Why {
    pub(crate) fn run(&self, state: &State) -> Report {
        match self.candidate {
            Move::Eliminate(candidate) if !self.justify => state.why(candidate),
            made => state.justify(made),
        }
    }
}

/// The options of `check`.
#[derive(Clone, Debug, Args)]
pub struct Check {
    /// A chain such as '(7=4)r5c5 - r6c4 = r6c8 - (4=7)r4c8 => -7 r4c4', or a whole post
    #[arg(allow_hyphen_values = true)]
    pub chain: String,
    #[command(flatten)]
    pub(crate) steps: Steps,
}

/// The steps that are too easy to count.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum FreeKind {
    /// Singles, locked candidates and subsets
    #[value(alias = "btte")]
    Basics,
    /// Naked and hidden singles
    #[value(alias = "stte")]
    Singles,
}

impl From<FreeKind> for FreeTechniques {
    fn from(kind: FreeKind) -> Self {
        match kind {
            FreeKind::Basics => Self::Basics,
            FreeKind::Singles => Self::Singles,
        }
    }
}
