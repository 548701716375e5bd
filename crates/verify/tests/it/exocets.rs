//! An exocet's parts, its rules, and the links that it gives.

use krakoku_verify::Record;
use krakoku_verify::grid::{Budget, CancelToken};
use serde_json::{Value, json};

use crate::story::{Story, assert_rejected, names, verify};

fn with_rule(rule: &str) -> Story {
    Story::stored(|step| step["exocet"]["rule"] == rule).holds()
}

fn of_variant(variant: &str) -> Story {
    Story::stored(|step| step["exocet"]["variant"] == variant).holds()
}

/// Golden Nugget's `(1247)r12c7 -> r4c8, r7c9`, which eliminates 3r7c9.
fn junior() -> Story {
    Story::stored(|step| step["eliminations"] == json!(["3r7c9"]) && step["technique"] == "exocet")
        .holds()
}

/// A record that lists the story's exocet, and has no step.
fn listing(story: &Story) -> Value {
    let mut record = story.record();
    record["steps"] = json!([]);
    record["exocets"] = json!([story.step["exocet"]]);
    record
}

#[test]
fn every_part_of_a_junior_must_be_what_the_position_gives() {
    let story = junior();
    for (field, value, cause) in [
        (
            "base",
            names("r1c7 r2c8"),
            "two cells where a box meets a line",
        ),
        (
            "base",
            names("r1c7 r2c7 r3c7"),
            "two cells where a box meets a line",
        ),
        (
            "cross_lines",
            names("r3 r4"),
            "three cross-lines that cross c7 outside the base",
        ),
        (
            "cross_lines",
            names("r1 r4 r7"),
            "three cross-lines that cross c7 outside the base",
        ),
        ("cross_lines", names("r4 r5 r7"), "no cross-line meets b3"),
        ("digits", json!([1, 2, 4]), "its base has the digits 1247"),
        (
            "escape_cells",
            names("r3c7"),
            "its escape cells are r3c789,r47c7",
        ),
        ("companions", names("r4c9"), "do not divide its cross-lines"),
        (
            "companions",
            names("r4c9 r7c8 r4c8"),
            "do not divide its cross-lines",
        ),
        ("variant", json!("junior-plus"), "do not make its variant"),
        ("variant", json!("forced-digit"), "do not make its variant"),
        ("variant", json!("one-target"), "do not make its variant"),
        (
            "variant",
            json!("senior"),
            "its mirror nodes are not those of its targets",
        ),
        (
            "mirror_nodes/r4c8",
            names("r8c8 r9c8"),
            "its mirror nodes are not those of its targets",
        ),
        (
            "cover_houses/1",
            names("c2"),
            "the cover houses of 1 are [c24]",
        ),
        ("cover_houses/3", names("c2"), "3 is no base digit"),
        (
            "partners",
            json!([{"rule": "wildcard"}]),
            "a partner has a rule or partners of its own",
        ),
        (
            "partners",
            json!([{"partners": [{}]}]),
            "a partner has a rule or partners of its own",
        ),
    ] {
        story.set(&format!("/exocet/{field}"), value).fails(cause);
    }
    let roles = |targets, companions| {
        story
            .list("/exocet/targets", targets)
            .list("/exocet/companions", companions)
    };
    roles("r4c9 r7c9", "r4c8 r7c8").fails("its target r4c9 has no base digit");
    roles("r7c9", "r4c8 r4c9 r7c8").fails("its companion r4c8 has a base digit");
    let companion_as_s_cell = roles("r4c8 r7c9", "r7c8").add("/exocet/s_cells", "r4c9");
    companion_as_s_cell.fails("a junior's targets and companions must be r47c89");
}

#[test]
fn a_digit_with_room_in_the_s_cells_needs_a_wildcard() {
    let story = of_variant("one-target");
    story
        .set("/exocet/wildcard", json!(8))
        .fails("6 fits three times in its S cells");
    story
        .set("/exocet/wildcard", json!(2))
        .fails("2 is no base digit");
    let senior = story
        .set("/exocet/wildcard", Value::Null)
        .set("/exocet/variant", json!("senior"));
    senior.fails("it must have 2 target cells");
}

