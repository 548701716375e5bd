//! `krakoku techniques`.

use std::io::{self, Write};

use krakoku_record::{Technique, write_line};

use crate::args::{TableFormat, TechniquesArgs};
use crate::message::print;
use crate::outcome::Outcome;

pub(super) fn run(args: &TechniquesArgs) -> io::Result<Outcome> {
    let mut out = Vec::new();
    for technique in krakoku_api::techniques() {
        match args.format {
            TableFormat::Text => write_text(&mut out, &technique)?,
            TableFormat::Json => write_line(&mut out, &technique)?,
        }
    }
    print(out).map(|()| Outcome::Yes)
}

fn write_text(out: &mut impl Write, technique: &Technique) -> io::Result<()> {
    let Technique {
        id, summary, names, ..
    } = technique;
    let family = technique.family.unwrap_or_default();
    write!(out, "{id:<20} {family:<7} {summary}")?;
    if !names.is_empty() {
        write!(out, " [{}]", names.join(", "))?;
    }
    writeln!(out)
}
