//! A fish that is carried to a position with more candidates is what the finder gives there.

use krakoku_fish::{FishFinder, Houses};
use krakoku_grid::{Pattern, Position, Query, Restate};
use krakoku_testdata::checks::{check_restating, loosened, proven};
use krakoku_testdata::{any_position, parse, seeded, sketch};
use proptest::prelude::*;

use crate::search::{fish, kraken_limits, krakens, reach, up_to};

fn without(mut position: Position, candidate: &str) -> Position {
    position.eliminate(parse(candidate));
    position
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn restated_fish_keep_their_victims_and_their_proof(position in any_position()) {
        for step in fish(&position, &up_to(Houses::Mutant, 3), Query::new()) {
            prop_assert_eq!(&step.restate(&position), &step);
            let loose = loosened(&position, &step);
            let restated = proven(&loose, vec![step.restate(&loose)]).remove(0);
            let victims = restated.deduction().eliminations;
            prop_assert!(step.deduction().eliminations.is_subset(victims));
            if step.twins().is_none() {
                let all = fish(&loose, &up_to(Houses::Mutant, 3), Query::new().every_pattern());
                prop_assert!(all.contains(&restated), "{}", restated);
            }
        }
    }

    #[test]
    fn restated_templates_are_found_afresh(position in any_position()) {
        check_restating(&position, |position, sink| FishFinder::new(position).templates(sink));
    }
}

#[test]
fn a_victim_that_comes_back_is_listed() {
    let x_wing = sketch("1r2:27 1r5:27");
    let siamese = sketch("1r2:27 1r5:28");
    for loose in [x_wing, siamese] {
        let find = |position| fish(&position, &up_to(Houses::Basic, 2), Query::new()).remove(0);
        let stale = find(without(loose, "1r4c7"));
        assert_ne!(stale, find(loose));
        assert_eq!(stale.restate(&loose), find(loose));
    }
}

#[test]
fn a_kraken_marks_only_the_conjugate_pairs_that_are_there() {
    let loose = sketch("1r2:27 1r5:247 1b8:15 1r8:157");
    let find = |position| {
        let query = Query::new().target(parse("1r8c7"));
        krakens(
            &reach(&position, 14),
            &kraken_limits(Houses::Basic, 2),
            query,
        )
        .remove(0)
    };
    let stale = find(without(loose, "1r8c1"));
    assert!(format!("{stale:#}").contains('~'), "{stale:#}");
    let restated = stale.restate(&loose);
    assert_eq!(
        format!("{restated:#}"),
        format!("{stale:#}").replace('~', "-")
    );
}
