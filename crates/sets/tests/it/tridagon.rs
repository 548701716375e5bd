use krakoku_proof::Checker;
use krakoku_sets::chains::{LinkGraph, Links, Reach};
use krakoku_sets::grid::{Budget, CandidateSet, Cell, CellSet, Position, Query, TruthSet};
use krakoku_sets::{GuardedForm, by_chains, by_sight, tridagons};

use crate::{sketch, summaries};

/// Boxes 1, 2 and 4, whose diagonals are even.
const THREE_BOXES: &str =
    "r1c1:123 r2c2:123 r3c3:123 r1c4:123 r2c5:123 r3c6:123 r4c1:123 r5c2:123 r6c3:123";

fn with_box_5(rest: &str) -> Position {
    sketch(&format!("{THREE_BOXES} {rest}"))
}

/// What the patterns of one form conclude by sight.
fn direct(position: &Position, form: GuardedForm) -> Vec<String> {
    let mut patterns = tridagons(position);
    patterns.retain(|pattern| pattern.form() == form);
    summaries(
        position,
        &Query::new().collect(|sink| by_sight(position, &patterns, sink)),
    )
}

#[test]
fn a_lone_guardian_is_placed() {
    let position = with_box_5("r4c6:1234 r5c5:123 r6c4:123");
    assert_eq!(
        direct(&position, GuardedForm::Tridagon),
        ["Tridagon: (123)b1245, guardian 4r4c6 => r4c6=4"]
    );
}

#[test]
fn guardians_in_one_cell_remove_the_three_digits() {
    let position = with_box_5("r4c6:12345 r5c5:12 r6c4:23");
    assert_eq!(
        direct(&position, GuardedForm::Tridagon),
        ["Tridagon: (123)b1245, guardians 4r4c6 5r4c6 => r4c6<>123"]
    );
}

#[test]
fn four_even_diagonals_are_no_tridagon() {
    let near_miss = with_box_5("r4c4:1234 r5c5:123 r6c6:123");
    let is_near = |guardians: CandidateSet| guardians.len() < 3;
    assert!(
        !tridagons(&near_miss)
            .iter()
            .any(|it| is_near(it.guardians()))
    );
}

#[test]
fn a_chain_leads_from_each_guardian() {
    let steps = |rest| {
        let position = with_box_5(&format!("r4c6:1234 r5c5:1235 r6c4:123 {rest}"));
        let reach = Reach::new(LinkGraph::new(&position, Links::Plain), 4);
        let mut patterns = tridagons(&position);
        patterns.truncate(1);
        let mut query = Query::new().target("4r4c8".parse().unwrap());
        summaries(
            &position,
            &query.collect(|sink| by_chains(&reach, &patterns, sink)),
        )
    };
    assert_eq!(
        steps("r5c9:45"),
        [
            "Kraken Tridagon: (123)b1245, guardians 4r4c6 5r5c5; (4)r4c6 - (4)r4c8; \
          (5)r5c5 - (5=4)r5c9 - (4)r4c8 => r4c8<>4"
        ]
    );
    assert_eq!(steps("r5c9:456"), [""; 0]);
}

/// Without r5c5, its neighbours r5c2 and r2c5 make a rectangle with r2c2. Those of r4c6 do not.
#[test]
fn a_remote_triple_needs_the_fourth_corner() {
    let found = direct(
        &with_box_5("r4c6:123 r6c4:123 r2c2:23"),
        GuardedForm::RemoteTriple,
    );
    assert_eq!(
        found,
        ["Remote Triple: (123)b1245, one of 1r2c5,r5c2 => r5c5<>1"]
    );
    let near_miss = with_box_5("r5c5:123 r6c4:123 r2c2:23");
    assert_eq!(direct(&near_miss, GuardedForm::RemoteTriple), [""; 0]);
}

/// The parity test against the proof checker, on every layout in one band and with box 4 fixed.
#[test]
fn a_layout_is_found_just_if_it_cannot_be_filled() {
    const ORDERS: [[usize; 3]; 6] = [
        [0, 1, 2],
        [0, 2, 1],
        [1, 0, 2],
        [1, 2, 0],
        [2, 0, 1],
        [2, 1, 0],
    ];
    let diagonal = |band: usize, stack: usize, order: [usize; 3]| -> CellSet {
        (0..3)
            .map(|row| Cell::at(3 * band + row, 3 * stack + order[row]))
            .collect()
    };
    let mut impossible = 0;
    for first in ORDERS {
        for second in ORDERS {
            let cells = diagonal(0, 0, first)
                | diagonal(0, 1, second)
                | diagonal(1, 0, ORDERS[3])
                | diagonal(1, 1, ORDERS[0]);
            let terms = Vec::from_iter(cells.iter().map(|cell| format!("{cell}:123")));
            // The first cell gets a guardian.
            let position = sketch(&terms.join(" ").replacen(":123", ":1234", 1));
            let guardian = position.marks_in(cells).filter(|it| it.digit().get() == 4);
            let checker = Checker::new(Budget::UNLIMITED);
            let is_needed = checker.proves_one_of(&position, TruthSet::of_cells(cells), guardian);
            let is_found = tridagons(&position)
                .iter()
                .any(|it| it.guardians() == guardian);
            assert_eq!(Ok(is_found), is_needed, "{cells}");
            impossible += usize::from(is_found);
        }
    }
    assert_eq!(impossible, 18);
}
