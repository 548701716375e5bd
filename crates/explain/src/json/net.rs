//! A forcing net as it is stored.

use krakoku_grid::CandidateSet;
use serde::Serialize;

use super::names::List;
use crate::evidence::{AnyTruth, Argument, Inference, Node};

#[derive(Serialize)]
pub(super) struct ArgumentRecord {
    assume: &'static str,
    then: Vec<LineRecord>,
    emptied: TruthRecord,
}

impl ArgumentRecord {
    pub(super) fn new(argument: &Argument) -> Self {
        let conflicts_of = |node| {
            argument.conflicts_of(node).map(|it| LineRecord::Conflict {
                cause: it.cause().name(),
                victim: it.victim().name(),
            })
        };
        let mut then = Vec::from_iter(conflicts_of(argument.assumption().into()));
        for inference in argument.inferences() {
            match *inference {
                Inference::Forced {
                    node, ref truth, ..
                } => {
                    then.push(LineRecord::Forced {
                        node: List(node),
                        truth: TruthRecord::new(truth),
                    });
                    then.extend(conflicts_of(node));
                }
                Inference::Refuted(ref inner) => then.push(LineRecord::Refuted(Self::new(inner))),
            }
        }
        Self {
            assume: argument.assumption().name(),
            then,
            emptied: TruthRecord::new(argument.emptied()),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum LineRecord {
    Forced {
        node: List<Node>,
        truth: TruthRecord,
    },
    Conflict {
        cause: &'static str,
        victim: &'static str,
    },
    Refuted(ArgumentRecord),
}

/// A cell or a house by its name, or a derived truth by its members.
#[derive(Serialize)]
#[serde(untagged)]
enum TruthRecord {
    Rule(&'static str),
    Derived(List<CandidateSet>),
}

impl TruthRecord {
    fn new(truth: &AnyTruth) -> Self {
        match truth {
            AnyTruth::Rule(truth) => Self::Rule(truth.name()),
            AnyTruth::Derived(truth) => Self::Derived(List(truth.members())),
        }
    }
}
