//! The patterns that cannot stand, so that one of their guardians is true.

use krakoku_grid::{Pattern, Query, Stoppable};
use krakoku_sets::{Guarded, GuardedForm, by_chains, by_sight, oddagons};

use super::description::{Description, Grouping, InRating, Needs, Turn, also, no_screen, only};
use super::refine;
use super::variant::Variant;
use crate::lender::Lender;
use crate::rating::{Band, Rating, Scale};
use crate::search::{Analysis, Graph, Runner, Search, Tier};
use crate::{Finding, Step};

/// A net checks each derived truth after every round of singles, so it gets only so many.
const MOST_LENT_TRIDAGONS: usize = 12;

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
    needs: Needs::UniqueSolution,
    grouping: Grouping::BySightThenByTier,
    shape: None,
    finder: |runner| use_guardians(runner, runner.analysis().deadly_patterns()?),
    screen: no_screen,
    refine: Some(refine::smaller_forcing_chain),
    lends: None,
    in_rating: InRating {
        turn,
        ..InRating::USUAL
    },
    is_listed_by_default: true,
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
    needs: Needs::Nothing,
    grouping: Grouping::SourceOf(Tier::Als),
    shape: None,
    finder: find_oddagons,
    screen: no_screen,
    refine: None,
    lends: None,
    in_rating: InRating::USUAL,
    is_listed_by_default: true,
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
    needs: Needs::Nothing,
    grouping: Grouping::BySightThenByTier,
    shape: None,
    finder: |runner| use_guardians(runner, runner.analysis().tridagons()),
    screen: |analysis| !analysis.tridagons().is_empty(),
    refine: Some(refine::smaller_forcing_chain),
    lends: Some(lent_tridagons),
    in_rating: InRating::USUAL,
    is_listed_by_default: true,
    // Loki, by mith, once its singles are placed.
    example: "57....9..........8.1.........168..42...1.28.9..2.9416.....26....6.9.82.4...41.6..",
};

/// The search that has no tier works by sight, and each of the others by its tier's chains.
fn use_guardians(runner: &mut Runner<'_, '_>, patterns: &[Guarded]) -> Stoppable {
    match runner.search().tiers() {
        [] => runner.run_on_position(|position, sink| by_sight(position, patterns, sink)),
        _ if patterns.is_empty() => Stoppable::Continue(()),
        &[tier, ..] => runner.run_on_graph(Graph::all(tier), |reach, sink| {
            by_chains(reach, patterns, sink)
        }),
    }
}

fn find_oddagons(runner: &mut Runner<'_, '_>) -> Stoppable {
    let analysis = runner.analysis();
    let mut suspects = analysis.position().live();
    if analysis.takes_shortcuts() {
        let mut query = Query::new().every_pattern();
        let by_templates = query.collect(|sink| analysis.fish().templates(sink));
        suspects = by_templates
            .iter()
            .map(|it| it.deduction().eliminations)
            .collect();
    }
    runner.run_on_position(|position, sink| oddagons(position, suspects, sink))
}

fn turn(search: &Search) -> Turn {
    match search.tiers() {
        [] => Turn::SmallPatterns,
        _ => Turn::Last,
    }
}

/// The tridagons with the fewest guardians. One whose guardians include another's says less.
fn lent_tridagons(analysis: &Analysis<'_>) -> Vec<Lender> {
    let mut kept: Vec<&Guarded> = Vec::new();
    for pattern in analysis.tridagons() {
        let says_more = |other: &&Guarded| other.guardians().is_subset(pattern.guardians());
        if kept.len() < MOST_LENT_TRIDAGONS && !kept.iter().any(says_more) {
            kept.push(pattern);
        }
    }
    kept.into_iter().cloned().map(Lender::Tridagon).collect()
}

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
