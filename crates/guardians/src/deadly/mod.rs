//! Deadly patterns. Each could be filled in two ways that the rest of the grid cannot tell apart.
//! So in a puzzle with one solution, one of its guardians is true.

mod extended;
mod limit;
mod loops;
mod rectangle;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Budget, Cell, DigitSet, Element, Position, Stoppable, TruthSet};
use tracing::field::Empty;

use self::limit::MOST_GUARDIANS;
use crate::grave::graves;
use crate::pattern::{Guarded, GuardedForm, distinct};

/// Room is reserved for so many.
const USUAL_PATTERNS: usize = 96;

/// The rectangles, unique loops, extended rectangles and bivalue graves that have at most six
/// guardians, those with the fewest first. It runs in a tracing span named `deadly_patterns`.
///
/// They hold only if the filled cells alone have one solution, which the caller must check. It
/// breaks if the budget runs out.
pub fn deadly_patterns(position: &Position, budget: &Budget) -> Stoppable<Vec<Guarded>> {
    let span = tracing::debug_span!("deadly_patterns", hits = Empty).entered();
    let mut candidates = [DigitSet::EMPTY; Cell::COUNT];
    for cell in !position.filled() {
        candidates[cell.index()] = position.digits(cell);
    }
    let mut found = Vec::with_capacity(USUAL_PATTERNS);
    accelerated(
        #[inline(always)]
        || rectangle::add_all(position, &candidates, &mut found),
    );
    loops::add_all(position, budget, &mut found)?;
    extended::add_all(position, &candidates, &mut found);
    found.extend(
        graves(position, MOST_GUARDIANS)
            .into_iter()
            .map(|grave| Guarded {
                form: GuardedForm::Bug,
                digits: grave.digits(),
                cells: grave.cells(),
                guardians: position.live() - grave,
                truths: TruthSet::EMPTY,
                fillings: vec![grave],
            }),
    );
    let found = distinct(found);
    span.record("hits", found.len());
    Stoppable::Continue(found)
}

#[cfg(test)]
mod tests {
    use krakoku_chains::{LinkGraph, Links, Reach};
    use krakoku_grid::Query;
    use krakoku_testdata::checks::{assert_proven, proven, shown};
    use krakoku_testdata::{any_position, parse, seeded, sketch, solution};
    use proptest::prelude::*;

    use super::*;
    use crate::step::{by_chains, by_sight};

    fn patterns(position: &Position) -> Vec<Guarded> {
        deadly_patterns(position, &Budget::UNLIMITED)
            .continue_value()
            .unwrap()
    }

    /// The first step by sight of a pattern of this form.
    fn first(position: &Position, form: GuardedForm) -> Option<String> {
        let mut patterns = patterns(position);
        patterns.retain(|pattern| pattern.form() == form);
        let step = Query::new().first(|sink| by_sight(position, &patterns, sink));
        step.map(|step| shown(&proven(position, vec![step])))
    }

    #[track_caller]
    fn check(form: GuardedForm, text: &str, near_miss: &str, expected: &str) {
        assert_eq!(first(&sketch(text), form).as_deref(), Some(expected));
        assert_eq!(first(&sketch(near_miss), form), None);
    }

    #[test]
    fn a_rectangle_lies_in_two_boxes() {
        check(
            GuardedForm::InnerRectangle,
            "r1c1:12 r2c1:12 r1c4:12 r2c4:123",
            "r1c1:12 r4c1:12 r1c4:12 r4c4:123",
            "Unique Rectangle (inner guardians): (12)r12c14, guardian 3r2c4 => r2c4=3",
        );
    }

    #[test]
    fn outer_guardians_are_all_the_other_places_in_two_houses() {
        check(
            GuardedForm::OuterRectangle,
            "1r1:14 2r1:14 1r2:14 2r2:149",
            "1r1:14 2r1:14 1r2:148 2r2:149",
            "Unique Rectangle (outer guardians): (12)r12c14, guardian 2r2c9 => r2c9=2",
        );
    }

    #[test]
    fn a_unique_loop_has_two_cells_in_each_box() {
        check(
            GuardedForm::UniqueLoop,
            "r1c1:12 r2c1:12 r2c4:12 r3c4:12 r3c7:12 r1c7:123",
            "r1c1:12 r2c1:12 r2c4:12 r4c4:12 r4c7:12 r1c7:123",
            "Unique Loop: (12)r1c17,r2c14,r3c47, guardian 3r1c7 => r1c7=3",
        );
    }

    #[test]
    fn an_extended_rectangle_keeps_each_boxs_digits() {
        check(
            GuardedForm::ExtendedRectangle,
            "r1c1:12 r2c1:12 r1c4:23 r2c4:23 r1c7:13 r2c7:134",
            "r1c1:12 r4c1:12 r1c4:23 r4c4:23 r1c7:13 r4c7:134",
            "Extended Rectangle: (123)r12c147, guardian 4r2c7 => r2c7=4",
        );
    }

    /// Each of the six ways to give every rung two of the digits is a pattern of its own.
    #[test]
    fn an_extended_rectangle_lists_each_filling() {
        let position = sketch("r1c1:123 r1c2:123 r1c3:123 r4c1:123 r4c2:123 r4c3:1234");
        let pattern = patterns(&position).remove(0);
        assert_eq!(pattern.to_string(), "(123)r14c123, guardian 4r4c3");
        assert_eq!(pattern.deadly().len(), 6);
    }

    #[test]
    fn a_grave_may_have_several_guardians() {
        let grave: Position = parse(concat!(
            "691...285483295176572..8943327854691968.3.524",
            "14592673875..8231923.5..86781....452"
        ));
        assert_eq!(
            first(&grave, GuardedForm::Bug).as_deref(),
            Some("BUG+3: guardians 6r9c4 7r1c4,r9c6 => r9c4<>7")
        );
        // Without a candidate of the grave, a digit has only one place left in some houses.
        let mut near_miss = grave;
        near_miss.eliminate(parse("4r1c4"));
        assert_eq!(first(&near_miss, GuardedForm::Bug), None);
    }

    proptest! {
        #![proptest_config(seeded(24))]

        #[test]
        fn some_guardian_is_true_and_every_step_is_proven(position in any_position()) {
            prop_assume!(position.is_determined_by(position.filled()));
            let patterns = patterns(&position);
            for pattern in &patterns {
                prop_assert!(pattern.guardians().intersects(solution(&position)), "{}", pattern);
            }
            let reach = Reach::new(LinkGraph::new(&position, Links::Group), 8);
            for step in Query::new().collect(|sink| by_chains(&reach, &patterns, sink)) {
                assert_proven(&position, &step);
            }
        }
    }
}