#[test]
fn a_forced_digit_has_no_other_place_in_its_house() {
    let story = junior()
        .set("/exocet/variant", json!("forced-digit"))
        .set("/exocet/forced_digits", json!({"1": "c8"}))
        .set("/exocet/cover_houses/1", json!([]));
    let cause = "its `exocets` are untrue: number 1: the parts of its exocet do not fit the \
                 position: c8 does not force 1 into a target";
    assert_rejected(&listing(&story), cause);
    assert_eq!(
        verify(&listing(&story.beside("1c8: 1r2c8 1r3c8 1r4c8"))),
        Ok(0)
    );
}

#[test]
fn a_lock_must_hold() {
    let story = of_variant("junior-plus");
    let cause = "do not lock two target cells";
    let lock = |digits: Value, house, cells| {
        let lock = json!({"digits": digits, "house": house, "cells": names(cells)});
        listing(
            &story
                .beside("4c6: 4r8c6 4r9c6")
                .set("/exocet/locks/0", lock),
        )
    };
    assert_rejected(&lock(json!([6]), "c6", "r8c6 r9c1"), cause);
    assert_rejected(&lock(json!([6]), "c6", "r7c6 r8c6 r9c6"), cause);
    assert_rejected(&lock(json!([4]), "c6", "r8c6 r9c6"), cause);
    assert_rejected(&lock(json!([6]), "c5", "r8c6 r9c6"), cause);
    story
        .set("/exocet/locks", json!([]))
        .fails("do not make its variant");
    story
        .set("/exocet/variant", json!("junior"))
        .fails("do not make its variant");
}

#[test]
fn a_lock_counts_once() {
    let story = of_variant("junior-plus");
    let lock = &story.step["exocet"]["locks"][0];
    story
        .set("/exocet/locks", json!([lock, lock]))
        .fails("is in two locks");
}

#[test]
fn a_listed_exocets_partners_are_checked_too() {
    let story = junior().set("/exocet/partners", json!([{}]));
    assert_rejected(&listing(&story), "its base must be two cells");
}

#[test]
fn a_cancelled_check_of_listed_exocets_gives_no_verdict() {
    let token = CancelToken::new();
    token.cancel();
    let budget = Budget::UNLIMITED.cancelled_by(token);
    let mut listed = listing(&junior());
    listed["status"] = json!("timeout");
    let record: Record = listed.to_string().parse().unwrap();
    assert_eq!(record.verify(&Budget::UNLIMITED), Ok(0));
    assert!(record.verify(&budget).unwrap_err().is_unfinished());
}

#[test]
fn a_step_has_only_its_exocets_truths() {
    junior()
        .add("/truths", "r5c5")
        .fails("its pattern does not use its truth r5c5");
    junior()
        .add("/truths", "3c9")
        .fails("its pattern does not use its truth 3c9");
    junior()
        .set("/exocet", Value::Null)
        .fails("it has no `exocet`");

    // The lock of a rule about locks is at most three digits, in a house of the locked pair.
    let locked = with_rule("object-lock");
    locked.add("/truths", "1c7").holds();
    locked
        .add("/truths", "1c7 2c7 4c7 6c7 8c7")
        .fails("does not use its truth");
    locked
        .add("/truths", "1c1")
        .fails("does not use its truth 1c1");
    let in_mirror = with_rule("mirror-partner")
        .set("/exocet/rule", json!("mirror-lock"))
        .holds();
    in_mirror.add("/truths", "1b9").holds();
    in_mirror
        .add("/truths", "1b1")
        .fails("does not use its truth 1b1");
}

