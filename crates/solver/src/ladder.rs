//! The techniques in use as a list of searches, and the finder that each one runs.

use std::ops::ControlFlow;

use krakoku_chains::Scope;
use krakoku_exocet::Uniqueness;
use krakoku_fish::{FishKind, FishLimits, KrakenLimits};
use krakoku_grid::{Flow, Pattern, Query, Sink};
use krakoku_patterns as patterns;
use tracing::field::Empty;

use crate::parallel::Pool;
use crate::step::fish_technique;
use crate::survey::{Survey, Tier};
use crate::{Finding, Options, Step, Technique};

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
    (technique == Technique::Exocet).then_some(Tier::Exocet)
}

impl Rung {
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
            Technique::XChain => self.aics(Scope::OneDigit, rung.tiers[0]),
            Technique::XyChain => self.aics(Scope::Cells, Tier::Plain),
            Technique::Aic => self.aics(Scope::All, rung.tiers[0]),
            Technique::Exocet if survey.exocets().is_empty() => Flow::Continue(()),
            Technique::Exocet => {
                let uniqueness =
                    if survey.may_assume_unique() { Uniqueness::Assumed } else { Uniqueness::Unknown };
                self.run(|sink| krakoku_exocet::steps(position, survey.exocets(), uniqueness, sink))
            }
        }
    }

    fn aics(&mut self, scope: Scope, tier: Tier) -> Flow {
        let Some(reach) = self.survey.reach(scope, tier) else { return Flow::Continue(()) };
        self.run(|sink| krakoku_chains::aics(reach, sink))
    }

    /// Runs a finder, and makes steps of its patterns.
    #[inline]
    fn run<P: Pattern + Into<Finding>>(&mut self, finder: impl FnOnce(&mut Sink<'_, P>) -> Flow) -> Flow {
        let Self { rung, survey, query, found, hits } = self;
        query.run(finder, |pattern| {
            let finding: Finding = pattern.into();
            let asked = finding.special_cases().into_iter().find(|&technique| survey.options.uses(technique));
            let outside = if rung.tiers.contains(&Tier::Exocet) { finding.outside() } else { Vec::new() };
            let mut step = Step::new(asked.unwrap_or(rung.technique), finding);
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
