//! Each rule in two positions that differ by one candidate: a near miss, and one in which it fires.

use krakoku_exocet::{ExocetStep, Rule, Uniqueness};
use krakoku_grid::{CandidateSet, Cell, CellSet, Pattern};
use krakoku_testdata::checks::victims;
use krakoku_testdata::exocets::{
    FORCED_DIGIT, GOLDEN_NUGGET, MIRROR_TRAP, NUGGET_JUNIOR, TRAP_JUNIOR,
};
use krakoku_testdata::parse;

use crate::scene::{Scene, conclusions, unchecked_steps};

/// A puzzle in which 9 is known once r5c6 has lost its 6.
const NINE_ALL_BUT_KNOWN: &str =
    "3...5...2.8..7..1...69......5.7.4...........8...51..7...9...321.1.24..8.2.......6";

struct Case {
    rule: Rule,
    /// It has the exocets, but the rule gets nothing from them.
    puzzle: &'static str,
    exocets: &'static [&'static str],
    /// The false candidate that holds the rule back.
    obstacle: &'static str,
    /// All that the rule eliminates once the obstacle is gone.
    result: &'static str,
    /// The reason of its first step.
    reason: &'static str,
}

#[track_caller]
fn check(case: Case) {
    let near_miss = Scene::new(case.puzzle);
    assert_eq!(
        conclusions(&apply(case.rule, &near_miss, case.exocets)),
        "",
        "the near miss"
    );

    let scene = near_miss.without(case.obstacle);
    let steps = apply(case.rule, &scene, case.exocets);
    assert_eq!(conclusions(&steps), case.result);
    assert_eq!(steps[0].reason(), case.reason);
    for step in &steps {
        assert_eq!(
            step.deduction().assumes_unique(),
            case.rule == Rule::CompatibleDigits
        );
        assert_eq!(step.partner().is_some(), case.exocets.len() == 2);
        scene.assert_minimal(step.deduction());
    }
}

#[track_caller]
fn apply(rule: Rule, scene: &Scene, notations: &[&str]) -> Vec<ExocetStep> {
    let exocets: Vec<_> = notations
        .iter()
        .map(|notation| scene.exocet(notation))
        .collect();
    scene
        .frame_steps(&exocets, Uniqueness::Assumed)
        .into_iter()
        .filter(|step| step.rule() == rule)
        .collect()
}

/// Its near misses are those of the pattern itself, in the `pattern` module.
#[test]
fn target_foreign_leaves_a_target_only_base_digits() {
    let scene = Scene::new(GOLDEN_NUGGET);
    assert_eq!(
        conclusions(&apply(Rule::TargetForeign, &scene, &[NUGGET_JUNIOR])),
        "r7c9<>3"
    );
    assert_eq!(
        conclusions(&apply(
            Rule::TargetForeign,
            &scene.without("3r7c9"),
            &[NUGGET_JUNIOR]
        )),
        ""
    );
}

#[test]
fn target_foreign_names_the_house_of_a_forced_digit() {
    let scene = Scene::new(FORCED_DIGIT);
    let exocets = Vec::from_iter(
        scene
            .exocets()
            .into_iter()
            .filter(|it| !it.forced_digits().is_empty()),
    );
    let mut steps = scene.frame_steps(&exocets, Uniqueness::Unknown);
    steps.retain(|step| step.rule() == Rule::TargetForeign);
    let reason = steps[0].reason();
    assert!(
        reason.contains("c258 (or, for 1, in row 4) (or, for 4, in row 5)"),
        "{reason}"
    );
}

/// With the 5 in r1c5, column 5 has too many places for 1 and 5 to make a lock.
#[test]
fn object_lock_clears_the_other_cells_of_a_lock() {
    check(Case {
        rule: Rule::ObjectLock,
        puzzle: "3....1..2.8..7..1...69....5.5.784...7.1........85...7...9...3...1..4..8.....92..6",
        exocets: &["(2369)r4c13 -> r56c5, r5c8"],
        obstacle: "5r1c5",
        result: "r7c5<>6",
        reason: "The target r56c5 holds a base digit, and column 5 confines 15 to r567c5, which \
            leaves no room there for any other.",
    });
}

