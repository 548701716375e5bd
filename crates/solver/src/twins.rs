//! Compares the solver and the rater with slow twins that take no shortcuts.

use std::ops::ControlFlow;

use krakoku_grid::{Pattern, Position, Query, Stop, Stoppable};
use krakoku_step::{Rating, Step, Technique};
use krakoku_testdata::{any_position, golden, golden_nugget, seeded, settled};
use proptest::prelude::*;

use crate::rater::BULK_TECHNIQUES;
use crate::{Options, Solver};

fn options() -> Options {
    let mut options = Options::with_techniques(Technique::USUAL.iter().copied());
    options.time_limit = None;
    options
}

/// The slow twin of [`Solver::new`]. It runs every pass, whatever the screens say.
fn without_shortcuts(mut options: Options) -> Solver {
    options.takes_shortcuts = false;
    Solver::new(options)
}

/// Nets have no screen, and conclude everything.
fn all_but_nets() -> Options {
    let mut options = options();
    options.techniques.retain(|&it| it != Technique::ForcingNet);
    options
}

#[track_caller]
fn check_finds(options: &Options, position: &Position) -> usize {
    let fast = Solver::new(options.clone()).find(position);
    let slow = without_shortcuts(options.clone()).find(position);
    for (fast, slow) in fast.steps.iter().zip(&slow.steps) {
        assert_eq!(fast, slow, "{position}");
    }
    assert_eq!(fast.steps.len(), slow.steps.len(), "{position}");
    assert_eq!(fast.exocets, slow.exocets, "{position}");
    fast.steps.len()
}

#[test]
fn no_screen_hides_a_step_of_its_own_technique() {
    for &technique in Technique::USUAL {
        // The plain AICs come first, because some screens look at the graphs that they build.
        let mut options = options();
        options.techniques = vec![Technique::Aic, technique];
        let example = technique.example();
        let [fast, slow] = [Solver::new, without_shortcuts]
            .map(|new| first_pattern_of(technique, &new(options.clone()).start(&example)));
        assert!(slow.is_some(), "{technique}");
        assert_eq!(fast, slow, "{technique}");
    }
}

/// The first pattern of the technique's own pass, after the other passes have built their graphs.
fn first_pattern_of(technique: Technique, state: &crate::State) -> Option<Step> {
    let budget = state.budget();
    let searcher = state.searcher(&budget);
    let mut first = None;
    for pass in state.solver().listing_passes() {
        let _ = searcher.run(pass, &mut Query::new(), &mut |step| {
            if pass.includes(technique) {
                first.get_or_insert(step);
            }
            Stoppable::Break(Stop::Enough)
        });
    }
    first
}

#[test]
fn screens_change_no_path() {
    let fast = Solver::new(all_but_nets());
    let slow = without_shortcuts(all_but_nets());
    for puzzle in golden().into_iter().step_by(16) {
        assert_eq!(
            fast.start(&puzzle).path(),
            slow.start(&puzzle).path(),
            "{puzzle}"
        );
    }
}

#[test]
fn pruning_loses_no_exocet_step() {
    let options = Options::with_techniques([Technique::Exocet, Technique::Aic]);
    assert!(check_finds(&options, &golden_nugget()) > 0);
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn screens_change_no_listing(position in any_position()) {
        prop_assert!(check_finds(&all_but_nets(), &position) > 0 || position.is_solved());
        check_finds(&all_but_nets(), &settled(position));
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    /// A guess makes most positions easy, and many of them impossible.
    #[test]
    fn rules_in_bulk_change_no_rating(position in any_position(), guess: prop::sample::Index) {
        let mut options = options();
        options.techniques.retain(|&it| it <= Technique::BasicFish);
        let candidates = Vec::from_iter(position.marks());
        let guessed = position.assuming([*guess.get(&candidates)].into_iter().collect());
        for start in [position, guessed, position.keeping(position.givens())] {
            let [fast, slow] = [Solver::new, without_shortcuts].map(|new| new(options.clone()).rate(&start));
            prop_assert_eq!(fast, slow);
        }
    }
}

#[test]
fn no_other_pass_rates_as_low_as_the_rules_in_bulk() {
    let solver = Solver::new(Options::with_techniques(Technique::ALL.iter().copied()));
    let passes = solver.rating_passes().iter();
    let lowest = passes.filter(|pass| pass.floor() <= Rating::CLAIMING);
    assert_eq!(
        Vec::from_iter(lowest.map(|it| it.technique())),
        BULK_TECHNIQUES
    );
}

/// The rating without shortcuts: take every step under the ceiling, and raise the
/// ceiling to the easiest step when there is none. Each technique lists every pattern that it has.
fn plain_rating(puzzle: &Position, techniques: &[Technique]) -> Option<Rating> {
    let solver_of = |technique| without_shortcuts(with_short_chains(&[technique]));
    let solvers: Vec<Solver> = techniques.iter().copied().map(solver_of).collect();
    let mut position = *puzzle;
    let mut ceiling = Rating::LOWEST;
    while !position.is_solved() {
        let mut easiest: Option<Step> = None;
        let is_under_ceiling = |easiest: &Option<Step>| {
            easiest
                .as_ref()
                .is_some_and(|step| step.rating() <= ceiling)
        };
        for solver in &solvers {
            solver
                .start(&position)
                .find_each(Query::new().every_pattern(), |step| {
                    if easiest
                        .as_ref()
                        .is_none_or(|known| step.rating() < known.rating())
                    {
                        easiest = Some(step);
                    }
                    if is_under_ceiling(&easiest) {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                });
            if is_under_ceiling(&easiest) {
                break;
            }
        }
        let step = easiest?;
        ceiling = ceiling.max(step.rating());
        position.apply(step.deduction());
    }
    Some(ceiling)
}

/// Listing every chain is slow, so the raters are compared on chains of up to so many nodes.
const SHORT_CHAIN: usize = 6;

fn with_short_chains(techniques: &[Technique]) -> Options {
    let mut options = Options::with_techniques(techniques.iter().copied());
    options.max_chain = SHORT_CHAIN;
    options
}

/// The techniques that assume uniqueness are left out, because an earlier step can spoil their
/// patterns. So are those beyond the ALS chain, whose searches offer only their simplest pattern.
#[test]
fn the_rater_agrees_with_the_definition() {
    let mut techniques = Technique::USUAL.to_vec();
    techniques.retain(|&it| it <= Technique::AlsChain);
    let left_out = [
        Technique::UniqueRectangle,
        Technique::AvoidableRectangle,
        Technique::Bug,
        Technique::DeadlyPattern,
    ];
    techniques.retain(|it| !left_out.contains(it));
    let rater = Solver::new(with_short_chains(&techniques));

    let mut ratings = Vec::new();
    for puzzle in golden().into_iter().step_by(5) {
        let Some(difficulty) = rater.rate(&puzzle).difficulty else {
            continue;
        };
        assert_eq!(
            plain_rating(&puzzle, &techniques),
            Some(difficulty.rating),
            "{puzzle}"
        );
        ratings.push(difficulty.rating);
    }
    ratings.sort();
    ratings.dedup();
    assert!(ratings.len() >= 12, "only {ratings:?} were compared");
}
