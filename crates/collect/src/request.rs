//! Proves, where it can, that no new puzzle meets a request.
//!
//! A new puzzle has one solution and all its candidates. A given position need not, and a filter
//! that nothing passes can still be inverted. So these checks are for generating only.

use std::ops::RangeInclusive;

use krakoku_grid::{Candidate, Element};

use crate::effort::{TENTHS, effort_of};
use crate::teaching::{is_later, step_ratings};
use crate::{Criteria, Givens, Impossible};
use krakoku_solver::{Assumption, FreeTechniques, Options, Rating, Selection, Technique};

/// The lines that a larger basic fish leaves over hold a smaller one, with the same eliminations.
const LARGEST_NEEDED_FISH: usize = 4;

/// All that is asked of a new puzzle.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub(crate) criteria: &'a Criteria,
    pub(crate) options: &'a Options,
    pub(crate) givens: &'a Givens,
}

impl Request<'_> {
    /// Looks for a part of it that cannot be met, whatever the other parts are.
    pub(crate) fn check(self) -> Result<(), Impossible> {
        if self.criteria.teaches.as_ref().is_some_and(is_needless_fish) {
            return Err(Impossible::NeedlessFish);
        }
        self.criteria.check(self.options)?;
        self.check_uniqueness()?;
        if let Some(range) = &self.criteria.rating {
            self.check_rating(range)?;
        }
        if let Some(selection) = &self.criteria.teaches {
            self.check_teaching(selection)?;
        }
        if let Some(range) = &self.criteria.effort {
            self.check_effort(range)?;
        }
        if !self.criteria.explainer.can_be_met() {
            return Err(Impossible::NoSuchExplainerRatings);
        }
        Ok(())
    }

    /// With uniqueness off, the searches that assume it are never run.
    fn check_uniqueness(self) -> Result<(), Impossible> {
        let Criteria { has, needs, .. } = self.criteria;
        for selection in has.iter().chain(needs).chain(self.criteria.on_path()) {
            if !selection.techniques().iter().any(|&it| self.can_run(it)) {
                return Err(Impossible::UniquenessOff(selection.techniques()[0]));
            }
        }
        Ok(())
    }

    /// A puzzle's rating is that of one of its steps, unless the grid is full.
    fn check_rating(self, range: &RangeInclusive<f64>) -> Result<(), Impossible> {
        let mut ratings = Vec::from_iter(self.techniques().flat_map(|it| self.ratings(it)));
        ratings.extend(self.givens.may_fill_the_grid().then_some(Rating::LOWEST));
        if ratings.iter().any(|it| range.contains(&it.get())) {
            return Ok(());
        }
        let (below, above): (Vec<Rating>, Vec<Rating>) =
            ratings.iter().partition(|it| it.get() < *range.start());
        Err(Impossible::NoSuchRating {
            below: below.into_iter().max(),
            above: above.into_iter().min(),
        })
    }

    /// A puzzle that teaches rates as a step of its selection, and takes no harder step.
    fn check_teaching(self, taught: &Selection) -> Result<(), Impossible> {
        let technique = taught.techniques()[0];
        let ratings = step_ratings(taught, self.options);
        let (Some(&lowest), Some(&highest)) = (ratings.iter().min(), ratings.iter().max()) else {
            return Err(Impossible::UsesBeyondLimits(technique));
        };
        if let Some(range) = &self.criteria.rating
            && !ratings.iter().any(|it| range.contains(&it.get()))
        {
            return Err(Impossible::TeachesAtOtherRating { lowest, highest });
        }
        let is_harder = |other: &&Selection| {
            let mut techniques = other.techniques().iter();
            let is_single = FreeTechniques::Singles.includes(other.techniques()[0]);
            let rates_higher = step_ratings(other, self.options)
                .iter()
                .all(|&it| it > highest);
            techniques.all(|&it| is_later(it, taught)) || (rates_higher && !is_single)
        };
        let mut others = self.criteria.needs.iter().chain(&self.criteria.uses);
        match others.find(is_harder) {
            Some(other) => Err(Impossible::HarderThanTaught(other.techniques()[0])),
            None => Ok(()),
        }
    }

    /// An effort is 0, or else at least that of the easiest step beyond singles. Each step removes
    /// a candidate, so a path has no more steps than there are candidates.
    fn check_effort(self, range: &RangeInclusive<u32>) -> Result<(), Impossible> {
        let counted = self
            .techniques()
            .filter(|&it| !FreeTechniques::Singles.includes(it));
        let mut ratings = counted.flat_map(|it| self.ratings(it));
        let can_add_up = |rating: Rating| {
            let most = rating.tenths() * Candidate::COUNT as u32;
            effort_of(rating.tenths()) <= *range.end() && most.div_ceil(TENTHS) >= *range.start()
        };
        if range.contains(&0) || ratings.any(can_add_up) {
            Ok(())
        } else {
            Err(Impossible::NoSuchEffort)
        }
    }

    fn can_run(self, technique: Technique) -> bool {
        self.options.uniqueness || technique.assumption() == Assumption::Nothing
    }

    /// The techniques in use that can have a step.
    pub(crate) fn techniques(self) -> impl Iterator<Item = Technique> {
        self.options
            .distinct_techniques()
            .filter(move |&it| self.can_run(it))
    }

    /// Every rating that a step of the technique can have within the limits, and perhaps more.
    pub(crate) fn ratings(self, technique: Technique) -> impl Iterator<Item = Rating> {
        self.options.ratings(technique)
    }
}

fn is_needless_fish(selection: &Selection) -> bool {
    selection.techniques() == [Technique::BasicFish]
        && selection.number() > Some(LARGEST_NEEDED_FISH)
}
