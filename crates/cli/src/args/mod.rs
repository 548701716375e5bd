//! The commands of the command line. Their own options are those of `krakoku_api::options`; here
//! are those for input and output.

mod help;
mod rows;
mod share;
mod show;

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Arg, Args, Parser, Subcommand, ValueEnum, value_parser};
use krakoku_api::options::{
    Book, Check, Columns, Expand, Find, Generate, Hint, Logic, Minimise, Neighbours, Rate, Reading,
    Scan, Solve, Verify, Why, one_of,
};
use krakoku_formats::{Encoding, Format, ReadOptions, Target};
use krakoku_render::PerPage;

pub(crate) use self::rows::RateFormat;
use self::rows::RowArgs;
pub(crate) use self::share::{ShareArgs, Skip};
pub(crate) use self::show::{Color, ShowArgs, StepFormat};
use crate::source::read_pattern;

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
    /// The first step towards the easiest digit, or the mistake that is in its way
    #[command(after_help = help::HINT, mut_arg("apply", |it| it.conflicts_with("grid")))]
    Hint(StepArgs<Hint>),
    /// All that the chosen techniques conclude in the position exactly as given
    #[command(after_help = help::FIND)]
    Find(StepArgs<Find>),
    /// The simplest one step that removes a candidate, or whether a move was justified
    #[command(after_help = help::WHY)]
    Why(StepArgs<Why>),
    /// Check a chain or a posted solution, link by link; CHAIN may also be a file, or -
    #[command(after_help = help::CHECK, mut_args(hide_logic))]
    Check(StepArgs<Check>),
    /// The difficulty of the hardest step that each puzzle needs, from 1 to 12
    #[command(after_help = help::RATE)]
    Rate(RateArgs),
    /// Like grep: the puzzles that have or need a technique, or rate within a range
    #[command(after_help = help::SCAN)]
    Scan(ScanArgs),
    /// New puzzles with one solution, one a line
    #[command(after_help = help::GENERATE, mut_arg("pattern", allow_file))]
    Generate(GenerateArgs),
    /// The puzzles with one solution that differ by so many clues, without isomorphs: {-n+m}
    #[command(after_help = help::NEIGHBOURS, alias = "neighbors")]
    Neighbours(VicinityArgs<Neighbours>),
    /// One minimal puzzle inside each, or every one
    #[command(after_help = help::MINIMISE, alias = "minimize")]
    Minimise(VicinityArgs<Minimise>),
    /// Each puzzle with its singles as further clues
    #[command(after_help = help::EXPAND)]
    Expand(VicinityArgs<Expand>),
    /// A sheet to print, as HTML: the puzzles with labels and ratings, and then their solutions
    #[command(after_help = help::SHEET)]
    Sheet(SheetArgs),
    /// A book to print, as HTML: new puzzles by grade or technique, with hints and solutions
    #[command(after_help = help::BOOK)]
    Book(BookArgs),
    /// Write each position in another format
    #[command(after_help = help::CONVERT)]
    Convert(ConvertArgs),
    /// Check the JSON of solve, hint, find, why or check: its proofs, and all else that it claims
    #[command(after_help = help::VERIFY)]
    Verify(VerifyArgs),
    /// List the techniques' ids, families and everyday names, in the default order
    Techniques(TechniquesArgs),
    /// List the grades, each with its ratings and the techniques that it adds
    Grades,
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

/// A chain is checked whatever the techniques in use are.
fn hide_logic(option: Arg) -> Arg {
    let is_logic = option.get_help_heading() == Some("Logic");
    option.hide(is_logic)
}

/// On the command line, a pattern may also be in a file.
fn allow_file(pattern: Arg) -> Arg {
    let help = pattern.get_help().cloned().unwrap_or_default();
    let read = PathBufValueParser::new()
        .try_map(|it| read_pattern(&it).map_err(|error| format!("{error:#}")));
    pattern
        .help(format!("{help}, or a file"))
        .value_parser(read)
}

/// A command that gives steps.
#[derive(Debug, Args)]
pub(crate) struct StepArgs<R: Args> {
    /// A `Question` reads these again, together with the words that gave them.
    #[command(flatten)]
    pub(crate) request: R,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) show: ShowArgs,
}

#[derive(Debug, Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    pub(crate) steps: StepArgs<Solve>,
    /// Print up to so many different short solutions of each puzzle, 1 to 100
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=100))]
    #[arg(conflicts_with = "alternative", help_heading = "Output")]
    pub(crate) solutions: u8,
}

#[derive(Debug, Args)]
pub(crate) struct RateArgs {
    #[command(flatten)]
    pub(crate) request: Rate,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) rows: RowArgs,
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
    pub(crate) request: Scan,
    #[command(flatten)]
    pub(crate) input: InputArgs,
}

#[derive(Debug, Args)]
pub(crate) struct GenerateArgs {
    #[command(flatten)]
    pub(crate) request: Generate,
    #[command(flatten)]
    pub(crate) rows: RowArgs,
    #[command(flatten)]
    pub(crate) columns: Columns,
    #[command(flatten)]
    pub(crate) share: ShareArgs,
}

/// A command that gives the puzzles near a puzzle.
#[derive(Debug, Args)]
pub(crate) struct VicinityArgs<R: Args> {
    #[command(flatten)]
    pub(crate) request: R,
    /// Leave out the puzzles of this file, and their isomorphs; it may be given several times
    #[arg(long, value_name = "FILE")]
    pub(crate) seen: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) input: InputArgs,
}

#[derive(Debug, Args)]
pub(crate) struct SheetArgs {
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
    #[command(flatten)]
    pub(crate) paper: PaperArgs,
    #[command(flatten)]
    pub(crate) input: InputArgs,
    #[command(flatten)]
    pub(crate) logic: Logic,
}

#[derive(Debug, Args)]
pub(crate) struct BookArgs {
    /// The title on the first page
    #[arg(long, value_name = "TEXT", default_value = "Sudoku")]
    pub(crate) title: String,
    /// What to write
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: BookFormat,
    #[command(flatten)]
    pub(crate) paper: PaperArgs,
    /// Leave out the hints
    #[arg(long)]
    pub(crate) no_hints: bool,
    #[command(flatten)]
    pub(crate) request: Book,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub(crate) enum BookFormat {
    /// The pages, for A4 or Letter
    #[default]
    Html,
    /// The puzzles alone, one a line
    Text,
}

/// What a sheet and a book share.
#[derive(Debug, Args)]
pub(crate) struct PaperArgs {
    /// How many puzzles a page has: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value = "4", value_parser = per_page)]
    pub(crate) per_page: PerPage,
    /// Leave out the solutions
    #[arg(long)]
    pub(crate) no_solutions: bool,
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
pub(crate) struct VerifyArgs {
    /// Files of JSON records, or `-` [default: standard input]
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) encoding: EncodingArgs,
    #[command(flatten)]
    pub(crate) request: Verify,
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
#[command(next_help_heading = "Input")]
pub(crate) struct InputArgs {
    /// Files, `-`, or positions written out [default: standard input]
    #[arg(value_name = "INPUT", help_heading = None)]
    pub(crate) inputs: Vec<PathBuf>,
    /// Read this format [default: detect it]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::id))]
    from: Option<Format>,
    #[command(flatten)]
    pub(crate) reading: Reading,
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
