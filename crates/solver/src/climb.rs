//! Runs the finder of one rung, and makes steps of its patterns.

use std::ops::ControlFlow;

use krakoku_chains::{Reach, Scope};
use krakoku_exocet::Uniqueness;
use krakoku_fish::{FishLimits, KrakenLimits};
use krakoku_grid::{Flow, Pattern, Query, Sink};
use krakoku_patterns::{self as patterns, Shape};
use tracing::field::Empty;

use crate::ladder::Rung;
use crate::naming::{self, fish_kind};
use crate::parallel::Pool;
use crate::survey::{Survey, Tier};
use crate::{Finding, Step, Technique};

impl Rung {
    /// Runs the search, in a `technique` span.
    pub(crate) fn climb(
        &self,
        survey: &Survey<'_>,
        query: &mut Query,
        found: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Flow {
        let span =
            tracing::info_span!("technique", id = self.technique.id(), hits = Empty).entered();
        let mut climber = Climber {
            rung: self,
            survey,
            query,
            found,
            hits: 0,
        };
        let flow = climber.search();
        span.record("hits", climber.hits);
        flow
    }
}

struct Climber<'a, 'b> {
    rung: &'a Rung,
    survey: &'a Survey<'b>,
    query: &'a mut Query,
    found: &'a mut dyn FnMut(Step) -> ControlFlow<()>,
    hits: usize,
}

impl Climber<'_, '_> {
    fn search(&mut self) -> Flow {
        let (rung, survey) = (self.rung, self.survey);
        let (position, options) = (survey.position, survey.options);
        match rung.technique {
            _ if rung.is_hopeless(survey) => Flow::Continue(()),
            Technique::NakedSingle => self.run(|sink| patterns::naked_singles(position, sink)),
            Technique::HiddenSingle => self.run(|sink| patterns::hidden_singles(position, sink)),
            Technique::LockedCandidates => {
                self.run(|sink| patterns::locked_candidates(position, sink))
            }
            Technique::NakedSubset if !rung.along_with.is_empty() => {
                self.run(|sink| patterns::subsets(position, sink))
            }
            Technique::NakedSubset => self.run(|sink| patterns::naked_subsets(position, sink)),
            Technique::HiddenSubset => self.run(|sink| patterns::hidden_subsets(position, sink)),
            Technique::BasicFish
            | Technique::FinnedFish
            | Technique::SashimiFish
            | Technique::FrankenFish
            | Technique::MutantFish => {
                let mut limits = FishLimits::default();
                (limits.kinds, limits.max_size, limits.max_fins) = (
                    [rung.technique]
                        .iter()
                        .chain(&rung.along_with)
                        .filter_map(|&it| fish_kind(it))
                        .collect(),
                    options.max_size,
                    options.max_fins,
                );
                self.run(|sink| survey.fish().fish(&limits, sink))
            }
            Technique::Template => self.run(|sink| survey.fish().templates(sink)),
            Technique::KrakenFish => {
                let mut limits = KrakenLimits::default();
                (limits.houses, limits.max_size, limits.max_fins) =
                    (options.kraken_houses, options.max_size, options.max_fins);
                self.run(|sink| {
                    survey
                        .fish()
                        .krakens(&survey.reaches(&rung.tiers), &limits, &Pool, sink)
                })
            }
            Technique::XChain => self.along(Scope::OneDigit, rung.tiers[0], krakoku_chains::aics),
            Technique::XyChain => self.along(Scope::Cells, Tier::Plain, krakoku_chains::aics),
            Technique::Aic => self.along(Scope::All, rung.tiers[0], krakoku_chains::aics),
            Technique::Skyscraper
            | Technique::TwoStringKite
            | Technique::EmptyRectangle
            | Technique::XyWing
            | Technique::XyzWing
            | Technique::WWing
            | Technique::Coloring
            | Technique::AlsXz
            | Technique::AlsChain => rung
                .technique
                .shape()
                .map_or(Flow::Continue(()), |shape| self.shaped(shape)),
            Technique::SueDeCoq => self.run(|sink| patterns::sue_de_coqs(position, sink)),
            Technique::UniqueRectangle | Technique::Bug if !survey.may_assume_unique() => {
                Flow::Continue(())
            }
            Technique::UniqueRectangle => {
                self.run(|sink| patterns::unique_rectangles(position, sink))
            }
            Technique::Bug => self.run(|sink| patterns::bugs(position, sink)),
            Technique::AvoidableRectangle if !survey.may_trust_givens() => Flow::Continue(()),
            Technique::AvoidableRectangle => {
                self.run(|sink| patterns::avoidable_rectangles(position, sink))
            }
            Technique::DeathBlossom => {
                self.along(Scope::Cells, Tier::Als, krakoku_chains::death_blossoms)
            }
            Technique::ForcingChain => {
                self.along(Scope::All, rung.tiers[0], krakoku_chains::forcing_chains)
            }
            Technique::ForcingNet => {
                self.run(|sink| krakoku_chains::forcing_nets(position, survey.net_depth(), sink))
            }
            Technique::Exocet if survey.exocets().is_empty() => Flow::Continue(()),
            Technique::Exocet => {
                let uniqueness = if survey.may_assume_unique() {
                    Uniqueness::Assumed
                } else {
                    Uniqueness::Unknown
                };
                self.run(|sink| krakoku_exocet::steps(position, survey.exocets(), uniqueness, sink))
            }
        }
    }

