//! The argument of a forcing net.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{Candidate, CandidateSet, Truth};
use schemars::JsonSchema;
use serde::de::value::{SeqAccessDeserializer, StrDeserializer};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::limits;
use crate::list::List;

/// Shows a candidate false: with it and the lines that follow, nothing is left of a truth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Argument {
    /// The candidate that is supposed true.
    pub assume: Candidate,
    /// What follows from it, in order.
    pub then: List<NetLine, { limits::NET_LINES }>,
    /// The truth that then has no candidate left.
    pub emptied: NetTruth,
}

/// A line of an argument.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged, try_from = "NetFields")]
pub enum NetLine {
    /// A node is all that is left of a truth.
    Forced {
        /// One of these is true.
        node: CandidateSet,
        /// The truth that has no other candidate left.
        truth: NetTruth,
    },
    /// A pattern shows that one candidate rules out another.
    Conflict {
        /// This has been shown true.
        cause: Candidate,
        /// So this is false.
        victim: Candidate,
    },
    /// An inner argument, whose assumption is then false.
    Refuted(Argument),
}

/// The fields of all kinds of [`NetLine`]. Reading it as an untagged enum would copy the whole net.
#[derive(Deserialize, JsonSchema)]
struct NetFields {
    node: Option<CandidateSet>,
    truth: Option<NetTruth>,
    cause: Option<Candidate>,
    victim: Option<Candidate>,
    assume: Option<Candidate>,
    then: Option<List<NetLine, { limits::NET_LINES }>>,
    emptied: Option<NetTruth>,
}

impl TryFrom<NetFields> for NetLine {
    type Error = &'static str;

    fn try_from(line: NetFields) -> Result<Self, Self::Error> {
        let forced = (line.node, line.truth);
        let conflict = (line.cause, line.victim);
        let refuted = (line.assume, line.then, line.emptied);
        match (forced, conflict, refuted) {
            ((Some(node), Some(truth)), (None, None), (None, None, None)) => {
                Ok(Self::Forced { node, truth })
            }
            ((None, None), (Some(cause), Some(victim)), (None, None, None)) => {
                Ok(Self::Conflict { cause, victim })
            }
            ((None, None), (None, None), (Some(assume), Some(then), Some(emptied))) => {
                Ok(Self::Refuted(Argument {
                    assume,
                    then,
                    emptied,
                }))
            }
            _ => Err(
                "a net's line has `node` and `truth`, or `assume`, `then` and `emptied`, \
                 or `cause` and `victim`",
            ),
        }
    }
}

/// Candidates of which one is true.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum NetTruth {
    /// A cell, or a digit in a house.
    Rule(Truth),
    /// Candidates of which a pattern needs one.
    Derived(CandidateSet),
}

impl<'de> Deserialize<'de> for NetTruth {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TruthVisitor)
    }
}

struct TruthVisitor;

impl<'de> Visitor<'de> for TruthVisitor {
    type Value = NetTruth;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a truth or a list of candidates")
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<NetTruth, E> {
        Truth::deserialize(StrDeserializer::new(name)).map(NetTruth::Rule)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, members: A) -> Result<NetTruth, A::Error> {
        CandidateSet::deserialize(SeqAccessDeserializer::new(members)).map(NetTruth::Derived)
    }
}

impl Display for NetTruth {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rule(truth) => truth.fmt(f),
            Self::Derived(members) => write!(f, "[{members}]"),
        }
    }
}
