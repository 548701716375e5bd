//! The record of a forcing net.

use krakoku_chains::{AnyTruth, Argument, Inference};
use krakoku_record::{self as record, NetLine, NetTruth};

pub(super) fn argument(found: &Argument) -> record::Argument {
    let conflicts_of = |node| {
        found.conflicts_of(node).map(|it| NetLine::Conflict {
            cause: it.cause(),
            victim: it.victim(),
        })
    };
    let mut lines = Vec::from_iter(conflicts_of(found.assumption().into()));
    for inference in found.inferences() {
        match inference {
            Inference::Forced {
                node,
                truth: forcing,
                ..
            } => {
                lines.push(NetLine::Forced {
                    node: node.candidates(),
                    truth: truth(forcing),
                });
                lines.extend(conflicts_of(*node));
            }
            Inference::Refuted(inner) => lines.push(NetLine::Refuted(argument(inner))),
        }
    }
    record::Argument {
        assume: found.assumption(),
        then: lines.into_iter().collect(),
        emptied: truth(found.emptied()),
    }
}

fn truth(truth: &AnyTruth) -> NetTruth {
    match truth {
        AnyTruth::Rule(truth) => NetTruth::Rule(*truth),
        AnyTruth::Derived(truth) => NetTruth::Derived(truth.members()),
    }
}
