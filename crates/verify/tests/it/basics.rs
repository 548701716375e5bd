//! Singles, locked candidates, subsets and Sue de Coq, and what all steps share.

use krakoku_testdata::{kraken, solution};
use krakoku_verify::grid::{Candidate, Element, Truth};
use serde_json::json;

use crate::story::Story;

fn naked_single() -> Story {
    Story::new("naked-single", "r1c1: 1r1c1", "")
        .list("/placements", "1r1c1")
        .holds()
}

#[test]
fn a_single_has_one_truth_of_its_own_kind() {
    naked_single()
        .called("hidden-single")
        .fails("digits in houses, and r1c1 is not");
    naked_single()
        .add("/truths", "r9c9")
        .fails("it has 2 truths, and not 1");

    let hidden = Story::new("hidden-single", "2r5: 2r5c5", "")
        .list("/placements", "2r5c5")
        .holds();
    hidden
        .called("naked-single")
        .fails("must be cells, and 2r5 is not");
    hidden
        .add("/truths", "2r6")
        .fails("it has 2 truths, and not 1");
}

#[test]
fn a_truth_with_no_candidate_is_no_single() {
    let empty = Story::new("hidden-single", "2r5:", "").list("/placements", "1r1c1");
    empty.fails("it must place the last candidate of 2r5");
}

#[test]
fn a_single_cannot_fill_the_grid() {
    let rest = solution(&kraken()) & kraken().live();
    Story::at(kraken(), "naked-single", "")
        .set("/placements", rest.iter().map(Candidate::name).collect())
        .set("/truths", Truth::all().map(Truth::name).collect())
        .fails("it has 324 truths, and not 1");
}

#[test]
fn an_unknown_technique_is_rejected() {
    naked_single()
        .called("hunch")
        .fails("step 1: \"hunch\" is no known technique");
    let quote = format!("\"{}\" is no known", "x".repeat(40));
    naked_single().called(&"x".repeat(999)).fails(&quote);
}

#[test]
fn a_step_has_no_part_of_another_technique() {
    let fish = json!({"kind": "basic", "digit": 1, "base": [], "cover": [], "fins": []});
    for (field, value) in [
        ("eliminations", json!(["1r1c2"])),
        ("fish", fish),
        ("kraken_type", json!(1)),
        ("chains", json!([[["1r1c1"], ["1r1c2"]]])),
        ("exocet", json!({})),
        (
            "net",
            json!({"assume": "1r1c1", "then": [], "emptied": "r1c1"}),
        ),
    ] {
        let cause = format!("naked-single has no `{field}`");
        naked_single()
            .set(&format!("/{field}"), value)
            .fails(&cause);
    }
    naked_single()
        .called("naked-subset")
        .fails("naked-subset has no `placements`");
}

#[test]
fn a_false_conclusion_is_the_cause_whatever_the_shape() {
    let forged = naked_single().list("/placements", "2r2c2");
    forged.fails("step 1: its truths do not prove 2r2c2 true");
    forged
        .called("hunch")
        .fails("step 1: its truths do not prove 2r2c2 true");
}

#[test]
fn uniqueness_is_claimed_exactly_with_deadly_patterns() {
    naked_single()
        .set("/assumes_unique", json!(true))
        .fails("`assumes_unique` must be true");
    naked_single()
        .set("/deadly", json!([["1r1c1"]]))
        .fails("`assumes_unique` must be true");
}

#[test]
fn locked_candidates_eliminate_only_their_digit() {
    let locked = Story::new("locked-candidates", "1b1: 1r1c1 1r1c2", "1r1c9").holds();
    locked.add("/truths", "1b2").fails("it has 2 truths");
    Story::new("locked-candidates", "1b1: 1r1c1", "2r1c1").fails("does not eliminate 2r1c1");
    Story::new("locked-candidates", "r1c1: 1r1c1", "1r1c9").fails("and r1c1 is not");
}

#[test]
fn a_naked_subset_has_as_many_digits_as_cells() {
    let pair = Story::new(
        "naked-subset",
        "r1c1: 1r1c1 2r1c1; r1c2: 1r1c2 2r1c2",
        "1r1c9 2r3c3",
    );
    pair.holds()
        .add("/truths", "r1c3")
        .fails("this has 3 and 9");
    pair.called("hidden-subset").fails("and r1c1 is not");
    Story::new("naked-subset", "r1c1: 1r1c1", "1r1c9").fails("this has 1 and 1");

    let with_single = "r1c1: 1r1c1; r1c9: 1r1c9 2r1c9";
    Story::new("naked-subset", with_single, "1r9c1").fails("does not eliminate 1r9c1");
    Story::new("naked-subset", with_single, "1r1c9").fails("does not eliminate 1r1c9");
}

