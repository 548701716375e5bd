//! The techniques in use as a list of searches, and the finder that each one runs.

use std::ops::ControlFlow;

use krakoku_chains::{Reach, Scope};
use krakoku_exocet::Uniqueness;
use krakoku_fish::{FishKind, FishLimits, KrakenLimits};
use krakoku_grid::{CandidateSet, Flow, Pattern, Query, Sink};
use krakoku_patterns::{self as patterns, Shape};
use tracing::field::Empty;

use crate::naming::{self, fish_technique};
use crate::parallel::Pool;
use crate::survey::{Survey, Tier};
use crate::{Finding, Options, Rating, Step, Technique};

/// One search: a technique, perhaps with only some kinds of link.
#[derive(Clone, Debug)]
pub(crate) struct Rung {
    pub(crate) technique: Technique,
    tiers: Vec<Tier>,
    /// The kinds of fish that are searched together with this one.
    fish: Vec<FishKind>,
}

/// Whether one step is sought, or all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// A kraken with richer links is sought only if there is none with plainer.
    First,
    /// A smaller kraken is preferred, whatever its links.
    All,
}

/// The searches for these options, in order.
pub(crate) fn ladder(options: &Options, aim: Aim) -> Vec<Rung> {
    let tiers: Vec<Tier> = Tier::ALL.into_iter().filter(|tier| tier.is_allowed(options)).collect();
    let mut rungs: Vec<Rung> = Vec::new();
    // AICs through sets or exocets wait for the techniques that are those patterns alone, if they come next.
    let mut waiting: Vec<Rung> = Vec::new();
    for (place, &technique) in options.techniques.iter().enumerate() {
        if options.techniques[..place].contains(&technique) {
            continue;
        }
        let due = waiting
            .iter()
            .take_while(|rung| own_tier(technique).is_none_or(|tier| rung.tiers[0] < tier))
            .count();
        rungs.extend(waiting.drain(..due));
        let rung = |tiers: &[Tier]| Rung { technique, tiers: tiers.to_vec(), fish: Vec::new() };
        let one_by_one = |tiers: &[Tier]| tiers.chunks(1).map(rung).collect::<Vec<_>>();
        let up_to = |most: Tier| tiers.split_at(tiers.partition_point(|&tier| tier <= most));
        let kind = FishKind::ALL.into_iter().find(|&kind| fish_technique(kind) == technique);
        match (technique, kind, rungs.last_mut()) {
            (_, Some(kind), Some(last)) if !last.fish.is_empty() => last.fish.push(kind),
            (_, Some(kind), _) => rungs.push(Rung { fish: vec![kind], ..rung(&[]) }),
            (Technique::XChain, ..) => rungs.extend(one_by_one(up_to(Tier::Group).0)),
            (Technique::Aic, ..) => {
                rungs.extend(one_by_one(up_to(Tier::Group).0));
                waiting = one_by_one(up_to(Tier::Group).1);
            }
            (Technique::ForcingChain, ..) => rungs.extend(one_by_one(&tiers)),
            (Technique::KrakenFish, ..) if aim == Aim::First => rungs.extend(one_by_one(&tiers)),
            (Technique::KrakenFish, ..) => {
                rungs.push(rung(up_to(Tier::Als).0));
                rungs.extend(one_by_one(up_to(Tier::Als).1));
            }
            _ => rungs.push(rung(&[])),
        }
    }
    rungs.append(&mut waiting);
    rungs
}

/// The tier of links that a technique's pattern gives.
fn own_tier(technique: Technique) -> Option<Tier> {
    match technique {
        Technique::AlsXz | Technique::SueDeCoq | Technique::AlsChain | Technique::DeathBlossom => {
            Some(Tier::Als)
        }
        Technique::Exocet => Some(Tier::Exocet),
        _ => None,
    }
}

impl Rung {
    /// The least that its steps can rate.
    pub(crate) fn floor(&self) -> Rating {
        let floor = |technique| Rating::floor(technique, self.tiers.first().copied().unwrap_or(Tier::Plain));
        self.fish.iter().map(|&kind| floor(fish_technique(kind))).fold(floor(self.technique), Rating::min)
    }

    /// Whether a search that is cheap, or shared with other rungs, shows that this one would find nothing.
    fn is_hopeless(&self, survey: &Survey<'_>) -> bool {
        let lacks_aics = |tier: Tier, most_nodes: usize| {
            survey.built_reach(tier).is_some_and(|reach| {
                most_nodes <= survey.options.max_chain && reach.aic_victims(most_nodes).is_empty()
            })
        };
        match self.technique {
            Technique::Skyscraper
            | Technique::TwoStringKite
            | Technique::EmptyRectangle
            | Technique::Coloring
            | Technique::XChain => !survey.fish().has_victims(),
            Technique::XyWing => lacks_aics(Tier::Plain, 6),
            Technique::XyChain => lacks_aics(Tier::Plain, survey.options.max_chain),
            Technique::XyzWing => lacks_aics(Tier::Als, 4),
            // What a doubly linked pair of sets locks takes a third link.
            Technique::AlsXz => lacks_aics(Tier::Als, 6),
            Technique::AlsChain => lacks_aics(Tier::Als, survey.options.max_chain.max(6)),
            _ => false,
        }
    }

