//! `krakoku schema`, `krakoku completions` and `krakoku manual`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::args::Cli;
use crate::outcome::Outcome;

pub(super) fn schema() -> io::Result<Outcome> {
    print(krakoku_record::json_schema().as_bytes())
}

pub(super) fn completions(shell: Shell) -> io::Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "krakoku", &mut script);
    print(&script)
}

/// One page, with a section for each command.
pub(super) fn manual() -> io::Result<Outcome> {
    let cli = Cli::command().disable_help_subcommand(true);
    let mut page = Vec::new();
    let top = Man::new(cli.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    write_examples(&mut page, &cli)?;
    for command in cli.get_subcommands() {
        writeln!(
            page,
            ".SH \"KRAKOKU {}\"\n{}.",
            command.get_name().to_uppercase(),
            command.get_about().unwrap_or_default()
        )?;
        let mut options = Vec::new();
        Man::new(command.clone()).render_options_section(&mut options)?;
        page.extend(
            String::from_utf8_lossy(&options)
                .replace(".SH ", ".SS ")
                .bytes(),
        );
        write_examples(&mut page, command)?;
    }
    print(&page)
}

fn write_examples(page: &mut Vec<u8>, command: &clap::Command) -> io::Result<()> {
    command.get_after_help().map_or(Ok(()), |text| {
        writeln!(
            page,
            ".PP\n.nf\n{}\n.fi",
            text.to_string().replace('-', "\\-")
        )
    })
}

fn print(bytes: &[u8]) -> io::Result<Outcome> {
    crate::message::print(bytes).map(|()| Outcome::Yes)
}
