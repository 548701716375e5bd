//! The techniques that assume a unique solution.

use krakoku_testdata::{parse, set, solution};
use krakoku_verify::grid::Candidate;
use serde_json::json;

use crate::story::Story;

fn named(name: &str) -> Story {
    Story::stored(|step| step["name"] == name).holds()
}

#[test]
fn each_technique_has_its_own_deadly_pattern() {
    let rectangle = named("Unique Rectangle Type 1");
    rectangle
        .called("avoidable-rectangle")
        .fails("no corner is filled");
    rectangle
        .called("naked-subset")
        .fails("naked-subset has no `deadly`");
    named("Avoidable Rectangle Type 1")
        .called("unique-rectangle")
        .fails("is filled");

    let pattern = &rectangle.step["deadly"][0];
    rectangle
        .set("/deadly", json!([pattern, pattern]))
        .fails("it must have one deadly pattern");

    let grave = named("BUG+1").list("/placements", "");
    let guardian = parse::<Candidate>("5r3c5");
    let victim = (guardian.conflicts() & grave.position.live())
        .first()
        .unwrap();
    let as_rectangle = grave
        .list("/eliminations", victim.name())
        .called("unique-rectangle");
    as_rectangle.fails("its deadly pattern is no rectangle");
}

#[test]
fn a_bug_is_the_whole_grid_and_nothing_else() {
    let bug = named("BUG+1");
    bug.add("/truths", "r3c5")
        .fails("it has 1 truth, and not 0");

    // A rectangle with one guardian places it too.
    let rectangle = named("Unique Rectangle Type 1");
    let corner = rectangle.position.marks_in(set("r9c8"));
    let right = (corner & solution(&rectangle.position)).first().unwrap();
    let narrowed = rectangle
        .beside(&format!("r9c8: 2r9c8 9r9c8 {right}"))
        .list("/eliminations", "");
    narrowed
        .list("/placements", right.name())
        .called("bug")
        .fails("must be every candidate but");
}

#[test]
fn a_rectangle_has_only_the_truths_of_its_type() {
    named("Avoidable Rectangle Type 1")
        .add("/truths", "1r1")
        .fails("it has 1 truth, and not 0");

    let with_subset = named("Unique Rectangle Type 3");
    with_subset
        .add("/truths", "r5c6")
        .fails("make no naked subset");

    let cause = "one or two houses that confine one digit to the rectangle";
    named("Unique Rectangle Type 4")
        .add("/truths", "8r2")
        .fails(cause);
    named("Unique Rectangle Type 6")
        .beside("5c5: 5r4c5 5r6c5")
        .add("/truths", "5c5")
        .fails(cause);
    named("Unique Rectangle Type 2")
        .list("/truths", "8r2")
        .fails(cause);
    named("Unique Rectangle Type 2")
        .list("/truths", "2r2")
        .fails("does not eliminate 3r2c2");
}

#[test]
fn a_subset_with_the_guardians_eliminates_only_in_its_house() {
    // Once a cell of the subset is a single, its truth also proves victims outside row 5.
    let story = named("Unique Rectangle Type 3");
    let right = solution(&story.position) & story.position.marks_in(set("r5c8"));
    let victims = right.common_conflicts() & story.position.live();
    let victim = victims
        .iter()
        .find(|it| it.cell().row() != parse("r5"))
        .unwrap();
    story
        .beside(&format!("r5c8: {right}"))
        .list("/eliminations", victim.name())
        .fails(&format!("its pattern does not eliminate {victim}"));
}
