//! The options of the commands that write a row for each puzzle.

use clap::{Args, ValueEnum};

#[derive(Debug, Args)]
#[command(next_help_heading = "Output")]
pub(crate) struct RowArgs {
    /// How to print each puzzle; csv and json give its rating and hardest step
    #[arg(long, value_enum, default_value_t)]
    pub(crate) format: RateFormat,
    /// Leave out the header of --format csv, for output that is joined to other output
    #[arg(long)]
    no_header: bool,
}

impl RowArgs {
    pub(crate) fn has_header(&self) -> bool {
        self.format == RateFormat::Csv && !self.no_header
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, ValueEnum)]
pub(crate) enum RateFormat {
    #[default]
    Text,
    Json,
    Csv,
}
