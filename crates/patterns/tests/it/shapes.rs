//! Single-digit patterns, wings and colouring.

use krakoku_chains::Reach;
use krakoku_grid::{Pattern, Position, Query};
use krakoku_patterns::Shape;

use crate::sketch::{check, sketch, summary};

pub(crate) fn chains(shape: Shape) -> impl Fn(&Position) -> Vec<String> {
    move |position| {
        let reach = Reach::new(
            shape.graph(position).build(),
            shape.most_nodes().unwrap_or(14),
        );
        let chains = Query::new().collect(|sink| shape.find(&reach, sink));
        chains
            .iter()
            .map(|aic| summary(position, shape.name(position, aic), aic.deduction()))
            .collect()
    }
}

#[test]
fn skyscraper() {
    check(
        chains(Shape::Skyscraper),
        "1r1:15 1r4:16(9)",
        "Skyscraper: r23c6,r56c5<>1",
    );
}

#[test]
fn two_string_kite() {
    check(
        chains(Shape::TwoStringKite),
        "1r1:27 1c1:37(8)",
        "Two-String Kite: r7c7<>1",
    );
}

#[test]
fn empty_rectangle() {
    check(
        chains(Shape::EmptyRectangle),
        "1b1:12347(5) 1r5:16",
        "Empty Rectangle: r1c6<>1",
    );
}

#[test]
fn the_single_digit_shapes_exclude_each_other() {
    let shapes = [
        Shape::Skyscraper,
        Shape::TwoStringKite,
        Shape::EmptyRectangle,
    ];
    for (shape, text) in
        shapes
            .into_iter()
            .zip(["1r1:15 1r4:16", "1r1:27 1c1:37", "1b1:12347 1r5:16"])
    {
        let fitting = shapes
            .into_iter()
            .filter(|&other| !chains(other)(&sketch(text)).is_empty());
        assert_eq!(Vec::from_iter(fitting), [shape]);
    }
}

#[test]
fn xy_wing() {
    check(
        chains(Shape::XyWing),
        "r1c1:12(4) r1c5:13 r5c1:23",
        "XY-Wing: r5c5<>3",
    );
}

#[test]
fn xyz_wing() {
    check(
        chains(Shape::XyzWing),
        "r1c1:123(4) r1c5:13 r2c2:23",
        "XYZ-Wing: r1c23<>3",
    );
}

#[test]
fn w_wing() {
    check(
        chains(Shape::WWing),
        "r1c1:12 r5c5:12 2r9:15(9)",
        "W-Wing: r1c5,r5c1<>1",
    );
}

#[test]
fn a_color_trap_clears_what_sees_both_colors() {
    check(
        chains(Shape::Coloring),
        "1r1:15 1c1:14(9) 1r4:16",
        "Simple Colors Trap: r23c6,r56c5<>1",
    );
}

/// r1c1, r5c5 and r2c2 have one colour, and two of them share a box.
#[test]
fn a_color_that_sees_itself_is_false() {
    let text = "1r1:15 1c5:15 1r5:25(9) 1c2:25";
    let steps = ["r5c5", "r1c1,r23c46,r5c5", "r2c2,r46c13,r5c5"]
        .map(|cells| format!("Simple Colors Wrap: {cells}<>1"));
    check(chains(Shape::Coloring), text, &steps.join("; "));
}

#[test]
fn multi_colors_join_two_clusters() {
    check(
        chains(Shape::Coloring),
        "1r1:15 1r4:16(9)",
        "Multi-Colors: r23c6,r56c5<>1",
    );
}

#[test]
fn a_chain_through_three_clusters_is_no_coloring() {
    let position = sketch("1r1:15 1r4:58 1r7:28");
    assert_eq!(chains(Shape::Coloring)(&position), [""; 0]);
}
