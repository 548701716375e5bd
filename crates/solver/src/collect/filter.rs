//! Decides whether a puzzle meets a collector's criteria, and how near it comes if not.

use std::ops::{ControlFlow, RangeInclusive};

use krakoku_grid::{Deadline, Position, Query};

use super::Feature;
use crate::solver::notable;
use crate::survey::Memory;
use crate::{Family, Options, Report, Solver, Status, Step, Technique};

/// What a puzzle must meet: all of it. Start from the default, and set fields.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Criteria {
    /// Each of these is there once the basics run out.
    pub has: Vec<Feature>,
    /// The techniques in use solve the puzzle, and get stuck without any one of these.
    pub needs: Vec<Feature>,
    /// Its rating lies here.
    pub rating: Option<RangeInclusive<f64>>,
    /// The techniques in use must solve the puzzle, whatever it needs.
    pub solvable: bool,
    /// For [`needs`](Self::needs), use only the techniques up to the last one needed.
    pub nothing_harder: bool,
}

/// The time limit was hit before there was an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the time limit was hit")]
#[non_exhaustive]
pub struct TimedOut;

/// [`Criteria`] with the solvers that decide them.
///
/// ```
/// use krakoku_solver::{Criteria, Filter, Options};
///
/// let mut criteria = Criteria::default();
/// criteria.has.push("exocet:junior".parse()?);
/// let filter = Filter::new(&criteria, &Options::default());
/// let nugget = ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....".parse()?;
/// assert_eq!(filter.passes(&nugget), Ok(true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Filter {
    tests: Vec<Test>,
    pub(super) options: Options,
}

#[derive(Clone, Debug)]
enum Test {
    Has {
        feature: Feature,
        basics: Solver,
        finder: Solver,
    },
    Needs {
        feature: Feature,
        without: Solver,
        with: Solver,
    },
    Rates {
        range: RangeInclusive<f64>,
        solver: Solver,
    },
    Solves(Solver),
}

/// How near a puzzle comes to passing. Higher is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Nearness {
    /// After so many tests passed, the next failed at this stage and by this measure.
    Fails {
        passed: usize,
        stage: u8,
        measure: i32,
    },
    Passes,
}

/// The stage and the measure at which a test failed, if it did.
type Shortfall = Option<(u8, i32)>;

impl Filter {
    /// A filter that uses the techniques and limits of `options`.
    pub fn new(criteria: &Criteria, options: &Options) -> Self {
        let with = |techniques: Vec<Technique>, feature: &Feature| {
            let mut options = Options {
                techniques,
                ..options.clone()
            };
            feature.make_room(&mut options);
            Solver::new(options)
        };
        let has = criteria.has.iter().map(|feature| {
            let basics = Family::Basics
                .techniques()
                .take_while(|basic| !feature.techniques.contains(basic));
            let (basics, finder) = (
                with(basics.collect(), feature),
                with(feature.techniques.clone(), feature),
            );
            Test::Has {
                feature: feature.clone(),
                basics,
                finder,
            }
        });
        let last = criteria
            .needs
            .iter()
            .flat_map(|feature| &feature.techniques)
            .max()
            .filter(|_| criteria.nothing_harder);
        let in_use = options
            .techniques
            .iter()
            .copied()
            .filter(|technique| last.is_none_or(|last| technique <= last));
        let needs = criteria.needs.iter().map(|feature| {
            let rest = in_use.clone().filter(|technique| {
                feature.is_narrowed() || !feature.techniques.contains(technique)
            });
            Test::Needs {
                feature: feature.clone(),
                without: with(rest.collect(), feature),
                with: with(in_use.clone().collect(), feature),
            }
        });
        let rates = criteria.rating.clone().map(|range| Test::Rates {
            range,
            solver: Solver::new(options.clone()),
        });
        let is_implied = rates.is_some() || !criteria.needs.is_empty();
        let solves =
            (criteria.solvable && !is_implied).then(|| Test::Solves(Solver::new(options.clone())));
        Self {
            tests: has.chain(needs).chain(rates).chain(solves).collect(),
            options: options.clone(),
        }
    }

