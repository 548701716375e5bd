//! The rules that follow base digits through the whole grid. They need no cross-lines, only that a
//! digit is in the base exactly when it is in one target.

use krakoku_grid::{CandidateSet, CellSet, Digit, DigitSet, Stoppable, Templates, Truth};

use super::context::Context;
use crate::overlay::{Overlay, template_truths};
use crate::pattern::Exocet;
use crate::step::Rule;

/// A house has a base digit in a target or in its other places. In the first case the base has it
/// too. So the digit is in the base or in one of those places.
pub(super) fn locked_member(context: &mut Context<'_, '_>) -> Stoppable {
    let exocet = context.exocet;
    for digit in exocet.digits() {
        let marked = context.position.marked(digit);
        let base = marked & exocet.base();
        let all_targets = marked & exocet.target_cells();
        for house in all_targets.houses() {
            let targets = all_targets & house.cells();
            let others = (marked & house.cells()) - targets;
            let places = base | others;
            context.offer(
                Rule::LockedMember,
                CandidateSet::of_digit(digit, places.common_peers()),
                || exocet.core_truths().with(Truth::house(digit, house)),
                format_args!(
                    "If {house:#} has its {digit} in the target {targets}, the base has {digit} \
                     too. So {digit} is in one of {places}, and in no cell that sees them all."
                ),
            )?;
        }
    }
    Stoppable::Continue(())
}

pub(super) fn digit_templates(
    context: &mut Context<'_, '_>,
    templates: &Templates<'_>,
) -> Stoppable {
    let exocet = context.exocet;
    let position = context.position;
    for digit in exocet.digits() {
        // A candidate that is in no template at all is false without the exocet.
        let in_any: CellSet = templates.of(digit).iter().copied().collect();
        let [if_true, if_false] = places_by_case(exocet, templates, digit);
        let proof = || {
            let of_digit = template_truths(position, DigitSet::of(digit), exocet.cross_kind());
            exocet.core_truths() | of_digit
        };
        let unused = in_any - if_true - if_false;
        context.offer(
            Rule::DigitTemplates,
            CandidateSet::of_digit(digit, unused),
            proof,
            format_args!(
                "The digit {digit} is in the base and in one target, or else in neither. No way to \
                 place it like that in every house uses these cells."
            ),
        )?;
    }
    Stoppable::Continue(())
}

/// This does for an exocet without three cross-lines what scenarios and mirror nodes do for a
/// junior.
pub(super) fn pair_templates(
    context: &mut Context<'_, '_>,
    templates: &Templates<'_>,
) -> Stoppable {
    let Some(overlay) = Overlay::new(templates, context.exocet.base()) else {
        return Stoppable::Continue(());
    };
    let victims = overlay.victims_of_pairs(context.budget())?;
    context.offer_by_cases(
        Rule::PairTemplates,
        victims,
        &overlay,
        format_args!("Whichever two digits the base holds, no way to place both allows these."),
    )
}

/// The places that a digit can have if it is in the base, and those that it can have if it is not.
pub(crate) fn places_by_case(
    exocet: &Exocet,
    templates: &Templates<'_>,
    digit: Digit,
) -> [CellSet; 2] {
    let base = exocet.base();
    let targets = exocet.target_cells();
    let mut if_true = CellSet::EMPTY;
    let mut if_false = CellSet::EMPTY;
    // The digit may have been placed in the base or in a target since the exocet was found.
    let position = templates.position();
    let placed = position.marked(digit) & position.filled();
    for &empty_cells in templates.of(digit) {
        let template = empty_cells | placed;
        let in_targets = template & targets;
        if !template.intersects(base) && in_targets.is_empty() {
            if_false |= template;
        } else if template.intersects(base) && in_targets.single().is_some() {
            if_true |= template;
        }
    }
    [if_true, if_false]
}
