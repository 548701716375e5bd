//! A hint that gives its step away by degrees.

use krakoku_explain::Evidence;
use krakoku_grid::{Mistake, Pattern};
use krakoku_solver::{Note, Report, Step};

/// How much of a step a hint gives away. [`Listing::hint`](crate::Listing::hint) writes the whole
/// text of a hint; a program with a layout of its own can use the two methods here.
///
/// ```
/// use krakoku_render::HintDegree;
/// use krakoku_render::solver::Solver;
///
/// let puzzle =
///     ".5.6.....7...89...8.1.........5.12.....36....1.3....844.....9.........25..8...67."
///         .parse()?;
/// let report = Solver::default().hint(&puzzle);
///
/// let clues = HintDegree::Technique.clues(&report.steps[0]);
/// assert_eq!(clues, ["Look at box 9.", "The technique is Hidden Single."]);
/// assert!(!HintDegree::Technique.shows_step());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum HintDegree {
    /// Where to look.
    Where,
    /// Where to look, and for which technique.
    Technique,
    /// Where to look, and then the whole step.
    #[default]
    Step,
}

impl HintDegree {
    /// Every degree, from the one that gives least away.
    pub const ALL: &[Self] = &[Self::Where, Self::Technique, Self::Step];

    /// The sentences with which a hint of this degree begins.
    pub fn clues(self, step: &Step) -> Vec<String> {
        let place = Evidence::of(step).where_to_look();
        match self {
            // The whole step begins with its technique, so that needs no sentence.
            Self::Where | Self::Step => vec![place],
            Self::Technique => vec![place, format!("The technique is {}.", step.name())],
        }
    }

    /// What a hint of this degree says of the digit that it heads for, if that takes several steps.
    /// Only the last degree names the digit and its cell.
    pub fn clue_to_digit(self, hint: &Report) -> Option<String> {
        let (digit, steps) = hint.heads_for()?;
        Some(match self {
            Self::Where => format!("It takes {steps} steps to reach a digit."),
            Self::Technique => {
                format!(
                    "It takes {steps} steps to reach a digit in {:#}.",
                    digit.cell().block()
                )
            }
            Self::Step => Note::HeadsFor { digit, steps }.to_string(),
        })
    }

    /// The sentence by which a hint of this degree points at a mistake.
    pub fn clue_to_mistake(self, mistake: Mistake) -> String {
        let cell = mistake.cell();
        match self {
            Self::Where => format!("There is a mistake in {:#}.", cell.block()),
            Self::Technique => format!("There is a mistake in {cell}."),
            Self::Step => format!("Mistake: {mistake}."),
        }
    }

    /// A hint's report with no more than this degree gives away, so that no format can show more.
    /// Below the last degree, [clues](Note::Clue) take the place of its step or its mistakes.
    pub fn reduce(self, mut hint: Report) -> Report {
        if self.shows_step() {
            return hint;
        }
        let mut clues = Vec::from_iter(hint.steps.drain(..).flat_map(|step| self.clues(&step)));
        clues.extend(self.clue_to_digit(&hint));
        let is_about_step =
            |note: &Note| matches!(note, Note::HeadsFor { .. } | Note::NoDigitInReach);
        hint.notes.retain(|note| !is_about_step(note));
        let first_mistake = hint.mistakes.drain(..).next();
        // Partial notes are no mistakes, and their own note says so.
        if !hint.has_partial_notes() {
            clues.extend(first_mistake.map(|mistake| self.clue_to_mistake(mistake)));
        }
        hint.notes.extend(clues.into_iter().map(Note::Clue));
        hint
    }

    /// Whether the step itself follows the clues.
    pub fn shows_step(self) -> bool {
        self == Self::Step
    }
}
