//! Chains as people write them.

use krakoku_explain::Post;
use krakoku_grid::{CandidateSet, Pattern, Position};
use krakoku_solver::{Finding, Note, Report, Step};
use krakoku_testdata::{any_position, confined, parse, seeded, set};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::solver;

pub(crate) fn check(chain: &str, position: &Position) -> Report {
    let chain: Post = chain
        .parse()
        .unwrap_or_else(|error| panic!("{chain}: {error}"));
    krakoku_explain::check(&solver("all").start(position), &chain)
}

/// The verdict, and what the steps conclude.
fn verdict(chain: &str, position: &Position) -> String {
    let report = check(chain, position);
    let conclusions = report
        .steps
        .iter()
        .map(|step| format!(" {}", step.deduction()));
    format!("{}{}", report.notes[0], conclusions.collect::<String>())
}

/// A skyscraper on 1, an XY-Wing on 789, and the almost locked sets 234 and 345.
fn patterns() -> Position {
    confined(&[
        ("1r1", "1r1c1 1r1c5"),
        ("1r4", "1r4c1 1r4c6"),
        ("r7c7", "7r7c7 8r7c7"),
        ("r7c1", "7r7c1 9r7c1"),
        ("r2c7", "8r2c7 9r2c7"),
        ("r8c4", "2r8c4 3r8c4"),
        ("r8c5", "3r8c5 4r8c5"),
        ("r9c5", "2r9c5 4r9c5"),
    ])
}

#[test]
fn each_spelling_of_one_chain_gives_the_same() {
    let spellings = [
        "(1)r1c5 = (1)r1c1 - (1)r4c1 = (1)r4c6",
        "1r1c5=1r1c1~1r4c1=1r4c6",
        "1[r1c5]=1[r1c1]-1[r4c1]=1[r4c6]",
        "(1) r1c5 = r1c1 - r4c1 = r4c6",
        "(1): R1C5 = R1C1 – R4C1 = R4C6 => r23c6, r56c5 <> 1",
        "(1)(r1c5=r1c1-r4c1=r4c6) => -1 r2c6;",
        "(1)(r1c5 = r1c1) - (r4c1 = r4c6) => - 1 b2p69, r5c5",
        "12. (1)r1c5 = r1c1\n- r4c1 = r4c6\n=> -1 r2c6,\nr3c6\nr5c5<>1",
        "Skyscraper: (1)b2p2 = b1p1 - b4p1 = b5p3.",
        "(1)r2c6 - r1c5 = r1c1 - r4c1 = r4c6 - r2c6",
        "(1)r1c456 = r1c123 - r4c1 = r4c6",
    ];
    for chain in spellings {
        assert_eq!(
            verdict(chain, &patterns()),
            "The chain holds. r23c6,r56c5<>1",
            "{chain}"
        );
    }
}

#[test]
fn the_linking_digit_of_a_set_may_stand_anywhere() {
    for chain in [
        "(2=34)r8c45 - (4=2)r9c5",
        "(2=43)r8c45 - (4=2)r9c5",
        "(23=4)r8c45 - r9c5 = (2)r9c5",
    ] {
        let report = check(chain, &patterns());
        assert_eq!(report.notes, [Note::ChainHolds], "{chain}");
        assert!(
            report.steps[0]
                .deduction()
                .eliminations
                .contains("2r7c6".parse().unwrap()),
            "{chain}"
        );
    }
}

#[test]
fn a_loop_is_known_by_its_word_or_its_first_node_or_by_itself() {
    let open = "(2=3)r8c4 - (3=4)r8c5 - (4=2)r9c5";
    for ending in [" loop", " - loop", " - (2)r8c4", " - (2=3)r8c4", ""] {
        let chain = format!("{open}{ending} => -3 r8c9, -4 r1c5");
        assert_eq!(
            check(&chain, &patterns()).notes,
            [Note::ChainHolds],
            "{chain}"
        );
    }
}

