//! A technique, perhaps narrowed to a size or a variant.

use std::ops::RangeInclusive;
use std::str::FromStr;

use krakoku_exocet::{Exocet, Rule, Variant};
use krakoku_fish::{FishKind, Houses};
use krakoku_patterns::DeadlyKind;

use crate::{Family, Finding, Options, Step, Technique, UnknownTechnique};

/// What a filter asks about: `kraken-fish`, `kraken-fish:3`, `kraken-fish:3:type2` or `exocet:double`.
///
/// | Technique | Can be narrowed to |
/// |---|---|
/// | Any fish | A size, `2` to `7` |
/// | `kraken-fish` | Also `type1`, `type2`, `finned`, `sashimi`, `franken` or `mutant` |
/// | Subsets | A size, `2` to `4` |
/// | `unique-rectangle` | A type, `1` to `6`, or `hidden` |
/// | `exocet` | `double`, the id of a [`Variant`] or a [`Rule`], or the number of base digits |
/// | `forcing-net` | `nested` |
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feature {
    pub(super) techniques: Vec<Technique>,
    marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Size(usize),
    KrakenType(u8),
    Fish(FishKind),
    Deadly(DeadlyKind),
    Variant(Variant),
    Digits(usize),
    Double,
    Rule(Rule),
    Nested,
}

/// Text that names no [`Feature`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FeatureError {
    /// The part before the colon is unknown.
    #[error(transparent)]
    Technique(#[from] UnknownTechnique),
    /// The technique has no such size or variant.
    #[error("{id} has no size or variant {variant:?}{}", offer(known))]
    #[non_exhaustive]
    Variant {
        /// The technique or family.
        id: String,
        /// What it lacks.
        variant: String,
        /// What it has.
        known: Vec<String>,
    },
}

fn offer(known: &[String]) -> String {
    if known.is_empty() {
        String::new()
    } else {
        format!("; it has {}", known.join(", "))
    }
}

/// The ways to narrow a technique, by name.
fn marks(technique: Technique) -> Vec<(String, Mark)> {
    let numbered = |range: RangeInclusive<usize>, mark: fn(usize) -> Mark| {
        range.map(move |n| (n.to_string(), mark(n)))
    };
    let named = |(name, mark): (&str, Mark)| (name.to_owned(), mark);
    match technique {
        Technique::NakedSubset | Technique::HiddenSubset => numbered(2..=4, Mark::Size).collect(),
        Technique::KrakenFish => {
            let kinds = FishKind::ALL[1..]
                .iter()
                .map(|&kind| (kind.id(), Mark::Fish(kind)));
            let types = [
                ("type1", Mark::KrakenType(1)),
                ("type2", Mark::KrakenType(2)),
            ];
            numbered(2..=7, Mark::Size)
                .chain(types.into_iter().chain(kinds).map(named))
                .collect()
        }
        _ if technique.family() == Some(Family::Fish) => numbered(2..=7, Mark::Size).collect(),
        Technique::UniqueRectangle => {
            let types = numbered(1..=6, |number| {
                Mark::Deadly(DeadlyKind::Rectangle(number as u8))
            });
            types
                .chain([named(("hidden", Mark::Deadly(DeadlyKind::Hidden)))])
                .collect()
        }
        Technique::Exocet => {
            let variants = Variant::ALL
                .iter()
                .map(|&variant| (variant.id(), Mark::Variant(variant)));
            let rules = Rule::ALL.iter().map(|&rule| (rule.id(), Mark::Rule(rule)));
            numbered(2..=5, Mark::Digits)
                .chain(
                    [("double", Mark::Double)]
                        .into_iter()
                        .chain(variants)
                        .chain(rules)
                        .map(named),
                )
                .collect()
        }
        Technique::ForcingNet => vec![named(("nested", Mark::Nested))],
        _ => Vec::new(),
    }
}

impl FromStr for Feature {
    type Err = FeatureError;

