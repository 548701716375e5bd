//! A hint that gives its step away by degrees.

use krakoku_grid::Pattern;
use krakoku_solver::Step;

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
#[non_exhaustive]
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
        let place = step.evidence().where_to_look();
        match self {
            // The whole step begins with its technique, so that needs no sentence.
            Self::Where | Self::Step => vec![place],
            Self::Technique => vec![place, format!("The technique is {}.", step.name())],
        }
    }

    /// Whether the step itself follows the clues.
    pub fn shows_step(self) -> bool {
        self == Self::Step
    }
}