    /// What its chains eliminate within a ceiling, if they need not be traced to tell.
    pub(crate) fn victims_within(&self, survey: &Survey<'_>, ceiling: Rating) -> Option<CandidateSet> {
        let (scope, tier) = match self.technique {
            Technique::XyChain => (Scope::Cells, Tier::Plain),
            Technique::AlsChain => (Scope::Cells, Tier::Als),
            Technique::Aic => (Scope::All, self.tiers[0]),
            _ => return None,
        };
        let fitting = (1..=survey.options.max_chain / 2)
            .take_while(|&links| Rating::of_size(self.technique, tier, links) <= ceiling);
        let links = fitting.last().filter(|_| !self.is_hopeless(survey))?;
        Some(survey.reach(scope, tier)?.aic_victims(2 * links)).filter(|victims| !victims.is_empty())
    }

    /// Lower for the searches that eliminate most for their cost, where it does not matter how hard they are.
    pub(crate) fn thrift(&self) -> u8 {
        match (self.technique, self.tiers.first()) {
            (Technique::HiddenSingle | Technique::NakedSingle | Technique::LockedCandidates, _) => 0,
            (Technique::Aic, Some(Tier::Plain)) => 1,
            (
                Technique::Aic | Technique::KrakenFish | Technique::ForcingChain,
                Some(Tier::Plain | Tier::Group),
            ) => 2,
            (
                Technique::NakedSubset
                | Technique::HiddenSubset
                | Technique::BasicFish
                | Technique::UniqueRectangle,
                _,
            ) => 3,
            (Technique::Aic | Technique::KrakenFish | Technique::ForcingChain, Some(Tier::Als)) => 4,
            _ => 5,
        }
    }

    /// Whether the other finds every pattern that this one does.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        let richest = other.tiers.last();
        self.technique == other.technique && self.tiers.last() < richest && richest != Some(&Tier::Exocet)
    }

    /// Runs the search, in a `technique` span.
    pub(crate) fn climb(
        &self,
        survey: &Survey<'_>,
        query: &mut Query,
        found: &mut dyn FnMut(Step) -> ControlFlow<()>,
    ) -> Flow {
        let span = tracing::info_span!("technique", id = self.technique.id(), hits = Empty).entered();
        let mut climber = Climber { rung: self, survey, query, found, hits: 0 };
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
            Technique::LockedCandidates => self.run(|sink| patterns::locked_candidates(position, sink)),
            Technique::NakedSubset => self.run(|sink| patterns::naked_subsets(position, sink)),
            Technique::HiddenSubset => self.run(|sink| patterns::hidden_subsets(position, sink)),
            Technique::BasicFish
            | Technique::FinnedFish
            | Technique::SashimiFish
            | Technique::FrankenFish
            | Technique::MutantFish => {
                let mut limits = FishLimits::default();
                (limits.kinds, limits.max_size, limits.max_fins) =
                    (rung.fish.clone(), options.max_size, options.max_fins);
                self.run(|sink| survey.fish().fish(&limits, sink))
            }
            Technique::Template => self.run(|sink| survey.fish().templates(sink)),
            Technique::KrakenFish => {
                let mut limits = KrakenLimits::default();
                (limits.houses, limits.max_size, limits.max_fins) =
                    (options.kraken_houses, options.max_size, options.max_fins);
                self.run(|sink| survey.fish().krakens(&survey.reaches(&rung.tiers), &limits, &Pool, sink))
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
            | Technique::AlsChain => {
                rung.technique.shape().map_or(Flow::Continue(()), |shape| self.shaped(shape))
            }
            Technique::SueDeCoq => self.run(|sink| patterns::sue_de_coqs(position, sink)),
            Technique::UniqueRectangle | Technique::Bug if !survey.may_assume_unique() => Flow::Continue(()),
            Technique::UniqueRectangle => self.run(|sink| patterns::unique_rectangles(position, sink)),
            Technique::Bug => self.run(|sink| patterns::bugs(position, sink)),
            Technique::AvoidableRectangle if !survey.may_trust_givens() => Flow::Continue(()),
            Technique::AvoidableRectangle => self.run(|sink| patterns::avoidable_rectangles(position, sink)),
            Technique::DeathBlossom => self.along(Scope::Cells, Tier::Als, krakoku_chains::death_blossoms),
            Technique::ForcingChain => self.along(Scope::All, rung.tiers[0], krakoku_chains::forcing_chains),
            Technique::ForcingNet => {
                self.run(|sink| krakoku_chains::forcing_nets(position, survey.net_depth(), sink))
            }
            Technique::Exocet if survey.exocets().is_empty() => Flow::Continue(()),
            Technique::Exocet => {
                let uniqueness =
                    if survey.may_assume_unique() { Uniqueness::Assumed } else { Uniqueness::Unknown };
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
        let Some(reach) = self.survey.reach(scope, tier) else { return Flow::Continue(()) };
        self.run(|sink| finder(reach, sink))
    }

    /// Finds chains of a special shape, in a graph that other techniques use too if one will do.
    fn shaped(&mut self, shape: Shape) -> Flow {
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
    fn run<P: Pattern + Into<Finding>>(&mut self, finder: impl FnOnce(&mut Sink<'_, P>) -> Flow) -> Flow {
        let Self { rung, survey, query, found, hits } = self;
        query.run(finder, |pattern| {
            let finding: Finding = pattern.into();
            let outside = if rung.tiers == [Tier::Exocet] { finding.outside() } else { Vec::new() };
            if rung.tiers == [Tier::Exocet] && outside.is_empty() {
                // A plainer rung has had it.
                return ControlFlow::Continue(());
            }
            let mut step = naming::step(finding, rung.technique, survey.position, survey.options);
            if !outside.is_empty() {
                step = step.through(
                    survey.position,
                    outside.iter().map(|&tag| survey.exocets()[tag].clone()).collect(),
                );
            }
            *hits += 1;
            found(step)
        })
    }
}
