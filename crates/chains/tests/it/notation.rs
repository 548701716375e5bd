//! The name of each kind of chain, in Eureka and in the long form.

use insta::assert_snapshot;
use krakoku_chains::{Links, Scope};
use krakoku_grid::Pattern;
use krakoku_testdata::confined;

use crate::aics::find;

/// The chains of the empty grid once these truths are narrowed.
fn shown(scope: Scope, links: Links, truths: &[(&str, &str)]) -> String {
    let found = find(&confined(truths), scope, links, 14);
    found
        .iter()
        .map(|aic| format!("{}: {aic} => {}\n  {aic:#}\n", aic.name(), aic.deduction()))
        .collect()
}

#[test]
fn x_chain() {
    let with = |last| {
        shown(
            Scope::OneDigit,
            Links::Plain,
            &[
                ("1r1", "1r1c1 1r1c5"),
                ("1r4", "1r4c5 1r4c8"),
                ("1r7", last),
            ],
        )
    };
    assert_snapshot!(with("1r7c2 1r7c8"), @"
    X-Chain: (1)r1c1 = (1)r1c5 - (1)r4c5 = (1)r4c8 - (1)r7c8 = (1)r7c2 => r23c2,r89c1<>1
      1r1c1=1r1c5-1r4c5=1r4c8-1r7c8=1r7c2
    ");
    assert_eq!(with("1r7c2 1r7c9"), "");
}

#[test]
fn x_cycle() {
    let truths = [("1r1", "1r1c1 1r1c5"), ("1r4", "1r4c1 1r4c5")];
    assert_snapshot!(shown(Scope::OneDigit, Links::Plain, &truths), @"
    X-Cycle: (1)r1c1 = (1)r1c5 - (1)r4c5 = (1)r4c1 - loop => r2356789c15<>1
      1r1c1=1r1c5-1r4c5=1r4c1-1r1c1
    ");
}

#[test]
fn xy_chain() {
    let with = |last| {
        shown(
            Scope::Cells,
            Links::Plain,
            &[
                ("r1c1", "1r1c1 2r1c1"),
                ("r1c5", "2r1c5 3r1c5"),
                ("r5c5", last),
            ],
        )
    };
    assert_snapshot!(with("3r5c5 1r5c5"), @"
    XY-Chain: (1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5 => r5c1<>1
      1r1c1=2r1c1-2r1c5=3r1c5-3r5c5=1r5c5
    ");
    assert_eq!(with("3r5c5 4r5c5"), "");
}

#[test]
fn a_strong_link_used_as_a_weak_one_is_marked_in_the_long_form() {
    let truths = [
        ("r1c1", "1r1c1 2r1c1"),
        ("2r1", "2r1c1 2r1c5"),
        ("r1c5", "2r1c5 3r1c5"),
        ("r5c5", "3r5c5 1r5c5"),
    ];
    assert_snapshot!(shown(Scope::All, Links::Plain, &truths), @"
    XY-Chain: (1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5 => r5c1<>1
      1r1c1=2r1c1~2r1c5=3r1c5-3r5c5=1r5c5
    ");
}

#[test]
fn a_group_needs_group_links() {
    let truths = [("1r1", "1r1c1 1r1c2 1r1c5"), ("1r4", "1r4c3 1r4c5")];
    assert_snapshot!(shown(Scope::All, Links::Group, &truths), @"
    Grouped Turbot Fish: (1)r1c12 = (1)r1c5 - (1)r4c5 = (1)r4c3 => r23c3<>1
      1r1c12=1r1c5-1r4c5=1r4c3
    ");
    assert_eq!(shown(Scope::All, Links::Plain, &truths), "");
}

#[test]
fn an_almost_locked_set_needs_als_links() {
    let truths = [
        ("r1c1", "1r1c1 2r1c1 3r1c1"),
        ("r1c5", "1r1c5 3r1c5 4r1c5"),
        ("r1c9", "1r1c9 3r1c9"),
        ("r5c1", "2r5c1 4r5c1"),
    ];
    assert_snapshot!(shown(Scope::All, Links::Als, &truths), @"
    ALS AIC: (4=2)r5c1 - (2=134)r1c159 => r5c5<>4
      4r5c1=2r5c1-2r1c1=4r1c5
    ");
    assert_eq!(shown(Scope::All, Links::Group, &truths), "");
}
