//! The fish that eliminate without a chain, and templates.

use krakoku_grid::{CandidateSet, HouseKind, Position};

use crate::case::Case;
use crate::fault::{Result, reject, require};
use crate::parts::fish::Body;

pub(super) fn basic(case: &Case<'_>) -> Result {
    of_kind(case, "basic")
}

pub(super) fn finned(case: &Case<'_>) -> Result {
    of_kind(case, "finned")
}

pub(super) fn sashimi(case: &Case<'_>) -> Result {
    of_kind(case, "sashimi")
}

pub(super) fn franken(case: &Case<'_>) -> Result {
    of_kind(case, "franken")
}

pub(super) fn mutant(case: &Case<'_>) -> Result {
    of_kind(case, "mutant")
}

fn of_kind(case: &Case<'_>, expected: &str) -> Result {
    let kind = &any(case)?.fish.kind;
    require!(
        kind == expected,
        Shape,
        "its fish is {kind}, and not {expected}"
    );
    Ok(())
}

/// Checks a step that is one fish, or a siamese pair, of any kind.
pub(super) fn any<'a>(case: &Case<'a>) -> Result<Body<'a>> {
    let Some(fish) = &case.step.fish else {
        reject!(Shape, "it has no `fish`");
    };
    let body = Body::new(case.position, fish)?;
    require!(
        case.step.truths == body.truths(),
        Shape,
        "its truths must be {}",
        body.truths()
    );
    if fish.siamese.is_empty() {
        body.check_kind(&fish.kind)?;
        case.victims_within(body.victims())?;
    } else {
        case.victims_within(siamese_victims(case.position, &body)?)?;
    }
    let cannibals = case.step.eliminations & body.candidates(body.cells);
    require!(
        fish.cannibals == cannibals,
        Fish,
        "its cannibals are [{cannibals}]"
    );
    Ok(body)
}

/// A siamese pair is stored as the houses that both fish have. Each adds a cover of its own.
fn siamese_victims(position: &Position, shared: &Body<'_>) -> Result<CandidateSet> {
    let [first, second] = &*shared.fish.siamese else {
        reject!(Fish, "a siamese pair has two fish");
    };
    require!(
        shared.lacks_a_cover() && first.cover & second.cover == shared.fish.cover,
        Fish,
        "a siamese pair must differ in one cover"
    );
    let mut victims = CandidateSet::EMPTY;
    for fish in [first, second] {
        let twin = Body::new(position, fish)?;
        twin.check_kind(&fish.kind)?;
        require!(
            twin.truths() == shared.truths() && !twin.lacks_a_cover() && fish.siamese.is_empty(),
            Fish,
            "each fish of a siamese pair has the pair's digit and base, and all its covers"
        );
        victims |= twin.victims();
    }
    require!(
        shared.fish.kind == first.kind,
        Fish,
        "its kind is {}",
        first.kind
    );
    Ok(victims)
}

/// The truths are one digit in rows. The proof then tries every way to place it.
pub(super) fn template(case: &Case<'_>) -> Result {
    let (digits, houses) = case.truth_houses()?;
    let conclusions = case.step.eliminations | case.step.placements;
    require!(
        (digits | conclusions.digits()).len() == 1,
        Shape,
        "its truths and conclusions must be of one digit"
    );
    require!(
        houses.is_subset(HouseKind::Row.houses()),
        Shape,
        "its truths must be rows"
    );
    Ok(())
}
