//! What a collector or a setter asks of a puzzle.

use std::ops::RangeInclusive;

use krakoku_solver::{Options, Selection, Technique};

use crate::{ExplainerRanges, Impossible, Measure};

/// What a puzzle must meet: all of it. Start from the default, and set fields.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Criteria {
    /// Each of these is there once the basics run out.
    pub has: Vec<Selection>,
    /// Its givens have one solution, and none can be spared.
    pub minimal: bool,
    /// The techniques in use solve the puzzle, and get stuck without any one of these.
    pub needs: Vec<Selection>,
    /// The puzzle's path has a step of each of these, where [`Practice`](crate::Practice) finds it.
    pub uses: Vec<Selection>,
    /// The puzzle needs this and nothing harder, and its path has this as its hardest step.
    pub teaches: Option<Selection>,
    /// Its rating lies here.
    pub rating: Option<RangeInclusive<f64>>,
    /// Its [effort](crate::Measure::Effort) lies here.
    pub effort: Option<RangeInclusive<u32>>,
    /// Each of these measures is a whole number in its range. They are worked out in this order, but
    /// the costly ones after all other criteria.
    pub counts: Vec<(Measure, RangeInclusive<u32>)>,
    /// Its ratings by Sudoku Explainer lie here.
    pub explainer: ExplainerRanges,
    /// The techniques in use must solve the puzzle, whatever it needs.
    pub solvable: bool,
    /// For [`needs`](Self::needs), use only the techniques up to the last one needed.
    pub nothing_harder: bool,
}

impl Criteria {
    /// Whether it asks nothing, so that every puzzle with a solution meets it.
    pub fn is_empty(&self) -> bool {
        self.has.is_empty()
            && !self.minimal
            && self.needs.is_empty()
            && self.uses.is_empty()
            && self.teaches.is_none()
            && self.rating.is_none()
            && self.effort.is_none()
            && self.counts.is_empty()
            && self.explainer.is_empty()
            && !self.solvable
    }

    /// Looks for a request that plainly cannot be met with these options. A
    /// [`Generator`](crate::Generator) checks this, and more that holds only for new puzzles.
    ///
    /// ```
    /// use krakoku_collect::{Criteria, Impossible};
    /// use krakoku_solver::{Options, Technique};
    ///
    /// let mut criteria = Criteria::default();
    /// criteria.needs.push(Technique::Exocet.into());
    /// let only_aics = Options::with_techniques([Technique::Aic]);
    /// assert_eq!(criteria.check(&only_aics), Err(Impossible::NeedsUnused(Technique::Exocet)));
    /// assert_eq!(criteria.check(&Options::default()), Ok(()));
    /// ```
    ///
    /// # Errors
    /// The first such request.
    pub fn check(&self, options: &Options) -> Result<(), Impossible> {
        let unused = |selection: &Selection| {
            let techniques = selection.techniques();
            let is_in_use = techniques.iter().any(|&it| options.uses(it));
            (!is_in_use).then_some(techniques[0])
        };
        if let Some(technique) = self.needs.iter().find_map(unused) {
            return Err(Impossible::NeedsUnused(technique));
        }
        for selection in self.on_path() {
            if let Some(technique) = unused(selection) {
                return Err(Impossible::UsesUnused(technique));
            }
            if !options.has_room_for(selection) {
                return Err(Impossible::UsesBeyondLimits(selection.techniques()[0]));
            }
        }
        Ok(())
    }

    /// The selections of which the puzzle's path must have a step.
    pub(crate) fn on_path(&self) -> impl Iterator<Item = &Selection> {
        self.uses.iter().chain(&self.teaches)
    }

    /// The limits within which [`needs`](Self::needs) is decided. The other AICs are harder than a
    /// wing, so they are left out if nothing harder than wings is needed.
    pub(crate) fn limits_for_needs(&self, options: &Options) -> Options {
        let is_simpler = |it: &Selection| it.techniques().iter().all(|&it| it < Technique::Aic);
        let mut wings = self.needs.clone();
        wings.retain(|selection| !is_simpler(selection));
        let mut options = options.clone();
        if self.nothing_harder && wings.iter().all(Selection::is_of_wings) {
            options.narrow_to(&wings);
        }
        options
    }

    /// The techniques with which [`needs`](Self::needs) is decided.
    pub(crate) fn techniques_for_needs(&self, options: &Options) -> Vec<Technique> {
        let mut techniques = options.techniques.clone();
        let hardest_needed = self.needs.iter().flat_map(Selection::techniques).max();
        if let Some(hardest) = hardest_needed.filter(|_| self.nothing_harder) {
            techniques.retain(|technique| technique <= hardest);
        }
        techniques
    }
}
