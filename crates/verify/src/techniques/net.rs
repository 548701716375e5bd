//! Forcing nets, replayed line by line.

use krakoku_grid::{CandidateSet, TruthSet};

use crate::case::Case;
use crate::fault::{Result, reject, require};
use crate::step::NetLine;

pub(super) fn check(case: &Case<'_>) -> Result {
    let Some(net @ NetLine::Refuted { assumption, .. }) = &case.step.net else {
        reject!(Shape, "it has no `net` that starts with an assumption");
    };
    let mut used = TruthSet::EMPTY;
    follow(net, case.position.marks(), &mut used)?;
    case.victims_within(CandidateSet::of(*assumption))?;
    if let Some(missing) = (used - case.step.truths).first() {
        reject!(Shape, "its truths lack {missing}");
    }
    case.truths_within(used)
}

/// Checks a line, given the marks that are still `possible` before it. Returns those that are
/// possible after it, and adds the truths that it rests on to `used`.
fn follow(line: &NetLine, possible: CandidateSet, used: &mut TruthSet) -> Result<CandidateSet> {
    match *line {
        NetLine::Forced { node, truth } => {
            let left = truth.candidates() & possible;
            require!(
                !node.is_empty() && node == left,
                Net,
                "{truth} does not force [{node}]: it has [{left}] left"
            );
            used.insert(truth);
            Ok(possible - node.common_foes())
        }
        NetLine::Refuted {
            assumption,
            ref lines,
            emptied,
        } => {
            require!(
                possible.contains(assumption),
                Net,
                "it assumes {assumption}, which is gone"
            );
            let mut inside = possible - assumption.foes();
            for line in lines {
                inside = follow(line, inside, used)?;
            }
            let left = emptied.candidates() & inside;
            require!(
                left.is_empty(),
                Net,
                "{assumption} does not empty {emptied}: {left} is left"
            );
            used.insert(emptied);
            Ok(possible.without(assumption))
        }
    }
}
