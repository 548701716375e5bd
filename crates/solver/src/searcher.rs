//! Runs passes on one position.

use krakoku_grid::{Query, Stoppable};
use krakoku_step::Step;

use crate::bans::Bans;
use crate::finders::finder;
use crate::search::{Analysis, Pass};

/// A position with all that its passes share.
pub(crate) struct Searcher<'a> {
    pub(crate) analysis: Analysis<'a>,
    bans: Bans,
}

impl<'a> Searcher<'a> {
    pub(crate) fn new(analysis: Analysis<'a>) -> Self {
        Self {
            bans: Bans::new(analysis.options()),
            analysis,
        }
    }

    /// Hands to `found` each step of the pass that the query wants and the options allow. The
    /// proofs are not yet [cut down](Self::with_smaller_proof).
    pub(crate) fn run(
        &self,
        pass: &Pass,
        query: &mut Query,
        found: &mut dyn FnMut(Step) -> Stoppable,
    ) -> Stoppable {
        let is_banned = |step: &Step| self.bans.forbid(step, &self.analysis);
        finder(pass.technique()).run(pass, &self.analysis, &is_banned, query, found)
    }

    /// A step that has been chosen, without the truths that its proof can spare.
    #[inline]
    pub(crate) fn with_smaller_proof(&self, step: Step) -> Stoppable<Step> {
        step.with_smaller_proof(self.analysis.position(), self.analysis.budget())
    }
}
