use std::collections::HashSet;

use krakoku_course::{Clutter, Marking, lessons};
use krakoku_grid::{Budget, Pattern};
use krakoku_solver::{Finding, HintOptions, Selection, Solver};

#[test]
fn no_two_lessons_share_an_id_or_a_name() {
    let count = lessons().count();
    assert_eq!(
        HashSet::<_>::from_iter(lessons().map(|it| it.id)).len(),
        count
    );
    assert_eq!(
        HashSet::<_>::from_iter(lessons().map(|it| it.name)).len(),
        count
    );
}

#[test]
fn in_a_drill_the_technique_is_the_simplest_way_forward() {
    for lesson in lessons().filter(|it| it.marking() != Marking::Nothing) {
        let drill = lesson.drill(Clutter::Low, 1).unwrap();
        let selection: Selection = lesson.id.parse().unwrap();
        let state = Solver::default().start(&drill.position);
        let simplest = state.next_step(&Budget::UNLIMITED, &|_| true);
        let simplest = simplest.continue_value().flatten().unwrap();
        assert!(selection.is_in(&simplest), "{}: {simplest}", lesson.id);
        assert!(selection.is_in(&drill.step), "{}", lesson.id);
    }
}

#[test]
fn a_drill_of_singles_needs_no_notes_and_has_no_easier_single() {
    let kind = |finding: &Finding| match finding {
        Finding::Single(single) => single.kind(),
        _ => panic!("it is no single"),
    };
    let mut kinds = Vec::new();
    for lesson in lessons().filter(|it| it.marking() == Marking::Nothing) {
        let drill = lesson.drill(Clutter::High, 1).unwrap();
        assert!(drill.position.removed().is_empty(), "{}", lesson.id);
        let state = Solver::default().start(&drill.position);
        let hint = &state.hint_with(&HintOptions::default()).steps[0];
        assert_eq!(kind(hint.finding()), kind(drill.step.finding()));
        kinds.push(kind(drill.step.finding()));
    }
    assert!(kinds.is_sorted_by(|earlier, later| earlier < later));
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_seed_repeats_its_drill_and_clutter_makes_it_fuller() {
    let lesson = krakoku_course::lesson("naked-pair").unwrap();
    let drill = |clutter, seed| lesson.drill(clutter, seed).unwrap();
    assert_eq!(drill(Clutter::Low, 3).step, drill(Clutter::Low, 3).step);
    assert_ne!(
        drill(Clutter::Low, 3).position,
        drill(Clutter::Low, 4).position
    );

    let candidates = |clutter| drill(clutter, 3).position.live().len();
    assert!(candidates(Clutter::Medium) < candidates(Clutter::High));
    let low = drill(Clutter::Low, 3);
    assert!(
        low.step
            .deduction()
            .eliminations
            .digits()
            .is_subset(low.digits())
    );
    assert_eq!(low.digits().len(), 2);
}
