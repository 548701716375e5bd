//! A forcing net as an argument that a person can follow, one inference a line.

use krakoku_chains::{Argument, Claim, Inference, Node};
use krakoku_grid::{Truth, TruthKind};

use crate::words::list;

/// The lines of the argument. Those of an inner argument are indented.
pub(crate) fn lines(argument: &Argument) -> Vec<String> {
    let mut lines = vec![format!("Suppose {}.", holds(argument.assumption().into()))];
    for inference in argument.inferences() {
        match inference {
            Inference::Forced {
                node,
                truth,
                causes,
            } => {
                let why = match truth.kind() {
                    TruthKind::Cell(_) => String::from("the cell's last candidate"),
                    TruthKind::House(digit, house) => {
                        format!("all that {house:#} has left for {digit}")
                    }
                };
                lines.push(format!("Then {}: {why}{}.", holds(*node), after(causes)));
            }
            Inference::Refuted(lemma) => {
                lines.extend(
                    self::lines(lemma)
                        .into_iter()
                        .map(|line| format!("| {line}")),
                );
            }
        }
    }
    let conclusion = claim(Claim::False(argument.assumption()));
    lines.push(format!(
        "But {}{}. So {conclusion}.",
        is_empty(argument.emptied()),
        after(argument.causes())
    ));
    lines
}

pub(crate) fn is_empty(truth: Truth) -> String {
    match truth.kind() {
        TruthKind::Cell(cell) => format!("{cell} has no candidate left"),
        TruthKind::House(digit, house) => format!("{house:#} has no place left for {digit}"),
    }
}

fn holds(node: Node) -> String {
    match node.single() {
        Some(_) => format!("{}={}", node.cells(), node.digit()),
        None => format!("{} is in {}", node.digit(), node.cells()),
    }
}

fn claim(claim: Claim) -> String {
    match claim {
        Claim::True(node) if node.single().is_some() => holds(node),
        Claim::True(node) => format!("{} in {}", node.digit(), node.cells()),
        Claim::False(candidate) => format!("{}<>{}", candidate.cell(), candidate.digit()),
    }
}

fn after(causes: &[Claim]) -> String {
    if causes.is_empty() {
        String::new()
    } else {
        format!(", after {}", list(causes.iter().copied().map(claim)))
    }
}
