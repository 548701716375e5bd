//! How hard steps are to read, counted in links.
//!
//! A reader checks each truth that is written down, so a truth that two branches share counts
//! twice.

use krakoku_chains::{Branch, Chain, Link};
use krakoku_grid::{Pattern, TruthSet};
use krakoku_guardians::Guarded;
use krakoku_step::{Case, Finding, LinkSource, Step};

/// What a step costs before any of its links: its grid, and the basics after it. So one step beats
/// two unless it is longer by this than both together.
pub(super) const COST_OF_A_STEP: usize = 20;

/// Each branch of a kraken is a line of its own.
const COST_OF_A_BRANCH: usize = 1;

/// The pattern whose guardians the branches start from must be found in the grid.
const COST_OF_GUARDIANS: usize = 2;

/// A kraken fish is harder to follow than branches from one truth, so it is mostly taken only where
/// it saves a step.
pub(super) const COST_OF_A_FISH: usize = 8;

/// An almost locked set of up to so many cells is taken in at a glance. Each further cell counts
/// twice.
const CELLS_AT_A_GLANCE: usize = 3;

pub(super) fn cost(step: &Step) -> usize {
    cost_with(step, step.deduction().truths)
}

/// The cost that a step would have if its proof had these truths.
///
/// A source of derived links counts whole, because a reader must check all of it. A deadly pattern
/// counts as one truth, as it does in the proof.
pub(super) fn cost_with(step: &Step, truths: TruthSet) -> usize {
    let of_sources: TruthSet = step.sources().iter().map(LinkSource::truths).collect();
    let of_links: TruthSet = step.finding().links().map(Link::truths).collect();
    let of_pattern = ((truths | of_sources) - of_links).len() + step.deduction().deadly.len();
    let of_cases: usize = step.cases().iter().map(Case::size).sum();
    COST_OF_A_STEP + of_pattern + of_cases + cost_of_chains(step)
}

fn cost_of_chains(step: &Step) -> usize {
    if let Some(aic) = step.aic() {
        return cost_of_links(aic.chain());
    }
    let branches = Branch::all(step.chains());
    let of_branch = |branch: &Branch<'_>| COST_OF_A_BRANCH + cost_of_links(branch.chains()[0]);
    let of_pattern = match step.finding() {
        Finding::Kraken(_) => COST_OF_A_FISH,
        Finding::Guarded(_) if !branches.is_empty() => COST_OF_GUARDIANS,
        _ => 0,
    };
    of_pattern + branches.iter().map(of_branch).sum::<usize>()
}

fn cost_of_links(chain: &Chain) -> usize {
    let of_link = |link: &Link| cost_of_link(link.truths().len());
    chain.links().iter().map(of_link).sum()
}

pub(super) fn cost_of_link(truths: usize) -> usize {
    truths + truths.saturating_sub(CELLS_AT_A_GLANCE)
}

/// What so many branches from one truth cost, before their links.
pub(super) fn cost_of_stem(branches: usize) -> usize {
    1 + COST_OF_A_BRANCH * branches
}

/// What a branch from each guardian of a deadly pattern costs, before their links.
pub(super) fn cost_of_guardians(pattern: &Guarded) -> usize {
    COST_OF_GUARDIANS + pattern.truths().len() + cost_of_stem(pattern.guardians().len())
}
