//! The lines of a stored forcing net.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{Candidate, CandidateSet, Truth};
use serde::de::value::{SeqAccessDeserializer, StrDeserializer};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::json::{self, List, Stored, StoredSet};
use crate::limits;

/// A line of a forcing net. The net as a whole is one `Refuted` line.
#[derive(Debug, Deserialize)]
#[serde(try_from = "NetFields")]
pub(crate) enum NetLine {
    /// This node is all that is left of this truth.
    Forced { node: CandidateSet, truth: NetTruth },
    /// A pattern shows that the cause, which is true, makes the victim false.
    Conflict { cause: Candidate, victim: Candidate },
    /// This candidate is false: with it and the lines that follow, nothing is left of a truth.
    Refuted {
        assumption: Candidate,
        lines: Vec<NetLine>,
        emptied: NetTruth,
    },
}

/// The fields of all kinds of [`NetLine`]. An untagged enum would first copy the whole net.
#[derive(Deserialize)]
struct NetFields {
    node: Option<StoredSet<Candidate>>,
    truth: Option<NetTruth>,
    cause: Option<Stored<Candidate>>,
    victim: Option<Stored<Candidate>>,
    assume: Option<Stored<Candidate>>,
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
            ((Some(node), Some(truth)), (None, None), (None, None, None)) => Ok(Self::Forced {
                node: node.0,
                truth,
            }),
            ((None, None), (Some(cause), Some(victim)), (None, None, None)) => Ok(Self::Conflict {
                cause: cause.0,
                victim: victim.0,
            }),
            ((None, None), (None, None), (Some(assumption), Some(lines), Some(emptied))) => {
                Ok(Self::Refuted {
                    assumption: assumption.0,
                    lines: lines.0,
                    emptied,
                })
            }
            _ => Err(
                "a net's line has `node` and `truth`, or `assume`, `then` and `emptied`, \
                      or `cause` and `victim`",
            ),
        }
    }
}

/// A truth is stored by its name, and a derived truth as the list of its members.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NetTruth {
    Rule(Truth),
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
        json::one(StrDeserializer::new(name)).map(NetTruth::Rule)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, members: A) -> Result<NetTruth, A::Error> {
        json::set(SeqAccessDeserializer::new(members)).map(NetTruth::Derived)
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
