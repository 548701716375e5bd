//! The patterns that cannot stand, so that one of their guardians is true.

use krakoku_guardians::GuardedForm;

use super::description::{Assumption, Description, also, only};
use crate::rating::Rating;
use crate::scale::{Band, Scale};
use crate::variant::Variant;
use crate::{Finding, Step};

pub(super) static DEADLY_PATTERN: Description = Description {
    id: "deadly-pattern",
    everyday_names: &[
        only("loop", "unique-loop"),
        only("extended", "extended-rectangle"),
    ],
    family: None,
    variants: || {
        use GuardedForm::{Bug, ExtendedRectangle, InnerRectangle, OuterRectangle, UniqueLoop};
        with_and_without_chains(&[
            InnerRectangle,
            OuterRectangle,
            UniqueLoop,
            ExtendedRectangle,
            Bug,
        ])
    },
    scale: Scale::BySightOrChains {
        by_sight: Band {
            floor: Rating::at(7.0),
            up_to_size: 4,
            top: Rating::at(7.2),
        },
        by_chains: Band {
            floor: Rating::at(8.3),
            up_to_size: 4,
            top: Rating::at(9.1),
        },
    },
    assumes: Assumption::UniqueSolution,
    shape: None,
    example: "9.281..3..5.2..981861..3......12.8...85.....3.96..84...147893....86521...29..17.8",
};

pub(super) static ODDAGON: Description = Description {
    id: "oddagon",
    everyday_names: &[
        only("bivalue", "bivalue-oddagon"),
        only("broken-wing", "broken-wing"),
    ],
    family: None,
    variants: || of_forms(&[GuardedForm::BivalueOddagon, GuardedForm::BrokenWing]),
    scale: Scale::BySize(Band {
        floor: Rating::at(8.4),
        up_to_size: 5,
        top: Rating::at(8.5),
    }),
    assumes: Assumption::Nothing,
    shape: None,
    example: "93.25.6.7567.38.29.4.967.5...351..94..579..36..9.83.153...4957..5.37.9..79..25.6.",
};

pub(super) static TRIDAGON: Description = Description {
    id: "tridagon",
    everyday_names: &[
        also("trivalue-oddagon"),
        also("thors-hammer"),
        only("remote-triple", "remote-triple"),
    ],
    family: None,
    variants: || with_and_without_chains(&[GuardedForm::RemoteTriple]),
    scale: Scale::BySightOrChains {
        by_sight: Band {
            floor: Rating::at(8.6),
            up_to_size: 12,
            top: Rating::at(8.6),
        },
        by_chains: Band {
            floor: Rating::at(8.9),
            up_to_size: 14,
            top: Rating::at(9.4),
        },
    },
    assumes: Assumption::Nothing,
    shape: None,
    // Loki, by mith, once its singles are placed.
    example: "57....9..........8.1.........168..42...1.28.9..2.9416.....26....6.9.82.4...41.6..",
};

fn of_forms(forms: &[GuardedForm]) -> Vec<Variant> {
    let of_form = |&form: &GuardedForm| {
        Variant::new(form.id(), move |step| {
            step.guarded().iter().any(|it| it.form() == form)
        })
    };
    forms.iter().map(of_form).collect()
}

fn with_and_without_chains(forms: &[GuardedForm]) -> Vec<Variant> {
    let is_own = |step: &Step| matches!(step.finding(), Finding::Guarded(_));
    let mut variants = of_forms(forms);
    variants.push(Variant::new("direct", move |it| {
        is_own(it) && it.chains().is_empty()
    }));
    variants.push(Variant::new("kraken", move |it| {
        is_own(it) && !it.chains().is_empty()
    }));
    variants
}
