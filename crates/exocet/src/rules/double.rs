//! The rules of two juniors in one band.
//!
//! The solution has a scenario of each, and those two do not conflict. Such a pair is a **joint
//! scenario**. What holds in every joint scenario is true.

use krakoku_grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet, Stoppable};

use super::analysis::{Analysis, RuledOut};
use super::context::Context;
use super::proof::Proof;
use crate::step::Rule;

pub(super) fn apply(context: &mut Context<'_, '_>, halves: &[Analysis<'_>; 2]) -> Stoppable {
    // With no joint scenario the position has no solution, and nothing is worth saying.
    let Some(double) = Double::new(halves) else {
        return Stoppable::Continue(());
    };
    let unused = context.wanted(double.unused());
    for digits in double.digits_by_step(unused.digits()) {
        let victims = candidates(digits, |digit| unused.cells_of(digit));
        context.offer(
            Rule::DoubleSupport,
            victims,
            || double.proof(),
            format_args!(
                "No way to fill both bases and their targets without a conflict uses {victims}."
            ),
        )?;
    }
    for digits in double.digits_by_step(double.known) {
        let each_of = if digits.len() > 1 { "each of " } else { "" };
        let premise = format_args!("Every way to fill both bases uses {each_of}{digits}");
        context.offer(
            Rule::DoubleSight,
            candidates(digits, |digit| double.cells_in_sight(digit)),
            || double.proof(),
            format_args!(
                "{premise}. A cell that sees all its places in the bases, or all in the targets, \
                 cannot have it."
            ),
        )?;
        context.offer(
            Rule::DoubleFish,
            candidates(digits, |digit| double.rest_of_covers(digit)),
            || double.proof(),
            format_args!(
                "{premise}. Whichever exocet has it, it is twice in that one's S cells and fills \
                 its cover houses."
            ),
        )?;
    }
    Stoppable::Continue(())
}

/// Each of the digits, in its own cells.
fn candidates(digits: DigitSet, cells: impl Fn(Digit) -> CellSet) -> CandidateSet {
    digits
        .iter()
        .map(|digit| CandidateSet::of_digit(digit, cells(digit)))
        .collect()
}

/// Two exocets, and what their joint scenarios come to.
struct Double<'a> {
    halves: &'a [Analysis<'a>; 2],
    /// For each half, the placements that some joint scenario uses.
    used: [CandidateSet; 2],
    /// The digits that every joint scenario uses, in one half or the other.
    known: DigitSet,
}

impl<'a> Double<'a> {
    /// `None` if there is no joint scenario.
    fn new(halves: &'a [Analysis<'a>; 2]) -> Option<Self> {
        let mut used = [CandidateSet::EMPTY; 2];
        let mut known = DigitSet::full();
        for first in halves[0].possible() {
            let conflicts: CandidateSet =
                first.placements.iter().map(Candidate::conflicts).collect();
            for second in halves[1].possible() {
                if !second.placements.intersects(conflicts) {
                    used[0] |= first.placements;
                    used[1] |= second.placements;
                    known &= first.digits() | second.digits();
                }
            }
        }
        (!used[0].is_empty()).then_some(Self {
            halves,
            used,
            known,
        })
    }

    fn proof(&self) -> Proof {
        let of_first = self.halves[0].justify(Proof::default(), |_| true);
        self.halves[1].justify(of_first, |_| true)
    }

    /// With no scenario ruled out, all digits have the same proof, and share a step. Otherwise each
    /// gets a step of its own, which keeps the proofs short.
    fn digits_by_step(&self, digits: DigitSet) -> Vec<DigitSet> {
        if self.halves[0].ruled_out == RuledOut::Nothing {
            return vec![digits];
        }
        digits.iter().map(DigitSet::of).collect()
    }

    /// The placements of either half that no joint scenario uses in that half.
    fn unused(&self) -> CandidateSet {
        let halves = self.halves.iter().zip(self.used);
        halves
            .map(|(half, used)| half.placements() - used)
            .collect()
    }

    /// The cells that see all of a digit's places in the bases, or all in the targets.
    fn cells_in_sight(&self, digit: Digit) -> CellSet {
        let mut in_bases = CellSet::EMPTY;
        let mut in_targets = CellSet::EMPTY;
        for (half, used) in self.halves.iter().zip(&self.used) {
            let places = used.cells_of(digit);
            in_bases |= places & half.exocet.base();
            in_targets |= places - half.exocet.base();
        }
        in_bases.common_peers() | in_targets.common_peers()
    }

    /// The cells that lose a digit to its cover houses, whichever half holds it.
    fn rest_of_covers(&self, digit: Digit) -> CellSet {
        let mut cells = CellSet::full();
        for (half, used) in self.halves.iter().zip(&self.used) {
            if !used.cells_of(digit).is_empty() {
                cells &= half.exocet.rest_of_covers(digit);
            }
        }
        cells
    }
}
