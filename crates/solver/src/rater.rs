//! Rates a puzzle.
//!
//! The rating is a ceiling that starts at 1.0. Every step under the ceiling is taken. When there
//! is none, the ceiling rises to the easiest step that there is. Singles and locked candidates
//! are applied in bulk, and make no steps. Most puzzles need nothing else.
//!
//! Equivalent puzzles must rate alike. Taking all that a basic technique concludes gives the same
//! result on each of them. The harder passes break ties by where things lie in the grid, so
//! before the first of those the position is put in a canonical form.

use krakoku_basics::Singles;
use krakoku_grid::{
    Budget, CandidateSet, Deduction, Pattern, Position, Query, Rule, Stop, Stoppable,
};
use krakoku_step::{Difficulty, Finding, Rating, Report, Status, Step, Technique};
use tracing::field::Empty;

use crate::canonical::canonical;
use crate::finders::{StopRule, finder};
use crate::search::{Analysis, Graph, Pass};
use crate::searcher::Searcher;
use crate::{Options, State};

const HIDDEN_SINGLE: &str = "Hidden Single";
const NAKED_SINGLE: &str = "Naked Single";
const POINTING: &str = krakoku_basics::LockedCandidates::POINTING_NAME;
const CLAIMING: &str = krakoku_basics::LockedCandidates::CLAIMING_NAME;

impl State {
    /// The hardest step that the position needs, with no path. Equivalent positions get the same.
    pub fn rate(&self) -> Report {
        self.rate_within(&self.budget())
    }

    /// As [`rate`](Self::rate), with a budget in place of the options' time limit.
    pub fn rate_within(&self, budget: &Budget) -> Report {
        match rate(self, budget) {
            Ok(difficulty) => Report {
                difficulty: Some(difficulty),
                ..Report::new(self.position(), Status::Solved)
            },
            Err(status) => Report::new(self.position(), status),
        }
    }
}

/// The difficulty of the state's position, or the status that says why it has none.
fn rate(state: &State, budget: &Budget) -> Result<Difficulty, Status> {
    let _span = tracing::info_span!("rating").entered();
    let mut position = *state.position();
    let has_bulk_rules = allows_bulk_rules(state.solver().options());
    let mut needed = None;
    if has_bulk_rules {
        needed = apply_bulk_rules(&mut position, Rule::BoxSingle)?;
    }
    let difficulty = difficulty_of(needed);
    if position.is_solved() {
        return Ok(difficulty);
    }
    // The remembered patterns depend on the path so far, and a rating must not.
    let mut copy = state.scratch_copy(state.solver());
    copy.change(|start| *start = position);
    let passes = state.solver().rating_passes().iter();
    let is_needed = |pass: &&Pass| !(has_bulk_rules && BULK_TECHNIQUES.contains(&pass.technique()));
    let rater = Rater {
        passes: passes.filter(is_needed).collect(),
        state: copy,
        budget,
        has_bulk_rules,
        is_canonical: false,
        difficulty,
    };
    rater.run()
}

/// The techniques whose steps are the [rules](Rule) that a position can apply in bulk. All other
/// steps rate higher.
pub(crate) const BULK_TECHNIQUES: [Technique; 3] = [
    Technique::HiddenSingle,
    Technique::NakedSingle,
    Technique::LockedCandidates,
];

fn allows_bulk_rules(options: &Options) -> bool {
    let is_whole = |&technique: &Technique| options.uses(technique) && !options.narrows(technique);
    options.takes_shortcuts && !options.has_bans() && BULK_TECHNIQUES.iter().all(is_whole)
}

/// Applies the rules up to `free`, and the others where it must. It gives the hardest that was used.
fn apply_bulk_rules(position: &mut Position, free: Rule) -> Result<Option<Rule>, Status> {
    let _span = tracing::info_span!("singles_and_locked_candidates").entered();
    let outcome = position.apply_rules(free..=Rule::Claiming);
    outcome.map_err(|_| Status::NoSolution)
}

/// The difficulty of a puzzle that needs this rule, or no step at all.
fn difficulty_of(rule: Option<Rule>) -> Difficulty {
    use Technique::{HiddenSingle, LockedCandidates, NakedSingle};

    let (rating, technique, name) = match rule {
        None => (Rating::LOWEST, None, ""),
        Some(Rule::BoxSingle) => (Rating::BOX_SINGLE, Some(HiddenSingle), HIDDEN_SINGLE),
        Some(Rule::LineSingle) => (Rating::LINE_SINGLE, Some(HiddenSingle), HIDDEN_SINGLE),
        Some(Rule::NakedSingle) => (Rating::NAKED_SINGLE, Some(NakedSingle), NAKED_SINGLE),
        Some(Rule::Pointing) => (Rating::POINTING, Some(LockedCandidates), POINTING),
        Some(Rule::Claiming) => (Rating::CLAIMING, Some(LockedCandidates), CLAIMING),
    };
    Difficulty {
        rating,
        technique,
        name: name.to_owned(),
    }
}

