//! The options that choose techniques and their limits.

use std::time::Duration;

use clap::{Args, ValueEnum, value_parser};
use krakoku_solver::{Houses, Links, Options, Selection, SelectionError, Task};

#[derive(Debug, Args)]
#[command(next_help_heading = "Logic")]
pub(crate) struct LogicArgs {
    /// Ids, everyday names or families, tried in the order given; `krakoku techniques` lists them [default: all]
    #[arg(long, value_name = "ID,…", value_delimiter = ',', value_parser = feature)]
    technique: Vec<Selection>,
    /// Leave these out
    #[arg(long, value_name = "ID,…", value_delimiter = ',', value_parser = feature)]
    without: Vec<Selection>,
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
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,
}

impl LogicArgs {
    /// Whether some techniques are left out.
    pub(crate) fn is_narrowed(&self) -> bool {
        !self.technique.is_empty() || !self.without.is_empty()
    }

    /// Whether the user has named the techniques to use.
    pub(crate) fn names_techniques(&self) -> bool {
        !self.technique.is_empty()
    }

    /// The task's default options, with the changes that were asked for.
    pub(crate) fn options(&self, task: Task) -> Options {
        let mut options = Options::for_task(task, &self.technique, &self.without);
        options.max_size = self.max_size.map_or(options.max_size, usize::from);
        options.max_fins = self.max_fins;
        options.max_chain = self.max_chain.into();
        options.links = match self.links {
            None => options.links,
            Some(LinkKind::Plain) => Links::Plain,
            Some(LinkKind::Group) => Links::Group,
            Some(LinkKind::Als) => Links::Als,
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
    Auto,
    Off,
}

/// Reads an id or an everyday name, perhaps with a variant.
pub(super) fn feature(text: &str) -> Result<Selection, String> {
    text.parse().map_err(|error| match error {
        SelectionError::Technique(_) => format!("{error}; `krakoku techniques` lists them"),
        _ => error.to_string(),
    })
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("a number of seconds is expected, such as 60 or 0.5")
}
