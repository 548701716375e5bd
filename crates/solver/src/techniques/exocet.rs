//! The Exocet. It has steps of its own, and lends its links to chains.

use std::ops::RangeInclusive;

use krakoku_exocet::{Exocet, Rule, Uniqueness};
use krakoku_grid::Flow;

use super::description::{Description, Grouping, InRating, Needs, only};
use super::variant::Variant;
use crate::Finding;
use crate::lender::Lender;
use crate::rating::{Band, Rating, Scale};
use crate::search::{Analysis, Runner, Tier};

/// How many digits the base of a notable exocet has. Two are enough for the rules, but collectors
/// do not count such a pattern.
const NOTABLE_DIGIT_COUNTS: RangeInclusive<usize> = 3..=5;

pub(super) static EXOCET: Description = Description {
    id: "exocet",
    everyday_names: &[
        only("junior", "junior-exocet"),
        only("junior", "jexocet"),
        only("junior", "je"),
        only("senior", "senior-exocet"),
        only("double", "double-exocet"),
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
    grouping: Grouping::SourceOf(Tier::Lent),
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

/// Whether a collector would count this exocet.
pub(crate) fn is_notable(exocet: &Exocet) -> bool {
    exocet.digits().len() >= *NOTABLE_DIGIT_COUNTS.start()
}

fn find_steps(runner: &mut Runner<'_, '_>) -> Flow {
    let analysis = runner.analysis();
    let uniqueness = if analysis.meets(Needs::UniqueSolution) {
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
    let of_form = |&form: &krakoku_exocet::Variant| {
        Variant::of_exocet(form.id(), move |exocet, _| exocet.variant() == form)
    };
    let of_rule = |&rule: &Rule| {
        Variant::new(
            rule.id(),
            move |step| matches!(step.finding(), Finding::Exocet(found) if found.rule() == rule),
        )
    };

    let mut variants = vec![with_two_digits];
    variants.extend(NOTABLE_DIGIT_COUNTS.map(with_digits));
    variants.push(double);
    variants.extend(krakoku_exocet::Variant::ALL.iter().map(of_form));
    variants.extend(Rule::ALL.iter().map(of_rule));
    variants
}
