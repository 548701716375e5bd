//! Forcing chains, death blossoms and nets.

use serde_json::{Value, json};

use crate::chains::{W_WING, XY_WING};
use crate::story::{Story, names};

const FIRST: &str = "1r1c1 1r1c5 3r1c5 3r5c5";
const SECOND: &str = "2r1c1 2r5c1 3r5c1 3r5c5";

fn from_a_cell() -> Story {
    Story::new("forcing-chain", XY_WING, "3r5c5")
        .chains(&format!("{FIRST}; {SECOND}"))
        .holds()
}

#[test]
fn a_chain_leads_to_the_victim_from_every_candidate_of_the_stem() {
    from_a_cell()
        .chains(FIRST)
        .fails("they start at 1r1c1, which is not all of one of its truths");
    from_a_cell()
        .chains(&format!("{FIRST}; 2r1c1 2r5c1"))
        .fails("chain 2 does not end at a victim");
    from_a_cell()
        .chains(&format!("{FIRST}; 2r1c1 3r5c5"))
        .fails("chain 2, link 1: 2r1c1 - 3r5c5");
    from_a_cell()
        .add("/truths", "r9c9")
        .fails("does not use its truth r9c9");

    let second_victim = from_a_cell().beside("r9c9: 9r9c9").add("/truths", "r9c9");
    second_victim
        .add("/eliminations", "9r9c1")
        .fails("none leads from 1r1c1 to 9r9c1");
}

#[test]
fn the_stem_is_among_the_truths() {
    let unlisted = from_a_cell().beside("3r9: 3r9c5").chains("3r9c5 3r5c5");
    unlisted.fails("they start at 3r9c5, which is not all of one of its truths");
}

#[test]
fn a_death_blossom_has_a_cell_and_one_set_for_each_candidate() {
    from_a_cell().called("death-blossom").holds();

    let chains = "1r9c1 1r1c1 2r1c1 2r1c5; 1r9c5 1r5c5 2r5c5 2r1c5";
    let from_a_house = Story::new("forcing-chain", W_WING, "2r1c5")
        .chains(chains)
        .holds();
    from_a_house
        .called("death-blossom")
        .fails("its stem 1r9 is no cell");

    let chains = "2r1c1 2r1c5; 1r1c1 1r9c1 1r9c5 1r5c5 2r5c5 2r1c5";
    let with_a_house = from_a_house.chains(chains).holds();
    with_a_house
        .called("death-blossom")
        .fails("must be cells, and 1r9 is not");

    let chains = "3r1c5 3r5c5; 1r1c5 1r1c1 2r1c1 2r5c1 3r5c1 3r5c5";
    let with_two_sets = from_a_cell().chains(chains).holds();
    with_two_sets
        .called("death-blossom")
        .fails("chain 2 is more than one almost locked set");

    let within_a_cell = Story::new("forcing-chain", "r1c1: 1r1c1; r1c2: 1r1c2 2r1c2", "1r1c2");
    let within_a_cell = within_a_cell.chains("1r1c1 1r1c2 2r1c2 1r1c2").holds();
    within_a_cell
        .called("death-blossom")
        .fails("chain 1 is more than one almost locked set");
}

fn forced(node: &str, truth: &str) -> Value {
    json!({"node": names(node), "truth": truth})
}

fn argument(assumption: &str, lines: &[Value], emptied: &str) -> Value {
    json!({"assume": assumption, "then": lines, "emptied": emptied})
}

fn net(lines: &[Value], emptied: &str) -> Story {
    Story::new("forcing-net", XY_WING, "3r5c5").set("/net", argument("3r5c5", lines, emptied))
}

fn flat_net() -> Story {
    net(&[forced("1r1c5", "r1c5"), forced("2r5c1", "r5c1")], "r1c1").holds()
}

#[test]
fn each_line_of_a_net_follows_from_those_before() {
    let first = forced("1r1c5", "r1c5");
    let second = forced("2r1c1", "r1c1");
    net(&[first.clone(), second.clone()], "r5c1").holds();
    net(&[second, first.clone()], "r5c1")
        .fails("r1c1 does not force [2r1c1]: it has [1r1c1 2r1c1]");
    net(&[first], "r1c1").fails("3r5c5 does not empty r1c1: 2r1c1 is left");
    flat_net()
        .set("/net/then/0", forced("3r1c5", "r1c5"))
        .fails("r1c5 does not force [3r1c5]");

    let lines = [
        forced("1r1c5", "r1c5"),
        forced("2r5c1", "r5c1"),
        forced("", "r1c1"),
    ];
    net(&lines, "r1c1").fails("r1c1 does not force []");
}

#[test]
fn an_inner_argument_leaves_only_its_refutation() {
    let inner = argument("1r1c1", &[], "r1c5");
    net(&[inner.clone(), forced("2r1c1", "r1c1")], "r5c1").holds();
    net(std::slice::from_ref(&inner), "r1c5").fails("3r5c5 does not empty r1c5: 1r1c5 is left");
    net(&[inner.clone(), inner], "r5c1").fails("it assumes 1r1c1, which is gone");
    net(&[argument("2r1c1", &[], "r1c5")], "r5c1").fails("2r1c1 does not empty r1c5");
}

#[test]
fn a_net_has_its_own_victim_and_truths() {
    flat_net().set("/net", json!(null)).fails("it has no `net`");
    flat_net()
        .set("/net", forced("1r1c5", "r1c5"))
        .fails("missing field `assume`");
    flat_net()
        .add("/truths", "r9c9")
        .fails("does not use its truth r9c9");

    let helped = flat_net().beside("r5c9: 3r5c9");
    helped.list("/truths", "r5c9").fails("its truths lack r1c1");
    helped
        .add("/truths", "r5c9")
        .add("/eliminations", "3r5c8")
        .fails("does not eliminate 3r5c8");
}

#[test]
fn a_line_is_of_one_kind() {
    flat_net()
        .set("/net/then/0/cause", json!("1r1c1"))
        .fails("a net's line has `node` and `truth`, or");
}
