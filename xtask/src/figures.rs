//! The figures of the README and the docs, drawn by the real renderer.

use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use krakoku_grid::{Position, Query};
use krakoku_solver::{Links, Options, Solver, Technique};

/// Each figure's name, technique, the candidate that it shows false, and its position.
const FIGURES: [(&str, Technique, &str, &str); 5] = [
    (
        "kraken",
        Technique::KrakenFish,
        "9r9c1",
        ":0000:x:7..93..8...56...1....+7..2.4.6..9+8.......63..+83.85.....8.41.6..91.38......7.+3..85+1:132 162 167 222 265 266 422 465 466 485 486 516 552 613 638 767 768 769 922 932:::",
    ),
    (
        "fish",
        Technique::FinnedFish,
        "2r2c6",
        ".9.5..8177.184.539835179246...6.7.94.7948..65...9.5782347298651...7.49239.23..478",
    ),
    (
        "chain",
        Technique::Aic,
        "1r4c5",
        ".9.5..8177.184.539835179246...6.7.94.7948..65...9.5782347298651...7.49239.23..478",
    ),
    (
        "exocet",
        Technique::Exocet,
        "3r7c9",
        ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
    ),
    (
        "net",
        Technique::ForcingNet,
        "5r2c5",
        "9..8.2....273.....3.17.4..6...63591..13.4.567596...3.4...4.6.....85.3....3..2..4.",
    ),
];

/// Writes every figure.
pub(crate) fn write() -> Result<()> {
    fs::create_dir_all(folder())?;
    each(|path, figure| {
        fs::write(&path, figure).with_context(|| format!("could not write {}", path.display()))
    })
}

/// Fails if a figure is not what the renderer draws now.
pub(crate) fn check() -> Result<()> {
    each(|path, figure| {
        let is_fresh = fs::read_to_string(&path).is_ok_and(|kept| kept.lines().eq(figure.lines()));
        ensure!(
            is_fresh,
            "{} is stale: run `cargo xtask figures`",
            path.display()
        );
        Ok(())
    })
}

fn each(mut take: impl FnMut(PathBuf, String) -> Result<()>) -> Result<()> {
    for (name, technique, target, position) in FIGURES {
        let position: Position = position.parse()?;
        let mut options = Options::with_techniques([technique]);
        options.links = Links::Group;
        let mut first = None;
        Solver::new(options).find_each(&position, Query::new().target(target.parse()?), |step| {
            first = Some(step);
            ControlFlow::Break(())
        });
        let step = first
            .with_context(|| format!("no {technique} removes {target} in the figure {name}"))?;
        take(
            folder().join(name).with_extension("svg"),
            krakoku_render::svg(&position, Some(&step), ""),
        )?;
    }
    Ok(())
}

fn folder() -> PathBuf {
    concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/figures").into()
}
