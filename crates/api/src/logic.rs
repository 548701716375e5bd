//! The options that choose techniques and their limits.

use std::ops::RangeInclusive;

use krakoku_solver::{Houses, Links, Options, Selection, Task, Technique};

use crate::error::Error;
use crate::keywords::Keywords;

const FISH_SIZES: RangeInclusive<usize> = 2..=7;
const FIN_COUNTS: RangeInclusive<usize> = 0..=81;
const CHAIN_LENGTHS: RangeInclusive<usize> = 2..=u16::MAX as usize;

const LINKS: &[(&str, Links)] = &[
    ("plain", Links::Plain),
    ("group", Links::Group),
    ("als", Links::Als),
];

const HOUSES: &[(&str, Houses)] = &[
    ("basic", Houses::Basic),
    ("franken", Houses::Franken),
    ("mutant", Houses::Mutant),
];

/// The command line's words, and the plain ones.
const UNIQUENESS: &[(&str, bool)] = &[
    ("auto", true),
    ("off", false),
    ("true", true),
    ("false", false),
];

/// A task's default options, with the changes that were asked for.
pub(crate) struct Logic {
    pub(crate) options: Options,
    /// Whether the caller has named the techniques to use.
    pub(crate) names_techniques: bool,
    /// Whether some techniques are left out.
    pub(crate) is_narrowed: bool,
}

impl Logic {
    pub(crate) fn read(task: Task, keywords: &mut Keywords) -> Result<Self, Error> {
        let asked: Vec<Selection> = keywords.list("technique")?;
        let without: Vec<Selection> = keywords.list("without")?;
        let mut options = Options::for_task(task, &asked, &without);
        let banned: Vec<Technique> = keywords.list("ban")?;
        for &technique in &banned {
            options.ban(technique);
        }

        options.max_fins = keywords.number("max_fins", FIN_COUNTS)?;
        if let Some(size) = keywords.number("max_size", FISH_SIZES)? {
            options.max_size = size;
        }
        if let Some(nodes) = keywords.number("max_chain", CHAIN_LENGTHS)? {
            options.max_chain = nodes;
        }
        if let Some(links) = keywords.choice("links", LINKS)? {
            options.links = links;
        }
        if let Some(houses) = keywords.choice("kraken_houses", HOUSES)? {
            options.kraken_houses = houses;
        }
        if let Some(uniqueness) = keywords.choice("uniqueness", UNIQUENESS)? {
            options.uniqueness = uniqueness;
        }
        if let Some(limit) = keywords.seconds("time_limit")? {
            options.time_limit = Some(limit);
        }
        Ok(Self {
            options,
            names_techniques: !asked.is_empty(),
            is_narrowed: !asked.is_empty() || !without.is_empty() || !banned.is_empty(),
        })
    }
}
