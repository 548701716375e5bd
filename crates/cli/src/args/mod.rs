//! The commands and their options.

mod collect;
mod help;
mod logic;
mod path;
mod rows;
mod show;

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use krakoku_formats::{Encoding, Format, ReadOptions, Target};
use krakoku_grid::{Candidate, Digit};
use krakoku_render::{HintDegree, PerPage};
use krakoku_solver::{Selection, read_candidate};

pub(crate) use self::collect::ShareArgs;
use self::collect::{CriteriaArgs, GivensArgs, SymmetryKind};
pub(crate) use self::logic::LogicArgs;
use self::logic::{feature, seconds};
use self::path::{FreeKind, PathArgs};
pub(crate) use self::rows::RateFormat;
use self::rows::RowArgs;
pub(crate) use self::show::{Color, Notation, ShowArgs, StepFormat};

/// Finds, explains and proves the hardest human Sudoku techniques.
#[derive(Debug, Parser)]
#[command(name = "krakoku", version, max_term_width = 100, after_help = help::ALL)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,

    /// How many threads to use, up to the number of cores; never changes the output [default: all cores]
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
    /// The whole path, simplest step first or in few steps, never a guess
    #[command(after_help = help::SOLVE)]
    Solve(SolveArgs),
    /// The simplest next step, or the mistake that is in its way
    #[command(after_help = help::HINT)]
    Hint(HintArgs),
    /// All that the chosen techniques conclude in the position exactly as given
    #[command(after_help = help::FIND)]
    Find(FindArgs),
    /// The simplest one step that removes a candidate, or that it is true
    #[command(after_help = help::WHY)]
    Why(WhyArgs),
    /// Check a chain in Eureka notation, link by link, and its conclusion
    #[command(after_help = help::CHECK)]
    Check(CheckArgs),
    /// The difficulty of the hardest step that each puzzle needs, from 1 to 12
    #[command(after_help = help::RATE)]
    Rate(RateArgs),
    /// Like grep: the puzzles that have or need a technique, or rate within a range
    #[command(after_help = help::SCAN)]
    Scan(ScanArgs),
    /// New puzzles with one solution, one a line
    #[command(after_help = help::GENERATE)]
    Generate(GenerateArgs),
    /// A sheet to print, as HTML: the puzzles with labels and ratings, and then their solutions
    #[command(after_help = help::SHEET)]
    Sheet(SheetArgs),
    /// Write each position in another format
    #[command(after_help = help::CONVERT)]
    Convert(ConvertArgs),
    /// Check the JSON of solve, hint, find, why or check, without searching for any technique
    #[command(after_help = help::VERIFY)]
    Verify(VerifyArgs),
    /// List the techniques' ids, families and everyday names, in the default order
    Techniques(TechniquesArgs),
    /// Print the JSON Schema of the records that --format json writes
    Schema,
    /// Print completions for a shell
    #[command(after_help = help::COMPLETIONS)]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = help::MANUAL)]
    Manual,
}

#[derive(Debug, Args)]
pub(crate) struct SolveArgs {
    /// Stop just before the first step of this technique or family, which may name a size or variant
    #[arg(long, value_name = "ID", value_parser = feature)]
    pub(crate) until: Option<Selection>,
    /// Leave out the puzzle's rating, which takes about half of the time
    #[arg(long)]
    pub(crate) no_rating: bool,
    #[command(flatten)]
    pub(crate) path: PathArgs,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
    #[command(flatten)]
    pub(crate) show: ShowArgs,
}

#[derive(Debug, Args)]
pub(crate) struct HintArgs {
    /// How much of the step, or of a mistake, to give away
    #[arg(long, value_enum, default_value_t)]
    pub(crate) degree: Degree,
    /// Also write the position after the step, so that the output is the next hint's input
    #[arg(long, conflicts_with_all = ["degree", "grid"])]
    pub(crate) apply: bool,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
    #[command(flatten)]
    pub(crate) show: ShowArgs,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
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

impl From<Degree> for HintDegree {
    fn from(degree: Degree) -> Self {
        match degree {
            Degree::Where => Self::Where,
            Degree::Technique => Self::Technique,
            Degree::Step => Self::Step,
        }
    }
}

#[derive(Debug, Args)]
pub(crate) struct RateArgs {
    #[command(flatten)]
    pub(crate) rows: RowArgs,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
}

#[derive(Debug, Args)]
pub(crate) struct ScanArgs {
    /// Print only the number of matches
    #[arg(long, short)]
    pub(crate) count: bool,
    /// Match the puzzles that fail the filters
    #[arg(long, short = 'v')]
    pub(crate) invert_match: bool,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) criteria: CriteriaArgs,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
}