    fn from_str(text: &str) -> Result<Self, FeatureError> {
        let mut parts = text.split(':');
        let id = parts.next().unwrap_or_default();
        let techniques = Technique::named(id)?;
        let known = techniques
            .first()
            .map(|&first| marks(first))
            .filter(|_| techniques.len() == 1 || id == Family::Fish.id());
        let known = known.unwrap_or_default();
        let mark = |variant: &str| {
            known
                .iter()
                .find(|(name, _)| name == variant)
                .map(|&(_, mark)| mark)
                .ok_or_else(|| FeatureError::Variant {
                    id: id.to_owned(),
                    variant: variant.to_owned(),
                    known: known.iter().map(|(name, _)| name.clone()).collect(),
                })
        };
        Ok(Self {
            marks: parts.map(mark).collect::<Result<_, _>>()?,
            techniques,
        })
    }
}

impl From<Technique> for Feature {
    fn from(technique: Technique) -> Self {
        Self {
            techniques: vec![technique],
            marks: Vec::new(),
        }
    }
}

impl Feature {
    /// The technique or family that it names. There is at least one.
    pub fn techniques(&self) -> &[Technique] {
        &self.techniques
    }

    /// Whether a step shows it. A chain through an exocet shows that exocet.
    pub fn is_in(&self, step: &Step) -> bool {
        let exocets = step.exocets();
        let is_technique = self.techniques.contains(&step.technique())
            || self.techniques == [Technique::Exocet] && !exocets.is_empty();
        is_technique
            && self.marks.iter().all(|&mark| match (mark, step.finding()) {
                (Mark::Size(size), Finding::Subset(subset)) => subset.cells().len() == size,
                (Mark::Size(size), _) => step.fish().is_some_and(|body| body.size() == size),
                (Mark::KrakenType(number), Finding::Kraken(kraken)) => {
                    kraken.kraken_type().number() == number
                }
                (Mark::Fish(kind), Finding::Kraken(kraken)) => kraken.body().kind() == kind,
                (Mark::Deadly(kind), Finding::Deadly(deadly)) => deadly.kind() == kind,
                (Mark::Rule(rule), Finding::Exocet(exocet)) => exocet.rule() == rule,
                (Mark::Nested, Finding::Net(net)) => net.argument().depth() > 1,
                _ => exocets
                    .iter()
                    .any(|exocet| mark.fits(exocet, exocets.iter().copied())),
            })
    }

    /// Whether its pattern is among these exocets.
    pub(super) fn is_among(&self, exocets: &[Exocet]) -> bool {
        exocets.iter().any(|exocet| {
            self.marks
                .iter()
                .all(|mark| mark.fits(exocet, exocets.iter()))
        })
    }

    /// Whether it asks about an exocet's pattern alone, which need not eliminate anything.
    pub(super) fn is_a_pattern(&self) -> bool {
        self.techniques == [Technique::Exocet]
            && !self
                .marks
                .iter()
                .any(|mark| matches!(mark, Mark::Rule(_) | Mark::Digits(2)))
    }

    pub(super) fn is_narrowed(&self) -> bool {
        !self.marks.is_empty()
    }

    /// Raises the limits that would keep it from being found.
    pub(super) fn make_room(&self, options: &mut Options) {
        for mark in &self.marks {
            match *mark {
                Mark::Size(size) if self.techniques[0].family() == Some(Family::Fish) => {
                    options.max_size = options.max_size.max(size);
                }
                Mark::Fish(kind) => {
                    options.kraken_houses = Houses::max(options.kraken_houses, kind.houses())
                }
                _ => {}
            }
        }
    }
}

impl Mark {
    fn fits<'a>(self, exocet: &Exocet, mut others: impl Iterator<Item = &'a Exocet>) -> bool {
        match self {
            Self::Variant(variant) => exocet.variant() == variant,
            Self::Digits(count) => exocet.digits().len() == count,
            Self::Double => others.any(|other| exocet.pairs_with(other)),
            _ => false,
        }
    }
}
