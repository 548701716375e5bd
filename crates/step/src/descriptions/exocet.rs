//! The Exocet. It has steps of its own, and is a source of links for chains.

use std::ops::RangeInclusive;

use krakoku_exocet::{Exocet, Rule};

use super::description::{Assumption, Description, no_variants, only};
use crate::Finding;
use crate::rating::Rating;
use crate::scale::{Band, Scale};
use crate::variant::Variant;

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
    assumes: Assumption::Nothing,
    shape: None,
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
    assumes: Assumption::Nothing,
    shape: None,
    example: ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
};

/// Whether its base has as many digits as a collector asks for.
pub fn has_enough_digits(exocet: &Exocet) -> bool {
    exocet.digits().len() >= *NOTABLE_DIGIT_COUNTS.start()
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