#[test]
fn the_first_fault_is_named() {
    let faults = [
        (
            "(1)r1c5 = r1c1 - r4c6 = r4c1",
            "at link 2, 1r1c1 - 1r4c6 is no weak link",
        ),
        (
            "(1)r1c1 = r4c1 - r4c6 = r1c6",
            "at link 1, 1r1c1 = 1r4c1 is no strong link: 1 is also in r2c1",
        ),
        ("(1)r1c5 = r1c2", "at link 1, 1 is not a candidate in r1c2"),
        ("(1=2)r5c5", "r5c5 also has 3"),
        (
            "(2=34)r8c45,r8c6",
            "r8c456 is no almost locked set: its 3 cells have the 9 digits",
        ),
        (
            "(1)r1c5 = r1c1 - r4c1 - r4c6",
            "at link 3, the link must be strong",
        ),
        (
            "(1)r1c5 = r1c1 - r4c1 = r4c6 loop",
            "at link 4, 1r4c6 - 1r1c5 is no weak link",
        ),
        (
            "(9=7)r7c1 - (7=8)r7c7 - (8=9)r2c7 => -9 r2c1, r2c2",
            "they do not eliminate 9r2c2",
        ),
        (
            "(9=7)r7c1 - (7=8)r7c7 - (8=9)r2c7 => r2c1=2",
            "they do not place 2r2c1",
        ),
        (
            "(9=7)r7c1 - (7=8)r7c7 - (8=9)r2c7 => r1c2<>1",
            "names 1r1c2, which is not a candidate",
        ),
    ];
    for (chain, cause) in faults {
        let verdict = verdict(chain, &patterns());
        assert!(
            verdict.starts_with("The chain fails") && verdict.contains(cause),
            "{chain}: {verdict}"
        );
    }
}

#[test]
fn what_cannot_be_read_gets_its_place_and_cause() {
    let too_long = "(1=2)r1c1-".repeat(110_000);
    let errors = [
        ("", 1, "two nodes"),
        ("(1)r1c5 = r1c0", 11, "not complete"),
        ("(1=2)r1c1 - (2=3", 13, "never closed"),
        ("r1c5 = r1c1", 1, "needs a digit"),
        ("(1)r1c5 = (1)", 12, "no cells follow"),
        ("(1)r1c5 =- r1c1", 10, "two links stand together"),
        ("(1)r1c5 (1)r1c1", 10, "a link"),
        ("(1=2)r1c1 - é(2=3)r1c2", 13, "is no cell"),
        ("-4[A5]-7[A5]+7[J5]", 7, "off and on in turn"),
        ("r1c5 -7- r9c5 -6= r7c4", 15, "take turns"),
        ("(1)r1c1 = [(1=2)r1c2 - (2=3)r1c3]", 11, "inside a chain"),
        ("Sea Monster: 4 c47 => -4 r3c1", 1, "known technique"),
        ("Good morning", 1, "two nodes"),
        ("(1=2)r1c1 stte (3=4)r2c2", 17, "a conclusion such as"),
        ("(1=2)r1c1 - (2?3)r1c2", 15, "no meaning"),
        ("so -6 r3c5: (1=2)r1c1", 4, "only a title"),
        ("(1=2)r1c1, -2 r1c2", 12, "cannot follow a comma"),
        ("(1)r1c1 = r1c5\nr4c1 = r4c6", 1, "needs a digit"),
        ("(1=2)r1c1 => r1c2", 18, "a conclusion such as"),
        (&too_long, 1, "at most 1 MiB"),
    ];
    for (chain, place, cause) in errors {
        let error = chain.parse::<Post>().unwrap_err();
        assert!(
            error.place == place && error.cause.contains(cause),
            "{chain:.40}: {error}"
        );
    }
}

/// After its XY-Wing, singles finish this puzzle.
pub(crate) const ONE_STEP: &str =
    "691...285483295176572..8943327854691968.3.52414592673875..8231923.5..86781....452";
const WING: &str = "(4=7)r1c5 - (7=6)r9c5 - (6=4)r7c4";

#[test]
fn every_claim_after_the_chain_is_checked() {
    let position = parse(ONE_STEP);
    for claims in [
        " => -4 r1c4; stte",
        " btte",
        "; sste; -4 r8c5",
        " => -4 r8c5 => lclste.",
    ] {
        let notes = check(&format!("{WING}{claims}"), &position).notes;
        assert_eq!(notes, [Note::ChainHolds], "{claims}");
    }
    let false_claims = [
        (" => -4 r1c4; stte; -6 r3c5", "do not eliminate 6r3c5"),
        (" => -4 r1c4 => -6 r3c5", "do not eliminate 6r3c5"),
        (" => -4 r1c4\n-6 r3c5", "do not eliminate 6r3c5"),
        (" => -4 r1c4; r3c5,r8c5<>6", "do not eliminate 6r3c5"),
        (" => -4 r1c4, r2c1", "do not eliminate 4r2c1"),
        (" => r8c5,r1c2=1", "do not place 1r1c2"),
        ("; -4 r7c3", "do not eliminate 4r7c3"),
        (". -4 r7c3", "do not eliminate 4r7c3"),
        (": -4 r7c3", "do not eliminate 4r7c3"),
    ];
    for (claims, cause) in false_claims {
        let verdict = verdict(&format!("{WING}{claims}"), &position);
        assert!(verdict.contains(cause), "{claims}: {verdict}");
    }
}

