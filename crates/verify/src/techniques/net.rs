//! Forcing nets, replayed line by line.

use krakoku_grid::{CandidateSet, TruthSet};
use krakoku_record::{Argument, NetLine, NetTruth};

use crate::case::Case;
use crate::fault::{Result, reject, require};
use crate::parts::sources::Sources;

pub(super) fn check(case: &Case<'_>) -> Result {
    let step = case.step;
    let sources = Sources::check(case)?.with_tridagons()?;
    let Some(net) = &step.net else {
        reject!(Shape, "it has no `net`");
    };
    let mut replay = Replay {
        sources: &sources,
        used: TruthSet::EMPTY,
    };
    replay.refute(net, case.position.marks(), CandidateSet::EMPTY)?;
    case.victims_within(CandidateSet::of(net.assume))?;
    if let Some(missing) = (replay.used - step.truths).first() {
        reject!(Shape, "its truths lack {missing}");
    }
    case.truths_within(replay.used | sources.truths())
}

struct Replay<'a> {
    sources: &'a Sources<'a>,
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
                    self.sources.prove_not_both([cause, victim])?,
                    Net,
                    "no pattern shows that {cause} rules out {victim}"
                );
                Ok(possible.without(victim))
            }
            NetLine::Refuted(ref inner) => self.refute(inner, possible, certain),
        }
    }

    /// As [`follow`](Self::follow), for a whole argument.
    fn refute(
        &mut self,
        argument: &Argument,
        possible: CandidateSet,
        certain: CandidateSet,
    ) -> Result<CandidateSet> {
        let Argument {
            assume, emptied, ..
        } = *argument;
        require!(
            possible.contains(assume),
            Net,
            "it assumes {assume}, which is gone"
        );
        let mut inside = possible - assume.conflicts();
        let mut certain = certain.with(assume);
        for line in argument.then.iter() {
            inside = self.follow(line, inside, certain)?;
            if let NetLine::Forced { node, .. } = line {
                certain.extend(node.single());
            }
        }
        let left = self.members(emptied)? & inside;
        require!(
            left.is_empty(),
            Net,
            "{assume} does not empty {emptied}: {left} is left"
        );
        Ok(possible.without(assume))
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
                    self.sources.prove_one_of(members)?,
                    Net,
                    "no pattern shows that one of {members} is true"
                );
                Ok(members)
            }
        }
    }
}
