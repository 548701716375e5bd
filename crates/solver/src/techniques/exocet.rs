//! The Exocet. It has steps of its own, and lends its links to chains.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use krakoku_exocet::{Exocet, Rule, Uniqueness};
use krakoku_grid::Stoppable;

use super::description::{
    Description, Grouping, InRating, Needs, Takes, no_screen, no_variants, only,
};
use super::variant::Variant;
use crate::Finding;
use crate::lender::Lender;
use crate::rating::{Band, Rating, Scale};
use crate::search::{Analysis, Runner, Tier};

/// How many digits the base of a notable exocet has. Two are enough for the rules, but collectors
/// do not count such a pattern.
const NOTABLE_DIGIT_COUNTS: RangeInclusive<usize> = 3..=6;

const CELLS_OF_A_LARGE_TARGET: usize = 3;

pub(super) static EXOCET: Description = Description {
    id: "exocet",
    everyday_names: &[
        only("junior", "junior-exocet"),
        only("junior", "jexocet"),
        only("junior", "je"),
        only("senior", "senior-exocet"),
        only("double", "double-exocet"),
        only("weak", "weak-exocet"),
    ],
    family: None,
    variants: exocet_variants,
    scale: Scale::BySize(Band {
        floor: Rating::at(8.6),
        up_to_size: 11,
        top: Rating::at(8.9),
    }),
    // The few rules that assume one solution are left out where that is not known.
    needs: Needs::Nothing,
    grouping: Grouping::SourceOf(Tier::Derived),
    shape: None,
    finder: find_steps,
    screen: |analysis| !analysis.exocets().is_empty(),
    refine: None,
    lends: Some(lenders),
    in_rating: InRating::USUAL,
    is_listed_by_default: true,
    // Golden Nugget, by tarek.
    example: ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
};

pub(super) static EXOCET_OVERLAY: Description = Description {
    id: "exocet-overlay",
    everyday_names: &[],
    family: None,
    variants: no_variants,
    scale: Scale::BySize(Band {
        floor: Rating::at(9.6),
        up_to_size: 12,
        top: Rating::at(10.2),
    }),
    needs: Needs::Nothing,
    grouping: Grouping::Alone,
    shape: None,
    finder: |runner| runner.run_on_position(krakoku_exocet::overlays),
    screen: no_screen,
    refine: None,
    lends: None,
    in_rating: InRating {
        takes: Takes::One,
        ..InRating::USUAL
    },
    is_listed_by_default: true,
    example: ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
};

/// Whether its base has as many digits as a collector asks for.
pub fn has_enough_digits(exocet: &Exocet) -> bool {
    exocet.digits().len() >= *NOTABLE_DIGIT_COUNTS.start()
}

/// The exocets that a listing shows: of those with enough digits, the first with each base and
/// targets.
pub(crate) fn distinct_exocets(exocets: &[Exocet]) -> Vec<Exocet> {
    let mut seen = BTreeSet::new();
    let is_new =
        |it: &&Exocet| has_enough_digits(it) && seen.insert((it.base(), it.target_cells()));
    exocets.iter().filter(is_new).cloned().collect()
}

fn find_steps(runner: &mut Runner<'_, '_>) -> Stoppable {
    let analysis = runner.analysis();
    let uniqueness = if analysis.satisfies(Needs::UniqueSolution) {
        Uniqueness::Assumed
    } else {
        Uniqueness::Unknown
    };
    runner.run_on_position(|position, sink| {
        krakoku_exocet::steps(position, analysis.exocets(), uniqueness, sink)
    })
}

fn lenders(analysis: &Analysis<'_>) -> Vec<Lender> {
    let exocets = analysis.exocets().iter().cloned();
    exocets.map(Lender::Exocet).collect()
}

/// A junior with the zones of a weak exocet has both forms.
fn has_form(exocet: &Exocet, form: krakoku_exocet::Variant) -> bool {
    match form {
        krakoku_exocet::Variant::Weak => exocet.zones().is_some(),
        _ => exocet.variant() == form,
    }
}

fn exocet_variants() -> Vec<Variant> {
    // A pattern with two base digits is not notable, so it counts only where a step uses it.
    let with_two_digits = Variant::new(2, |step| {
        step.exocets()
            .iter()
            .any(|exocet| exocet.digits().len() == 2)
    });
    let with_digits =
        |count| Variant::of_exocet(count, move |exocet, _| exocet.digits().len() == count);
    let double = Variant::of_exocet("double", |exocet, others| {
        others.iter().any(|other| exocet.pairs_with(other))
    });
    let large_target = Variant::of_exocet("large-target", |exocet, _| {
        let mut targets = exocet.targets().iter();
        targets.any(|target| target.cells().len() >= CELLS_OF_A_LARGE_TARGET)
    });
    let of_form = |&form: &krakoku_exocet::Variant| {
        Variant::of_exocet(form.id(), move |exocet, _| has_form(exocet, form))
    };
    let of_rule = |&rule: &Rule| {
        Variant::new(
            rule.id(),
            move |step| matches!(step.finding(), Finding::Exocet(found) if found.rule() == rule),
        )
    };

    let mut variants = vec![with_two_digits];
    variants.extend(NOTABLE_DIGIT_COUNTS.map(with_digits));
    variants.extend([double, large_target]);
    variants.extend(krakoku_exocet::Variant::ALL.iter().map(of_form));
    variants.extend(Rule::ALL.iter().map(of_rule));
    variants
}
