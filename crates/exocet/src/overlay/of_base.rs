//! The victims of one base, their cases and their proof.

use std::ops::RangeInclusive;

use krakoku_grid::{
    Budget, CandidateSet, CellSet, Deduction, DigitSet, HouseKind, Position, Stoppable, Templates,
    TruthSet,
};
use krakoku_minimise::minimise_within;

use super::case::OverlayCase;
use super::ways::{Filling, MOST_DIGITS, Ways};
use crate::base::FEWEST_DIGITS;

/// How many digits the base of an overlay has.
const DIGIT_COUNTS: RangeInclusive<usize> = 3..=MOST_DIGITS;

/// A base is left out if one of its digits has more templates. The hardest puzzles have a few
/// hundred, and an empty grid has 46,656.
const MOST_TEMPLATES: usize = 2_000;

/// A base, with the templates of its digits.
pub(crate) struct Overlay<'a> {
    templates: &'a Templates<'a>,
    pub(super) base: CellSet,
    pub(super) digits: DigitSet,
}

impl<'a> Overlay<'a> {
    /// `None` if the base has a filled cell, or is outside the limits.
    pub(crate) fn new(templates: &'a Templates<'a>, base: CellSet) -> Option<Self> {
        let position = templates.position();
        if base.intersects(position.filled()) {
            return None;
        }
        let digits = position.digits_in(base);
        let has_few_templates = |digit| templates.of(digit).len() <= MOST_TEMPLATES;
        let is_within_limits =
            DIGIT_COUNTS.contains(&digits.len()) && digits.iter().all(has_few_templates);
        is_within_limits.then_some(Self {
            templates,
            base,
            digits,
        })
    }

    /// The candidates that no way allows.
    pub(crate) fn victims(&self, budget: &Budget) -> Stoppable<CandidateSet> {
        let ways = self.ways(self.fillings(), budget)?;
        Stoppable::Continue(self.victims_of(&ways))
    }

    /// Its [`victims`](Self::victims), but for those that are false even if the base is left empty.
    pub(super) fn victims_of_the_base(&self, budget: &Budget) -> Stoppable<CandidateSet> {
        let mut ways = self.ways(self.fillings(), budget)?;
        let victims = self.victims_of(&ways);
        if !victims.is_empty() {
            ways.add(self.templates, None, budget)?;
        }
        Stoppable::Continue(victims - self.victims_of(&ways))
    }

    /// The candidates that are false for every pair that the base could hold, by the templates of
    /// that pair alone.
    pub(crate) fn victims_of_pairs(&self, budget: &Budget) -> Stoppable<CandidateSet> {
        let position = self.templates.position();
        let mut victims: Option<CandidateSet> = None;
        for filling in self.fillings() {
            budget.check()?;
            let ways = Ways::of_pair(self.templates, filling);
            if ways.has_any {
                *victims.get_or_insert(CandidateSet::full()) &= ways.victims(position);
            }
        }
        Stoppable::Continue(victims.unwrap_or_default())
    }

    /// With no way at all the position has no solution, and nothing is worth saying.
    fn victims_of(&self, ways: &Ways) -> CandidateSet {
        match ways.has_any {
            true => ways.victims(self.templates.position()),
            false => CandidateSet::EMPTY,
        }
    }

    /// For each pair that the base could hold, the candidates that are then false.
    pub(crate) fn victims_by_pair(
        &self,
        budget: &Budget,
    ) -> Stoppable<Vec<(DigitSet, CandidateSet)>> {
        let mut all = Vec::new();
        for filling in self.fillings() {
            let ways = self.ways(vec![filling], budget)?;
            all.push((filling.pair, ways.victims(self.templates.position())));
        }
        Stoppable::Continue(all)
    }

    /// Why some of its victims are false, in a case for each pair that the base could hold.
    pub(crate) fn cases(
        &self,
        victims: CandidateSet,
        budget: &Budget,
    ) -> Stoppable<Vec<OverlayCase>> {
        let mut cases = Vec::new();
        for filling in self.fillings() {
            cases.push(OverlayCase::new(
                self.templates,
                filling,
                self.digits,
                victims,
                budget,
            )?);
        }
        Stoppable::Continue(cases)
    }

    /// The truths that prove all its victims false. Its digits' houses are the lines that cross the
    /// base's own, as an exocet's are.
    pub(crate) fn truths(&self) -> TruthSet {
        let is_in_a_row = self
            .base
            .common_houses()
            .intersects(HouseKind::Row.houses());
        let kind = if is_in_a_row {
            HouseKind::Column
        } else {
            HouseKind::Row
        };
        let of_digits = template_truths(self.templates.position(), self.digits, kind);
        of_digits | TruthSet::of_cells(self.base)
    }

    /// A minimal proof against some of its victims.
    pub(super) fn proof(&self, victims: CandidateSet, budget: &Budget) -> Stoppable<Deduction> {
        let mut proof = Deduction::eliminating(victims, self.truths());
        minimise_within(
            self.templates.position(),
            &mut proof,
            TruthSet::EMPTY,
            budget,
        )?;
        Stoppable::Continue(proof)
    }

    fn ways(&self, fillings: Vec<Filling>, budget: &Budget) -> Stoppable<Ways> {
        let position = self.templates.position();
        let with_other_digits = (!self.digits).iter().map(|digit| position.places(digit));
        let mut ways = Ways::new(self.digits, with_other_digits.collect());
        for filling in fillings {
            ways.add(self.templates, Some(filling), budget)?;
        }
        Stoppable::Continue(ways)
    }

    /// Each pair of digits that the base cells have candidates for.
    fn fillings(&self) -> Vec<Filling> {
        let position = self.templates.position();
        let base = self.base;
        let mut fillings = Vec::new();
        self.digits.for_each_subset(FEWEST_DIGITS, |pair| {
            if base
                .iter()
                .all(|cell| position.digits(cell).intersects(pair))
            {
                fillings.push(Filling { base, pair });
            }
        });
        fillings
    }
}

/// The truths which say that each of these digits follows a template: it is in each house of one
/// kind that still needs it.
pub(crate) fn template_truths(position: &Position, digits: DigitSet, kind: HouseKind) -> TruthSet {
    let of_digit = |digit| {
        let houses = position.open_houses(digit) & kind.houses();
        TruthSet::of_houses(DigitSet::of(digit), houses)
    };
    digits.iter().map(of_digit).collect()
}