#[test]
fn target_clash_needs_a_target_with_one_base_digit() {
    check(Case {
        rule: Rule::TargetClash,
        puzzle: "39..5...2.8..7..1...69.2..5.5.7.4...........8..351..7...9...3...1..4..8.2.......6",
        exocets: &[TRAP_JUNIOR],
        obstacle: "2r6c2",
        result: "r4c8<>6",
        reason: "The only base digit in the target r6c2 is 6, and the targets hold different \
            digits.",
    });
}

#[test]
fn single_cover_drops_a_digit_that_fits_once_in_the_s_cells() {
    check(Case {
        rule: Rule::SingleCover,
        puzzle: "3.....8.2.82.7..1...69......5.7.4.....4.....8...51..7...9...3.1.1..4..8.2.......6",
        exocets: &[TRAP_JUNIOR],
        obstacle: "2r3c5",
        result: "r4c8,r5c46,r6c2<>2",
        reason: "A digit of the base and targets is twice in the S cells, where 2 fits at most \
            once.",
    });
}

#[test]
fn target_in_cover_needs_a_cross_line_as_cover_house() {
    check(Case {
        rule: Rule::TargetInCover,
        puzzle: "..1....39.....1.65..3.5.8....819...697...2...1..4.......9.8..5..2....6..4..7.....",
        exocets: &["(247)r12c7 -> r4c8, r7c9"],
        obstacle: "7r7c1",
        result: "r4c8<>7",
        reason: "In the target r4c8, 7 would be twice in the S cells, so once in its cover house \
            r4, where that target lies too.",
    });
}

#[test]
fn mirror_target_drops_what_the_node_lacks() {
    check(Case {
        rule: Rule::MirrorTarget,
        puzzle: "39..5...2.8..7..1...69....5.5.7.4...7.......8...51..7...9...3...1..43.8.2.......6",
        exocets: &[TRAP_JUNIOR],
        obstacle: "2r4c7",
        result: "r6c2<>2",
        reason: "A base digit in the target r6c2 is repeated in its mirror node r4c79, which \
            lacks 2.",
    });
}

#[test]
fn base_needs_target_drops_a_digit_that_no_target_can_take() {
    check(Case {
        rule: Rule::BaseNeedsTarget,
        puzzle: "39..5...2.8..7..1...69...35.5.7.4...........8...518.7...9...3...1..4..8.2.......6",
        exocets: &[TRAP_JUNIOR],
        obstacle: "3r6c2",
        result: "r5c46<>3",
        reason: "A digit of the base is in a target and in its mirror node, and no target has 3 \
            in both.",
    });
}

#[test]
fn mirror_cell_needs_one_node_cell_that_cannot_repeat_the_target() {
    check(Case {
        rule: Rule::MirrorCell,
        puzzle: "39..5...2.8..7..1...69...35.5.7.4...........8...518.7...9...3...1..4..8.2.......6",
        exocets: &[TRAP_JUNIOR],
        obstacle: "3r6c2",
        result: "r4c7<>19",
        reason: "The mirror node r4c79 repeats the target r6c2, and only r4c7 has any of its 26.",
    });
}

#[test]
fn mirror_lock_leaves_room_only_for_the_targets_digit() {
    check(Case {
        rule: Rule::MirrorLock,
        puzzle: "..1....39.....1.65..3.5.8....819...697...2...1..4.......9.8..5..2....6..4..7.....",
        exocets: &["(247)r12c7 -> r4c8, r7c9"],
        obstacle: "1r3c8",
        result: "r9c8<>2, r8c8<>47",
        reason: "The mirror node r56c8 repeats the target r7c9, one of 247, and column 8 \
            confines 189 to r5689c8, which leaves no room there for any other digit.",
    });
}

#[test]
fn escape_fish_needs_the_escape_cells_to_fit_the_digit_once() {
    check(Case {
        rule: Rule::EscapeFish,
        puzzle: "39..5...2.8..7..1...69....5.5.7.4...7.......8...51..7...9...3...1..43.8.2.......6",
        exocets: &[TRAP_JUNIOR],
        obstacle: "3r4c5",
        result: "r56c2,r9c3<>3",
        reason: "In the base or not, 3 is at most once in the targets and escape cells together. \
            So it is twice in the S cells, which fills its cover houses r39c2b7.",
    });
}

