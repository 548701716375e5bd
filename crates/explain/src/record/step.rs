//! The record of a step.

use krakoku_chains::{Chain, Node};
use krakoku_fish::Body;
use krakoku_grid::{CandidateSet, Pattern};
use krakoku_guardians::Guarded;
use krakoku_record as record;
use krakoku_solver::{Case, Finding, Step};

use super::{exocet, net};
use crate::evidence::{Evidence, Notation};

/// The record of a step, with its chains written in this notation.
pub fn step(step: &Step, notation: Notation) -> record::Step {
    let deduction = step.deduction();
    let evidence = Evidence::of(step);
    let mut record = record::Step {
        technique: step.technique().id().into(),
        name: step.name(),
        rating: step.rating().get(),
        notation: evidence.notation(notation),
        words: evidence.explanation(),
        eliminations: deduction.eliminations,
        placements: deduction.placements,
        assumes_unique: deduction.assumes_unique(),
        truths: deduction.truths,
        deadly: deduction.deadly.iter().copied().collect(),
        chains: step.chains().iter().map(chain).collect(),
        exocet: exocet::of_step(step),
        guarded: step.guarded().into_iter().map(guarded).collect(),
        cases: step.cases().iter().map(|it| case(it, notation)).collect(),
        ..record::Step::default()
    };
    add_own_parts(step.finding(), &mut record);
    record
}

/// Adds the parts that only some kinds of finding have.
fn add_own_parts(finding: &Finding, record: &mut record::Step) {
    match finding {
        Finding::Fish(found) => {
            let cannibals = Node::new(found.body().digit(), found.cannibals());
            record.fish = Some(record::Fish {
                kind: found.kind().id().into(),
                cannibals: cannibals.candidates(),
                siamese: found.twins().into_iter().flatten().map(fish).collect(),
                ..fish(found.body())
            });
        }
        Finding::Kraken(kraken) => {
            record.fish = Some(fish(kraken.body()));
            record.kraken_type = Some(kraken.kraken_type().number());
        }
        Finding::Net(found) => record.net = Some(net::argument(found.argument())),
        Finding::Exocet(found) => record.pairs = found.cases().iter().map(exocet::pair).collect(),
        Finding::Overlay(overlay) => {
            record.overlay = Some(record::Overlay {
                digits: overlay.digits(),
                base: overlay.base(),
            });
            record.pairs = overlay.cases().iter().map(exocet::pair).collect();
        }
        Finding::Braid(chain) => {
            let variable = |it: &krakoku_berthier::Variable| record::Variable {
                truth: it.truth,
                left: it.left,
                right: it.right,
            };
            record.variables = chain.variables().iter().map(variable).collect();
        }
        Finding::RankZero(set) => {
            record.rank_zero = Some(record::RankZero {
                links: set.links(),
                doubled: set.doubled(),
                pivots: set.pivots(),
            });
        }
        _ => {}
    }
}

fn case(case: &Case, notation: Notation) -> record::Case {
    record::Case {
        assume: case.assumed,
        steps: case.steps.iter().map(|it| step(it, notation)).collect(),
        empty: case.empty,
    }
}

fn chain(chain: &Chain) -> record::Chain {
    chain.nodes().iter().map(|node| node.candidates()).collect()
}

fn fish(body: &Body) -> record::Fish {
    let candidates = |cells| Node::new(body.digit(), cells).candidates();
    record::Fish {
        kind: body.kind().id().into(),
        digit: body.digit(),
        base: body.base(),
        cover: body.cover(),
        fins: candidates(body.fins()),
        endo_fins: candidates(body.endo_fins()),
        cannibals: CandidateSet::EMPTY,
        siamese: record::List::default(),
    }
}

fn guarded(pattern: &Guarded) -> record::Guarded {
    record::Guarded {
        form: pattern.form().id().into(),
        digits: pattern.digits(),
        cells: pattern.cells(),
        guardians: pattern.guardians(),
        truths: pattern.truths(),
    }
}
