//! A position on its way to being solved: it lists its steps, and takes one.

use std::ops::ControlFlow;
use std::sync::Arc;

use krakoku_chains::{Chain, Link, Node};
use krakoku_grid::{Budget, CancelToken, CellSet, Pattern, Position, Query, Stop, Stoppable};
use krakoku_step::{Finding, Report, Status, Step};

use crate::Solver;
use crate::diagnosis::{mistakes_report, no_solution_report};
use crate::finders::distinct_exocets;
use crate::search::{Analysis, Cache, Pass, PathFacts};
use crate::searcher::Searcher;

/// The chain with the fewest links need not have the fewest cells, if it runs through almost locked
/// sets. So the next step is the smallest of the first so many.
const MOST_COMPARED: usize = 16;

/// A position, with what a [`Solver`] remembers of the path to it and has worked out about it.
///
/// Use a state to go on from a position step by step, or to try several steps from one position.
/// A clone is cheap, and shares the graphs that have been built. Each search of a state has the
/// whole of the options' time limit.
///
/// ```
/// use krakoku_solver::{Position, Solver, Status};
///
/// let puzzle: Position =
///     "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........"
///         .parse()?;
/// let mut state = Solver::default().start(&puzzle);
///
/// // Try another step than the simplest, on a copy.
/// let mut branch = state.clone();
/// let steps = branch.find().steps;
/// branch.apply(steps.last().expect("a step"));
/// assert_eq!(branch.path().status, Status::Solved);
///
/// // Take hints one after the other.
/// while let Some(step) = state.hint().steps.first() {
///     state.apply(step);
/// }
/// assert!(state.position().is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct State {
    solver: Solver,
    position: Position,
    facts: PathFacts,
    cache: Arc<Cache>,
    token: Option<CancelToken>,
    /// False for a rating or a filter, which need only the steps' conclusions.
    shows_steps: bool,
}

impl Solver {
    /// The state from which to solve this position step by step, to branch, or to be able to
    /// cancel.
    pub fn start(&self, position: &Position) -> State {
        State {
            solver: self.clone(),
            position: *position,
            facts: PathFacts::new(position),
            cache: Arc::default(),
            token: None,
            shows_steps: true,
        }
    }
}

impl State {
    /// The same state, whose searches this token can stop from any thread. A search that is
    /// stopped reports [`Status::Cancelled`], with the steps that it had found.
    ///
    /// ```
    /// use krakoku_solver::{CancelToken, Solver, Status, Technique};
    ///
    /// let token = CancelToken::new();
    /// let state = Solver::default().start(&Technique::Exocet.example());
    /// let state = state.cancelled_by(token.clone());
    /// token.cancel();
    /// assert_eq!(state.solve().status, Status::Cancelled);
    /// ```
    #[must_use]
    pub fn cancelled_by(self, token: CancelToken) -> Self {
        Self {
            token: Some(token),
            ..self
        }
    }

    /// The solver whose techniques and limits it uses.
    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// Its position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Takes a step, which must have been found in this state's position.
    ///
    /// A player's own move may be wrong, and then what the state remembers would be wrong too. So
    /// make such a move on a [`Position`], and [start](Solver::start) from that.
    pub fn apply(&mut self, step: &Step) {
        self.change(|position| position.apply(step.deduction()));
    }

    /// The simplest next step, or the player's mistakes if the position has no solution. A person
    /// is better served by [`hint_with`](Self::hint_with).
    pub fn hint(&self) -> Report {
        if self.has_no_solution() {
            return mistakes_report(self.position());
        }
        match self.next_step(&self.budget(), &|_| true) {
            Stoppable::Continue(Some(step)) => Report {
                steps: vec![step],
                ..self.report(Status::Found, Stoppable::Continue(()))
            },
            outcome => self.report(Status::NotFound, outcome.map_continue(drop)),
        }
    }

    /// As [`hint`](Self::hint), with the position after the step as the report's `end_position`.
    /// If there is no step, that is the position as it was.
    pub fn hint_applied(&self) -> Report {
        let mut report = self.hint();
        report.follow_steps();
        report
    }

    /// All that the techniques conclude in the position, each conclusion by its simplest pattern.
    pub fn find(&self) -> Report {
        let mut steps = Vec::new();
        let report = self.find_each(Query::new(), |step| {
            steps.push(step);
            ControlFlow::Continue(())
        });
        Report { steps, ..report }
    }

