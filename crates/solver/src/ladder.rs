//! The techniques in use, as a list of searches in the order in which they are tried.

use krakoku_chains::Scope;
use krakoku_grid::CandidateSet;

use crate::naming::fish_kind;
use crate::survey::{Survey, Tier};
use crate::{Options, Rating, Technique};

/// One search: a technique, perhaps with only some kinds of link.
#[derive(Clone, Debug)]
pub(crate) struct Rung {
    pub(crate) technique: Technique,
    pub(crate) tiers: Vec<Tier>,
    /// The techniques that are searched together with this one, smallest pattern first.
    pub(crate) along_with: Vec<Technique>,
}

/// What the searches are for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Aim {
    /// A kraken with richer links is sought only if there is none with plainer.
    First,
    /// A smaller kraken is preferred, whatever its links.
    All,
    /// As for the first step, but hidden subsets are sought apart from naked ones, which rate lower.
    Rating,
}

/// The searches for these options, in order.
pub(crate) fn ladder(options: &Options, aim: Aim) -> Vec<Rung> {
    let tiers: Vec<Tier> = Tier::ALL
        .into_iter()
        .filter(|tier| tier.is_allowed(options))
        .collect();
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
        let rung = |tiers: &[Tier]| Rung {
            technique,
            tiers: tiers.to_vec(),
            along_with: Vec::new(),
        };
        let one_by_one = |tiers: &[Tier]| tiers.chunks(1).map(rung).collect::<Vec<_>>();
        let up_to = |most: Tier| tiers.split_at(tiers.partition_point(|&tier| tier <= most));
        match (technique, rungs.last_mut()) {
            (_, Some(last))
                if fish_kind(technique)
                    .and(fish_kind(last.technique))
                    .is_some() =>
            {
                last.along_with.push(technique);
            }
            (Technique::HiddenSubset, Some(last))
                if last.technique == Technique::NakedSubset && aim != Aim::Rating =>
            {
                last.along_with.push(technique);
            }
            (Technique::XChain, _) => rungs.extend(one_by_one(up_to(Tier::Group).0)),
            (Technique::Aic, _) => {
                rungs.extend(one_by_one(up_to(Tier::Group).0));
                waiting = one_by_one(up_to(Tier::Group).1);
            }
            (Technique::ForcingChain, _) => rungs.extend(one_by_one(&tiers)),
            (Technique::KrakenFish, _) if aim != Aim::All => rungs.extend(one_by_one(&tiers)),
            (Technique::KrakenFish, _) => {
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
        let floor = |technique| {
            Rating::floor(
                technique,
                self.tiers.first().copied().unwrap_or(Tier::Plain),
            )
        };
        self.along_with
            .iter()
            .copied()
            .map(floor)
            .fold(floor(self.technique), Rating::min)
    }

    /// Whether a search that is cheap, or shared with other rungs, shows that this one would find nothing.
    pub(crate) fn is_hopeless(&self, survey: &Survey<'_>) -> bool {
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
    pub(crate) fn victims_within(
        &self,
        survey: &Survey<'_>,
        ceiling: Rating,
    ) -> Option<CandidateSet> {
        let (scope, tier) = match self.technique {
            Technique::XyChain => (Scope::Cells, Tier::Plain),
            Technique::AlsChain => (Scope::Cells, Tier::Als),
            Technique::Aic => (Scope::All, self.tiers[0]),
            _ => return None,
        };
        let fitting = (1..=survey.options.max_chain / 2)
            .take_while(|&links| Rating::of_size(self.technique, tier, links) <= ceiling);
        let links = fitting.last().filter(|_| !self.is_hopeless(survey))?;
        Some(survey.reach(scope, tier)?.aic_victims(2 * links))
            .filter(|victims| !victims.is_empty())
    }

    /// Lower for the searches that eliminate most for their cost, where it does not matter how hard they are.
    pub(crate) fn thrift(&self) -> u8 {
        match (self.technique, self.tiers.first()) {
            (Technique::HiddenSingle | Technique::NakedSingle | Technique::LockedCandidates, _) => {
                0
            }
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
            (Technique::Aic | Technique::KrakenFish | Technique::ForcingChain, Some(Tier::Als)) => {
                4
            }
            _ => 5,
        }
    }

    /// Whether the other finds every pattern that this one does.
    pub(crate) fn is_part_of(&self, other: &Self) -> bool {
        let richest = other.tiers.last();
        self.technique == other.technique
            && self.tiers.last() < richest
            && richest != Some(&Tier::Exocet)
    }
}
