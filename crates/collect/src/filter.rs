//! Decides whether a puzzle meets a collector's criteria, and how near it comes if not.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::slice;

use krakoku_grid::{Budget, Position, Stoppable};

use crate::measure::count;
use crate::nearness::{Failure, Nearness};
use crate::outcome::{completed, path};
use crate::path_probe::PathProbe;
use crate::presence::has;
use crate::request::Request;
use crate::teaching::Teaching;
use crate::{Criteria, ExplainerRanges, Givens, Measure};
use krakoku_solver::{Family, Options, Rating, Selection, Solver, State, Status, Step, Technique};
use krakoku_vicinity::spare_clues;

/// The time limit was hit before there was an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the time limit was hit")]
pub struct TimedOut;

/// [`Criteria`] with the solvers that decide them.
///
/// ```
/// use krakoku_collect::{Criteria, Filter};
/// use krakoku_solver::{Options, Technique};
///
/// let mut criteria = Criteria::default();
/// criteria.has.push("exocet:junior".parse()?);
/// let filter = Filter::new(&criteria, &Options::default());
/// assert_eq!(filter.passes(&Technique::Exocet.example()), Ok(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Filter {
    criteria: Criteria,
    tests: Vec<Test>,
    /// It has the techniques and limits in use.
    solver: Solver,
}

/// One criterion.
#[derive(Clone, Debug)]
enum Test {
    Has {
        selection: Selection,
        /// It uses the basics that are simpler than the selection.
        basics: Solver,
        /// It uses only the selection's techniques.
        finder: Solver,
    },
    Needs {
        selection: Selection,
        without: Solver,
        with: Solver,
    },
    Teaches(Teaching),
    Uses(PathProbe),
    Explainer(ExplainerRanges),
    Counts(Measure, RangeInclusive<u32>),
    Minimal,
    Rates(RangeInclusive<f64>),
    Solves,
}

impl Filter {
    /// A filter that uses the techniques and limits of `options`.
    pub fn new(criteria: &Criteria, options: &Options) -> Self {
        let counts = criteria.counts.iter().cloned();
        let (costly, cheap): (Vec<_>, Vec<_>) = counts.partition(|(it, _)| it.is_costly());
        let count_test = |(measure, range)| Test::Counts(measure, range);
        let mut tests = Vec::from_iter(cheap.into_iter().map(count_test));
        if criteria.minimal {
            let place = tests.iter().take_while(|it| it.only_counts()).count();
            tests.insert(place, Test::Minimal);
        }
        for selection in &criteria.has {
            tests.push(Test::has(selection, options));
        }
        if !criteria.explainer.is_empty() {
            tests.push(Test::Explainer(criteria.explainer.clone()));
        }
        if let Some(selection) = &criteria.teaches {
            tests.push(Test::Teaches(Teaching::new(selection, options)));
        }
        for selection in &criteria.needs {
            tests.push(Test::needs(
                selection,
                criteria.techniques_for_needs(options),
                &criteria.limits_for_needs(options),
            ));
        }
        for selection in &criteria.uses {
            tests.push(Test::Uses(PathProbe::new(selection.clone(), options)));
        }
        tests.extend(criteria.rating.clone().map(Test::Rates));
        let effort = criteria.effort.clone().map(|it| (Measure::Effort, it));
        tests.extend(effort.into_iter().chain(costly).map(count_test));
        let is_solved_by_another_test = criteria.rating.is_some()
            || criteria.effort.is_some()
            || !criteria.needs.is_empty()
            || criteria.teaches.is_some();
        if criteria.solvable && !is_solved_by_another_test {
            tests.push(Test::Solves);
        }
        Self {
            criteria: criteria.clone(),
            tests,
            solver: Solver::new(options.clone()),
        }
    }

    /// Whether the puzzle meets every criterion.
    ///
    /// # Errors
    /// If the options' time limit is hit first.
    pub fn passes(&self, position: &Position) -> Result<bool, TimedOut> {
        let verdict = self.passes_within(position, &self.budget());
        verdict.continue_value().ok_or(TimedOut)
    }

    /// As [`passes`](Self::passes), with a budget in place of the options' time limit. It breaks if
    /// the budget runs out.
    pub fn passes_within(&self, position: &Position, budget: &Budget) -> Stoppable<bool> {
        Stoppable::Continue(self.nearness(position, budget)? == Nearness::Passes)
    }

    /// What is asked of a new puzzle that must pass, and have these givens.
    pub(crate) fn request<'a>(&'a self, givens: &'a Givens) -> Request<'a> {
        Request {
            criteria: &self.criteria,
            options: self.solver.options(),
            givens,
        }
    }

    /// What a puzzle must teach, if anything.
    pub(crate) fn taught(&self) -> Option<&Selection> {
        self.criteria.teaches.as_ref()
    }

    /// The time for one puzzle, from now on.
    pub fn budget(&self) -> Budget {
        self.solver.options().deadline().into()
    }

    /// Whether it asks for the number of solutions, and for nothing that needs there to be one.
    fn admits_no_solution(&self) -> bool {
        let counts_solutions = |test: &Test| matches!(test, Test::Counts(Measure::Solutions, _));
        self.tests.iter().any(counts_solutions) && self.tests.iter().all(Test::only_counts)
    }

