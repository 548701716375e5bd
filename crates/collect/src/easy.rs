//! Finds the requests of which one part makes a puzzle too easy for another.
//!
//! A low rating, for one, says that certain techniques solve the puzzle in some order. For the
//! simplest techniques the order does not matter: when a pattern loses a candidate, its conclusions
//! still follow from it or from a simpler pattern. So they solve the puzzle on every path, and it
//! neither needs nor reaches anything harder.
//!
//! That does not hold for all techniques. A step can destroy a unique rectangle or a BUG, and
//! leave a harder puzzle. Nothing is concluded where such a technique may take part.

use crate::effort::effort_of;
use crate::request::Request;
use crate::teaching::{is_later, step_ratings};
use crate::{Demand, Easiness, Impossible, Measure};
use krakoku_solver::Solver;
use krakoku_solver::Technique::{
    BasicFish, HiddenSingle, HiddenSubset, LockedCandidates, NakedSingle, NakedSubset, XyWing,
    XyzWing,
};
use krakoku_solver::{Family, FreeTechniques, Rating, Selection, Technique};

/// Techniques that solve every puzzle which meets one part of a request, in any order.
pub(crate) struct Easy<'a> {
    request: Request<'a>,
    cause: Easiness,
    techniques: Vec<Technique>,
    /// No step that rates more is needed, if that is known.
    ceiling: Option<f64>,
}

impl<'a> Easy<'a> {
    /// What follows from each part of the request.
    pub(crate) fn all(request: Request<'a>) -> Vec<Self> {
        let criteria = request.criteria;
        let with_a_step = |is_easy: &dyn Fn(Technique, Rating) -> bool| {
            let has_step = |&it: &Technique| request.ratings(it).any(|rating| is_easy(it, rating));
            Vec::from_iter(request.techniques().filter(has_step))
        };
        let mut all = Vec::new();
        let mut add = |cause, techniques: Vec<Technique>, ceiling| {
            all.extend(Self::new(request, cause, &techniques, ceiling));
        };
        if let Some(highest) = request.givens.rating_by_hidden_singles() {
            add(Easiness::Givens, vec![HiddenSingle], Some(highest.get()));
        }
        if let Some(range) = &criteria.rating {
            let techniques = with_a_step(&|_, rating| rating.get() <= *range.end());
            add(Easiness::Rating, techniques, Some(*range.end()));
        }
        if let Some(range) = &criteria.effort {
            let techniques = with_a_step(&|technique, rating| {
                FreeTechniques::Singles.includes(technique)
                    || effort_of(rating.tenths()) <= *range.end()
            });
            add(Easiness::Effort, techniques, None);
        }
        if let Some(taught) = &criteria.teaches {
            let highest = step_ratings(taught, request.options).into_iter().max();
            let techniques =
                with_a_step(&|it, rating| !is_later(it, taught) && Some(rating) <= highest);
            add(Easiness::Teaching, techniques, highest.map(Rating::get));
        }
        if criteria
            .counts
            .iter()
            .any(|(it, _)| *it == Measure::Scanning)
        {
            add(Easiness::Scanning, vec![NakedSingle, HiddenSingle], None);
        }
        if criteria.solvable {
            add(Easiness::Techniques, request.techniques().collect(), None);
        }
        // A need that raises the limits lets in steps which the other criteria never see.
        if !criteria.needs.is_empty()
            && criteria
                .needs
                .iter()
                .all(|it| request.options.has_room_for(it))
        {
            let for_needs = criteria.techniques_for_needs(request.options);
            add(
                Easiness::Needs,
                with_a_step(&|it, _| for_needs.contains(&it)),
                None,
            );
        }
        all
    }

    /// It is `None` if the order of these techniques may matter, or the options bar some of their
    /// steps.
    fn new(
        request: Request<'a>,
        cause: Easiness,
        enough: &[Technique],
        ceiling: Option<f64>,
    ) -> Option<Self> {
        let mut techniques = enough.to_vec();
        for &technique in enough {
            techniques.extend(remnants(technique)?);
        }
        techniques.sort_unstable();
        techniques.dedup();
        let is_whole = !techniques.iter().any(|&it| request.options.narrows(it));
        (is_whole && !techniques.is_empty()).then_some(Self {
            request,
            cause,
            techniques,
            ceiling,
        })
    }

