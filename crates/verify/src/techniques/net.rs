//! Forcing nets, replayed line by line.

use krakoku_grid::{CandidateSet, TruthSet};

use crate::case::Case;
use crate::fault::{Result, reject, require};
use crate::net_line::{NetLine, NetTruth};
use crate::parts::lenders::Lenders;

pub(super) fn check(case: &Case<'_>) -> Result {
    let step = case.step;
    let lenders = Lenders::check(case)?.with_tridagons()?;
    let net = match (&step.net, &step.lent_net) {
        (Some(net), None) if lenders.is_empty() => Some(net),
        (None, Some(net)) if !lenders.is_empty() => Some(net),
        (None, None) => None,
        _ => reject!(
            Shape,
            "it has a `lent_net` exactly if a pattern lends to it"
        ),
    };
    let Some(net @ NetLine::Refuted { assumption, .. }) = net else {
        reject!(Shape, "it has no `net` that starts with an assumption");
    };
    let mut replay = Replay {
        lenders: &lenders,
        used: TruthSet::EMPTY,
    };
    replay.follow(net, case.position.marks(), CandidateSet::EMPTY)?;
    case.victims_within(CandidateSet::of(*assumption))?;
    if let Some(missing) = (replay.used - step.truths).first() {
        reject!(Shape, "its truths lack {missing}");
    }
    case.truths_within(replay.used | lenders.truths())
}

struct Replay<'a> {
    lenders: &'a Lenders<'a>,
    /// The cells and houses that the lines so far rest on.
    used: TruthSet,
}

impl Replay<'_> {
    /// Checks a line, given the marks that are still `possible` before it and those that are
    /// `certain`. Returns the marks that are possible after it.
    fn follow(
        &mut self,
        line: &NetLine,
        possible: CandidateSet,
        certain: CandidateSet,
    ) -> Result<CandidateSet> {
        match *line {
            NetLine::Forced { node, truth } => {
                let left = self.members(truth)? & possible;
                require!(
                    !node.is_empty() && node == left,
                    Net,
                    "{truth} does not force [{node}]: it has [{left}] left"
                );
                Ok(possible - node.common_conflicts())
            }
            NetLine::Conflict { cause, victim } => {
                require!(certain.contains(cause), Net, "{cause} is not shown true");
                require!(
                    self.lenders.prove_not_both([cause, victim])?,
                    Net,
                    "no pattern shows that {cause} rules out {victim}"
                );
                Ok(possible.without(victim))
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
                let mut inside = possible - assumption.conflicts();
                let mut certain = certain.with(assumption);
                for line in lines {
                    inside = self.follow(line, inside, certain)?;
                    if let NetLine::Forced { node, .. } = line {
                        certain.extend(node.single());
                    }
                }
                let left = self.members(emptied)? & inside;
                require!(
                    left.is_empty(),
                    Net,
                    "{assumption} does not empty {emptied}: {left} is left"
                );
                Ok(possible.without(assumption))
            }
        }
    }

    /// The candidates of which a truth needs one.
    fn members(&mut self, truth: NetTruth) -> Result<CandidateSet> {
        match truth {
            NetTruth::Rule(truth) => {
                self.used.insert(truth);
                Ok(truth.candidates())
            }
            NetTruth::Derived(members) => {
                require!(
                    self.lenders.prove_one_of(members)?,
                    Net,
                    "no pattern shows that one of {members} is true"
                );
                Ok(members)
            }
        }
    }
}
