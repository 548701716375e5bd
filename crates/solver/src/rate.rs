//! Rates a puzzle: raises a ceiling just as far as it must, and takes every step that fits under it.
//!
//! Equivalent puzzles must rate alike. Taking all that a basic technique concludes is the same on each of them.
//! The harder searches break ties by where things lie in the grid, so before the first of those the position is
//! put in a canonical form.

use std::ops::ControlFlow;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{
    CellSet, Deduction, Digit, Element, Flow, HouseKind, Pattern, Position, Query, Stop,
};
use krakoku_patterns::Single;

use crate::canonical::canonical;
use crate::ladder::Rung;
use crate::survey::{Memory, Survey};
use crate::{Difficulty, Family, Finding, Options, Rating, Status, Step, Technique};

/// A puzzle on its way to being rated.
pub(crate) struct Rater<'a> {
    /// Those that reach under the ceiling, thriftiest first, then the others by their lowest ratings.
    rungs: Vec<&'a Rung>,
    options: &'a Options,
    memory: Memory,
    position: Position,
    is_canonical: bool,
    difficulty: Difficulty,
}

/// What a look at one position came to.
enum Look {
    /// It has conclusions within the ceiling.
    Within,
    /// The easiest step is over the ceiling.
    Over(Box<Step>),
    NeedsCanonicalForm,
    Stuck,
}

impl<'a> Rater<'a> {
    /// The rungs must be in the order of their lowest ratings.
    pub(crate) fn new(
        position: &Position,
        rungs: &'a [Rung],
        options: &'a Options,
        memory: Memory,
    ) -> Self {
        let difficulty = Difficulty {
            rating: Rating::LOWEST,
            technique: None,
            name: String::new(),
        };
        Self {
            rungs: rungs.iter().collect(),
            options,
            memory,
            position: *position,
            is_canonical: false,
            difficulty,
        }
    }

    /// The difficulty, or why there is none. A puzzle that the basics finish has one solution, so only the others
    /// are counted.
    pub(crate) fn rate(mut self) -> Result<Difficulty, Status> {
        while !self.place_singles() {
            let survey = Survey::new(&self.position, self.options, &self.memory);
            let mut conclusions = Deduction::default();
            let look = self
                .look(&survey, &mut conclusions)
                .continue_value()
                .ok_or(Status::Timeout)?;
            let lesson = survey.into_lesson();
            self.memory.learn(lesson);
            match look {
                Look::Within => self.position.apply(&conclusions),
                Look::Over(step) => {
                    self.difficulty = Difficulty {
                        rating: step.rating(),
                        technique: Some(step.technique()),
                        name: name(&step),
                    };
                    if self.is_canonical {
                        let within = self
                            .rungs
                            .iter()
                            .filter(|rung| rung.floor() <= step.rating())
                            .count();
                        self.rungs[..within].sort_by_key(|rung| (rung.thrift(), rung.floor()));
                        self.position.apply(step.deduction());
                    }
                }
                Look::NeedsCanonicalForm => {
                    self.memory.flaw(&self.position).map_or(Ok(()), Err)?;
                    (self.position, self.is_canonical) = (canonical(&self.position), true);
                }
                Look::Stuck => {
                    return Err(self.memory.flaw(&self.position).unwrap_or(Status::Stuck));
                }
            }
        }
        Ok(self.difficulty)
    }

    /// Places the singles that are under the ceiling, without making a step of each. True once the grid is full.
    fn place_singles(&mut self) -> bool {
        let is_within =
            |technique, rating| self.options.uses(technique) && rating <= self.difficulty.rating;
        let in_boxes = is_within(Technique::HiddenSingle, Rating::BOX_SINGLE);
        let in_lines = is_within(Technique::HiddenSingle, Rating::LINE_SINGLE);
        let in_cells = is_within(Technique::NakedSingle, Rating::NAKED_SINGLE);
        let position = &mut self.position;
        accelerated(
            #[inline(always)]
            || loop {
                let before = position.filled();
                let naked = if in_cells {
                    Single::naked_cells(position)
                } else {
                    CellSet::EMPTY
                };
                for digit in Digit::all() {
                    let (spots, mut cells) = (position.spots(digit), naked);
                    if in_boxes {
                        cells |= spots.alone_in(HouseKind::Box);
                    }
                    if in_lines {
                        cells |= spots.alone_in(HouseKind::Row) | spots.alone_in(HouseKind::Column);
                    }
                    if cells.meets(spots) {
                        position.place_all(digit, cells);
                    }
                }
                if position.filled() == before {
                    return position.is_solved();
                }
            },
        )
    }

    /// Puts into `within` all that the first rung with any conclusions under the ceiling concludes there.
    fn look(&self, survey: &Survey<'_>, within: &mut Deduction) -> Flow<Look> {
        let ceiling = self.difficulty.rating;
        let mut easiest: Option<Box<Step>> = None;
        for rung in &self.rungs {
            if easiest
                .as_ref()
                .is_some_and(|step| step.rating() <= rung.floor())
            {
                break;
            } else if ceiling >= Rating::NAKED_SINGLE
                && matches!(
                    rung.technique,
                    Technique::HiddenSingle | Technique::NakedSingle
                )
            {
                // They have all been placed.
                continue;
            } else if rung.technique.family() != Some(Family::Basics) {
                if !self.is_canonical {
                    return Flow::Continue(Look::NeedsCanonicalForm);
                }
                self.memory.deadline.check()?;
                if let Some(victims) = rung.victims_within(survey, ceiling) {
                    within.eliminations = victims;
                    return Flow::Continue(Look::Within);
                }
            }
            let flow = rung.climb(
                survey,
                &mut Query::new().until(self.memory.deadline),
                &mut |step| {
                    let (rating, technique) = (step.rating(), step.technique());
                    if rating <= ceiling {
                        within.eliminations |= step.deduction().eliminations;
                        within.placements |= step.deduction().placements;
                    } else if easiest
                        .as_ref()
                        .is_none_or(|easiest| rating < easiest.rating())
                    {
                        easiest = Some(Box::new(step));
                    }
                    match technique {
                        // Rectangles come by type, which is not the order of their ratings.
                        Technique::UniqueRectangle => ControlFlow::Continue(()),
                        // A net is dear to find, and one often makes the next needless.
                        Technique::ForcingNet => ControlFlow::Break(()),
                        _ if rating > ceiling => ControlFlow::Break(()),
                        _ => ControlFlow::Continue(()),
                    }
                },
            );
            if flow == Flow::Break(Stop::TimedOut) {
                return Flow::Break(Stop::TimedOut);
            } else if !(within.eliminations | within.placements).is_empty() {
                return Flow::Continue(Look::Within);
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
