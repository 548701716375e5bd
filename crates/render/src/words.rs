//! Shorthands for the words of a step's evidence.

use krakoku_explain::Evidence;
use krakoku_solver::Step;

/// Why the step holds, in plain words. It says so if the step assumes a unique solution.
///
/// ```
/// use krakoku_render::solver::Solver;
///
/// let puzzle =
///     ".5.6.....7...89...8.1.........5.12.....36....1.3....844.....9.........25..8...67."
///         .parse()?;
/// let report = Solver::default().hint(&puzzle);
/// let words = krakoku_render::explain(&report.steps[0]);
/// assert_eq!(words, "Box 9 has no other place for 4.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(step: &Step) -> String {
    Evidence::of(step).explanation()
}

/// A sentence that points towards the step, and does not give it away. It is the first
/// [degree](crate::HintDegree) of a hint.
pub fn where_to_look(step: &Step) -> String {
    Evidence::of(step).where_to_look()
}