    pub(crate) fn nearness(&self, position: &Position, budget: &Budget) -> Stoppable<Nearness> {
        let start = self.solver.start(position);
        if start.has_no_solution() && !self.admits_no_solution() {
            return Stoppable::Continue(Nearness::NoSolution);
        }
        for (passed, test) in self.tests.iter().enumerate() {
            if let Some(failure) = test.failure(&start, budget)? {
                return Stoppable::Continue(Nearness::Fails { passed, failure });
            }
        }
        Stoppable::Continue(Nearness::Passes)
    }
}

impl Test {
    fn has(selection: &Selection, options: &Options) -> Self {
        let basics = Family::Basics.techniques();
        let simpler = basics.take_while(|basic| !selection.techniques().contains(basic));
        let mut narrowed = options.clone();
        narrowed.narrow_to(slice::from_ref(selection));
        Self::Has {
            selection: selection.clone(),
            basics: solver_for(selection, simpler.collect(), options),
            finder: solver_for(selection, selection.techniques().to_vec(), &narrowed),
        }
    }

    fn needs(selection: &Selection, in_use: Vec<Technique>, options: &Options) -> Self {
        // If only one variant is needed, the technique stays, and the path bars that variant's
        // steps.
        let mut others = in_use.clone();
        if !selection.is_narrowed() {
            others.retain(|technique| !selection.techniques().contains(technique));
        }
        Self::Needs {
            selection: selection.clone(),
            without: solver_for(selection, others, options),
            with: solver_for(selection, in_use, options),
        }
    }

    /// Whether it counts givens or solutions, which is quick and suits any position.
    fn only_counts(&self) -> bool {
        matches!(self, Self::Counts(Measure::Clues | Measure::Solutions, _))
    }

    /// How the puzzle fails this test, if it does.
    fn failure(&self, start: &State, budget: &Budget) -> Stoppable<Option<Failure>> {
        let any_step = |_: &Step| true;
        Stoppable::Continue(match self {
            Self::Has {
                selection,
                basics,
                finder,
            } => {
                let basic_path = path(start, basics, &any_step, budget)?;
                let mut end = start.scratch_copy(finder);
                end.change(|position| *position = basic_path.end_position.unwrap_or(*position));
                if has(selection, &end, budget)? {
                    None
                } else if end.position().is_solved() {
                    Some(Failure::BasicsSolveIt)
                } else {
                    Some(Failure::LacksSelection)
                }
            }
            Self::Needs {
                selection,
                without,
                with,
            } => {
                let lacking = path(start, without, &|step| !selection.is_in(step), budget)?;
                if lacking.status != Status::Stuck {
                    let hardest = lacking.hardest().map(Step::rating);
                    return Stoppable::Continue(Some(Failure::DoesWithout(hardest)));
                }
                let full = path(start, with, &any_step, budget)?;
                if full.status == Status::Solved {
                    None
                } else if full.steps.iter().any(|step| selection.is_in(step)) {
                    Some(Failure::stuck(&full))
                } else {
                    Some(Failure::StuckBeforeSelection)
                }
            }
            Self::Teaches(teaching) => teaching.failure(start, budget)?,
            Self::Uses(probe) => {
                let puzzle = start.position();
                let steps = probe.path(puzzle, budget)?;
                if probe.position_on(puzzle, &steps, budget)?.is_some() {
                    return Stoppable::Continue(None);
                }
                let rival = probe.hardest_rival(puzzle, &steps, budget)?;
                Some(Failure::PrefersRival(rival))
            }
            Self::Explainer(_) if start.flaw().is_some() => Some(Failure::Unrated),
            Self::Explainer(ranges) => {
                let miss = ranges.miss(start.position(), budget)?;
                miss.map(|it| Failure::MissesExplainer(it.figure, Reverse(it.tenths)))
            }
            Self::Rates(range) => match completed(start.rate_within(budget))?.difficulty {
                Some(difficulty) => misses(range, difficulty.rating),
                None => Some(Failure::Unrated),
            },
            Self::Counts(measure, range) => match count(start, *measure, budget)? {
                Some(count) => {
                    let too_low_by = range.start().saturating_sub(count);
                    let distance = too_low_by.max(count.saturating_sub(*range.end()));
                    (distance > 0).then_some(Failure::MissesRange(Reverse(distance)))
                }
                None => Some(Failure::Unrated),
            },
            Self::Minimal => {
                let puzzle = start.position().keeping(start.position().givens());
                if !puzzle.is_determined_by(puzzle.filled()) {
                    return Stoppable::Continue(Some(Failure::Unrated));
                }
                let spare = spare_clues(&puzzle).len() as u32;
                (spare > 0).then_some(Failure::MissesRange(Reverse(spare)))
            }
            Self::Solves => {
                let full = path(start, start.solver(), &any_step, budget)?;
                (full.status != Status::Solved).then(|| Failure::stuck(&full))
            }
        })
    }
}

/// A solver with these techniques, and with limits wide enough for the selection.
fn solver_for(selection: &Selection, techniques: Vec<Technique>, options: &Options) -> Solver {
    let mut options = options.clone();
    options.techniques = techniques;
    options.widen_for(selection);
    options.make_way_for(selection);
    Solver::new(options)
}

fn misses(range: &RangeInclusive<f64>, rating: Rating) -> Option<Failure> {
    let too_low_by = range.start() - rating.get();
    let too_high_by = rating.get() - range.end();
    let distance = too_low_by.max(too_high_by);
    (distance > 0.0).then_some(Failure::MissesRange(Reverse((10.0 * distance) as u32)))
}
