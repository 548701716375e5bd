//! `techniques`: the list of them all.

use krakoku_record::SCHEMA;
use krakoku_solver::{Family, Technique};

/// The record of each technique, in the default order.
pub fn techniques() -> Vec<krakoku_record::Technique> {
    let record = |technique: &Technique| krakoku_record::Technique {
        schema: SCHEMA,
        id: technique.id(),
        family: technique.family().map(Family::id),
        summary: technique.summary(),
        names: technique.everyday_names().collect(),
    };
    Technique::ALL.iter().map(record).collect()
}
