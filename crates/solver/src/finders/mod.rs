//! The finder of each technique.

mod chains;
mod exocet;
mod finder;
mod fish;
mod guarded;
mod nets;
mod refine;
mod screens;

use krakoku_basics as basics;
use krakoku_berthier::Kind;
use krakoku_chains::{Shape, aics};
use krakoku_grid::Stoppable;
use krakoku_guardians as guardians;
use krakoku_sets as sets;
use krakoku_step::{Technique, Tier};

pub(crate) use self::exocet::distinct_exocets;
use self::finder::Priority;
pub(crate) use self::finder::{Finder, Grouping, StopRule};
pub(crate) use self::refine::with_further_victims;
use crate::cases::find_cases;
use crate::search::{Graph, Purpose, Runner};

/// The graph whose only strong links are those within almost locked sets.
const SETS: Graph = Graph::cells(Tier::Als);

/// The graph whose only strong links are those within cells that have two candidates.
const BIVALUE_CELLS: Graph = Graph::cells(Tier::Plain);

/// How the technique's patterns are found.
pub(crate) fn finder(technique: Technique) -> Finder {
    match technique {
        Technique::NakedSingle => Finder {
            priority: |_| Priority::SinglesAndLockedCandidates,
            ..Finder::new(|runner| runner.run_on_position(basics::naked_singles))
        },
        Technique::HiddenSingle => Finder {
            priority: |_| Priority::SinglesAndLockedCandidates,
            ..Finder::new(|runner| runner.run_on_position(basics::hidden_singles))
        },
        Technique::LockedCandidates => Finder {
            priority: |_| Priority::SinglesAndLockedCandidates,
            ..Finder::new(|runner| runner.run_on_position(basics::locked_candidates))
        },
        Technique::NakedSubset => Finder {
            priority: |_| Priority::SmallPatterns,
            ..Finder::new(find_subsets)
        },
        Technique::HiddenSubset => Finder {
            // A path shows a hidden pair before a naked triple. The rater keeps the two techniques
            // apart, because a basic fish can rate between them.
            grouping: Grouping::JoinsPrevious(|previous, purpose| {
                previous == Technique::NakedSubset && purpose != Purpose::Rating
            }),
            priority: |_| Priority::SmallPatterns,
            ..Finder::new(find_subsets)
        },
        Technique::BasicFish => Finder {
            grouping: Grouping::JoinsPrevious(fish::joins_other_fish),
            priority: |_| Priority::SmallPatterns,
            ..Finder::new(fish::find_fish)
        },
        Technique::FinnedFish
        | Technique::SashimiFish
        | Technique::FrankenFish
        | Technique::MutantFish => Finder {
            grouping: Grouping::JoinsPrevious(fish::joins_other_fish),
            ..Finder::new(fish::find_fish)
        },
        Technique::XyWing => Finder {
            screen: |analysis| screens::may_have_wing(analysis, Shape::XyWing, Tier::Plain),
            ..Finder::new(|runner| runner.run_shape(Some(BIVALUE_CELLS)))
        },
        Technique::XyzWing => Finder {
            screen: |analysis| screens::may_have_wing(analysis, Shape::XyzWing, Tier::Als),
            ..Finder::new(|runner| runner.run_shape(None))
        },
        Technique::UniqueRectangle => Finder {
            priority: |_| Priority::SmallPatterns,
            // Rectangles come by type.
            stop_rule: StopRule::Never,
            ..Finder::new(|runner| runner.run_on_position(guardians::unique_rectangles))
        },
        Technique::Bug => Finder::new(|runner| runner.run_on_position(guardians::bugs)),
        Technique::AvoidableRectangle => {
            Finder::new(|runner| runner.run_on_position(guardians::avoidable_rectangles))
        }
        Technique::Skyscraper | Technique::TwoStringKite | Technique::Coloring => Finder {
            screen: screens::may_have_one_digit_step,
            ..Finder::new(|runner| runner.run_shape(Some(Graph::one_digit(Tier::Plain))))
        },
        Technique::EmptyRectangle => Finder {
            screen: screens::may_have_one_digit_step,
            ..Finder::new(|runner| runner.run_shape(Some(Graph::one_digit(Tier::Group))))
        },
        Technique::WWing => Finder::new(|runner| runner.run_shape(Some(Graph::all(Tier::Plain)))),
        Technique::XChain => Finder {
            screen: screens::may_have_one_digit_step,
            grouping: Grouping::ByTierUpTo(Tier::Group),
            ..Finder::new(|runner| {
                runner.run_on_graph(Graph::one_digit(runner.pass.plainest_tier()), aics)
            })
        },
        Technique::XyChain => Finder {
            screen: |analysis| analysis.may_have_aic(Tier::Plain, analysis.options().max_chain),
            aic_graph: Some(|_| BIVALUE_CELLS),
            ..Finder::new(|runner| {
                runner.run_aics(BIVALUE_CELLS, runner.analysis.options().max_chain)
            })
        },
        Technique::Aic => Finder {
            refine: Some(refine::smaller_aic),
            grouping: Grouping::ByTierWaiting,
            priority: |tier| match tier {
                Some(Tier::Plain) => Priority::PlainAics,
                _ => Priority::of_chains(tier),
            },
            aic_graph: Some(Graph::all),
            ..Finder::new(chains::find_aics)
        },
        Technique::DeadlyPattern => Finder {
            refine: Some(refine::smaller_forcing_chain),
            grouping: Grouping::BySightThenByTier,
            priority: |tier| match tier {
                None => Priority::SmallPatterns,
                Some(_) => Priority::Last,
            },
            ..Finder::new(|runner| {
                guarded::use_guardians(runner, runner.analysis.deadly_patterns()?)
            })
        },
        Technique::AlsXz => Finder {
            screen: screens::may_have_als_xz,
            refine: Some(refine::smaller_aic),
            grouping: Grouping::AheadOf(Tier::Als),
            ..Finder::new(|runner| runner.run_shape(Some(SETS)))
        },
        Technique::SueDeCoq => Finder {
            grouping: Grouping::AheadOf(Tier::Als),
            ..Finder::new(|runner| runner.run_on_changes(sets::new_sue_de_coqs))
        },
        Technique::Fireworks => Finder {
            grouping: Grouping::AheadOf(Tier::Als),
            ..Finder::new(|runner| runner.run_on_position(sets::fireworks))
        },
        Technique::AlsChain => Finder {
            screen: screens::may_have_als_chain,
            refine: Some(refine::smaller_aic),
            grouping: Grouping::AheadOf(Tier::Als),
            aic_graph: Some(|_| SETS),
            ..Finder::new(|runner| runner.run_shape(Some(SETS)))
        },
        Technique::DeathBlossom => Finder {
            screen: screens::may_have_death_blossom,
            grouping: Grouping::AheadOf(Tier::Als),
            ..Finder::new(|runner| chains::find_death_blossoms(runner, SETS))
        },
        Technique::Oddagon => Finder {
            grouping: Grouping::AheadOf(Tier::Als),
            ..Finder::new(guarded::find_oddagons)
        },
        Technique::Tridagon => Finder {
            screen: |analysis| !analysis.tridagons().is_empty(),
            refine: Some(refine::smaller_forcing_chain),
            grouping: Grouping::BySightThenByTier,
            ..Finder::new(|runner| guarded::use_guardians(runner, runner.analysis.tridagons()))
        },
        Technique::SkLoop => Finder {
            grouping: Grouping::AheadOf(Tier::Derived),
            ..Finder::new(|runner| runner.run_on_position(sets::sk_loops))
        },
        Technique::Exocet => Finder {
            screen: |analysis| !analysis.exocets().is_empty(),
            grouping: Grouping::AheadOf(Tier::Derived),
            ..Finder::new(exocet::find_steps)
        },
        Technique::Template => Finder::new(fish::find_templates),
        Technique::KrakenFish => Finder {
            refine: Some(refine::plainest_kraken),
            grouping: Grouping::ByTierUnlessListing,
            priority: Priority::of_chains,
            ..Finder::new(fish::find_krakens)
        },
        Technique::ForcingChain => Finder {
            refine: Some(refine::smaller_forcing_chain),
            grouping: Grouping::ByTierUpTo(Tier::Derived),
            priority: Priority::of_chains,
            ..Finder::new(chains::find_forcing_chains)
        },
        Technique::Msls => Finder::new(|runner| runner.run_on_changes(sets::new_locked_sets)),
        Technique::ExocetOverlay => Finder {
            stop_rule: StopRule::AtFirst,
            ..Finder::new(|runner| runner.run_on_position(krakoku_exocet::overlays))
        },
        Technique::Cases => Finder {
            stop_rule: StopRule::AtFirst,
            ..Finder::new(|runner| {
                let analysis = runner.analysis;
                runner.run(|sink| find_cases(analysis, sink))
            })
        },
        Technique::ForcingNet => Finder {
            stop_rule: StopRule::AtFirst,
            ..Finder::new(nets::find_nets)
        },
        Technique::Whip => Finder::new(|runner| find_berthiers(runner, Kind::Whip)),
        Technique::Braid => Finder::new(|runner| find_berthiers(runner, Kind::Braid)),
    }
}

fn find_subsets(runner: &mut Runner<'_, '_>) -> Stoppable {
    let (pass, subsets) = (runner.pass, runner.analysis.subsets());
    let is_wanted = |is_naked| match is_naked {
        true => pass.includes(Technique::NakedSubset),
        false => pass.includes(Technique::HiddenSubset),
    };
    runner.run(|sink| subsets.find(is_wanted, sink))
}

fn find_berthiers(runner: &mut Runner<'_, '_>, kind: Kind) -> Stoppable {
    let most_length = runner.analysis.options().max_chain;
    runner.run_on_position(|position, sink| {
        krakoku_berthier::chains(position, kind, most_length, sink)
    })
}
