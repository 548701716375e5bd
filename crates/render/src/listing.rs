//! Steps as the text that a forum reader expects.

use std::fmt::{self, Display, Formatter};

use krakoku_chains::Chain;
use krakoku_grid::{Pattern, Position};
use krakoku_solver::{Finding, Report, Status, Step};

use crate::words::capitalized;
use crate::{explain, net};

/// How steps are written as text. Each method gives whole lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// Chains in the long form, not in Eureka.
    pub long_notation: bool,
    /// No explanations.
    pub brief: bool,
}

const INDENT: &str = "    ";

impl Listing {
    /// The step's name, pattern and conclusions; then its chains or its argument; then why it holds.
    pub fn step<'a>(&'a self, step: &'a Step) -> impl Display {
        fmt::from_fn(move |f| {
            let unique = if self.brief && step.deduction().assumes_unique() {
                " (assumes one solution)"
            } else {
                ""
            };
            writeln!(
                f,
                "{}: {} => {}{unique}",
                step.name(),
                self.headline(step),
                step.deduction()
            )?;
            self.details(step)
                .iter()
                .try_for_each(|line| writeln!(f, "{INDENT}{line}"))?;
            let is_in_words = matches!(step.finding(), Finding::Net(_));
            if self.brief || is_in_words {
                Ok(())
            } else {
                writeln!(f, "{INDENT}{}", explain(step))
            }
        })
    }

    /// The pattern, less whatever has lines of its own.
    pub(crate) fn headline(&self, step: &Step) -> String {
        let pattern = match step.finding() {
            Finding::Kraken(kraken) => kraken.body().to_string(),
            Finding::ForcingChain(forcing) => forcing.stem().to_string(),
            Finding::Net(net) => {
                format!(
                    "{} empties {}",
                    net.argument().assumption(),
                    net.argument().emptied()
                )
            }
            _ => return self.notation(step),
        };
        step.exocets().iter().fold(pattern, |pattern, exocet| {
            format!("{pattern} [Exocet {exocet}]")
        })
    }

    /// A line for each of several chains, or for each inference of a net.
    pub(crate) fn details(&self, step: &Step) -> Vec<String> {
        match step.finding() {
            Finding::Kraken(_) | Finding::ForcingChain(_) => step
                .chains()
                .iter()
                .map(|chain: &Chain| self.notation(chain))
                .collect(),
            Finding::Net(net) => net::lines(net.argument()),
            _ => Vec::new(),
        }
    }

    fn notation(&self, pattern: &impl Display) -> String {
        if self.long_notation {
            format!("{pattern:#}")
        } else {
            pattern.to_string()
        }
    }

    /// What is left to say after the steps: the outcome, and for a path its summary.
    pub fn ending<'a>(&'a self, report: &'a Report) -> impl Display {
        fmt::from_fn(move |f| {
            report.exocets.iter().try_for_each(|exocet| {
                writeln!(f, "Pattern: {} {exocet}", exocet.variant().name())
            })?;
            report
                .mistakes
                .iter()
                .try_for_each(|mistake| writeln!(f, "Mistake: {mistake}."))?;
            if let Some(outcome) = outcome(report) {
                writeln!(f, "{outcome}")?;
            }
            report
                .end_position
                .map_or(Ok(()), |end| summary(f, report, &end))
        })
    }
}

/// The status in a sentence, unless the steps say it all.
pub(crate) fn outcome(report: &Report) -> Option<String> {
    let steps = format!(
        "{} step{}",
        report.steps.len(),
        if report.steps.len() == 1 { "" } else { "s" }
    );
    Some(match report.status {
        Status::Found => return None,
        Status::Solved => format!("Solved in {steps}."),
        Status::Stuck => format!("Stuck after {steps}: no technique in use applies."),
        Status::Stopped => format!("Stopped after {steps}, just before the technique asked for."),
        Status::Timeout => String::from("The time limit was hit, so there may be more steps."),
        Status::NoSolution if report.mistakes.is_empty() => {
            String::from("The puzzle has no solution.")
        }
        Status::NoSolution => String::from("The position has no solution until that is undone."),
        Status::SeveralSolutions => {
            String::from("The puzzle has several solutions. Any steps above hold for all of them.")
        }
        Status::NotFound if report.position.is_solved() => String::from("The grid is full."),
        Status::NotFound => String::from("Nothing found."),
        other => capitalized(other.id()),
    })
}

fn summary(f: &mut Formatter<'_>, report: &Report, end: &Position) -> fmt::Result {
    if end.is_solved() {
        writeln!(
            f,
            "Solution: {}",
            end.values()
                .iter()
                .flatten()
                .map(|digit| digit.to_char())
                .collect::<String>()
        )?;
    } else if report.status != Status::NoSolution {
        writeln!(f, "Position: {end}")?;
    }
    if let Some(hardest) = report.hardest() {
        let counts: Vec<String> = report
            .counts()
            .iter()
            .map(|(technique, count)| format!("{count} {technique}"))
            .collect();
        writeln!(
            f,
            "Hardest step: {} => {}\nSteps: {}",
            hardest.name(),
            hardest.deduction(),
            counts.join(", ")
        )?;
    }
    match &report.difficulty {
        Some(difficulty) if difficulty.technique.is_some() => {
            writeln!(f, "Rating: {} ({})", difficulty.rating, difficulty.name)
        }
        _ => Ok(()),
    }
}
