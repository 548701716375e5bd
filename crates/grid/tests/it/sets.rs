//! Bitsets behave as `BTreeSet`s do.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::ops::ControlFlow;

use krakoku_grid::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Element, House, Set, Truth,
};
use krakoku_testdata::{any_element, seeded};
use proptest::prelude::*;

fn members<T: Element + Debug>() -> impl Strategy<Value = BTreeSet<T>> {
    let up_to = |most: usize| prop::collection::vec(any_element::<T>(), 0..most);
    prop_oneof![up_to(4), up_to(T::COUNT)].prop_map(BTreeSet::from_iter)
}

#[track_caller]
fn assert_same<T: Element + Debug>(set: Set<T>, model: BTreeSet<T>) {
    let listed = Vec::from_iter(model);
    assert_eq!(Vec::from_iter(set), listed);
    assert_eq!(
        (set.len(), set.iter().len(), set.is_empty()),
        (listed.len(), listed.len(), listed.is_empty())
    );
    assert_eq!(set.first(), listed.first().copied());
    assert_eq!(
        set.single(),
        <[T; 1]>::try_from(&listed[..]).ok().map(|[only]| only)
    );
    assert_eq!(set.pair(), <[T; 2]>::try_from(&listed[..]).ok());
}

fn check_algebra<T: Element + Debug>(a: &BTreeSet<T>, b: &BTreeSet<T>) {
    let [x, y] = [a, b].map(|model| model.iter().copied().collect::<Set<T>>());
    assert_same(x & y, a & b);
    assert_same(x | y, a | b);
    assert_same(x - y, a - b);
    assert_same(!x, &T::all().collect() - a);
    assert_same(x.filter(|member| b.contains(&member)), a & b);
    assert_same(b.iter().fold(x, |set, &member| set.with(member)), a | b);
    assert_same(b.iter().fold(x, |set, &member| set.without(member)), a - b);
    assert_eq!(
        (x.intersects(y), x.is_subset(y)),
        (!a.is_disjoint(b), a.is_subset(b))
    );
    assert!(T::all().all(|member| x.contains(member) == a.contains(&member)));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn digits(a in members::<Digit>(), b in members()) {
        check_algebra(&a, &b);
    }

    #[test]
    fn houses(a in members::<House>(), b in members()) {
        check_algebra(&a, &b);
    }

    #[test]
    fn cells(a in members::<Cell>(), b in members()) {
        check_algebra(&a, &b);
    }

    #[test]
    fn truths(a in members::<Truth>(), b in members()) {
        check_algebra(&a, &b);
    }

    #[test]
    fn candidates(a in members::<Candidate>(), b in members()) {
        check_algebra(&a, &b);
    }

    #[test]
    fn candidates_split_by_digit(model in members::<Candidate>(), digit in any_element::<Digit>()) {
        let set: CandidateSet = model.iter().copied().collect();
        let of_digit = || model.iter().copied().filter(|candidate| candidate.digit() == digit);
        assert_same(set.cells_of(digit), of_digit().map(Candidate::cell).collect());
        assert_same(CandidateSet::of_digit(digit, set.cells_of(digit)), of_digit().collect());
        assert_same(set.cells(), model.iter().map(|candidate| candidate.cell()).collect());
        assert_same(set.digits(), model.iter().map(|candidate| candidate.digit()).collect());
    }
}

#[test]
fn subsets_are_each_visited_once() {
    for (size, expected) in [1, 9, 36, 84, 126, 126, 84, 36, 9, 1, 0]
        .into_iter()
        .enumerate()
    {
        let mut seen = BTreeSet::new();
        DigitSet::full().for_each_subset(size, |subset| {
            assert!(subset.len() == size && seen.insert(subset));
        });
        assert_eq!(seen.len(), expected);
    }
}

#[test]
fn a_visitor_can_stop_at_the_first_subset() {
    let first = CellSet::full().subsets(3, &mut |subset| ControlFlow::Break(subset.to_string()));
    assert_eq!(first, ControlFlow::Break("r1c123".to_owned()));
}
