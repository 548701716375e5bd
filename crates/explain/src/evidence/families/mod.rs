//! The evidence of each kind of finding, with a file for each family.

mod basics;
mod braid;
mod chains;
pub(super) mod exocet;
mod fish;
pub(super) mod guarded;
mod net;
mod overlay;
mod pairs;
mod rank_zero;
pub(super) mod shapes;
mod single;
pub(super) mod split;
mod sue_de_coq;
mod uniqueness;

use super::describe::Describe;
use krakoku_solver::Finding;

/// The match has no `_` arm, so a new kind of finding does not compile until it has evidence.
#[inline]
pub(super) fn describe(finding: &Finding) -> &dyn Describe {
    match finding {
        Finding::Single(single) => single,
        Finding::LockedCandidates(locked) => locked,
        Finding::Subset(subset) => subset,
        Finding::Fish(fish) => fish,
        Finding::Template(template) => template,
        Finding::Kraken(kraken) => kraken,
        Finding::Aic(aic) => aic,
        Finding::Exocet(exocet) => exocet,
        Finding::SueDeCoq(sue_de_coq) => sue_de_coq,
        Finding::Deadly(deadly) => deadly,
        Finding::ForcingChain(forcing) => forcing,
        Finding::Net(net) => net,
        Finding::Overlay(overlay) => overlay,
        Finding::Guarded(guarded) => guarded,
        Finding::RankZero(count) => count,
        Finding::Cases(cases) => cases,
        Finding::Braid(chain) => chain,
    }
}
