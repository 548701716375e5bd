use krakoku_sets::chains::{LinkGraph, Links, Reach};
use krakoku_sets::grid::{Budget, Position, Query};
use krakoku_sets::{Guarded, GuardedForm, by_chains, by_sight, deadly_patterns};
use krakoku_testdata::{any_position, parse, seeded, solution};
use proptest::prelude::*;

use crate::{sketch, summaries};

fn patterns(position: &Position) -> Vec<Guarded> {
    deadly_patterns(position, &Budget::UNLIMITED)
        .continue_value()
        .unwrap()
}

/// The first step by sight of a pattern of this form.
fn first(position: &Position, form: GuardedForm) -> Option<String> {
    let mut patterns = patterns(position);
    patterns.retain(|pattern| pattern.form() == form);
    let step = Query::new().first(|sink| by_sight(position, &patterns, sink));
    summaries(position, step.as_slice()).pop()
}

#[track_caller]
fn check(form: GuardedForm, text: &str, near_miss: &str, expected: &str) {
    assert_eq!(first(&sketch(text), form).as_deref(), Some(expected));
    assert_eq!(first(&sketch(near_miss), form), None);
}

#[test]
fn a_rectangle_lies_in_two_boxes() {
    check(
        GuardedForm::InnerRectangle,
        "r1c1:12 r2c1:12 r1c4:12 r2c4:123",
        "r1c1:12 r4c1:12 r1c4:12 r4c4:123",
        "Unique Rectangle (inner guardians): (12)r12c14, guardian 3r2c4 => r2c4=3",
    );
}

#[test]
fn outer_guardians_are_all_the_other_places_in_two_houses() {
    check(
        GuardedForm::OuterRectangle,
        "1r1:14 2r1:14 1r2:14 2r2:149",
        "1r1:14 2r1:14 1r2:148 2r2:149",
        "Unique Rectangle (outer guardians): (12)r12c14, guardian 2r2c9 => r2c9=2",
    );
}

#[test]
fn a_unique_loop_has_two_cells_in_each_box() {
    check(
        GuardedForm::UniqueLoop,
        "r1c1:12 r2c1:12 r2c4:12 r3c4:12 r3c7:12 r1c7:123",
        "r1c1:12 r2c1:12 r2c4:12 r4c4:12 r4c7:12 r1c7:123",
        "Unique Loop: (12)r1c17,r2c14,r3c47, guardian 3r1c7 => r1c7=3",
    );
}

#[test]
fn an_extended_rectangle_keeps_each_boxs_digits() {
    check(
        GuardedForm::ExtendedRectangle,
        "r1c1:12 r2c1:12 r1c4:23 r2c4:23 r1c7:13 r2c7:134",
        "r1c1:12 r4c1:12 r1c4:23 r4c4:23 r1c7:13 r4c7:134",
        "Extended Rectangle: (123)r12c147, guardian 4r2c7 => r2c7=4",
    );
}

/// Each of the six ways to give every rung two of the digits is a pattern of its own.
#[test]
fn an_extended_rectangle_lists_each_filling() {
    let position = sketch("r1c1:123 r1c2:123 r1c3:123 r4c1:123 r4c2:123 r4c3:1234");
    let pattern = patterns(&position).remove(0);
    assert_eq!(pattern.to_string(), "(123)r14c123, guardian 4r4c3");
    assert_eq!(pattern.deadly().len(), 6);
}

#[test]
fn a_grave_may_have_several_guardians() {
    let grave: Position =
        parse("691...285483295176572..8943327854691968.3.52414592673875..8231923.5..86781....452");
    assert_eq!(
        first(&grave, GuardedForm::Bug).as_deref(),
        Some("BUG+3: guardians 6r9c4 7r1c4,r9c6 => r9c4<>7")
    );
    // Without a candidate of the grave, a digit has only one place left in some houses.
    let mut near_miss = grave;
    near_miss.eliminate(parse("4r1c4"));
    assert_eq!(first(&near_miss, GuardedForm::Bug), None);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn some_guardian_is_true_and_every_step_is_proven(position in any_position()) {
        prop_assume!(position.is_determined_by(position.filled()));
        let patterns = patterns(&position);
        for pattern in &patterns {
            prop_assert!(pattern.guardians().intersects(solution(&position)), "{}", pattern);
        }
        let reach = Reach::new(LinkGraph::new(&position, Links::Group), 8);
        summaries(&position, &Query::new().collect(|sink| by_chains(&reach, &patterns, sink)));
    }
}