    /// As [`find`](Self::find), for what the query asks. Each step goes to `found`, which can stop
    /// the search, and not into the report. The options' time limit replaces the query's.
    pub fn find_each(
        &self,
        query: Query,
        mut found: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Report {
        let budget = self.budget_for(&query);
        self.list(query, &budget, &mut found)
    }

    /// The simplest step that is allowed, if there is one.
    pub fn next_step(
        &self,
        budget: &Budget,
        is_allowed: &dyn Fn(&Step) -> bool,
    ) -> Stoppable<Option<Step>> {
        let searcher = self.searcher(budget);
        for pass in self.solver.next_step_passes() {
            budget.check()?;
            if let Some(step) = self.best_of_pass(&searcher, pass, is_allowed)? {
                return searcher.with_smaller_proof(step).map_continue(Some);
            }
        }
        Stoppable::Continue(None)
    }

    /// The pass's first step that is allowed, or the smallest of its first few chains through sets.
    #[inline]
    fn best_of_pass(
        &self,
        searcher: &Searcher<'_>,
        pass: &Pass,
        is_allowed: &dyn Fn(&Step) -> bool,
    ) -> Stoppable<Option<Step>> {
        // Each pass has a new query, so that it may still conclude what a step that was not allowed
        // has concluded.
        let mut query = Query::new().within(searcher.analysis.budget().clone());
        let mut found = Vec::new();
        let outcome = searcher.run(pass, &mut query, &mut |step| {
            if is_allowed(&step) {
                found.push(step);
            }
            let may_be_bettered = self.shows_steps && found.first().is_some_and(is_aic_with_set);
            if found.is_empty() || (may_be_bettered && found.len() < MOST_COMPARED) {
                Stoppable::Continue(())
            } else {
                Stoppable::Break(Stop::Enough)
            }
        });
        match found.len() {
            0 => outcome.map_continue(|()| None),
            1 => Stoppable::Continue(found.pop()),
            _ => Stoppable::Continue(found.into_iter().min_by_key(cells_and_truths)),
        }
    }

    /// Hands to `found` each step that the query wants.
    pub fn list(
        &self,
        query: Query,
        budget: &Budget,
        found: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Report {
        if self.has_no_solution() {
            return no_solution_report(self.position());
        }
        let searcher = self.searcher(budget);
        let mut query = query.within(budget.clone());

        // A pass with richer links finds all the patterns of a plainer one again. A query for
        // every pattern would list those twice.
        let passes = self.solver.listing_passes();
        let wants_every_pattern = query.wants_every_pattern();
        let is_repeated =
            |pass: &Pass| wants_every_pattern && passes.iter().any(|other| pass.is_part_of(other));

        let mut status = Status::NotFound;
        let mut needed = passes.iter().filter(|pass| !is_repeated(pass));
        let outcome = needed.try_for_each(|pass| {
            budget.check()?;
            searcher.run(pass, &mut query, &mut |step| {
                status = Status::Found;
                let step = if self.shows_steps {
                    searcher.with_smaller_proof(step)?
                } else {
                    step
                };
                found(step).map_break(|()| Stop::Enough)
            })
        });

        Report {
            exocets: distinct_exocets(self.cache.exocets().unwrap_or_default()),
            ..self.report(status, outcome)
        }
    }

    /// A report without steps. It has the given status, unless the budget ran out or the puzzle has
    /// no solution or several.
    pub fn report(&self, status: Status, outcome: Stoppable) -> Report {
        let out_of_budget = outcome.break_value().and_then(Status::after);
        let status = out_of_budget.or_else(|| self.flaw()).unwrap_or(status);
        Report::new(&self.position, status)
    }

    /// The budget of a search that starts now.
    pub fn budget(&self) -> Budget {
        let budget = Budget::from(self.solver.options().deadline());
        match &self.token {
            Some(token) => budget.cancelled_by(token.clone()),
            None => budget,
        }
    }

    /// As [`budget`](Self::budget). If the state has no token, it keeps the query's.
    pub(crate) fn budget_for(&self, query: &Query) -> Budget {
        match self.token {
            Some(_) => self.budget(),
            None => query
                .budget()
                .clone()
                .until(self.solver.options().deadline()),
        }
    }

    pub(crate) fn searcher<'a>(&'a self, budget: &'a Budget) -> Searcher<'a> {
        Searcher::new(Analysis::new(
            self.solver.options(),
            &self.position,
            budget,
            &self.facts,
            &self.cache,
            self.shows_steps,
        ))
    }

    /// The status of a puzzle that has no solution or several.
    pub fn flaw(&self) -> Option<Status> {
        self.facts.flaw(&self.position)
    }

    /// Whether its position has no solution.
    pub fn has_no_solution(&self) -> bool {
        self.flaw() == Some(Status::NoSolution)
    }

    /// Changes the position in a way that keeps its number of solutions.
    pub fn change(&mut self, change: impl FnOnce(&mut Position)) {
        self.cache.save_to(&mut self.facts, &self.position);
        match Arc::get_mut(&mut self.cache) {
            Some(unshared) => *unshared = Cache::default(),
            None => self.cache = Arc::default(),
        }
        change(&mut self.position);
    }

    /// A copy with this solver, which remembers none of the patterns met so far.
    pub(crate) fn with_solver(&self, solver: &Solver) -> Self {
        Self {
            shows_steps: self.shows_steps,
            ..self.scratch_copy(solver)
        }
    }

    /// A copy for work whose steps are not shown, with this solver. It knows the puzzle's solutions
    /// as well as this state does, but remembers none of its patterns.
    pub fn scratch_copy(&self, solver: &Solver) -> Self {
        let mut facts = self.facts.clone();
        facts.forget_patterns();
        Self {
            solver: solver.clone(),
            position: self.position,
            facts,
            cache: Arc::default(),
            token: self.token.clone(),
            shows_steps: false,
        }
    }
}

fn is_aic_with_set(step: &Step) -> bool {
    matches!(step.finding(), Finding::Aic(aic) if aic.chain().has_set())
        && step.sources().is_empty()
}

/// How many cells a reader must look at, and how many truths the proof has.
fn cells_and_truths(step: &Step) -> (usize, usize) {
    let links = step.finding().links();
    let sets = links.filter_map(Link::set_cells);
    let nodes = step.chains().iter().flat_map(Chain::nodes);
    let cells: CellSet = nodes.map(Node::cells).chain(sets).collect();
    (cells.len(), step.deduction().truths.len())
}
