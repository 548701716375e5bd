//! A forcing net as it is stored.

use serde::Serialize;

use super::names::List;
use crate::evidence::{Argument, Inference, Node};

#[derive(Serialize)]
pub(super) struct ArgumentRecord {
    assume: &'static str,
    then: Vec<InferenceRecord>,
    emptied: &'static str,
}

impl ArgumentRecord {
    pub(super) fn new(argument: &Argument) -> Self {
        let inferences = argument.inferences().iter();
        Self {
            assume: argument.assumption().name(),
            then: inferences.map(InferenceRecord::new).collect(),
            emptied: argument.emptied().name(),
        }
    }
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

impl InferenceRecord {
    fn new(inference: &Inference) -> Self {
        match inference {
            Inference::Forced { node, truth, .. } => Self::Forced {
                node: List(*node),
                truth: truth.name(),
            },
            Inference::Refuted(inner) => Self::Refuted(ArgumentRecord::new(inner)),
        }
    }
}
