//! Searches for exemplars: puzzles whose simplest steps lead to a step of one selection.
//!
//! A common selection turns up among a few random puzzles. For a rarer one the search walks on from
//! the hardest of those, a given or two at a time. It climbs to puzzles on which the simpler
//! techniques are stuck, and wanders among those until the selection is the way on.
//!
//! The [`Generator`](crate::Generator) solves each puzzle to its end, and its neighbours lie too far
//! apart to keep a rare pattern.

use fastrand::Rng;
use krakoku_grid::{Budget, CandidateSet, Element, Pattern, Position, Set, Solutions, Stoppable};
use krakoku_solver::{Options, Rating, Selection};

use crate::path_follower::{PathEnd, PathFollower};
use crate::setter::Setter;
use crate::{Givens, Layout};

/// A walk starts from the nearest of so many random puzzles.
const RANDOM_STARTS: usize = 200;

/// How many neighbours may fail to come nearer before the walk starts again.
const PATIENCE: usize = 5_000;

/// The most givens that a neighbour drops, and the most that it adds.
const MOST_CHANGED: u64 = 2;

/// With more givens, most neighbours would differ only in those that the puzzle can spare.
const MOST_GIVENS: usize = 27;

/// Of two exemplars, each has so many givens that the other's position lacks.
const LEAST_NEW_GIVENS: usize = 8;

/// A repeatable search for puzzles whose simplest steps lead to a step of one selection.
#[derive(Debug)]
pub struct ExemplarSearch {
    follower: PathFollower,
    /// The step must show this too.
    variant: Option<Selection>,
    setter: Setter,
    rng: Rng,
    ancestor: Option<Position>,
    /// The latest exemplars' puzzles. A walk starts from one of these, if there are any.
    family: Vec<Position>,
    family_size: usize,
    keeps_pattern: bool,
    /// The exemplars from which a new one must differ.
    known: Vec<Exemplar>,
}

/// A position in which the selection is next.
#[derive(Clone, Copy, Debug)]
struct Exemplar {
    position: Position,
    /// The candidates that the step reasons from, and those that it makes false.
    argument: [CandidateSet; 2],
}

/// How near a puzzle comes to being a new exemplar. The walk prefers the greater of two.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Nearness {
    /// The path misses the selection, and its hardest step has this rating.
    Missed(Option<Rating>),
    /// The simpler techniques are stuck.
    Stuck,
    /// The selection has a step until the path takes another, which has this rating.
    Rivalled(Rating),
    /// The path reaches the selection, and so many givens are new.
    Reached(usize),
    /// Enough givens are new, and so is the argument.
    New,
}

impl ExemplarSearch {
    /// A search for a solver with these options.
    pub fn new(selection: Selection, options: &Options, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        Self {
            follower: PathFollower::new(selection, options),
            variant: None,
            setter: Setter::new(rng.u64(..), Layout::Free, Givens::Minimal),
            rng,
            ancestor: None,
            family: Vec::new(),
            family_size: 1,
            keeps_pattern: false,
            known: Vec::new(),
        }
    }

    /// Takes a puzzle only if its first step of the selection shows this variant too.
    #[must_use]
    pub fn showing(self, variant: Selection) -> Self {
        Self {
            variant: Some(variant),
            ..self
        }
    }

    /// Prefers puzzles in which the selection has a step beside simpler ones, and makes those ever
    /// harder. That pays where the pattern itself is rare.
    #[must_use]
    pub fn keeping_the_pattern(self) -> Self {
        Self {
            keeps_pattern: true,
            ..self
        }
    }

    /// Walks on from an exemplar that was found by chance, until it and its descendants are so
    /// many. That is far quicker than to find each by chance, but they are more alike.
    #[must_use]
    pub fn in_families_of(self, family_size: usize) -> Self {
        Self {
            family_size,
            ..self
        }
    }

    /// Walks only from this puzzle, which must have one solution, and from its descendants. They
    /// differ from it as they do from each other.
    #[must_use]
    pub fn descending_from(mut self, ancestor: Position) -> Self {
        self.ancestor = Some(ancestor);
        self.known.push(Exemplar {
            position: ancestor,
            argument: [CandidateSet::EMPTY; 2],
        });
        self
    }

    /// The position of the next exemplar, whose givens are its puzzle. It breaks if the budget runs
    /// out.
    pub fn next_within(&mut self, budget: &Budget) -> Stoppable<Position> {
        loop {
            let found = self.walk(budget)?;
            self.family.extend(found.map(|it| it.keeping(it.givens())));
            let is_complete = found.is_none() || self.family.len() >= self.family_size;
            if is_complete && self.ancestor.is_none() {
                self.family.clear();
            }
            if let Some(position) = found {
                return Stoppable::Continue(position);
            }
        }
    }