    /// Looks for a part of the request that such an easy puzzle fails.
    pub(crate) fn check(&self) -> Result<(), Impossible> {
        match self.failed_demand() {
            None => Ok(()),
            Some(demand) => Err(Impossible::TooEasy {
                cause: self.cause,
                techniques: self.techniques.clone(),
                demand,
            }),
        }
    }

    fn failed_demand(&self) -> Option<Demand> {
        let criteria = self.request.criteria;
        if let Some(selection) = criteria.has.iter().find(|it| self.leaves_no(it)) {
            return Some(Demand::Has(selection.techniques()[0]));
        }
        // The other criteria are judged by the techniques in use.
        if !self
            .techniques
            .iter()
            .all(|&it| self.request.options.uses(it))
        {
            return None;
        }
        if let Some(selection) = criteria.needs.iter().find(|it| self.does_without(it)) {
            return Some(Demand::Needs(selection.techniques()[0]));
        }
        let on_path = self.techniques_on_path();
        let is_never_reached = |selection: &&Selection| {
            // A harder search may find a pattern that counts as another technique.
            let keeps_apart =
                |it: &Technique| remnants(*it).is_some() && !selection.techniques().contains(it);
            on_path.iter().all(keeps_apart)
        };
        if let Some(selection) = criteria.on_path().find(is_never_reached) {
            return Some(Demand::Uses(selection.techniques()[0]));
        }
        let takes_only_singles = on_path
            .iter()
            .all(|&it| FreeTechniques::Singles.includes(it));
        if takes_only_singles && criteria.effort.as_ref().is_some_and(|it| *it.start() > 0) {
            return Some(Demand::Effort);
        }
        let highest = self.highest_rating();
        let is_under_range = (criteria.rating.iter()).any(|range| highest.get() < *range.start());
        let is_under_taught = criteria.teaches.iter().any(|taught| {
            let ratings = step_ratings(taught, self.request.options);
            ratings.iter().all(|&it| highest < it)
        });
        (is_under_range || is_under_taught).then_some(Demand::RatingOver(highest))
    }

    /// Whether the basics that are simpler than the selection fill the grid.
    fn leaves_no(&self, selection: &Selection) -> bool {
        let basics = Family::Basics.techniques();
        let simpler = Vec::from_iter(basics.take_while(|it| !selection.techniques().contains(it)));
        self.techniques.iter().all(|it| simpler.contains(it))
    }

    /// Whether they are all still at hand when the selection is taken away.
    fn does_without(&self, selection: &Selection) -> bool {
        let for_needs = self
            .request
            .criteria
            .techniques_for_needs(self.request.options);
        let is_over_ceiling = |technique: Technique| {
            let rating = selection
                .number()
                .and_then(|size| technique.rating_of_size(size));
            rating
                .zip(self.ceiling)
                .is_some_and(|(rating, ceiling)| rating.get() > ceiling)
        };
        self.techniques.iter().all(|it| {
            for_needs.contains(it) && (!selection.techniques().contains(it) || is_over_ceiling(*it))
        })
    }

    /// The techniques that a path can try. One of its own always has a step, so no later search
    /// runs.
    fn techniques_on_path(&self) -> Vec<Technique> {
        Solver::new(self.request.options.clone()).techniques_tried_with(&self.techniques)
    }

    /// A rating rises only to the easiest step that there is, and one of its own is always there.
    fn highest_rating(&self) -> Rating {
        let ratings = self
            .techniques
            .iter()
            .flat_map(|&it| self.request.ratings(it));
        let needed = ratings.filter(|it| self.ceiling.is_none_or(|ceiling| it.get() <= ceiling));
        needed.max().unwrap_or(Rating::LOWEST)
    }
}

/// The other techniques that a pattern can turn into as it loses candidates. It is `None` if its
/// conclusions may be lost.
fn remnants(technique: Technique) -> Option<&'static [Technique]> {
    match technique {
        NakedSingle | HiddenSingle => Some(&[]),
        LockedCandidates | NakedSubset | HiddenSubset | BasicFish | XyWing => {
            Some(&[NakedSingle, HiddenSingle])
        }
        XyzWing => Some(&[NakedSingle, HiddenSingle, NakedSubset, XyWing]),
        _ => None,
    }
}
