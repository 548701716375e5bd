//! The rules of a Weak Exocet.
//!
//! Its shape leaves the four base digits so little room that they are forced in the targets and in
//! two zones. But how they are forced depends on where each digit's S cells lie. So these rules
//! prove each conclusion by cases, one for each pair that the base could hold.
//!
//! Each base digit must be in the Z zone's line. One that is there outside the Z zone is in the W
//! zone, so it misses the S cells of that box, and must go to a target or the base's line. Often
//! the Z zone must then hold two base digits. That count does not decide every layout, so the shape
//! alone proves nothing, and a rule's name only says where its victim lies.

use krakoku_grid::{CandidateSet, DigitSet, Stoppable, Templates};

use super::context::Context;
use crate::overlay::Overlay;
use crate::step::Rule;

pub(super) fn apply(context: &mut Context<'_, '_>, templates: &Templates<'_>) -> Stoppable {
    let exocet = context.exocet;
    let (Some(zones), Some(overlay)) = (exocet.zones(), Overlay::new(templates, exocet.base()))
    else {
        return Stoppable::Continue(());
    };
    let digits = exocet.digits();
    let targets = exocet.target_cells();
    let z_zone = zones.z_zone();
    let rules = [
        (
            Rule::WeakTarget,
            CandidateSet::product(DigitSet::full(), targets),
            format!("the targets {targets} keep only what {digits} can put there"),
        ),
        (
            Rule::ZZone,
            CandidateSet::product(!digits, z_zone),
            format!("the base digits are forced into the Z zone {z_zone}"),
        ),
        (
            Rule::WZone,
            CandidateSet::product(digits, zones.w_zone()),
            String::from("the base digits lose these places in the W zone"),
        ),
    ];

    let victims = overlay.victims(context.budget())?;
    for (rule, zone, conclusion) in rules {
        context.offer_by_cases(
            rule,
            victims & zone,
            &overlay,
            format_args!("Whichever two digits the base holds, {conclusion}."),
        )?;
    }
    Stoppable::Continue(())
}
