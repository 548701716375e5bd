//! The checker's limits, and its proofs of links.

use krakoku_grid::{Budget, CancelToken, Deduction, Position};
use krakoku_proof::{Checker, Fault};
use krakoku_testdata::{parse, set, sketch};

/// r1c1 and r1c2 are a naked pair of 1 and 2.
fn naked_pair() -> Position {
    sketch("r1c1:12 r1c2:12")
}

/// With its victim true, the search picks 2r1c1 and then finds r1c2 empty: one pick.
fn one_victim() -> Deduction {
    Deduction::eliminating(set("1r1c9"), set("r1c1 r1c2"))
}

#[test]
fn picks_are_counted_over_all_checks() {
    let checker = Checker::new(Budget::UNLIMITED).most_picks(2);
    let verdicts = [(); 3].map(|()| checker.check(&naked_pair(), &one_victim()));
    assert_eq!(verdicts, [Ok(()), Ok(()), Err(Fault::TooManyPicks)]);
}

#[test]
fn a_cancelled_check_gives_no_verdict() {
    let token = CancelToken::new();
    let checker = Checker::new(Budget::UNLIMITED.cancelled_by(token.clone()));
    assert_eq!(checker.check(&naked_pair(), &one_victim()), Ok(()));
    token.cancel();
    assert_eq!(
        checker.check(&naked_pair(), &one_victim()),
        Err(Fault::Cancelled)
    );
}

#[test]
fn a_strong_link_is_proved_only_by_enough_truths() {
    let proves = |truths| {
        Checker::new(Budget::UNLIMITED).proves_one_of(
            &naked_pair(),
            set(truths),
            set("1r1c1 1r1c2"),
        )
    };
    assert_eq!(proves("r1c1 r1c2"), Ok(true));
    assert_eq!(proves("r1c1"), Ok(false));
}

#[test]
fn a_weak_link_is_proved_only_by_enough_truths() {
    let proves = |truths, pair: [&str; 2]| {
        Checker::new(Budget::UNLIMITED).proves_not_both(&naked_pair(), set(truths), pair.map(parse))
    };
    assert_eq!(proves("r1c1", ["1r5c1", "2r6c1"]), Ok(true));
    assert_eq!(proves("r1c2", ["1r5c1", "2r6c1"]), Ok(false));
    assert_eq!(proves("r1c1", ["1r5c1", "3r6c1"]), Ok(false));
    assert_eq!(proves("", ["1r5c1", "1r6c1"]), Ok(true));
}
