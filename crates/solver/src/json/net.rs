//! A forcing net as it is stored.

use krakoku_chains::{Argument, Inference, Node};
use serde::Serialize;

use super::names::List;

#[derive(Serialize)]
pub(super) struct ArgumentRecord {
    assume: &'static str,
    then: Vec<InferenceRecord>,
    emptied: &'static str,
}

#[derive(Serialize)]
#[serde(untagged)]
enum InferenceRecord {
    Forced {
        node: List<Node>,
        truth: &'static str,
    },
    Refuted(ArgumentRecord),
}

impl ArgumentRecord {
    pub(super) fn new(argument: &Argument) -> Self {
        let then = argument
            .inferences()
            .iter()
            .map(|inference| match inference {
                Inference::Forced { node, truth, .. } => InferenceRecord::Forced {
                    node: List(*node),
                    truth: truth.name(),
                },
                Inference::Refuted(lemma) => InferenceRecord::Refuted(Self::new(lemma)),
            });
        Self {
            assume: argument.assumption().name(),
            then: then.collect(),
            emptied: argument.emptied().name(),
        }
    }
}