#[derive(Debug, Args)]
pub(crate) struct GenerateArgs {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) count: u64,
    /// The same seed gives the same puzzles [default: a random one]
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// The symmetry of the givens
    #[arg(long, value_enum, default_value_t)]
    pub(crate) symmetry: SymmetryKind,
    /// Write the position just before the technique of --uses, in place of the puzzle
    #[arg(long)]
    pub(crate) before: bool,
    #[command(flatten)]
    pub(crate) givens: GivensArgs,
    #[command(flatten)]
    pub(crate) rows: RowArgs,
    #[command(flatten)]
    pub(crate) criteria: CriteriaArgs,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
    #[command(flatten)]
    pub(crate) share: ShareArgs,
}

#[derive(Debug, Args)]
pub(crate) struct SheetArgs {
    /// How many puzzles a page has: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value = "4", value_parser = per_page)]
    pub(crate) per_page: PerPage,
    /// The heading of every page
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true
    )]
    pub(crate) title: String,
    /// Leave out the labels
    #[arg(long)]
    pub(crate) no_labels: bool,
    /// Leave out the ratings
    #[arg(long)]
    pub(crate) no_rating: bool,
    /// Leave out the solutions
    #[arg(long)]
    pub(crate) no_solutions: bool,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
}

fn per_page(text: &str) -> Result<PerPage, &'static str> {
    let chosen = PerPage::ALL.iter().find(|it| text.parse() == Ok(it.get()));
    chosen.copied().ok_or("1, 2, 4 or 6 is expected")
}

#[derive(Debug, Args)]
pub(crate) struct ConvertArgs {
    /// The format to write; minlex is the canonical form by which duplicates are found [default:
    /// line, or sukaku for a puzzle that needs its candidates]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Target::ALL, Target::id))]
    pub(crate) to: Option<Target>,
    /// Add each label after a tab in sukaku and minlex too; the other formats always have it
    #[arg(long)]
    pub(crate) labels: bool,
    /// Leave out the labels
    #[arg(long, conflicts_with = "labels")]
    pub(crate) no_labels: bool,
    #[command(flatten)]
    pub(crate) input: InputArgs,
}

#[derive(Debug, Args)]
pub(crate) struct FindArgs {
    /// Stop at the first step
    #[arg(long)]
    pub(crate) first: bool,
    /// Only this digit's patterns
    #[arg(long, value_name = "N")]
    pub(crate) digit: Option<Digit>,
    /// Only why this candidate is false, such as 7r5c6
    #[arg(long, value_name = "CANDIDATE", value_parser = read_candidate)]
    pub(crate) target: Option<Candidate>,
    /// List patterns that add nothing too, as they are found
    #[arg(long)]
    pub(crate) every_pattern: bool,
    /// Only the steps after which singles, or basics, finish the puzzle; simplest first
    #[arg(
        long,
        value_enum,
        value_name = "WITH",
        conflicts_with = "every_pattern"
    )]
    pub(crate) finishing: Option<FreeKind>,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
    #[command(flatten)]
    pub(crate) show: ShowArgs,
}

#[derive(Debug, Args)]
pub(crate) struct WhyArgs {
    /// The candidate, as 7r5c6 or r5c6<>7
    #[arg(value_parser = read_candidate)]
    pub(crate) candidate: Candidate,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) logic: LogicArgs,
    #[command(flatten)]
    pub(crate) show: ShowArgs,
}

#[derive(Debug, Args)]
pub(crate) struct CheckArgs {
    /// The chain, such as '(7=4)r5c5 - r6c4 = r6c8 - (4=7)r4c8 => -7 r4c4'
    pub(crate) chain: String,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) show: ShowArgs,
}

#[derive(Debug, Args)]
pub(crate) struct VerifyArgs {
    /// Files of JSON records, or `-` [default: standard input]
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) encoding: EncodingArgs,
    /// The time for each record
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub(crate) time_limit: Duration,
    /// How to print the verdicts
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: TableFormat,
    #[command(flatten)]
    pub(crate) share: ShareArgs,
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
    /// Read this format [default: detect it]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::id))]
    from: Option<Format>,
    /// Go on from the filled cells alone, with every candidate that they allow
    #[arg(long)]
    pub(crate) ignore_notes: bool,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    pub(crate) share: ShareArgs,
}

impl InputArgs {
    pub(crate) fn read_options(&self) -> ReadOptions {
        self.encoding.read_options().format(self.from)
    }
}

#[derive(Debug, Args)]
pub(crate) struct EncodingArgs {
    /// The input's character encoding, such as utf-16le or shift_jis [default: detect it]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl EncodingArgs {
    pub(crate) fn read_options(&self) -> ReadOptions {
        ReadOptions::new().encoding(self.encoding)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub(crate) enum TableFormat {
    #[default]
    Text,
    Json,
}

/// Parses one of a library's ids, and lists them in the help.
fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let ids = PossibleValuesParser::new(all.iter().map(|&one| id(one)));
    ids.try_map(move |text| {
        all.iter()
            .copied()
            .find(|&one| id(one) == text)
            .ok_or("unknown")
    })
}
