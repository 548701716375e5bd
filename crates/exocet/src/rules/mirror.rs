//! The rules of the mirror lemma: a junior's mirror node holds its target's digit, and one digit that is not
//! true in the base. That second digit may well be a base candidate.

use krakoku_grid::{CandidateSet, Cell, CellSet, DigitSet, Flow, TruthSet};

use super::{Case, Study};
use crate::{Exocet, Lock, Rule};

pub(super) fn apply(case: &mut Case<'_, '_>) -> Flow {
    if !case.exocet.variant().is_junior() {
        return Flow::Continue(());
    }
    mirror_target(case)?;
    base_needs_target(case)?;
    plain_nodes(case.exocet).try_for_each(|(target, node)| mirror_cell(case, target, node))?;
    plain_nodes(case.exocet).try_for_each(|(target, node)| mirror_lock(case, target, node))
}

/// Each target cell with its mirror node.
fn nodes(exocet: &Exocet) -> impl Iterator<Item = (Cell, CellSet)> {
    exocet
        .target_cells()
        .iter()
        .filter_map(|target| Some((target, exocet.mirror(target)?)))
}

/// Those whose target is one cell, and so surely holds a base digit.
fn plain_nodes(exocet: &Exocet) -> impl Iterator<Item = (Cell, CellSet)> {
    nodes(exocet).filter(|&(cell, _)| {
        exocet
            .targets()
            .iter()
            .any(|target| target.cells() == CellSet::of(cell))
    })
}

fn own_digits(case: &Case<'_, '_>, target: Cell) -> DigitSet {
    case.position.digits(target) & case.exocet.digits()
}

fn truths(exocet: &Exocet, target: Cell, digits: DigitSet) -> TruthSet {
    exocet.core_truths() | exocet.mirror_truths(target, digits)
}

fn mirror_target(case: &mut Case<'_, '_>) -> Flow {
    for (target, node) in nodes(case.exocet) {
        let (exocet, lacking) = (
            case.exocet,
            own_digits(case, target) - case.position.digits_in(node),
        );
        case.offer(
            Rule::MirrorTarget,
            CandidateSet::product(lacking, CellSet::of(target)),
            || truths(exocet, target, lacking),
            format_args!("A base digit in the target {target} is repeated in its mirror node {node}, which lacks {lacking}."),
        )?;
    }
    Flow::Continue(())
}

fn base_needs_target(case: &mut Case<'_, '_>) -> Flow {
    let exocet = case.exocet;
    let housed = nodes(exocet)
        .map(|(target, node)| own_digits(case, target) & case.position.digits_in(node));
    let homeless = exocet.digits() - housed.collect();
    case.offer(
        Rule::BaseNeedsTarget,
        CandidateSet::product(homeless, exocet.base()),
        || nodes(exocet).map(|(target, _)| truths(exocet, target, homeless)).collect::<TruthSet>(),
        format_args!(
            "A digit of the base is in a target and in its mirror node, and no target has {homeless} in both."
        ),
    )
}

fn mirror_cell(case: &mut Case<'_, '_>, target: Cell, node: CellSet) -> Flow {
    let (exocet, own) = (case.exocet, own_digits(case, target));
    let Some(only) = node
        .filter(|cell| case.position.digits(cell).meets(own))
        .single()
    else {
        return Flow::Continue(());
    };
    case.offer(
        Rule::MirrorCell,
        CandidateSet::product(!own, CellSet::of(only)),
        || truths(exocet, target, own),
        format_args!(
            "The mirror node {node} repeats the target {target}, and only {only} has any of its {own}."
        ),
    )
}

fn mirror_lock(case: &mut Case<'_, '_>, target: Cell, node: CellSet) -> Flow {
    let (exocet, own) = (case.exocet, own_digits(case, target));
    Lock::all_on(case.position, node, own).iter().try_for_each(|lock| {
        case.offer(
            Rule::MirrorLock,
            lock.filled_by(node, own),
            || truths(exocet, target, own) | lock.truths(),
            format_args!(
                "The mirror node {node} repeats the target {target}, one of {own}, and {lock}, which leaves no room there \
                 for any other digit."
            ),
        )
    })
}

pub(super) fn mirror_partner(case: &mut Case<'_, '_>, study: &Study<'_>) -> Flow {
    for (target, node) in plain_nodes(case.exocet) {
        // The candidates of some filling of the node, and the digits of every filling.
        let (mut used, mut always) = (CandidateSet::EMPTY, DigitSet::full());
        for scenario in study.possible() {
            let Some(digit) = scenario
                .roles
                .iter()
                .find(|role| role.target == target)
                .map(|role| role.digit)
            else {
                continue;
            };
            for cell in node & case.position.marked(digit) {
                let partners = case.position.digits_in(node.without(cell)) - scenario.digits();
                if !partners.is_empty() {
                    used |= CandidateSet::of_digit(digit, CellSet::of(cell))
                        | CandidateSet::product(partners, node.without(cell));
                    always &= DigitSet::of(digit) | partners.single().into_iter().collect();
                }
            }
        }
        let proof = || {
            study.justify(
                (truths(study.exocet, target, study.exocet.digits()) | TruthSet::of_cells(node))
                    .into(),
                |_| true,
            )
        };
        let lemma = format_args!(
            "The mirror node {node} holds the digit of the target {target} and one that is false in the base"
        );
        case.offer(
            Rule::MirrorPartner,
            CandidateSet::product(DigitSet::full(), node) - used,
            proof,
            format_args!("{lemma}, which leaves only {used}."),
        )?;
        for digit in always & used.digits() {
            let cells = used.cells_of(digit);
            case.offer(
                Rule::MirrorPartner,
                CandidateSet::of_digit(digit, cells.common_peers()),
                proof,
                format_args!("{lemma}, and every way to fill it so has {digit} in {cells}."),
            )?;
        }
    }
    Flow::Continue(())
}
