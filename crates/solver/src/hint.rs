//! Hints for a person, who wants the next digit and may have no notes.

use krakoku_grid::{Budget, Cell, Pattern, Stoppable};
use krakoku_step::{Finding, Note, Report, Status, Step};

use crate::State;
use crate::diagnosis::{mistakes_report, no_solution_report};
use crate::reasoning::{Goal, Seeker, least_reasoning};
use crate::trim::trim;

/// How a hint chooses among the steps that are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintOptions {
    /// Whether it heads for the digit that takes the least reasoning. Otherwise it takes a step of
    /// the first technique that has one.
    pub looks_ahead: bool,
    /// Whether singles come in the order in which [people see them](krakoku_basics::SingleKind),
    /// and not in that of their techniques.
    pub orders_singles: bool,
    /// The cell of the player's last move. Among equal steps, the nearest is taken.
    pub near: Option<Cell>,
    /// Whether it gives every step up to the digit, as a path, and not only the first.
    pub gives_all_steps: bool,
}

impl Default for HintOptions {
    fn default() -> Self {
        Self {
            looks_ahead: true,
            orders_singles: true,
            near: None,
            gives_all_steps: false,
        }
    }
}

impl State {
    /// A hint for a person, or their mistakes if the position has no solution. By default it is the
    /// first of just those steps that the easiest digit needs, and a [`Note`] names that digit.
    ///
    /// ```
    /// use krakoku_solver::{HintOptions, Pattern, Solver};
    ///
    /// let position =
    ///     "4.9.312.....894.3......2.94..5347.8...725934..4.1..9..61.9.3....3..25.19..241...3"
    ///         .parse()?;
    /// let hint = Solver::default().start(&position).hint_with(&HintOptions::default());
    /// assert_eq!(hint.steps[0].deduction().to_string(), "r4c9<>1, r4c9,r6c89<>6");
    /// assert_eq!(hint.notes[0].to_string(), "It takes 2 steps to reach r4c9=2.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint_with(&self, options: &HintOptions) -> Report {
        if self.has_no_solution() {
            return mistakes_report(self.position());
        }
        let budget = self.budget();
        let simplest = match self.next_step(&budget, &|_| true) {
            Stoppable::Continue(Some(step)) => step,
            outcome => return self.report(Status::NotFound, outcome.map_continue(drop)),
        };
        let (steps, note, outcome) = match self.chosen_steps(&simplest, options, &budget) {
            Stoppable::Continue((steps, note)) => (steps, note, Stoppable::Continue(())),
            Stoppable::Break(stop) => (vec![simplest], None, Stoppable::Break(stop)),
        };
        let mut report = Report {
            steps,
            notes: Vec::from_iter(note),
            ..self.report(Status::Found, outcome)
        };
        if options.gives_all_steps {
            report.follow_steps();
        } else {
            report.steps.truncate(1);
        }
        report
    }

    /// The path of a person who follows the hints from digit to digit, with the puzzle's rating.
    pub fn solve_by_hints(&self, options: &HintOptions) -> Report {
        self.with_rating(|budget| self.hints_within(options, budget))
    }

    /// As [`solve_by_hints`](Self::solve_by_hints), without the rating.
    pub fn path_by_hints(&self, options: &HintOptions) -> Report {
        self.hints_within(options, &self.budget())
    }

    fn hints_within(&self, options: &HintOptions, budget: &Budget) -> Report {
        let mut end = self.clone();
        let mut steps = Vec::new();
        let report = if self.has_no_solution() {
            no_solution_report(self.position())
        } else {
            let outcome = end.follow_hints(options, budget, &mut steps);
            if end.position().is_solved() {
                Report::new(self.position(), Status::Solved)
            } else {
                self.report(Status::Stuck, outcome)
            }
        };
        Report {
            steps: trim(self.position(), steps, self.solver().options()),
            end_position: Some(*end.position()),
            ..report
        }
    }

    /// Takes steps, and adds them to the path, until there are no more.
    fn follow_hints(
        &mut self,
        options: &HintOptions,
        budget: &Budget,
        path: &mut Vec<Step>,
    ) -> Stoppable {
        let mut now = *options;
        while !self.position().is_solved() {
            let Some(simplest) = self.next_step(budget, &|_| true)? else {
                break;
            };
            let filled = self.position().filled();
            let (steps, _) = self.chosen_steps(&simplest, &now, budget)?;
            for step in steps {
                self.apply(&step);
                path.push(step);
            }
            // To look ahead in vain is slow, so that is not tried again before the next digit.
            let new_digit = (self.position().filled() - filled).first();
            now.looks_ahead = options.looks_ahead && new_digit.is_some();
            now.near = new_digit;
        }
        Stoppable::Continue(())
    }

    /// At least one step, and what there is to say of where they lead.
    fn chosen_steps(
        &self,
        simplest: &Step,
        options: &HintOptions,
        budget: &Budget,
    ) -> Stoppable<(Vec<Step>, Option<Note>)> {
        let seeker = Seeker::new(self, budget, Goal::AnyDigit, options.near);
        let mut note = None;
        if matches!(simplest.finding(), Finding::Single(_)) {
            if options.orders_singles {
                return Stoppable::Continue((Vec::from_iter(seeker.plainest_single()?), None));
            }
        } else if options.looks_ahead && seeker.uses_singles() {
            if let Some(steps) = least_reasoning(&seeker, simplest)? {
                let note = heads_for(&steps);
                return Stoppable::Continue((steps, note));
            }
            note = Some(Note::NoDigitInReach);
        }
        Stoppable::Continue((vec![seeker.nearest_equal(simplest.clone())?], note))
    }
}

/// One step names its digit itself.
fn heads_for(steps: &[Step]) -> Option<Note> {
    let [_, .., last] = steps else {
        return None;
    };
    Some(Note::HeadsFor {
        digit: last.deduction().placements.first()?,
        steps: steps.len(),
    })
}
