//! The figures of the README and the docs, drawn by the real renderer.

use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use krakoku_grid::{Position, Query};
use krakoku_solver::{Links, Options, Solver, Technique};

use crate::workspace;

/// A picture of the first step with which a technique shows a candidate false.
struct Figure {
    name: &'static str,
    technique: Technique,
    target: &'static str,
    position: &'static str,
}

const FIGURES: [Figure; 7] = [
    Figure {
        name: "kraken",
        technique: Technique::KrakenFish,
        target: "9r9c1",
        position: ":0000:x:7..93..8...56...1....+7..2.4.6..9+8.......63..+83.85.....8.41.6..91.38......7.+3..85+1:132 162 167 222 265 266 422 465 466 485 486 516 552 613 638 767 768 769 922 932:::",
    },
    Figure {
        name: "fish",
        technique: Technique::FinnedFish,
        target: "2r2c6",
        position: ".9.5..8177.184.539835179246...6.7.94.7948..65...9.5782347298651...7.49239.23..478",
    },
    Figure {
        name: "chain",
        technique: Technique::Aic,
        target: "1r4c5",
        position: ".9.5..8177.184.539835179246...6.7.94.7948..65...9.5782347298651...7.49239.23..478",
    },
    Figure {
        name: "exocet",
        technique: Technique::Exocet,
        target: "3r7c9",
        position: ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
    },
    Figure {
        name: "tridagon",
        technique: Technique::Tridagon,
        target: "3r8c8",
        position: "57....9..........8.1.........168..42...1.28.9..2.9416.....26....6.9.82.4...41.6..",
    },
    Figure {
        name: "sk-loop",
        technique: Technique::SkLoop,
        target: "7r1c3",
        position: "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
    },
    Figure {
        name: "net",
        technique: Technique::ForcingNet,
        target: "5r2c5",
        position: "9..8.2....273.....3.17.4..6...63591..13.4.567596...3.4...4.6.....85.3....3..2..4.",
    },
];

/// Writes every figure.
pub(crate) fn write() -> Result<()> {
    fs::create_dir_all(folder())?;
    for figure in &FIGURES {
        workspace::write(&figure.path(), &figure.draw()?)?;
    }
    Ok(())
}

/// Fails if a figure is not what the renderer draws now.
pub(crate) fn check() -> Result<()> {
    for figure in &FIGURES {
        let path = figure.path();
        let committed = fs::read_to_string(&path).unwrap_or_default();
        // Git may have changed the line endings.
        ensure!(
            committed.lines().eq(figure.draw()?.lines()),
            "{} is stale: run `cargo xtask figures`",
            path.display()
        );
    }
    Ok(())
}

impl Figure {
    fn path(&self) -> PathBuf {
        folder().join(self.name).with_extension("svg")
    }

    fn draw(&self) -> Result<String> {
        let position: Position = self.position.parse()?;
        let query = Query::new().target(self.target.parse()?);
        let mut options = Options::with_techniques([self.technique]);
        options.links = Links::Group;

        let mut first = None;
        Solver::new(options)
            .start(&position)
            .find_each(query, |step| {
                first = Some(step);
                ControlFlow::Break(())
            });
        let step = first.with_context(|| {
            format!(
                "no {} removes {} in the figure {}",
                self.technique, self.target, self.name
            )
        })?;
        Ok(krakoku_render::svg(&position, Some(&step), ""))
    }
}

fn folder() -> PathBuf {
    workspace::root().join("docs/figures")
}
