//! The patterns that are made of almost locked sets.

use krakoku_chains::{Reach, death_blossoms};
use krakoku_grid::{Budget, CancelToken, Position, Query, Stop};
use krakoku_patterns::{Shape, sue_de_coqs};

use crate::shapes::chains;
use crate::sketch::{check, found, sketch};

fn blossoms(position: &Position) -> Vec<String> {
    let reach = Reach::new(Shape::AlsChain.graph(position).build(), 14);
    found(position, Query::new(), |_, sink| {
        death_blossoms(&reach, sink)
    })
}

fn sues(position: &Position) -> Vec<String> {
    found(position, Query::new(), sue_de_coqs)
}

#[test]
fn als_xz() {
    check(
        chains(Shape::AlsXz),
        "r1c1:123 r1c5:134 r1c9:13(5) r5c1:24",
        "ALS-XZ: r5c5<>4",
    );
}

/// Each link's digit is in one of the sets, and the 3 is locked into the larger.
#[test]
fn doubly_linked_als_xz() {
    check(
        chains(Shape::AlsXz),
        "r1c1:13 r1c2:23 r2c3:12(4)",
        "Doubly Linked ALS-XZ: r1c3,r2c12,r3c123<>12, r1c3456789,r2c12,r3c123<>3",
    );
}

/// No house holds three of these cells, so they make no fewer than three sets.
#[test]
fn als_xy_wing() {
    let text = "r1c1:12(9) r1c4:23 r5c4:34 r5c8:45 r9c8:15";
    check(chains(Shape::AlsChain), text, "ALS-XY-Wing: r1c8,r9c1<>1");
}

#[test]
fn als_chain() {
    let text = "r1c1:12(9) r1c4:23 r4c4:34 r4c7:45 r7c7:56 r7c2:67 r5c2:17";
    check(chains(Shape::AlsChain), text, "ALS Chain: r123c2,r456c1<>1");
}

#[test]
fn death_blossom() {
    let text = "r5c5:123(7) r5c1:14 r1c5:24 r4c4:35 r4c1:45";
    check(blossoms, text, "Death Blossom: r1c1<>4");
}

#[test]
fn sue_de_coq() {
    let text = "r1c1:1234 r1c2:1234 r1c5:12 r2c3:34(5)";
    check(
        sues,
        text,
        "Sue de Coq: r1c346789<>12, r1c3,r2c12,r3c123<>34",
    );
}

#[test]
fn sue_de_coq_with_a_digit_that_the_crossing_lacks() {
    let text = "r1c1:1234 r1c2:1234 r1c5:15 r1c6:25(6) r2c3:34";
    check(
        sues,
        text,
        "Sue de Coq: r1c34789<>125, r1c3,r2c12,r3c123<>34",
    );
}

#[test]
fn the_search_for_sue_de_coqs_can_be_cancelled() {
    let position = sketch("r1c1:1234 r1c2:1234 r1c5:12 r2c3:34");
    let token = CancelToken::new();
    token.cancel();
    let first = Query::new()
        .within(Budget::UNLIMITED.cancelled_by(token))
        .try_first(|sink| sue_de_coqs(&position, sink));
    assert_eq!(first, Err(Stop::Cancelled));
}
