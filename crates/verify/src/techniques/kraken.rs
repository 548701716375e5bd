//! Kraken fish: a weakly ended chain leads from the victim to each candidate that could save it.

use krakoku_grid::{Candidate, CandidateSet, House};

use crate::case::Case;
use crate::fault::{Result, reject, require};
use crate::parts::chains::{Chains, Ends};
use crate::parts::fish::Body;

pub(super) fn check(case: &Case<'_>) -> Result {
    let step = case.step;
    let Some(fish) = &step.fish else {
        reject!(Shape, "it has no `fish`");
    };
    let body = Body::new(case.position, fish)?;
    body.check_kind(&fish.kind)?;
    require!(
        fish.siamese.is_empty() && fish.cannibals.is_empty(),
        Fish,
        "a kraken lists no siamese pair and no cannibals"
    );
    let chains = Chains::check(case, Ends::Weak)?;
    for (number, chain) in (1..).zip(step.chains.iter()) {
        let starts_at_victim = chain[0].is_subset(step.eliminations);
        require!(
            starts_at_victim,
            Chains,
            "chain {number} does not start at a victim"
        );
    }
    for victim in step.eliminations {
        check_ends(case, &body, victim)?;
    }
    chains.check_truths(body.truths())
}

/// Checks that a victim's chains end at just the candidates that the kraken's type asks for.
fn check_ends(case: &Case<'_>, body: &Body<'_>, victim: Candidate) -> Result {
    let own_chains = case
        .step
        .chains
        .iter()
        .filter(|chain| chain[0].contains(victim));
    let ends: CandidateSet = own_chains
        .filter_map(|chain| chain.last().copied())
        .collect();
    let fins = body.candidates(body.fins);
    if let Some(fin) = (fins - ends).first() {
        reject!(Chains, "none leads from {victim} to the fin {fin}");
    }
    let further = ends - fins;
    match case.step.kraken_type {
        Some(1) => {
            require!(
                further.is_empty(),
                Chains,
                "one ends at {further}, which is no fin"
            );
            require!(
                body.exposed().contains(victim),
                Shape,
                "no cover holds its victim {victim}"
            );
        }
        Some(2) => {
            let in_cover = |cover: House| body.candidates(body.cells & cover.cells());
            let empties_cover = body
                .fish
                .cover
                .iter()
                .any(|it| in_cover(it) - fins == further);
            require!(
                empties_cover && !further.is_empty(),
                Chains,
                "those from {victim} do not end at the base candidates of one cover"
            );
        }
        _ => reject!(Shape, "its `kraken_type` must be 1 or 2"),
    }
    Ok(())
}