#[test]
fn a_rule_reaches_only_its_own_victims() {
    let renamed = |story: &Story, rule: &str| story.set("/exocet/rule", rule.into());
    for rule in [
        "target-clash",
        "base-needs-target",
        "pair-support",
        "known-fish",
        "known-sight",
        "mirror-cell",
        "mirror-partner",
        "object-lock",
    ] {
        let story = if rule == "mirror-partner" {
            with_rule("base-needs-target")
        } else {
            junior()
        };
        renamed(&story, rule).fails("its pattern does not eliminate");
    }
    renamed(&with_rule("target-in-cover"), "target-foreign").fails("does not eliminate");
    renamed(&junior(), "hunch").fails("its exocet has no known rule");
    renamed(&junior(), "wildcard").fails("the wildcard rule is for an exocet with one target");
    renamed(&with_rule("wildcard"), "known-track").fails("the wildcard rule is for");
    renamed(&junior(), "double-sight").fails("its rule needs a partner");
    renamed(&junior(), "compatible-digits").fails("rests on deadly patterns");
    renamed(&with_rule("compatible-digits"), "known-track").fails("rests on deadly patterns");
}

#[test]
fn a_double_is_two_juniors_with_separate_bases() {
    let double = with_rule("double-support");
    double
        .set("/exocet/rule", json!("known-track"))
        .fails("it has more partners than its rule uses");

    let mut itself = double.step["exocet"].clone();
    itself["rule"] = Value::Null;
    itself["partners"] = json!([]);
    double
        .set("/exocet/partners/0", itself)
        .fails("two juniors in one band");

    let senior = with_rule("object-lock").set("/exocet/rule", Value::Null);
    senior
        .set("/exocet/partners", json!([senior.step["exocet"]]))
        .set("/exocet/rule", json!("double-sight"))
        .fails("two juniors in one band");
}

#[test]
fn a_deadly_pattern_stands_on_the_base() {
    let story = with_rule("compatible-digits");
    let mut patterns = story.step["deadly"].as_array().unwrap().clone();
    patterns.push(names("1r1c1 2r1c1 1r1c4 2r1c4 1r2c1 2r2c1 1r2c4 2r2c4"));
    story
        .set("/deadly", patterns.into())
        .fails("r12c14 is no rectangle on a base");
}

fn through_exocet(technique: &str) -> Story {
    Story::stored(|step| step["technique"] == technique && step["exocet"].is_object()).holds()
}

#[test]
fn a_lent_link_needs_its_exocet() {
    through_exocet("kraken-fish")
        .set("/exocet", Value::Null)
        .fails("7r2c3 - 7r5c9 is no weak link");
    through_exocet("forcing-chain")
        .set("/exocet", Value::Null)
        .fails("5r2c1 - 6r9c2 is no weak link");
    through_exocet("aic")
        .set("/exocet", Value::Null)
        .fails("does not conflict with both ends");
    through_exocet("aic")
        .set("/exocet/rule", json!("wildcard"))
        .fails("one that gives links has no rule");
    through_exocet("aic")
        .called("x-chain")
        .fails("x-chain has no `exocet`");
    through_exocet("aic")
        .add("/truths", "r9c9")
        .fails("does not use its truth r9c9");
}

#[test]
fn a_true_exocet_excuses_no_false_link() {
    // The step's truths prove this link, since they prove the victim false. The exocet's do not.
    let shortcut = through_exocet("kraken-fish").set("/chains/0", json!([["4r4c9"], ["7r5c9"]]));
    shortcut.fails("chain 1, link 1: 4r4c9 - 7r5c9 is no weak link");

    let invented = json!([["4r4c9"], ["4r4c6"], ["7r2c3"], ["7r5c9"]]);
    shortcut
        .set("/chains/0", invented)
        .fails("link 2: 4r4c6 = 7r2c3 is no strong link");
}

/// The stored step names two exocets, and its victim sees the group only through a third.
#[test]
fn an_unnamed_exocet_may_lend_the_rest_of_a_link_to_a_group() {
    let has_chain = |step: &Value| step["chains"] == json!([[["9r8c4"], ["9r3c4", "9r6c4"]]]);
    let story = Story::stored(has_chain).holds();
    story.add("/truths", "r1c1").holds();
    story
        .set("/exocet", Value::Null)
        .fails("9r7c5 does not conflict with both ends");
}