/// r2c4 is the last far cell for a 6 in r5c6.
#[test]
fn pair_support_drops_a_placement_without_a_track() {
    check(Case {
        rule: Rule::PairSupport,
        puzzle: "39..5..62.8..7..1.1.69....5.5.7.4...........8...51..7...9...3...1..4..8.2.......6",
        exocets: &[TRAP_JUNIOR],
        obstacle: "6r2c4",
        result: "r5c6<>6",
        reason: "No way to lead two digits from the base through the targets and S cells puts 6 \
            in r5c6.",
    });
}

#[test]
fn known_sight_clears_what_sees_the_base_or_the_targets() {
    check(Case {
        rule: Rule::KnownSight,
        puzzle: NINE_ALL_BUT_KNOWN,
        exocets: &[TRAP_JUNIOR],
        obstacle: "6r5c6",
        result: "r4c15,r5c12578,r6c679,r89c6<>9",
        reason: "Every way to fill the base has 9 in r5c6 and in a target, r4c8,r6c2.",
    });
}

#[test]
fn known_fish_clears_the_cover_houses() {
    check(Case {
        rule: Rule::KnownFish,
        puzzle: NINE_ALL_BUT_KNOWN,
        exocets: &[TRAP_JUNIOR],
        obstacle: "6r5c6",
        result: "r1c7,r9c67<>9",
        reason: "Every way to fill the base uses 9, so it is twice in the S cells, which fills \
            its cover houses r19.",
    });
}

#[test]
fn known_track_keeps_what_all_tracks_share() {
    check(Case {
        rule: Rule::KnownTrack,
        puzzle: NINE_ALL_BUT_KNOWN,
        exocets: &[TRAP_JUNIOR],
        obstacle: "6r5c6",
        result: "r5c6<>2, r5c6,r9c5<>3, r9c5<>8, r1c7,r4c15,r5c12578,r6c679,r8c6,r9c678<>9",
        reason: "Every way to fill the base uses 9, and each of its tracks from there through a \
            target, the S cells and the other base cell's line rules these out.",
    });
}

#[test]
fn mirror_partner_drops_what_no_filling_of_the_node_uses() {
    check(Case {
        rule: Rule::MirrorPartner,
        puzzle: "3...5...2.8..7..1.1.69......5.7.4..........58...51..7...9...3.1.1..4..8.2.......6",
        exocets: &[TRAP_JUNIOR],
        obstacle: "2r6c3",
        result: "r4c7<>9",
        reason: "The mirror node r4c79 holds the digit of the target r6c2 and one that is false \
            in the base, which leaves only 1r4c7 2r4c7 3r4c9 6r4c7 9r4c9.",
    });
}

#[test]
fn double_support_drops_what_no_joint_scenario_uses() {
    check(Case {
        rule: Rule::DoubleSupport,
        puzzle: "3....1..2.8..7..1...69....5.5.784.....1.........51..7.4.9...32..1..4..8......2..6",
        exocets: &["(2369)r4c13 -> r5c5, r5c8", TRAP_JUNIOR],
        obstacle: "2r6c2",
        result: "r5c4<>2, r5c5<>369",
        reason: "No way to fill both bases and their targets without a conflict uses 2r5c4 3r5c5 \
            6r5c5 9r5c5.",
    });
}

#[test]
fn double_sight_needs_a_jointly_known_digit() {
    check(Case {
        rule: Rule::DoubleSight,
        puzzle: "3....1..2.8..7..1...69....5.5.784...741........85...7...9...3...1..4..8......2..6",
        exocets: &["(2369)r4c13 -> r56c5, r5c8", TRAP_JUNIOR],
        obstacle: "3r3c8",
        result: "r4c89,r5c4569,r6c29,r89c3<>3",
        reason: "Every way to fill both bases uses 3. A cell that sees all its places in the \
            bases, or all in the targets, cannot have it.",
    });
}

