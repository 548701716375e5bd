//! Positions in which a chosen technique is the next step.

use std::collections::HashSet;
use std::time::Duration;

use krakoku_collect::{Criteria, Filter, Impossible, Practice};
use krakoku_solver::{Options, Pattern, Position, Selection, Solver, Step, Technique};
use krakoku_testdata::puzzles;

use crate::options;

#[track_caller]
fn simplest_step(position: &Position, options: Options) -> Step {
    let state = Solver::new(options).start(position);
    let step = state.next_step(&state.budget(), &|_| true);
    step.continue_value().flatten().expect("a step")
}

#[track_caller]
fn assert_is_next(selection: &Selection, position: &Position, options: &Options) {
    let mut options = options.clone();
    options.make_way_for(selection);
    let step = simplest_step(position, options);
    let is_of_technique = selection.techniques().contains(&step.technique());
    assert!(
        is_of_technique && selection.is_in(&step),
        "{selection:?}: {} in {position}",
        step.name()
    );
}

#[track_caller]
fn assert_is_practised(id: &str, options: &Options) {
    let selection: Selection = id.parse().unwrap();
    let practice = Practice::new(selection.clone(), options);
    let positions = [0, 1].map(|seed| practice.position(seed).expect(id));
    for position in &positions {
        assert_is_next(&selection, position, options);
    }
    assert_ne!(positions[0], positions[1], "{id}");
    assert_eq!(practice.position(0), Ok(positions[0]), "{id}");
}

fn using(id: &str) -> Criteria {
    let mut criteria = Criteria::default();
    criteria.uses.push(id.parse().unwrap());
    criteria
}

#[test]
fn every_technique_gets_positions_in_which_it_is_next() {
    for technique in Technique::USUAL {
        assert_is_practised(technique.id(), &Options::default());
    }
}

#[test]
fn so_do_variants_and_families() {
    let generated = ["pointing", "claiming", "hidden-pair", "m-wing", "chains"];
    let stored = ["hidden-quad", "kraken-fish:3", "als-chain:wing"];
    for id in generated.into_iter().chain(stored) {
        assert_is_practised(id, &Options::default());
    }
}

#[test]
fn seeds_spread_over_all_the_stored_puzzles_and_over_new_ones() {
    let different_puzzles = |id: &str, seeds: u64| {
        let practice = Practice::new(id.parse().unwrap(), &Options::default());
        let positions = (0..seeds).map(|seed| practice.position(seed).unwrap());
        let forms = positions.map(|it| it.keeping(it.givens()).minlex());
        forms.collect::<HashSet<_>>().len()
    };
    assert_eq!(different_puzzles("swordfish", 300), 30);
    assert_eq!(different_puzzles("naked-pair", 40), 40);
}

#[test]
fn a_rare_selection_is_practised_with_fewer_techniques_too() {
    assert_is_practised("x-wing", &options("basics,basic-fish"));
    assert_is_practised("als-xz", &options("basics,als-xz"));
}

#[test]
fn the_position_in_a_puzzle_lies_on_its_path_just_before_the_technique() {
    let options = Options::default();
    let selection = Selection::from(Technique::XyWing);
    let practice = Practice::new(selection.clone(), &options);
    let filter = Filter::new(&using("xy-wing"), &options);
    let mut found = 0;
    for puzzle in puzzles() {
        let mut position = puzzle;
        let mut before_wings = Vec::new();
        for step in Solver::default().start(&puzzle).path().steps {
            if selection.is_in(&step) {
                before_wings.push(position);
            }
            position.apply(step.deduction());
        }
        let is_next =
            |position: &Position| selection.is_in(&simplest_step(position, Options::default()));
        let expected = before_wings.into_iter().find(is_next);
        assert_eq!(practice.position_in(&puzzle), Ok(expected), "{puzzle}");
        assert_eq!(filter.passes(&puzzle), Ok(expected.is_some()), "{puzzle}");
        found += usize::from(expected.is_some());
    }
    assert!(0 < found && found < puzzles().len());
}

#[test]
fn what_the_options_rule_out_is_refused_without_a_search() {
    // These options have no time limit, so a search would never end.
    let basics = options("basics");
    let unused = Impossible::UsesUnused(Technique::Aic);
    assert_eq!(using("aic").check(&basics), Err(unused));
    assert!(
        Practice::new(Technique::Aic.into(), &basics)
            .position(0)
            .is_err()
    );

    let too_large = Impossible::UsesBeyondLimits(Technique::BasicFish);
    assert_eq!(using("whale").check(&Options::default()), Err(too_large));
    assert_eq!(using("jellyfish").check(&Options::default()), Ok(()));
}

#[test]
fn the_time_limit_ends_both_searches() {
    let mut options = Options::default();
    options.time_limit = Some(Duration::ZERO);
    for technique in [Technique::Skyscraper, Technique::Tridagon] {
        let practice = Practice::new(technique.into(), &options);
        assert!(practice.position(0).is_err());
        assert!(practice.position_in(&technique.example()).is_err());
    }
}