    /// Runs a finder of chains on one of the survey's graphs.
    fn along<P: Pattern + Into<Finding>>(
        &mut self,
        scope: Scope,
        tier: Tier,
        finder: impl FnOnce(&Reach, &mut Sink<'_, P>) -> Flow,
    ) -> Flow {
        let Some(reach) = self.survey.reach(scope, tier) else {
            return Flow::Continue(());
        };
        self.run(|sink| finder(reach, sink))
    }

    /// Finds chains of a special shape, in a graph that other techniques use too if one will do.
    fn shaped(&mut self, shape: Shape) -> Flow {
        if !shape.is_worth_seeking(self.survey.position) {
            return Flow::Continue(());
        }
        let max_chain = self.survey.options.max_chain;
        let most_nodes = shape.most_nodes().unwrap_or(max_chain);
        let shared = match shape {
            Shape::Skyscraper | Shape::TwoStringKite | Shape::Coloring => {
                Some((Scope::OneDigit, Tier::Plain))
            }
            Shape::EmptyRectangle => Some((Scope::OneDigit, Tier::Group)),
            Shape::XyWing => Some((Scope::Cells, Tier::Plain)),
            Shape::WWing => Some((Scope::All, Tier::Plain)),
            Shape::AlsXz | Shape::AlsChain => Some((Scope::Cells, Tier::Als)),
            _ => None,
        };
        if let Some((scope, tier)) = shared.filter(|_| most_nodes <= max_chain) {
            return self.along(scope, tier, |reach, sink| shape.find(reach, sink));
        }
        let reach = Reach::new(shape.graph(self.survey.position).build(), most_nodes);
        self.run(|sink| shape.find(&reach, sink))
    }

    /// Runs a finder, and makes steps of its patterns.
    #[inline]
    fn run<P: Pattern + Into<Finding>>(
        &mut self,
        finder: impl FnOnce(&mut Sink<'_, P>) -> Flow,
    ) -> Flow {
        let Self {
            rung,
            survey,
            query,
            found,
            hits,
        } = self;
        query.run(finder, |pattern| {
            let finding: Finding = pattern.into();
            let outside = if rung.tiers == [Tier::Exocet] {
                finding.outside()
            } else {
                Vec::new()
            };
            if rung.tiers == [Tier::Exocet] && outside.is_empty() {
                // A plainer rung has had it.
                return ControlFlow::Continue(());
            }
            let mut step = naming::step(finding, rung.technique, survey.position, survey.options);
            if !outside.is_empty() {
                step = step.through(
                    survey.position,
                    outside
                        .iter()
                        .map(|&tag| survey.exocets()[tag].clone())
                        .collect(),
                );
            }
            *hits += 1;
            found(step)
        })
    }
}
