//! Checks a chain that a person has written in Eureka notation.
//!
//! ```text
//! text ──tokens──▶ signs, digits and cells ──read──▶ WrittenChain ──links──▶ AICs, or a fault
//! ```
//!
//! The links are checked by `krakoku-verify`, with the code that checks a saved record.
//!
//! `-` and `~` are weak links, and `=` may stand for a weak link that is strong too. A group may
//! name cells that lack its digit. Without `=>` or `;` before it, `-4 r8c6` is a weak link to one
//! more node, and the verdict says so if the chain does not eliminate that node.

mod conclusion;
mod ending;
mod fault;
mod links;
mod read;
mod tokens;

use krakoku_grid::{CandidateSet, Pattern, Position, Stoppable};

pub use self::read::{WrittenChain, WrittenLink};
pub use self::tokens::ChainError;
use krakoku_solver::named_step;
use krakoku_solver::{Note, Options, Report, State, Status, Step, Technique};

/// Checks each link of a chain in the state's position, and then all that is claimed after it.
///
/// The report has a [`Note::ChainHolds`] or a [`Note::ChainFails`]. If the links hold, its steps
/// have all that the chain eliminates. That is one step, unless both ends of the chain are sets
/// that lock several digits. The techniques and limits in use do not matter.
///
/// Further notes after [`Note::ChainHolds`] name what that verdict does not cover.
///
/// ```
/// use krakoku_explain::check;
/// use krakoku_solver::{Note, Pattern, Position, Solver};
///
/// let position: Position =
///     ".896....7.3..78.96746129358.183..76996..17835357986..262.8..97..73.9.68.891764523"
///         .parse()?;
/// let state = Solver::default().start(&position);
///
/// let report = check(&state, &"(5)r7c3 = r8c1 - r8c4 = r2c4".parse()?);
/// assert_eq!(report.notes, [Note::ChainHolds]);
/// assert_eq!(report.steps[0].deduction().to_string(), "r2c3<>5");
///
/// let report = check(&state, &"(5)r7c3 = r7c5 - r1c5 = r1c1".parse()?);
/// assert_eq!(
///     report.notes[0].to_string(),
///     "The chain fails: at link 1, 5r7c3 = 5r7c5 is no strong link: 5 is also in r7c6."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn check(state: &State, chain: &WrittenChain) -> Report {
    let position = state.position();
    let options = Options::default();
    let mut steps: Vec<Step> = Vec::new();
    let mut after = *position;
    let verdict = links::aics(chain, position).and_then(|aics| {
        let mut falsified = CandidateSet::EMPTY;
        for aic in aics {
            if !aic.deduction().falsified().is_subset(falsified) {
                falsified |= aic.deduction().falsified();
                after.apply(aic.deduction());
                steps.push(named_step(aic.into(), Technique::Aic, position, &options));
            }
        }
        chain.claims.check(position, &after)
    });
    let notes = match verdict {
        Ok(()) => notes_if_it_holds(chain, position, &after),
        Err(fault) => vec![Note::ChainFails {
            link: fault.link(),
            reason: fault.to_string(),
        }],
    };
    let status = if steps.is_empty() {
        Status::NotFound
    } else {
        Status::Found
    };
    Report {
        steps,
        notes,
        ..state.report(status, Stoppable::Continue(()))
    }
}

/// The verdict on a chain that leads from `position` to `after`, and what it does not cover.
fn notes_if_it_holds(chain: &WrittenChain, position: &Position, after: &Position) -> Vec<Note> {
    let mut notes = vec![Note::ChainHolds];
    if chain.has_name {
        notes.push(Note::NameNotChecked);
    }
    let kept = links::loose_end(chain, position) & after.marks();
    if !kept.is_empty() {
        notes.push(Note::LooseEnd(kept));
    }
    notes
}
