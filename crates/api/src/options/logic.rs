//! The options that choose techniques and their limits.

use std::time::Duration;

use clap::{Args, ValueEnum, value_parser};
use krakoku_solver::{HintOptions, Houses, Links, Options, Selection, Task, Technique};

use super::values::{LIST, USUAL_SECONDS, seconds, selection};

/// The techniques and their limits.
#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Logic")]
pub struct Logic {
    /// Ids, everyday names or families, tried in the order given; `krakoku techniques` lists them [default: all]
    #[arg(long, value_name = LIST, value_delimiter = ',', value_parser = selection)]
    technique: Vec<Selection>,
    /// Leave these out
    #[arg(long, value_name = LIST, value_delimiter = ',', value_parser = selection)]
    without: Vec<Selection>,
    /// Leave these out, both under their own ids and under those of more general techniques
    #[arg(long, value_name = LIST, value_delimiter = ',')]
    ban: Vec<Technique>,
    /// The largest fish, 2 to 7 [default: 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=7))]
    max_size: Option<u8>,
    /// The most fins [default: no limit]
    #[arg(long, value_name = "N")]
    max_fins: Option<usize>,
    /// The most nodes in a chain; a weakly ended chain counts both ends
    #[arg(long, value_name = "N", default_value_t = 14, value_parser = value_parser!(u16).range(2..))]
    max_chain: u16,
    /// The richest kind of chain node [default: group for find, else als]
    #[arg(long, value_enum)]
    links: Option<LinkKind>,
    /// The richest fish under a kraken
    #[arg(long, value_enum, default_value_t)]
    kraken_houses: KrakenHouses,
    /// Whether steps may assume a unique solution, where the filled cells alone give one
    #[arg(long, value_enum, default_value_t)]
    uniqueness: Uniqueness,
    /// The time for each position; the steps found so far are kept
    #[arg(long, value_name = "SECONDS", default_value = USUAL_SECONDS, value_parser = seconds)]
    time_limit: Duration,
}

impl Logic {
    /// Whether some techniques are left out.
    pub(crate) fn is_narrowed(&self) -> bool {
        !self.technique.is_empty() || !self.without.is_empty() || !self.ban.is_empty()
    }

    /// Whether the user has named the techniques to use.
    pub(crate) fn names_techniques(&self) -> bool {
        !self.technique.is_empty()
    }

    /// How hints are chosen, so that an order which the user has given is kept.
    pub(crate) fn hint_options(&self) -> HintOptions {
        let names_a_single = |selection: &Selection| {
            matches!(
                selection.techniques(),
                [Technique::NakedSingle | Technique::HiddenSingle]
            )
        };
        let is_an_order = self.technique.len() > 1;
        HintOptions {
            looks_ahead: !is_an_order,
            orders_singles: !(is_an_order && self.technique.iter().any(names_a_single)),
            ..HintOptions::default()
        }
    }

    /// The task's default options, with the changes that were asked for.
    pub fn options(&self, task: Task) -> Options {
        let mut options = Options::for_task(task, &self.technique, &self.without);
        for &technique in &self.ban {
            options.ban(technique);
        }
        options.max_size = self.max_size.map_or(options.max_size, usize::from);
        options.max_fins = self.max_fins;
        options.max_chain = self.max_chain.into();
        options.links = match self.links {
            None => options.links,
            Some(LinkKind::Plain) => Links::Plain,
            Some(LinkKind::Group) => Links::Group,
            Some(LinkKind::Als) => Links::Als,
            Some(LinkKind::Ahs) => Links::Ahs,
        };
        options.kraken_houses = match self.kraken_houses {
            KrakenHouses::Basic => Houses::Basic,
            KrakenHouses::Franken => Houses::Franken,
            KrakenHouses::Mutant => Houses::Mutant,
        };
        options.uniqueness = self.uniqueness == Uniqueness::Auto;
        options.time_limit = Some(self.time_limit);
        options
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum LinkKind {
    Plain,
    Group,
    Als,
    Ahs,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum KrakenHouses {
    #[default]
    Basic,
    Franken,
    Mutant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
enum Uniqueness {
    #[default]
    #[value(alias = "true")]
    Auto,
    #[value(alias = "false")]
    Off,
}
