//! Rates a puzzle.
//!
//! The rating is a ceiling that starts at 1.0. Every step under the ceiling is taken. When there
//! is none, the ceiling rises to the easiest step that there is.
//!
//! Equivalent puzzles must rate alike. Taking all that a basic technique concludes gives the same
//! result on each of them. The harder searches break ties by where things lie in the grid, so
//! before the first of those the position is put in a canonical form.

use std::ops::ControlFlow;

use krakoku_grid::{Budget, CandidateSet, Deduction, Pattern, Query, Stop, Stoppable};
use tracing::field::Empty;

use super::canonical::canonical;
use super::{Difficulty, Rating};
use crate::search::{Analysis, Graph, Search};
use crate::singles::Singles;
use crate::techniques::Takes;
use crate::{State, Status, Step, Technique};

/// The difficulty of the state's position, or the status that says why it has none.
pub(crate) fn rate(state: &State, budget: &Budget) -> Result<Difficulty, Status> {
    let _span = tracing::info_span!("rating").entered();
    let rater = Rater {
        searches: state.solver().rating_searches().iter().collect(),
        // The remembered patterns depend on the path so far, and a rating must not.
        state: state.scratch_copy(state.solver()),
        budget,
        is_canonical: false,
        difficulty: Difficulty {
            rating: Rating::LOWEST,
            technique: None,
            name: String::new(),
        },
    };
    rater.run()
}

/// A puzzle on its way to being rated.
struct Rater<'a> {
    /// First the searches that reach under the ceiling, each in its turn. Then the others, by
    /// their lowest ratings.
    searches: Vec<&'a Search>,
    state: State,
    budget: &'a Budget,
    is_canonical: bool,
    /// The hardest step so far. Its rating is the ceiling.
    difficulty: Difficulty,
}

/// What the searches found in one position.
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
            self.place_singles();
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
        let technique = step.technique();
        self.difficulty = Difficulty {
            rating: step.rating(),
            technique: Some(technique),
            name: (technique.description().in_rating.name)(step),
        };
        // Before the position is canonical, the step could be any of several equal ones. The next
        // round takes them all.
        if self.is_canonical {
            let ceiling = self.ceiling();
            let searches = self.searches.iter();
            let under_ceiling = searches.filter(|search| search.floor() <= ceiling).count();
            self.searches[..under_ceiling].sort_by_key(|search| {
                let turn = search.description().in_rating.turn;
                (turn(search), search.floor())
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

    /// Runs the searches until one has conclusions under the ceiling, and adds all of those to
    /// `conclusions`.
    fn examine(&self, conclusions: &mut Deduction) -> Stoppable<Outcome> {
        let analysis = self.state.analysis(self.budget);
        let mut easiest: Option<Box<Step>> = None;
        for search in &self.searches {
            if easiest
                .as_ref()
                .is_some_and(|step| step.rating() <= search.floor())
            {
                break;
            }
            if self.has_placed_all(search) {
                continue;
            }
            if !search.technique().is_basic() {
                if !self.is_canonical {
                    return Stoppable::Continue(Outcome::NeedsCanonicalForm);
                }
                self.budget.check()?;
                conclusions.eliminations = self.aic_victims(search, &analysis)?;
                if !conclusions.eliminations.is_empty() {
                    return Stoppable::Continue(Outcome::Progress);
                }
            }
            self.take_steps(search, &analysis, conclusions, &mut easiest)?;
            if !(conclusions.eliminations | conclusions.placements).is_empty() {
                return Stoppable::Continue(Outcome::Progress);
            }
        }
        Stoppable::Continue(easiest.map_or(Outcome::Stuck, Outcome::Harder))
    }

    /// Whether this is a search for singles, and `place_singles` has left it none.
    fn has_placed_all(&self, search: &Search) -> bool {
        let is_for_singles = matches!(
            search.technique(),
            Technique::HiddenSingle | Technique::NakedSingle
        );
        is_for_singles && self.ceiling() >= Rating::NAKED_SINGLE
    }

    /// What the search's chains eliminate under the ceiling, if that is known without tracing them.
    fn aic_victims(&self, search: &Search, analysis: &Analysis<'_>) -> Stoppable<CandidateSet> {
        let mut victims = CandidateSet::EMPTY;
        if let Some((graph, most_nodes)) = self.aics_under_ceiling(search)
            && analysis.takes_shortcuts()
            && !analysis.is_narrowed(search)
            && !analysis.has_bans()
        {
            let id = search.technique().id();
            let span = tracing::info_span!("technique", id, victims = Empty).entered();
            if search.passes_screen(analysis)
                && let Some(reach) = analysis.reach(graph)?
            {
                victims = reach.aic_victims(most_nodes);
            }
            span.record("victims", victims.len());
        }
        Stoppable::Continue(victims)
    }

    /// For a search that finds all AICs of a graph: that graph, and the most nodes that an AIC
    /// under the ceiling can have.
    fn aics_under_ceiling(&self, search: &Search) -> Option<(Graph, usize)> {
        let description = search.description();
        let graph = description.in_rating.aic_graph?(search);
        let band = description.scale.band(graph.tier)?;
        let strong_links = 1..=self.state.solver().options().max_chain / 2;
        let under_ceiling = strong_links.take_while(|&links| band.rate(links) <= self.ceiling());
        Some((graph, 2 * under_ceiling.last()?))
    }

    /// Adds to `conclusions` those of the search's steps that are under the ceiling. Of the other
    /// steps, `easiest` keeps the easiest.
    fn take_steps(
        &self,
        search: &Search,
        analysis: &Analysis<'_>,
        conclusions: &mut Deduction,
        easiest: &mut Option<Box<Step>>,
    ) -> Stoppable {
        let mut query = Query::new().within(self.budget.clone());
        let flow = search.run(analysis, &mut query, &mut |step| {
            let rating = step.rating();
            let is_too_hard = rating > self.ceiling();
            if !is_too_hard {
                conclusions.eliminations |= step.deduction().eliminations;
                conclusions.placements |= step.deduction().placements;
            } else if easiest.as_ref().is_none_or(|known| rating < known.rating()) {
                *easiest = Some(Box::new(step));
            }
            match search.description().in_rating.takes {
                Takes::One => ControlFlow::Break(()),
                Takes::UntilOneIsTooHard if is_too_hard => ControlFlow::Break(()),
                Takes::UntilOneIsTooHard | Takes::All => ControlFlow::Continue(()),
            }
        });
        match flow {
            Stoppable::Break(Stop::Enough) => Stoppable::Continue(()),
            _ => flow,
        }
    }
}