#[test]
fn a_hidden_subset_has_as_many_cells_as_digits() {
    let pair = Story::new(
        "hidden-subset",
        "1r1: 1r1c1 1r1c9; 2r1: 2r1c1 2r1c9",
        "3r1c1",
    )
    .holds();
    pair.add("/truths", "3r1").fails("this has 9 and 3");
    pair.add("/truths", "1r2").fails("must lie in one house");
    let with_single = Story::new("hidden-subset", "1r1: 1r1c1; 2r1: 2r1c1 2r1c9", "2r1c1");
    with_single.fails("does not eliminate 2r1c1");
}

#[test]
fn a_truth_that_is_met_is_no_part_of_a_pattern() {
    let mut story = Story::new("naked-subset", "r1c1: 1r1c1; r1c2: 2r1c2", "2r1c9").holds();
    story.position.place("1r1c1".parse().unwrap());
    story.fails("a filled cell meets its truth r1c1 already");
}

const CROSSING: &str = "r1c1: 1r1c1 2r1c1 3r1c1 4r1c1; r1c2: 1r1c2 2r1c2 3r1c2 4r1c2";

fn sue_de_coq(others: &str, victims: &str) -> Story {
    Story::new("sue-de-coq", &format!("{CROSSING}; {others}"), victims)
}

#[test]
fn a_sue_de_coq_has_as_many_digits_as_cells() {
    let plain = sue_de_coq(
        "r1c9: 1r1c9 2r1c9; r2c3: 3r2c3 4r2c3",
        "1r1c5 3r3c3 2r1c3 4r1c3",
    )
    .holds();
    plain
        .add("/truths", "r1c8")
        .fails("its cells make no Sue de Coq");
    plain
        .add("/truths", "r9c1")
        .fails("its cells make no Sue de Coq");

    let with_single = sue_de_coq("r1c9: 1r1c9; r1c8: 1r1c8 2r1c8; r2c3: 3r2c3", "1r9c9");
    with_single.fails("its cells make no Sue de Coq");
}

#[test]
fn the_third_cell_of_a_crossing_may_belong_to_either_part() {
    sue_de_coq("r1c9: 1r1c9 2r1c9; r1c3: 3r1c3 4r1c3", "1r1c5 3r3c3").holds();
    let for_line = "r1c9: 1r1c9 5r1c9; r1c3: 2r1c3 5r1c3; r2c3: 3r2c3 5r2c3; r3c3: 4r3c3 5r3c3";
    sue_de_coq(for_line, "5r1c5 5r2c1").holds();
}

#[test]
fn a_digit_of_the_crossing_alone_leaves_both_houses() {
    let crossing = "r1c1: 1r1c1 2r1c1 5r1c1; r1c2: 3r1c2 4r1c2 5r1c2; r1c3: 1r1c3 3r1c3 5r1c3";
    let sketch = format!("{crossing}; r1c9: 1r1c9 2r1c9; r2c3: 3r2c3 4r2c3");
    Story::new("sue-de-coq", &sketch, "5r1c5 5r3c1 1r1c5 3r3c1").holds();
}

#[test]
fn a_sue_de_coq_eliminates_only_in_its_two_houses() {
    let narrow = "r1c1: 1r1c1 2r1c1; r1c2: 3r1c2 4r1c2; r1c9: 1r1c9 2r1c9; r2c2: 3r2c2 4r2c2";
    Story::new("sue-de-coq", narrow, "3r9c2").fails("does not eliminate 3r9c2");
}

#[test]
fn a_subset_is_no_sue_de_coq() {
    let in_line = "r1c1: 1r1c1 2r1c1; r1c2: 2r1c2 3r1c2; r1c9: 1r1c9 3r1c9";
    Story::new("sue-de-coq", in_line, "1r1c5").fails("its cells make no Sue de Coq");
    let in_box = "r1c1: 1r1c1 2r1c1; r1c2: 2r1c2 3r1c2; r3c3: 1r3c3 3r3c3";
    Story::new("sue-de-coq", in_box, "1r2c1").fails("its cells make no Sue de Coq");
}
