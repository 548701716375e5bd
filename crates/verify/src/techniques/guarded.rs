//! What a pattern's guardians show: by sight, or with a weakly ended chain from each to the victim.

use super::forcing::check_chains_from;
use crate::case::Case;
use crate::fault::{Result, reject, require};
use crate::parts::chains::{Chains, Ends};
use crate::parts::guarded::{self, DEADLY_FORMS, ODDAGON_FORMS, TRIDAGON_FORMS};

pub(super) fn tridagon(case: &Case<'_>) -> Result {
    check(case, TRIDAGON_FORMS)
}

pub(super) fn oddagon(case: &Case<'_>) -> Result {
    check(case, ODDAGON_FORMS)
}

pub(super) fn deadly_pattern(case: &Case<'_>) -> Result {
    check(case, DEADLY_FORMS)
}

fn check(case: &Case<'_>, forms: &[&str]) -> Result {
    let step = case.step;
    let [pattern] = &*step.guarded else {
        reject!(Shape, "it must have one pattern under `guarded`");
    };
    guarded::check(case, pattern, forms)?;
    let guardians = pattern.guardians;
    require!(
        step.placements.is_empty() || (step.placements == guardians && guardians.len() == 1),
        Shape,
        "it can place only a lone guardian"
    );
    if step.chains.is_empty() {
        case.victims_within(guardians.common_conflicts())?;
        return case.truths_within(pattern.truths);
    }
    let chains = Chains::check(case, Ends::Weak)?;
    check_chains_from(case, guardians)?;
    chains.check_truths(pattern.truths)
}