#[test]
fn a_false_ending_fails() {
    for ending in ["stte", "ste", "lcte", "btte", "lclste", "sste"] {
        let chain = format!("(1)r1c5 = r1c1 - r4c1 = r4c6 => -1 r2c6; {ending}");
        let verdict = verdict(&chain, &patterns());
        assert!(verdict.contains("do not finish the puzzle"), "{verdict}");
    }
}

#[test]
fn a_loop_must_close() {
    for ending in [" - r5c5 loop", " - r5c5 -", " - r5c5 =", " ring"] {
        let chain = format!("(1)r1c5 = r1c1 - r4c1 = r4c6{ending}");
        let notes = check(&chain, &patterns()).notes;
        assert!(matches!(notes[..], [Note::ChainFails { .. }]), "{chain}");
    }
}

#[test]
fn the_verdict_says_what_it_does_not_cover() {
    let position = parse(ONE_STEP);
    let named = check(&format!("Swordfish: {WING}"), &position);
    assert_eq!(named.notes, [Note::ChainHolds, Note::NameNotChecked]);
    let loose = check(&format!("{WING}\n-4 r7c3"), &position);
    assert_eq!(
        loose.notes,
        [Note::ChainHolds, Note::LooseEnd(set("4r7c3"))]
    );
}

/// The AICs of every kind that the solver prints for a position, without derived links.
fn printed_aics(position: &Position) -> Vec<Step> {
    let ids = [
        "aic",
        "x-chain",
        "xy-chain",
        "als-xz",
        "als-chain",
        "coloring,w-wing,xyz-wing,empty-rectangle",
    ];
    ids.iter()
        .flat_map(|ids| solver(ids).find(position).steps)
        .collect()
}

/// A regular expression for text that is made of the parts of a chain, in any order.
const CHAIN_LIKE_TEXT: &str = concat!(
    r"(\(?[1-9]{1,2}([=-][1-9]{1,2})?\)?)?",
    r"(r[1-9]{1,2}c[1-9]|[-=,]|loop|stte|[;:.\n+]|\|\||UR|HP:|Kraken |X-Wing: |-[1-9]-|\[A5\]|r1n4\{c5 c7\}|&#58;|=>|<>[1-9]|\([1-9]\)){0,9}",
);

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_printed_aic_holds_and_eliminates_as_much(position in any_position()) {
        let steps = printed_aics(&position);
        prop_assert!(!steps.is_empty());
        for step in steps {
            let mut notations = vec![format!("{step}")];
            // The long form does not name a set's cells, on which a loop's further victims depend.
            if !step.chains()[0].has_set() || !notations[0].ends_with("loop") {
                notations.push(format!("{step:#}"));
            }
            for notation in notations {
                let chain = format!("{}: {notation} => {}", step.name(), step.deduction());
                let report = check(&chain, &position);
                let expected = [Note::ChainHolds, Note::NameNotChecked];
                prop_assert_eq!(&report.notes, &expected, "{} in {}", chain, position);
                for checked in &report.steps {
                    let verdict = krakoku_proof::check(&position, checked.deduction());
                    prop_assert_eq!(verdict, Ok(()), "{}", chain);
                }
            }
        }
    }

    /// One node is moved to a candidate that conflicts with neither of its neighbours, which breaks
    /// its weak link.
    #[test]
    fn a_printed_aic_fails_with_a_link_broken(
        position in any_position(),
        which: Index,
        whither: Index,
    ) {
        for step in printed_aics(&position) {
            let Finding::Aic(aic) = step.finding() else { unreachable!("only chains were sought") };
            let nodes = aic.chain().nodes();
            if nodes.len() < 4 {
                continue;
            }
            let moved = 1 + which.index(nodes.len() - 2);
            let near = nodes[moved - 1].candidates() | nodes[moved + 1].candidates();
            let conflicts: CandidateSet = near.conflicts();
            let apart = Vec::from_iter(position.live() - conflicts - near);
            if apart.is_empty() {
                continue;
            }
            let mut chain = String::new();
            for (index, node) in nodes.iter().enumerate() {
                chain += ["-", "="][index % 2];
                let moved_to = (index == moved).then(|| whither.get(&apart).to_string());
                chain += &moved_to.unwrap_or_else(|| node.to_string());
            }
            let notes = check(&chain[1..], &position).notes;
            let fails = matches!(notes[..], [Note::ChainFails { .. }]);
            prop_assert!(fails, "{} in {}", &chain[1..], position);
        }
    }

    #[test]
    fn no_text_makes_it_panic(position in any_position(), chain in CHAIN_LIKE_TEXT) {
        if let Ok(chain) = chain.parse::<Post>() {
            for step in krakoku_explain::check(&solver("all").start(&position), &chain).steps {
                prop_assert_eq!(krakoku_proof::check(&position, step.deduction()), Ok(()));
            }
        }
    }
}
