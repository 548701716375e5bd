//! The commands and their options.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use krakoku_grid::{Candidate, Digit};
use krakoku_solver::{Houses, Links, Options, Technique};

/// Finds, explains and proves the hardest human Sudoku techniques.
#[derive(Debug, Parser)]
#[command(name = "krakoku", version, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,

    /// How many threads to use; never changes the output [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), help_heading = "Running")]
    pub(crate) threads: Option<u16>,

    /// Print a table of the tracing spans' cost on standard error
    #[arg(long, global = true, help_heading = "Running")]
    pub(crate) profile: bool,

    /// Write the tracing spans as a Chrome trace, which Perfetto opens
    #[arg(long, global = true, value_name = "FILE", help_heading = "Running")]
    pub(crate) trace: Option<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// The whole path, simplest step first, never a guess
    Solve(SolveArgs),
    /// The simplest next step, or the mistake that is in its way
    Hint(HintArgs),
    /// All that the chosen techniques conclude in the position exactly as given
    Find(FindArgs),
    /// The difficulty of the hardest step that each puzzle needs, from 1 to 12
    Rate(RateArgs),
    /// Check the JSON of solve, hint or find, without searching for any technique
    Verify(VerifyArgs),
    /// List the techniques' ids and families, in the default order
    Techniques(TechniquesArgs),
}

#[derive(Debug, Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    pub(crate) input: InputArgs,
    /// Stop just before the first step of this technique or family
    #[arg(long, value_name = "ID", value_parser = techniques)]
    pub(crate) until: Option<Techniques>,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
    #[command(flatten)]
    pub(crate) show: ShowArgs,
}

#[derive(Debug, Args)]
pub(crate) struct HintArgs {
    #[command(flatten)]
    pub(crate) input: InputArgs,
    /// How much of the step the text gives away
    #[arg(long, value_enum, default_value_t)]
    pub(crate) degree: Degree,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
    #[command(flatten)]
    pub(crate) show: ShowArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, ValueEnum)]
pub(crate) enum Degree {
    /// Where to look
    #[value(alias = "1")]
    Where,
    /// Also which technique
    #[value(alias = "2")]
    Technique,
    /// Also the whole step
    #[default]
    #[value(alias = "3")]
    Step,
}

#[derive(Debug, Args)]
pub(crate) struct RateArgs {
    #[command(flatten)]
    pub(crate) input: InputArgs,
    /// How to print the ratings
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: RateFormat,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub(crate) enum RateFormat {
    #[default]
    Text,
    Json,
}

#[derive(Debug, Args)]
pub(crate) struct FindArgs {
    #[command(flatten)]
    pub(crate) input: InputArgs,
    /// Stop at the first step
    #[arg(long)]
    pub(crate) first: bool,
    /// Only this digit's patterns
    #[arg(long, value_name = "N")]
    pub(crate) digit: Option<Digit>,
    /// Only why this candidate is false, such as 7r5c6
    #[arg(long, value_name = "CANDIDATE")]
    pub(crate) target: Option<Candidate>,
    /// List patterns that add nothing too, as they are found
    #[arg(long)]
    pub(crate) every_pattern: bool,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
    #[command(flatten)]
    pub(crate) show: ShowArgs,
}

#[derive(Debug, Args)]
pub(crate) struct VerifyArgs {
    /// Files of JSON records, or `-` [default: standard input]
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    /// The time for each record
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub(crate) time_limit: Duration,
    /// How to print the verdicts
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: TableFormat,
}

#[derive(Debug, Args)]
pub(crate) struct TechniquesArgs {
    /// How to print the list
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: TableFormat,
}

#[derive(Debug, Args)]
pub(crate) struct InputArgs {
    /// Files, `-`, or positions written out [default: standard input]
    #[arg(value_name = "INPUT")]
    pub(crate) inputs: Vec<PathBuf>,
}

/// The techniques that one id stands for.
#[derive(Clone, Debug)]
pub(crate) struct Techniques(pub(crate) Vec<Technique>);

#[derive(Debug, Args)]
#[command(next_help_heading = "Logic")]
pub(crate) struct LogicArgs {
    /// Ids or families, tried in the order given; `krakoku techniques` lists them [default: all]
    #[arg(long, value_name = "ID,…", value_delimiter = ',', value_parser = techniques)]
    pub(crate) technique: Vec<Techniques>,
    /// Leave these out
    #[arg(long, value_name = "ID,…", value_delimiter = ',', value_parser = techniques)]
    without: Vec<Techniques>,
    /// The largest fish, 2 to 7 [default: 4]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=7))]
    pub(crate) max_size: Option<u8>,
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
    /// The options asked for, where `techniques` and `links` are the command's defaults.
    pub(crate) fn options(&self, techniques: &[Technique], links: Links) -> Options {
        let ids = |lists: &[Techniques]| lists.iter().flat_map(|list| list.0.clone()).collect::<Vec<_>>();
        let (asked, without) = (
            if self.technique.is_empty() { techniques.to_vec() } else { ids(&self.technique) },
            ids(&self.without),
        );
        let mut options =
            Options::with_techniques(asked.into_iter().filter(|technique| !without.contains(technique)));
        options.max_size = self.max_size.map_or(options.max_size, usize::from);
        options.max_fins = self.max_fins;
        options.max_chain = self.max_chain.into();
        options.links =
            self.links.map_or(links, |kind| [Links::Plain, Links::Group, Links::Als][kind as usize]);
        options.kraken_houses = [Houses::Basic, Houses::Franken, Houses::Mutant][self.kraken_houses as usize];
        options.uniqueness = self.uniqueness == Uniqueness::Auto;
        options.time_limit = Some(self.time_limit);
        options
    }
}

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct ShowArgs {
    /// How to print the steps
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: StepFormat,
    /// How chains are written
    #[arg(long, value_enum, default_value_t)]
    pub(crate) notation: Notation,
    /// Leave out the explanations in words
    #[arg(long)]
    pub(crate) brief: bool,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub(crate) enum Notation {
    #[default]
    Eureka,
    Long,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub(crate) enum StepFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub(crate) enum TableFormat {
    #[default]
    Text,
    Json,
}

fn techniques(id: &str) -> Result<Techniques, String> {
    Technique::named(id.trim())
        .map(Techniques)
        .map_err(|error| format!("{error}; `krakoku techniques` lists them"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("a number of seconds is expected, such as 60 or 0.5")
}
