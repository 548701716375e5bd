//! The public checks of one link.

use krakoku_testdata::{parse, set};
use krakoku_verify::grid::{Position, TruthSet};
use krakoku_verify::link::{self, Support};

use crate::story::grid;

fn position() -> Position {
    grid(
        "7r5: 7r5c2 7r5c6 7r5c9; 8r5: 8r5c1 8r5c2 8r5c6; r9c9: 1r9c9 2r9c9;
         r1c1: 1r1c1 2r1c1; r1c2: 2r1c2 3r1c2; r1c3: 3r1c3 4r1c3; r1c4: 3r1c4 5r1c4",
    )
}

fn strong(from: &str, to: &str) -> Result<Support, String> {
    link::strong(&position(), set(from), set(to)).map_err(|fault| fault.to_string())
}

fn weak(from: &str, to: &str) -> Result<(), String> {
    link::weak(&position(), set(from), set(to)).map_err(|fault| fault.to_string())
}

#[test]
fn a_strong_link_gives_its_plainest_support() {
    assert_eq!(strong("1r9c9", "2r9c9"), Ok(Support::Truth(parse("r9c9"))));
    assert_eq!(
        strong("8r5c1 8r5c2", "8r5c6"),
        Ok(Support::Truth(parse("8r5")))
    );
    assert_eq!(strong("1r1c1", "3r1c2"), Ok(Support::Als(set("r1c1 r1c2"))));
    assert_eq!(
        strong("1r1c1", "4r1c3"),
        Ok(Support::Als(set("r1c1 r1c2 r1c3")))
    );
    assert_eq!(
        strong("1r1c1", "2r1c1 2r1c2"),
        Ok(Support::Als(set("r1c1 r1c2")))
    );
}

#[test]
fn a_false_strong_link_says_why() {
    for (from, to, cause) in [
        (
            "7r5c2",
            "7r5c6",
            "7r5c2 = 7r5c6 is no strong link: 7 is also in r5c9",
        ),
        ("8r5c1", "8r5c2", "8 is also in r5c6"),
        ("1r7c7", "2r7c7", "r7c7 also has 3"),
        (
            "1r1c1",
            "2r1c2",
            "they are not two digits of an almost locked set",
        ),
        (
            "1r1c1",
            "9r1c9",
            "they are not two digits of an almost locked set",
        ),
        (
            "1r1c1 3r1c2",
            "3r1c2",
            "they are not two digits of an almost locked set",
        ),
        (
            "3r1c2",
            "1r1c1 3r1c2",
            "they are not two digits of an almost locked set",
        ),
        ("2r1c1", "2r1c2", "2 is also in r1c5"),
        ("1r1c1", "1r9c9", "they share no cell or house"),
        ("1r9c9 2r9c9", "1r9c9 2r9c9", "they are the same"),
        ("7r5c1", "7r5c6", "7r5c1 is not a candidate in the position"),
        ("7r5c6", "", "a node is empty"),
    ] {
        let fault = strong(from, to).unwrap_err();
        assert!(fault.ends_with(cause), "{from} = {to}: {fault}");
    }
}

#[test]
fn supports_keep_to_the_truths_given() {
    let supports = |from, to, among| link::supports(&position(), set(from), set(to), among);
    let all = TruthSet::full();
    assert_eq!(
        supports("1r9c9", "2r9c9", all),
        [Support::Truth(parse("r9c9"))]
    );
    assert_eq!(supports("1r9c9", "2r9c9", set("r1c1")), []);
    assert_eq!(supports("1r1c1", "4r1c3", set("r1c1 r1c3")), []);
    assert_eq!(supports("", "1r9c9 2r9c9", all), []);
    assert_eq!(supports("1r9c9 2r9c9", "", all), []);
    // The row and the box both hold this set, which is given once.
    let once = [Support::Als(set("r1c1 r1c2"))];
    assert_eq!(supports("1r1c1", "3r1c2", set("r1c1 r1c2")), once);
}

#[test]
fn a_weak_link_needs_every_pair_to_conflict() {
    assert_eq!(weak("1r9c9", "2r9c9"), Ok(()));
    assert_eq!(weak("8r5c1 8r5c2", "8r6c3"), Ok(()));
    for (from, to, cause) in [
        (
            "8r5c1 8r5c2",
            "8r9c1",
            "8r5c2 - 8r9c1 is no weak link: they do not conflict",
        ),
        (
            "8r5c1",
            "8r5c1",
            "8r5c1 - 8r5c1 is no weak link: they do not conflict",
        ),
        ("", "8r5c1", "a node is empty"),
        ("8r5c1", "8r5c3", "8r5c3 is not a candidate in the position"),
    ] {
        assert_eq!(weak(from, to), Err(cause.to_owned()));
    }
}