    /// Walks to ever nearer puzzles, until one is a new exemplar or the walk stalls.
    fn walk(&mut self, budget: &Budget) -> Stoppable<Option<Position>> {
        let starts = Vec::from_iter(self.ancestor.iter().chain(&self.family));
        let (mut best, mut random_starts) = match starts.len() as u64 {
            0 => (self.setter.fresh(), RANDOM_STARTS),
            count => (*starts[self.rng.u64(0..count) as usize], 0),
        };
        let mut best_nearness = Nearness::Missed(None);
        let mut puzzle = best;
        let mut tries_in_vain = 0;
        while tries_in_vain < PATIENCE {
            let (nearness, exemplar) = self.judge(&puzzle, budget)?;
            if let (Nearness::New, Some(exemplar)) = (nearness, exemplar) {
                self.known.push(exemplar);
                return Stoppable::Continue(Some(exemplar.position));
            }
            tries_in_vain += 1;
            if nearness > best_nearness {
                tries_in_vain = 0;
            }
            // Taking an equally near puzzle lets the walk wander.
            if nearness >= best_nearness {
                best = puzzle;
                best_nearness = nearness;
            }
            puzzle = if random_starts > 0 {
                random_starts -= 1;
                self.setter.fresh()
            } else {
                self.neighbour(&best, budget)?
            };
        }
        Stoppable::Continue(None)
    }

    fn judge(&self, puzzle: &Position, budget: &Budget) -> Stoppable<(Nearness, Option<Exemplar>)> {
        let mut rivalled = None;
        let end = self
            .follower
            .follow_with(puzzle, budget, &mut |state, rating| {
                if self.keeps_pattern && self.follower.probe().is_on_offer(state, budget)? {
                    rivalled = Some(Nearness::Rivalled(rating));
                }
                Stoppable::Continue(())
            })?;
        let nearness = match end {
            PathEnd::Missed(hardest) => Nearness::Missed(hardest),
            PathEnd::Stuck => Nearness::Stuck,
            PathEnd::Before(position) => return self.judge_reached(*position, budget),
        };
        Stoppable::Continue((rivalled.unwrap_or(nearness), None))
    }

    /// Compares a position in which the selection is next with the known exemplars.
    fn judge_reached(
        &self,
        position: Position,
        budget: &Budget,
    ) -> Stoppable<(Nearness, Option<Exemplar>)> {
        let distances = self.known.iter().map(|known| {
            new_givens(&position, &known.position).min(new_givens(&known.position, &position))
        });
        let distance = distances.fold(LEAST_NEW_GIVENS, usize::min);
        if distance < LEAST_NEW_GIVENS && self.variant.is_none() {
            return Stoppable::Continue((Nearness::Reached(distance), None));
        }
        let step = self.follower.probe().simplest_step(&position, budget)?;
        let Some(step) = step.filter(|step| self.variant.iter().all(|it| it.is_in(step))) else {
            return Stoppable::Continue((Nearness::Stuck, None));
        };
        let deduction = step.deduction();
        let argument = [deduction.truths.candidates(), deduction.falsified()];
        let argument = argument.map(|candidates| candidates & position.live());
        let is_repeated = self.known.iter().any(|known| known.argument == argument);
        let nearness = if distance < LEAST_NEW_GIVENS || is_repeated {
            Nearness::Reached(distance)
        } else {
            Nearness::New
        };
        Stoppable::Continue((nearness, Some(Exemplar { position, argument })))
    }

    /// Another puzzle with one solution, which has all but a few of this one's givens.
    fn neighbour(&mut self, puzzle: &Position, budget: &Budget) -> Stoppable<Position> {
        loop {
            budget.check()?;
            let mut kept = puzzle.givens();
            for _ in 0..self.rng.u64(1..=MOST_CHANGED) {
                kept.remove(self.any_of(kept));
            }
            let mut draft = puzzle.keeping(kept);
            for _ in 0..self.rng.u64(1..=MOST_CHANGED) {
                draft.place(self.any_of(draft.live()));
            }
            let most_givens = MOST_GIVENS.max(puzzle.givens().len());
            if draft.filled().len() <= most_givens
                && matches!(draft.solutions(), Solutions::One(_))
                && let Ok(other) = Position::new(&draft.values(), draft.filled(), Set::EMPTY)
                && other != *puzzle
            {
                return Stoppable::Continue(other);
            }
        }
    }

    /// A random member of a set that is not empty. A `usize` would be drawn differently on a 32-bit
    /// target.
    fn any_of<T: Element>(&mut self, set: Set<T>) -> T {
        let place = self.rng.u64(0..set.len() as u64);
        set.iter().nth(place as usize).expect("it lies in the set")
    }
}

/// How many of one position's givens the other lacks, as givens or as placed digits.
fn new_givens(position: &Position, other: &Position) -> usize {
    let is_new = |cell| position.value(cell) != other.value(cell);
    position.givens().filter(is_new).len()
}
