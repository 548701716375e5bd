//! Rates a puzzle: raises a ceiling just as far as it must, and takes every step that fits under it.
//!
//! Equivalent puzzles must rate alike. Taking all that a basic technique concludes is the same on each of them.
//! The harder searches break ties by where things lie in the grid, so before the first of those the position is
//! put in a canonical form.

use std::ops::ControlFlow;

use krakoku_grid::{Deduction, Flow, Pattern, Position, Query, Stop};

use crate::canonical::canonical;
use crate::ladder::Rung;
use crate::survey::{Memory, Survey};
use crate::{Difficulty, Family, Finding, Options, Rating, Step, Technique};

/// A puzzle on its way to being rated.
pub(crate) struct Rater<'a> {
    /// In the order of their lowest ratings.
    rungs: &'a [Rung],
    options: &'a Options,
    memory: Memory,
    position: Position,
    is_canonical: bool,
    difficulty: Difficulty,
}

/// What a look at one position came to.
enum Look {
    /// All the conclusions, within the ceiling, of the first rung that has any.
    Within(Deduction),
    /// The easiest step, which is over the ceiling.
    Over(Box<Step>),
    NeedsCanonicalForm,
    Stuck,
}

impl<'a> Rater<'a> {
    /// The position must have one solution.
    pub(crate) fn new(position: &Position, rungs: &'a [Rung], options: &'a Options, memory: Memory) -> Self {
        let difficulty = Difficulty { rating: Rating::LOWEST, technique: None, name: String::new() };
        Self { rungs, options, memory, position: *position, is_canonical: false, difficulty }
    }

    /// `None` if the techniques do not finish the puzzle.
    pub(crate) fn rate(mut self) -> Flow<Option<Difficulty>> {
        while !self.position.is_solved() {
            let survey = Survey::new(&self.position, self.options, &self.memory);
            let look = self.look(&survey)?;
            let lesson = survey.into_lesson();
            self.memory.learn(lesson);
            match look {
                Look::Within(conclusions) => self.position.apply(&conclusions),
                Look::Over(step) => {
                    self.difficulty = Difficulty {
                        rating: step.rating(),
                        technique: Some(step.technique()),
                        name: name(&step),
                    };
                    if self.is_canonical {
                        self.position.apply(step.deduction());
                    }
                }
                Look::NeedsCanonicalForm => {
                    (self.position, self.is_canonical) = (canonical(&self.position), true)
                }
                Look::Stuck => return Flow::Continue(None),
            }
        }
        Flow::Continue(Some(self.difficulty))
    }

    fn look(&self, survey: &Survey<'_>) -> Flow<Look> {
        let mut easiest: Option<Box<Step>> = None;
        for rung in self.rungs {
            if easiest.as_ref().is_some_and(|step| step.rating() <= rung.floor()) {
                break;
            } else if !self.is_canonical && rung.technique.family() != Some(Family::Basics) {
                return Flow::Continue(Look::NeedsCanonicalForm);
            }
            self.memory.deadline.check()?;
            let mut within: Option<Deduction> = None;
            let flow = rung.climb(survey, &mut Query::new().until(self.memory.deadline), &mut |step| {
                let rating = step.rating();
                if rating > self.difficulty.rating {
                    if easiest.as_ref().is_none_or(|easiest| rating < easiest.rating()) {
                        easiest = Some(Box::new(step));
                    }
                    return ControlFlow::Break(());
                }
                let all = within.get_or_insert_default();
                all.eliminations |= step.deduction().eliminations;
                all.placements |= step.deduction().placements;
                // A net is dear to find, and one often makes the next needless.
                if step.technique() == Technique::ForcingNet {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            });
            if flow == Flow::Break(Stop::TimedOut) {
                return Flow::Break(Stop::TimedOut);
            } else if let Some(conclusions) = within {
                return Flow::Continue(Look::Within(conclusions));
            }
        }
        Flow::Continue(easiest.map_or(Look::Stuck, Look::Over))
    }
}

/// A step's name, less what depends on which of several equal steps came first.
fn name(step: &Step) -> String {
    match (step.technique(), step.finding()) {
        (Technique::NakedSingle, _) => String::from("Naked Single"),
        (Technique::HiddenSingle, _) => String::from("Hidden Single"),
        (_, Finding::Subset(_)) => step.name().replace("Locked", "Naked"),
        _ => step.name(),
    }
}
