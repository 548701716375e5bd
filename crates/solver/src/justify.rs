//! Whether a player's move follows by logic, and how simply.

use krakoku_grid::{Budget, NameError, Pattern, Solutions, Stoppable};
use krakoku_step::{Judgement, Move, Note, Report, Status, Step};

use crate::State;
use crate::diagnosis::mistakes_report;
use crate::reasoning::{Goal, Seeker, cost, cost_of_all, least_reasoning};
use crate::why::read_candidate;

/// A move is likely a guess if its reasoning costs more than so many times that of the simplest way
/// forward, and the margin besides. Where a single is open, that allows a few basic steps or one
/// small pattern, but not a chain, nor four digits that were never written down.
const GUESS_FACTOR: u32 = 2;
const GUESS_MARGIN: u32 = 30;

/// Reads `r5c6=7` as a placement, and any [name of a candidate](read_candidate) as its elimination.
///
/// ```
/// use krakoku_solver::{Move, read_move};
///
/// assert_eq!(read_move("r5c6 = 7")?, Move::Place("7r5c6".parse()?));
/// assert_eq!(read_move("r5c6 != 7")?, Move::Eliminate("7r5c6".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the text names no move.
pub fn read_move(text: &str) -> Result<Move, NameError> {
    let placement = text.split_once('=').and_then(|(cell, digit)| {
        let name = format!("{}{}", digit.trim(), cell.trim());
        name.parse().ok()
    });
    match placement {
        Some(candidate) => Ok(Move::Place(candidate)),
        None => read_candidate(text).map(Move::Eliminate),
    }
}

impl State {
    /// Judges a move that is made in this position. The report has the [`Judgement`], and as a path
    /// the least reasoning that was found for the move.
    ///
    /// ```
    /// use krakoku_solver::{Solver, read_move};
    ///
    /// let position =
    ///     "4.9.312.....894.3......2.94..5347.8...725934..4.1..9..61.9.3....3..25.19..241...3"
    ///         .parse()?;
    /// let report = Solver::default().start(&position).justify(read_move("r6c1=2")?);
    /// assert_eq!(report.judgement().map(|it| it.id()), Some("justified"));
    /// assert_eq!(report.steps.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn justify(&self, made: Move) -> Report {
        if self.has_no_solution() {
            return mistakes_report(self.position());
        }
        let without_steps = |note| Report {
            notes: vec![note],
            ..self.report(Status::NotFound, Stoppable::Continue(()))
        };
        if let Some(note) = self.why_unprovable(made) {
            return without_steps(note);
        }
        match self.judge(made, &self.budget()) {
            Stoppable::Continue(Some((steps, judgement))) => {
                let mut report = Report {
                    steps,
                    notes: vec![Note::Judged(made, judgement)],
                    ..self.report(Status::Found, Stoppable::Continue(()))
                };
                report.follow_steps();
                report
            }
            Stoppable::Continue(None) => without_steps(Note::Judged(made, Judgement::Unexplained)),
            Stoppable::Break(stop) => self.report(Status::NotFound, Stoppable::Break(stop)),
        }
    }

    /// Why no steps can lead to the move, or `None` if it is right and has yet to be made.
    ///
    /// This tries the move by brute force. It only decides what to tell the user, and no step
    /// depends on it.
    fn why_unprovable(&self, made: Move) -> Option<Note> {
        let (position, candidate) = (self.position(), made.candidate());
        let is_possible = |it: Move| !matches!(it.made_in(position).solutions(), Solutions::None);
        let wrong = Note::Judged(made, Judgement::Wrong);
        if !position.marks().contains(candidate) {
            return Some(match made {
                Move::Place(_) => wrong,
                Move::Eliminate(_) => Note::NoSuchCandidate(candidate),
            });
        }
        if position.filled().contains(candidate.cell()) {
            Some(Note::AlreadyPlaced(candidate))
        } else if !is_possible(made) {
            Some(wrong)
        } else {
            is_possible(made.opposite()).then_some(Note::Judged(made, Judgement::Undecided))
        }
    }

    /// The least reasoning for a right move, and how that compares with the simplest way forward.
    fn judge(&self, made: Move, budget: &Budget) -> Stoppable<Option<(Vec<Step>, Judgement)>> {
        let Some(simplest) = self.next_step(budget, &|_| true)? else {
            return Stoppable::Continue(None);
        };
        let reasoning_for =
            |goal| least_reasoning(&Seeker::new(self, budget, goal, None), &simplest);
        let Some(steps) = reasoning_for(Goal::Move(made))? else {
            return Stoppable::Continue(None);
        };
        // To strike out what the next digit needs is no guess, even if idle steps were simpler.
        let other_way = reasoning_for(Goal::AnyDigit)?;
        let is_far_simpler = |other: &Vec<Step>| {
            cost_of_all(steps.iter()) > GUESS_FACTOR * cost_of_all(other.iter()) + GUESS_MARGIN
        };
        let judgement = match other_way.filter(is_far_simpler) {
            Some(other) => Judgement::LikelyGuess {
                steps: steps.len(),
                hardest: name_of_hardest(&steps),
                simpler: name_of_hardest(&other),
            },
            None => Judgement::Justified {
                steps: steps.len(),
                hardest: name_of_hardest(&steps),
            },
        };
        Stoppable::Continue(Some((steps, judgement)))
    }
}

fn name_of_hardest(steps: &[Step]) -> String {
    let hardest = steps.iter().max_by_key(|step| cost(step));
    hardest.map(Step::name).unwrap_or_default()
}