/// A puzzle on its way to being rated.
struct Rater<'a> {
    /// First the passes that reach under the ceiling, by their priority. Then the others, by
    /// their lowest ratings.
    passes: Vec<&'a Pass>,
    state: State,
    budget: &'a Budget,
    /// Whether the [`BULK_TECHNIQUES`] are applied in bulk. They then have no passes.
    has_bulk_rules: bool,
    is_canonical: bool,
    /// The hardest step so far. Its rating is the ceiling.
    difficulty: Difficulty,
}

/// What the passes found in one position.
enum Outcome {
    /// There are conclusions under the ceiling.
    Progress,
    /// This is the easiest step, and it is over the ceiling.
    Harder(Box<Step>),
    /// The basics found nothing under the ceiling, and the position is not canonical yet.
    NeedsCanonicalForm,
    Stuck,
}

impl Rater<'_> {
    /// A puzzle that the basics finish has one solution, so only the others are counted.
    fn run(mut self) -> Result<Difficulty, Status> {
        loop {
            self.take_easiest_steps()?;
            if self.state.position().is_solved() {
                return Ok(self.difficulty);
            }
            let mut conclusions = Deduction::default();
            match self.examine(&mut conclusions) {
                Stoppable::Break(stop) => {
                    return Err(Status::after(stop).unwrap_or(Status::Timeout));
                }
                Stoppable::Continue(Outcome::Progress) => {
                    self.state.change(|position| position.apply(&conclusions));
                }
                Stoppable::Continue(Outcome::Harder(step)) => self.raise_ceiling(&step),
                Stoppable::Continue(Outcome::NeedsCanonicalForm) => self.make_canonical()?,
                Stoppable::Continue(Outcome::Stuck) => {
                    return Err(self.state.flaw().unwrap_or(Status::Stuck));
                }
            }
        }
    }

    fn ceiling(&self) -> Rating {
        self.difficulty.rating
    }

    fn raise_ceiling(&mut self, step: &Step) {
        self.difficulty = named_after(step, step.rating());
        // Before the position is canonical, the step could be any of several equal ones. The next
        // round takes them all.
        if self.is_canonical {
            let ceiling = self.ceiling();
            let passes = self.passes.iter();
            let under_ceiling = passes.filter(|pass| pass.floor() <= ceiling).count();
            self.passes[..under_ceiling].sort_by_key(|pass| {
                let priority = finder(pass.technique()).priority;
                (priority(pass.tier()), pass.floor())
            });
            self.state.apply(step);
        }
    }

    fn make_canonical(&mut self) -> Result<(), Status> {
        if let Some(flaw) = self.state.flaw() {
            return Err(flaw);
        }
        self.state
            .change(|position| *position = canonical(position));
        self.is_canonical = true;
        Ok(())
    }

    /// Takes the steps that need no pass. The bulk rules were stuck before the first pass ran, so
    /// they find more only after a harder step has raised the ceiling above them.
    fn take_easiest_steps(&mut self) -> Result<(), Status> {
        if !self.has_bulk_rules {
            self.place_singles();
            return Ok(());
        }
        let mut position = *self.state.position();
        if apply_bulk_rules(&mut position, Rule::Claiming)?.is_some() {
            self.state.change(|earlier| *earlier = position);
        }
        Ok(())
    }

    /// Places the singles that are under the ceiling, without making a step of each.
    fn place_singles(&mut self) {
        let options = self.state.solver().options();
        let is_allowed = |technique, rating| options.uses(technique) && rating <= self.ceiling();
        let singles = Singles {
            in_boxes: is_allowed(Technique::HiddenSingle, Rating::BOX_SINGLE),
            in_lines: is_allowed(Technique::HiddenSingle, Rating::LINE_SINGLE),
            in_cells: is_allowed(Technique::NakedSingle, Rating::NAKED_SINGLE),
        };
        self.state.change(|position| singles.place_all(position));
    }

    /// Runs the passes until one has conclusions under the ceiling, and adds all of those to
    /// `conclusions`.
    fn examine(&self, conclusions: &mut Deduction) -> Stoppable<Outcome> {
        let searcher = self.state.searcher(self.budget);
        let mut easiest: Option<Box<Step>> = None;
        for pass in &self.passes {
            if easiest
                .as_ref()
                .is_some_and(|step| step.rating() <= pass.floor())
            {
                break;
            }
            if self.has_placed_all(pass) {
                continue;
            }
            if !pass.technique().is_basic() {
                if !self.is_canonical {
                    return Stoppable::Continue(Outcome::NeedsCanonicalForm);
                }
                self.budget.check()?;
                conclusions.eliminations = self.aic_victims(pass, &searcher.analysis)?;
                if !conclusions.eliminations.is_empty() {
                    return Stoppable::Continue(Outcome::Progress);
                }
            }
            self.take_steps(pass, &searcher, conclusions, &mut easiest)?;
            if !(conclusions.eliminations | conclusions.placements).is_empty() {
                return Stoppable::Continue(Outcome::Progress);
            }
        }
        Stoppable::Continue(easiest.map_or(Outcome::Stuck, Outcome::Harder))
    }

    /// Whether this is a pass for singles, and `place_singles` has left it none.
    fn has_placed_all(&self, pass: &Pass) -> bool {
        pass.is_for_singles() && self.ceiling() >= Rating::NAKED_SINGLE
    }

    /// What the pass's chains eliminate under the ceiling, if that is known without tracing them.
    fn aic_victims(&self, pass: &Pass, analysis: &Analysis<'_>) -> Stoppable<CandidateSet> {
        let mut victims = CandidateSet::EMPTY;
        if let Some((graph, most_nodes)) = self.aics_under_ceiling(pass)
            && analysis.takes_shortcuts()
            && !pass.is_narrowed_by(analysis.options())
            && !analysis.options().has_bans()
        {
            let id = pass.technique().id();
            let span = tracing::info_span!("technique", id, victims = Empty).entered();
            if finder(pass.technique()).may_find(analysis)
                && let Some(reach) = analysis.reach(graph)?
            {
                victims = reach.aic_victims(most_nodes);
            }
            span.record("victims", victims.len());
        }
        Stoppable::Continue(victims)
    }

    /// For a pass that finds all AICs of a graph: that graph, and the most nodes that an AIC
    /// under the ceiling can have.
    fn aics_under_ceiling(&self, pass: &Pass) -> Option<(Graph, usize)> {
        let technique = pass.technique();
        let graph = finder(technique).aic_graph?(pass.plainest_tier());
        let strong_links = 1..=self.state.solver().options().max_chain / 2;
        let under_ceiling = strong_links.take_while(|&links| {
            let rating = technique.rating_of_chain(graph.tier, links);
            rating.is_some_and(|rating| rating <= self.ceiling())
        });
        Some((graph, 2 * under_ceiling.last()?))
    }

    /// Adds to `conclusions` those of the pass's steps that are under the ceiling. Of the other
    /// steps, `easiest` keeps the easiest.
    fn take_steps(
        &self,
        pass: &Pass,
        searcher: &Searcher<'_>,
        conclusions: &mut Deduction,
        easiest: &mut Option<Box<Step>>,
    ) -> Stoppable {
        let stop_rule = finder(pass.technique()).stop_rule;
        let mut query = Query::new().within(self.budget.clone());
        let outcome = searcher.run(pass, &mut query, &mut |mut step| {
            // A smaller proof can only lower a rating, so a step under the ceiling needs none.
            if !step.sources().is_empty() && step.rating() > self.ceiling() {
                step = searcher.with_smaller_proof(step)?;
            }
            let rating = step.rating();
            let is_too_hard = rating > self.ceiling();
            if !is_too_hard {
                conclusions.eliminations |= step.deduction().eliminations;
                conclusions.placements |= step.deduction().placements;
            } else if easiest.as_ref().is_none_or(|known| rating < known.rating()) {
                *easiest = Some(Box::new(step));
            }
            match stop_rule {
                StopRule::AtFirst => Stoppable::Break(Stop::Enough),
                StopRule::AtFirstTooHard if is_too_hard => Stoppable::Break(Stop::Enough),
                StopRule::AtFirstTooHard | StopRule::Never => Stoppable::Continue(()),
            }
        });
        match outcome {
            Stoppable::Break(Stop::Enough) => Stoppable::Continue(()),
            _ => outcome,
        }
    }
}

/// The difficulty with this rating, whose hardest step is this one.
pub(crate) fn named_after(step: &Step, rating: Rating) -> Difficulty {
    Difficulty {
        rating,
        technique: Some(step.technique()),
        name: name_in_rating(step),
    }
}

/// The name that a rating reports for a step. Equivalent puzzles must get the same, so it may not
/// depend on which of several equal steps came first.
fn name_in_rating(step: &Step) -> String {
    let name = match (step.technique(), step.finding()) {
        // One order of singles ends in a Full House where another does not.
        (Technique::NakedSingle, _) => NAKED_SINGLE,
        (Technique::HiddenSingle, _) => HIDDEN_SINGLE,
        // Whether a subset is called "Locked" depends on the victims that earlier steps have left.
        (Technique::NakedSubset, Finding::Subset(subset)) => match subset.cells().len() {
            2 => "Naked Pair",
            3 => "Naked Triple",
            _ => "Naked Quadruple",
        },
        _ => return step.name(),
    };
    name.to_owned()
}
