//! Cuts a proof down to the truths that it needs.
//!
//! Each truth is left out in turn. If a conclusion can then be denied, that truth is needed, and the picks that
//! show it lead to most of the other needed ones. If not, the refutation notes which truths it used, and all
//! others go at once.

use krakoku_grid::{Deduction, Position, TruthSet};

use crate::formula::{Clauses, DENIAL, Denial, Formula};
use crate::refute::Refuter;
use crate::rotate::rotate;

/// Removes truths and deadly patterns from a deduction's proof, until its eliminations can spare none but those
/// in `keep`. Each placement then keeps what more it needs. The proof must hold to begin with. If it has deadly
/// patterns it keeps one, since the step's reason rests on them even where the truths happen to suffice.
pub fn prune(position: &Position, deduction: &mut Deduction, keep: TruthSet) {
    let truths = Vec::from_iter(deduction.truths.filter(|truth| !position.satisfies(truth)));
    let eliminations = Some(deduction.eliminations).filter(|eliminations| !eliminations.is_empty());
    let denials = eliminations
        .map(Denial::TakesOneOf)
        .into_iter()
        .chain(deduction.placements.iter().map(Denial::Lacks));
    let mut needed = truths.iter().rfold(0, |kept: Clauses, &truth| {
        (kept | Clauses::from(keep.contains(truth))) << 1
    });
    for denial in denials {
        let Some(formula) = Formula::new(position, denial, &truths, &deduction.deadly) else {
            return;
        };
        let deadly = formula.all() & Clauses::MAX << (1 + truths.len());
        needed = needs(&formula, needed | DENIAL, deadly);
    }
    let mut is_needed = (1..Clauses::BITS).map(|place| needed >> place & 1 == 1);
    let truths: TruthSet = truths
        .into_iter()
        .filter(|_| is_needed.next() == Some(true))
        .collect();
    deduction.truths = truths | deduction.truths & keep;
    deduction.deadly.retain(|_| is_needed.next() == Some(true));
}

/// The `kept` clauses, and enough others to contradict them, of which none can be spared.
fn needs(formula: &Formula, kept: Clauses, deadly: Clauses) -> Clauses {
    let (mut refuter, mut in_use) = (Refuter::new(formula), formula.all());
    let mut needed = kept & in_use;
    // Last first, which prefers losing a deadly pattern to losing a truth.
    while let Some(place) = (in_use & !needed).checked_ilog2() {
        if deadly != 0 && needed & deadly == 0 && (in_use & deadly).count_ones() <= 1 {
            needed |= 1
                << (in_use & deadly)
                    .checked_ilog2()
                    .unwrap_or(deadly.trailing_zeros());
            in_use |= needed;
            continue;
        }
        match refuter.core(in_use, place) {
            Ok(core) => in_use = core | needed,
            Err(&picks) => needed |= rotate(formula, in_use, needed, picks, place),
        }
    }
    needed
}
