//! The rules of a junior's mirror nodes.
//!
//! ```text
//! B  B  . | .  .  .  | x  x  x     Say that the target T holds the base digit 1. The right-hand
//! .  .  . | T  .  .  | x  x  x     box needs a 1 too. The base and T bar its upper rows, and the
//! .  .  . | .  .  .  | t  M  M     other target t holds the base's other digit. So M has the 1.
//! ```
//!
//! The node M also holds a second digit, which is not true in the base. It may well be a base
//! candidate.
//!
//! So a node with just one candidate outside the base digits need not hold it. In
//! `3.......2.8..7..1...69......5.7.4...........8...51..7...9...3...1..4..8.2.......6` the base r5c46
//! has 2369 and the node r4c79 has only 1 besides, yet the solution puts 6 and 3 in that node.

use krakoku_grid::{CandidateSet, Cell, CellSet, DigitSet, Position, Stoppable, TruthSet};

use super::analysis::Analysis;
use super::context::Context;
use crate::lock::Lock;
use crate::pattern::Exocet;
use crate::step::Rule;

pub(super) fn apply(context: &mut Context<'_, '_>) -> Stoppable {
    if !context.exocet.variant().is_junior() {
        return Stoppable::Continue(());
    }
    mirror_target(context)?;
    base_needs_target(context)?;
    for (target, node) in plain_nodes(context.exocet) {
        mirror_cell(context, target, node)?;
    }
    for (target, node) in plain_nodes(context.exocet) {
        mirror_lock(context, target, node)?;
    }
    Stoppable::Continue(())
}

/// Each target cell with its mirror node.
fn nodes(exocet: &Exocet) -> impl Iterator<Item = (Cell, CellSet)> {
    exocet
        .target_cells()
        .iter()
        .filter_map(|target| Some((target, exocet.mirror(target)?)))
}

/// The same, but only for targets of one cell. A cell of a locked pair need not hold a base digit.
fn plain_nodes(exocet: &Exocet) -> impl Iterator<Item = (Cell, CellSet)> {
    nodes(exocet).filter(|&(cell, _)| {
        exocet
            .targets()
            .iter()
            .any(|target| target.cells() == CellSet::of(cell))
    })
}

/// The base digits that a target cell has.
fn own_digits(context: &Context<'_, '_>, target: Cell) -> DigitSet {
    context.position.digits(target) & context.exocet.digits()
}

/// The truths that put any of these digits of a target in its mirror node.
fn truths(exocet: &Exocet, target: Cell, digits: DigitSet) -> TruthSet {
    exocet.core_truths() | exocet.mirror_truths(target, digits)
}

fn mirror_target(context: &mut Context<'_, '_>) -> Stoppable {
    for (target, node) in nodes(context.exocet) {
        let exocet = context.exocet;
        let lacking = own_digits(context, target) - context.position.digits_in(node);
        context.offer(
            Rule::MirrorTarget,
            CandidateSet::product(lacking, CellSet::of(target)),
            || truths(exocet, target, lacking),
            format_args!(
                "A base digit in the target {target} is repeated in its mirror node {node}, which \
                 lacks {lacking}."
            ),
        )?;
    }
    Stoppable::Continue(())
}

fn base_needs_target(context: &mut Context<'_, '_>) -> Stoppable {
    let exocet = context.exocet;
    let mut lacking = exocet.digits();
    for (target, node) in nodes(exocet) {
        lacking -= own_digits(context, target) & context.position.digits_in(node);
    }
    let proof = || -> TruthSet {
        let of_targets = nodes(exocet).map(|(target, _)| truths(exocet, target, lacking));
        of_targets.collect()
    };
    context.offer(
        Rule::BaseNeedsTarget,
        CandidateSet::product(lacking, exocet.base()),
        proof,
        format_args!(
            "A digit of the base is in a target and in its mirror node, and no target has \
             {lacking} in both."
        ),
    )
}

fn mirror_cell(context: &mut Context<'_, '_>, target: Cell, node: CellSet) -> Stoppable {
    let exocet = context.exocet;
    let own = own_digits(context, target);
    let able = node.filter(|cell| context.position.digits(cell).intersects(own));
    let Some(only) = able.single() else {
        return Stoppable::Continue(());
    };
    context.offer(
        Rule::MirrorCell,
        CandidateSet::product(!own, CellSet::of(only)),
        || truths(exocet, target, own),
        format_args!(
            "The mirror node {node} repeats the target {target}, and only {only} has any of its \
             {own}."
        ),
    )
}

fn mirror_lock(context: &mut Context<'_, '_>, target: Cell, node: CellSet) -> Stoppable {
    let exocet = context.exocet;
    let own = own_digits(context, target);
    for lock in Lock::all_on(context.position, node, own) {
        context.offer(
            Rule::MirrorLock,
            lock.victims(node, own),
            || truths(exocet, target, own) | lock.truths(),
            format_args!(
                "The mirror node {node} repeats the target {target}, one of {own}, and {lock}, \
                 which leaves no room there for any other digit."
            ),
        )?;
    }
    Stoppable::Continue(())
}

pub(super) fn mirror_partner(context: &mut Context<'_, '_>, analysis: &Analysis<'_>) -> Stoppable {
    for (target, node) in plain_nodes(context.exocet) {
        let Fillings { used, certain } = Fillings::of(context.position, analysis, target, node);
        let proof = || {
            let exocet = analysis.exocet;
            let of_node = truths(exocet, target, exocet.digits()) | TruthSet::of_cells(node);
            analysis.justify(of_node.into(), |_| true)
        };
        let premise = format_args!(
            "The mirror node {node} holds the digit of the target {target} and one that is false \
             in the base"
        );
        context.offer(
            Rule::MirrorPartner,
            CandidateSet::product(DigitSet::full(), node) - used,
            proof,
            format_args!("{premise}, which leaves only {used}."),
        )?;
        for digit in certain & used.digits() {
            let cells = used.cells_of(digit);
            context.offer(
                Rule::MirrorPartner,
                CandidateSet::of_digit(digit, cells.common_peers()),
                proof,
                format_args!("{premise}, and every way to fill it so has {digit} in {cells}."),
            )?;
        }
    }
    Stoppable::Continue(())
}

/// What the ways to fill a mirror node come to. Each has the target's digit in one cell, and in the
/// other a digit that its scenario does not put in the base.
struct Fillings {
    /// The candidates that some filling uses.
    used: CandidateSet,
    /// The digits that every filling uses.
    certain: DigitSet,
}

impl Fillings {
    fn of(position: &Position, analysis: &Analysis<'_>, target: Cell, node: CellSet) -> Self {
        let mut used = CandidateSet::EMPTY;
        let mut certain = DigitSet::full();
        for scenario in analysis.possible() {
            let Some(role) = scenario.roles.iter().find(|role| role.target == target) else {
                continue;
            };
            for cell in node & position.marked(role.digit) {
                let other_cell = node.without(cell);
                let partners = position.digits_in(other_cell) - scenario.digits();
                if partners.is_empty() {
                    continue;
                }
                used.insert_all(role.digit, CellSet::of(cell));
                used |= CandidateSet::product(partners, other_cell);

                let mut certain_here = DigitSet::of(role.digit);
                certain_here.extend(partners.single());
                certain &= certain_here;
            }
        }
        Self { used, certain }
    }
}