#[test]
fn double_fish_clears_the_cover_houses_of_a_jointly_known_digit() {
    check(Case {
        rule: Rule::DoubleFish,
        puzzle: "3.......2.8..7.61...69....5.5.784...7.1........85...7...9...3...1..4..8.....92..6",
        exocets: &[TRAP_JUNIOR, "(12349)r6c79 -> r5c2, r5c5"],
        obstacle: "3r5c5",
        result: "r37c1<>2, r1c46,r56c25,r7c146,r8c1<>6, r1c7<>9",
        reason: "Every way to fill both bases uses 2. Whichever exocet has it, it is twice in \
            that one's S cells and fills its cover houses.",
    });
}

/// While r3c6 has its 9, a track can end there and avoid the rectangle.
#[test]
fn compatible_digits_needs_every_track_to_end_in_a_rectangle() {
    check(Case {
        rule: Rule::CompatibleDigits,
        puzzle: "3..4.1..298..7..1.1.6.......5..84...7.1...5.....5...7...9...3..51..4..8......2..6",
        exocets: &[TRAP_JUNIOR],
        obstacle: "9r3c6",
        result: "r4c8,r5c4<>9",
        reason: "Ways to put 39 or 69 in the base are ruled out where they force a deadly \
            rectangle in the base cells' own lines. No way to lead two digits from the base \
            through the targets and S cells puts 9 in r4c8,r5c4.",
    });
}

#[test]
fn compatible_digits_is_used_only_if_uniqueness_is_assumed() {
    let scene = Scene::new(GOLDEN_NUGGET);
    let exocets = [scene.exocet(NUGGET_JUNIOR)];
    assert_eq!(
        conclusions(&scene.frame_steps(&exocets, Uniqueness::Unknown)),
        "r7c9<>3"
    );
    assert_eq!(
        conclusions(&scene.frame_steps(&exocets, Uniqueness::Assumed)),
        "r7c9<>3, r1c7<>7"
    );
}

/// The solution has the very rectangle that the check forbids, on r25c46. The given r2c4 makes it
/// harmless.
#[test]
fn compatible_digits_spares_a_rectangle_with_a_given() {
    let scene = Scene::new(
        "3...51..2.8.37..1....9....5...764...........8.4.518.7...9...3...1..4..8.2.......6",
    );
    let junior = scene.exocet("(239)r5c46 -> r4c2, r4c8");
    let at_stake = parse("3r5c6");
    assert!(scene.solution.contains(at_stake));
    assert!(
        !victims(&scene.frame_steps(std::slice::from_ref(&junior), Uniqueness::Assumed))
            .contains(at_stake)
    );

    let given: Cell = "r2c4".parse().expect("a cell");
    let blanked = scene.position.keeping(!CellSet::of(given));
    let junior = junior.revisit(&blanked).expect("the same pattern");
    assert!(victims(&unchecked_steps(&blanked, &[junior], Uniqueness::Assumed)).contains(at_stake));
}

/// The naive rule says that a mirror node's only digit from outside the base is in the node. Here
/// that would put 1 in r4c79, but the node's second digit is 3, a base candidate that is false in
/// the base.
#[test]
fn a_nodes_only_foreign_digit_need_not_be_in_it() {
    let scene = Scene::new(MIRROR_TRAP);
    let junior = scene.exocet(TRAP_JUNIOR);
    let node = junior
        .mirror("r6c2".parse().expect("a cell"))
        .expect("a mirror node");
    let solved = |cells| {
        (scene.solution & scene.position.marks_in(cells))
            .digits()
            .to_string()
    };
    assert_eq!(node.to_string(), "r4c79");
    assert_eq!(
        (scene.position.digits_in(node) - junior.digits()).to_string(),
        "1"
    );
    assert_eq!([solved(junior.base()), solved(node)], ["69", "36"]);

    let naive_victims: CandidateSet = ["1r4c3", "1r5c7"]
        .into_iter()
        .map(parse::<krakoku_grid::Candidate>)
        .collect();
    assert!(naive_victims.is_subset(scene.true_candidates()));
    assert!(!victims(&scene.frame_steps(&[junior], Uniqueness::Assumed)).intersects(naive_victims));
}