    /// Whether the puzzle meets every criterion.
    ///
    /// # Errors
    /// If the options' time limit is hit first.
    pub fn passes(&self, position: &Position) -> Result<bool, TimedOut> {
        Ok(self.nearness(position, self.options.deadline())? == Nearness::Passes)
    }

    pub(super) fn nearness(
        &self,
        position: &Position,
        deadline: Deadline,
    ) -> Result<Nearness, TimedOut> {
        let memory = Memory::new(position, deadline);
        if !memory.is_solvable(position) {
            return Ok(Nearness::Fails {
                passed: 0,
                stage: 0,
                measure: i32::MIN,
            });
        }
        for (passed, test) in self.tests.iter().enumerate() {
            if let Some((stage, measure)) = test.shortfall(position, &memory)? {
                return Ok(Nearness::Fails {
                    passed,
                    stage,
                    measure,
                });
            }
        }
        Ok(Nearness::Passes)
    }
}

impl Test {
    fn shortfall(&self, position: &Position, memory: &Memory) -> Result<Shortfall, TimedOut> {
        let path = |solver: &Solver, bars: &dyn Fn(&Step) -> bool| {
            in_time(solver.path(position, memory.clone(), &mut |_| false, bars))
        };
        Ok(match self {
            Self::Has {
                feature,
                basics,
                finder,
            } => {
                let end = path(basics, &|_| false)?.end_position.unwrap_or(*position);
                (!has(feature, finder, &end, memory)?).then_some((0, i32::from(!end.is_solved())))
            }
            Self::Needs {
                feature,
                without,
                with,
            } => {
                let lacking = path(without, &|step| feature.is_in(step))?;
                if lacking.status != Status::Stuck {
                    return Ok(Some((
                        0,
                        lacking
                            .hardest()
                            .map_or(0, |step| (step.rating().get() * 10.0) as i32),
                    )));
                }
                let full = path(with, &|_| false)?;
                let is_used = full.steps.iter().any(|step| feature.is_in(step));
                (full.status != Status::Solved).then(|| {
                    if is_used {
                        (2, -unsolved(&full))
                    } else {
                        (1, 0)
                    }
                })
            }
            Self::Rates { range, solver } => {
                match in_time(solver.rated(position, memory.clone()))?.difficulty {
                    Some(difficulty) => {
                        let rating = difficulty.rating.get();
                        let miss = (range.start() - rating).max(rating - range.end());
                        (miss > 0.0).then_some((1, (-10.0 * miss) as i32))
                    }
                    None => Some((0, 0)),
                }
            }
            Self::Solves(solver) => Some(path(solver, &|_| false)?)
                .filter(|full| full.status != Status::Solved)
                .map(|full| (0, -unsolved(&full))),
        })
    }
}

fn has(
    feature: &Feature,
    finder: &Solver,
    position: &Position,
    memory: &Memory,
) -> Result<bool, TimedOut> {
    if feature.is_a_pattern() {
        return Ok(feature.is_among(&notable(krakoku_exocet::exocets(position))));
    }
    let mut is_there = false;
    // A simpler pattern with the same conclusion must not hide the size or variant that is asked about.
    let query = if feature.is_narrowed() {
        Query::new().every_pattern()
    } else {
        Query::new()
    };
    in_time(finder.search(position, memory, query, &mut |step| {
        is_there = feature.is_in(&step);
        if is_there {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }))?;
    Ok(is_there)
}

fn in_time(report: Report) -> Result<Report, TimedOut> {
    if report.status == Status::Timeout {
        Err(TimedOut)
    } else {
        Ok(report)
    }
}

/// The candidates left at a path's end, in tens.
fn unsolved(path: &Report) -> i32 {
    path.end_position
        .map_or(0, |end| end.live().len() as i32 / 10)
}
