//! Splits into cases, and refutes the false ones by ordinary steps.
//!
//! 1. [`splits`] lists the splits of the position, each with its ways.
//! 2. A quick [`trial`] follows each way until it fails or gets no further. It builds no step.
//! 3. The splits that then conclude something are ranked by how long their stories promise to be,
//!    together with the rest of the path.
//! 4. For the best few, [`story`] tells each failing way step by step. The shortest is offered first.
//!
//! Every way is tried alike. One that does not fail is only left standing, even if it fills the grid.

mod splits;
mod stage;
mod story;
mod trial;
mod trials;

use krakoku_chains::{FLAT, Workers, forcing_nets};
use krakoku_grid::{Budget, Candidate, CandidateSet, Position, Query, Sink, Stoppable};
use krakoku_step::{Case, Cases, Technique};

use self::splits::Choice;
use self::stage::{Reasoner, Stage};
use self::trials::Trials;
use crate::search::{Analysis, Pool};

/// The splits are tried in groups of this size, and a path takes its step from the first group that
/// has one. To try all of them first takes much longer, for stories that are hardly shorter.
const SPLITS_COMPARED: usize = 16;

/// So many of a group's splits are told in full before the shortest is offered.
const STORIES_COMPARED: usize = 2;

/// Offers the splits that conclude something, the most promising first.
pub(crate) fn find_cases(analysis: &Analysis<'_>, sink: &mut Sink<'_, Cases>) -> Stoppable {
    let position = analysis.position();
    let narrow = match (sink.wanted() & position.live()).single() {
        Some(target) if has_flat_net(analysis, target)? => return Stoppable::Continue(()),
        // To show one candidate false takes only the case that assumes it.
        Some(_) => Vec::new(),
        None => splits::narrow(analysis),
    };
    // In a puzzle with several solutions the last search of a path must fail, and on a sparse grid
    // the later stages would take minutes to do so.
    let stages = if analysis.has_one_solution() {
        &Stage::ALL[..]
    } else {
        &Stage::ALL[..1]
    };
    for &stage in stages {
        let (reasoner, budget) = (&Reasoner::new(analysis.options(), stage), analysis.budget());
        let mut search = Search {
            position,
            budget,
            reasoner,
            trials: Trials::new(position, &reasoner.quick, budget),
        };
        for choices in narrow.chunks(SPLITS_COMPARED) {
            search.offer(choices, sink)?;
        }
        // One case removes only one candidate, so a whole split is worth some harder steps.
        if stage > Stage::Chains || stages.len() == 1 || narrow.is_empty() {
            search.offer(&splits::lone(position, sink.wanted()), sink)?;
        }
    }
    Stoppable::Continue(())
}

/// Whether the target can be left to a flat net. That says the same as one case of basic steps, and
/// fits in one picture.
fn has_flat_net(analysis: &Analysis<'_>, target: Candidate) -> Stoppable<bool> {
    let options = analysis.options();
    if !options.uses(Technique::ForcingNet) || options.narrows(Technique::ForcingNet) {
        return Stoppable::Continue(false);
    }
    let mut query = Query::new()
        .target(target)
        .within(analysis.budget().clone());
    let net = query.try_first(|sink| forcing_nets(analysis.position(), FLAT, sink));
    match net {
        Ok(net) => Stoppable::Continue(net.is_some()),
        Err(stop) => Stoppable::Break(stop),
    }
}

/// The search in one position, with the techniques of one stage.
struct Search<'a> {
    position: &'a Position,
    budget: &'a Budget,
    reasoner: &'a Reasoner,
    trials: Trials<'a>,
}

/// A split that concludes something, as far as the trials can tell.
struct Prospect<'a> {
    choice: &'a Choice,
    failing: Vec<CandidateSet>,
    /// The likely size of its own story, in truths.
    size: usize,
    /// The likely size of the path that follows it.
    size_of_rest: usize,
}

impl Search<'_> {
    fn offer(&mut self, choices: &[Choice], sink: &mut Sink<'_, Cases>) -> Stoppable {
        self.trials
            .try_all(choices.iter().flat_map(Choice::ways_to_try))?;
        let mut prospects = Vec::new();
        let choices = Vec::from_iter(choices);
        for prospect in Pool.map(&choices, |&choice| self.prospect(choice)) {
            prospects.extend(prospect?);
        }
        prospects.sort_by_key(|it| it.size + it.size_of_rest);

        for best in prospects.chunks(STORIES_COMPARED) {
            let mut stories = Vec::new();
            for (prospect, story) in best.iter().zip(Pool.map(best, |it| self.tell(it))) {
                stories.extend(story?.map(|it| (it.size() + prospect.size_of_rest, it)));
            }
            stories.sort_by_key(|(size, _)| *size);
            for (_, story) in stories {
                sink.offer(story)?;
            }
        }
        Stoppable::Continue(())
    }

    fn prospect<'a>(&self, choice: &'a Choice) -> Stoppable<Option<Prospect<'a>>> {
        let mut failing = Vec::from_iter(choice.ways_to_try());
        failing.retain(|&way| self.trials.of(way).is_some_and(|trial| trial.fails));
        if !choice.is_settled_by(&failing) {
            return Stoppable::Continue(None);
        }
        let mut remaining = choice.ways.clone();
        remaining.retain(|way| !failing.contains(way));
        let Some(conclusion) = Cases::common_to(self.position, &remaining) else {
            return Stoppable::Continue(None);
        };
        let rest = match &remaining[..] {
            // If one way is left, its trial has shown where the conclusion leads.
            &[way] if let Some(trial) = self.trials.of(way) => trial,
            _ => self.trials.after(&conclusion)?,
        };
        let size_of =
            |&way: &CandidateSet| Some(self.trials.of(way)?.size(&self.position.assuming(way)));
        Stoppable::Continue(Some(Prospect {
            choice,
            size: failing.iter().filter_map(size_of).sum(),
            size_of_rest: rest.size_of_path(),
            failing,
        }))
    }

    /// The prospect's step. A trial takes other steps than a story does, so now and then a story
    /// gets stuck, and nothing follows.
    fn tell(&self, prospect: &Prospect<'_>) -> Stoppable<Option<Cases>> {
        let _span = tracing::debug_span!("story", ways = prospect.failing.len()).entered();
        let tell = |&way: &CandidateSet| {
            story::refute(&self.reasoner.thorough, self.position, way, self.budget)
        };
        let mut cases = Vec::new();
        for case in Pool.map(&prospect.failing, tell) {
            cases.extend(case?);
        }
        if cases.is_empty() {
            return Stoppable::Continue(None);
        }
        let Choice { split, ways, .. } = prospect.choice;
        let cases = without_repeats(cases, ways);
        Stoppable::Continue(Cases::new(self.position, split.clone(), ways, cases))
    }
}

/// A case that needs only part of its way refutes other ways too. This drops the cases that others
/// make needless, the longest first.
fn without_repeats(mut cases: Vec<Case>, ways: &[CandidateSet]) -> Vec<Case> {
    cases.sort_by_key(Case::size);
    for index in (0..cases.len()).rev() {
        let case = cases.remove(index);
        let is_refuted = |way: CandidateSet| cases.iter().any(|it| it.assumed.is_subset(way));
        let mut own_ways = ways.iter().filter(|&&way| case.assumed.is_subset(way));
        if !own_ways.all(|&way| is_refuted(way)) {
            cases.insert(index, case);
        }
    }
    cases.sort_by_key(|case| ways.iter().position(|&way| case.assumed.is_subset(way)));
    cases
}
