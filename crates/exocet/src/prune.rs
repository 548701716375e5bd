//! Cuts a proof down to the truths that it needs.
//!
//! Each truth is left out in turn. If the conclusions can then be denied, it is needed, and finding such a
//! denial is quick. If not, the refutation notes which truths it used, and all others go at once.

use krakoku_grid::{Deduction, Position, TruthSet};

use crate::refute::{Clauses, Denial, Refuter};

/// Removes truths and deadly patterns from a deduction's proof, until none but those in `keep` can be
/// spared. The proof must hold to begin with. If it has deadly patterns it keeps one, since the step's reason
/// rests on them even where the truths happen to suffice.
pub fn prune(position: &Position, deduction: &mut Deduction, keep: TruthSet) {
    let truths = Vec::from_iter(deduction.truths.filter(|truth| !position.satisfies(truth)));
    let Some(mut refuter) = Refuter::new(position, &truths, &deduction.deadly) else { return };
    let denials: Vec<Denial> = denials(deduction).collect();
    // For each denial, clauses that are known to refute it.
    let mut cores = vec![refuter.all(); denials.len()];
    let union = |cores: &[Clauses]| cores.iter().fold(0, |all, core| all | core);
    let kept = truths
        .iter()
        .enumerate()
        .filter(|(_, truth)| keep.contains(**truth))
        .fold(0, |all, (place, _)| all | 1 << place);
    let deadly = refuter.all() >> truths.len() << truths.len();
    let mut needed: Clauses = kept;
    // Last first, which prefers losing a deadly pattern to losing a truth.
    while let Some(place) = (union(&cores) & !needed).checked_ilog2() {
        if deadly != 0 && needed & deadly == 0 && (union(&cores) & deadly).count_ones() <= 1 {
            needed |= 1 << (union(&cores) & deadly).checked_ilog2().unwrap_or(truths.len() as u32);
            continue;
        }
        let rest = (union(&cores) | needed) & !(1 << place);
        let mut users = denials.iter().zip(&mut cores).filter(|(_, core)| **core >> place & 1 == 1);
        if !users.all(|(&denial, core)| {
            refuter.core(denial, rest, place as usize).map(|smaller| *core = smaller).is_some()
        }) {
            needed |= 1 << place;
        }
    }
    let mut is_needed = (0..Clauses::BITS).map(|place| needed >> place & 1 == 1);
    let truths: TruthSet = truths.into_iter().filter(|_| is_needed.next() == Some(true)).collect();
    deduction.truths = truths | deduction.truths & keep;
    deduction.deadly.retain(|_| is_needed.next() == Some(true));
}

fn denials(deduction: &Deduction) -> impl Iterator<Item = Denial> {
    deduction.eliminations.iter().map(Denial::Takes).chain(deduction.placements.iter().map(Denial::Lacks))
}
