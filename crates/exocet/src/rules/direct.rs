//! The rules that follow at once from two facts: the targets hold the base's digits, one each, and
//! each of those digits is twice in the S cells.

use std::fmt;

use krakoku_grid::{CandidateSet, CellSet, DigitSet, Stoppable};

use super::context::Context;
use crate::lock::Lock;
use crate::pattern::fits_one_house;
use crate::step::Rule;
use crate::target::Target;

pub(super) fn apply(context: &mut Context<'_, '_>) -> Stoppable {
    target_foreign(context)?;
    object_lock(context)?;
    target_clash(context)
}

/// The rules that count on three cross-lines.
pub(super) fn apply_with_covers(context: &mut Context<'_, '_>) -> Stoppable {
    single_cover(context)?;
    target_in_cover(context)
}

fn target_foreign(context: &mut Context<'_, '_>) -> Stoppable {
    let exocet = context.exocet;
    let digits = exocet.digits();
    let base = exocet.base();
    let targets: CellSet = exocet
        .targets()
        .iter()
        .filter(|target| target.lock().is_none())
        .map(Target::cells)
        .collect();
    let forced = fmt::from_fn(|f| {
        for (digit, house) in exocet.forced_digits() {
            write!(f, " (or, for {digit}, in {house:#})")?;
        }
        Ok(())
    });
    context.offer(
        Rule::TargetForeign,
        CandidateSet::product(!digits, targets),
        || exocet.core_truths(),
        format_args!(
            "The two digits of the base {base} have too little room elsewhere in the cross-lines \
             {}{forced}, so each is in a target, and only {digits} can be in {targets}.",
            exocet.cross_lines()
        ),
    )
}

fn object_lock(context: &mut Context<'_, '_>) -> Stoppable {
    let exocet = context.exocet;
    let digits = exocet.digits();
    for target in exocet.targets() {
        if target.lock().is_none() {
            continue;
        }
        let pair = target.cells();
        for lock in Lock::all_on(context.position, pair, digits) {
            context.offer(
                Rule::ObjectLock,
                lock.victims(pair, digits),
                || exocet.core_truths() | lock.truths(),
                format_args!(
                    "The target {pair} holds a base digit, and {lock}, which leaves no room there \
                     for any other."
                ),
            )?;
        }
    }
    Stoppable::Continue(())
}

fn target_clash(context: &mut Context<'_, '_>) -> Stoppable {
    let exocet = context.exocet;
    let [first, second] = [0, 1].map(|side| exocet.targets()[side].cells());
    for [target, other] in [[first, second], [second, first]] {
        let Some(digit) = (context.position.digits_in(other) & exocet.digits()).single() else {
            continue;
        };
        context.offer(
            Rule::TargetClash,
            CandidateSet::of_digit(digit, target),
            || exocet.core_truths(),
            format_args!(
                "The only base digit in the target {other} is {digit}, and the targets hold \
                 different digits."
            ),
        )?;
    }
    Stoppable::Continue(())
}

fn single_cover(context: &mut Context<'_, '_>) -> Stoppable {
    let exocet = context.exocet;
    for digit in exocet.digits() {
        if !fits_one_house(context.position.marked(digit) & exocet.s_cells()) {
            continue;
        }
        context.offer(
            Rule::SingleCover,
            CandidateSet::of_digit(digit, exocet.base() | exocet.target_cells()),
            || exocet.core_truths(),
            format_args!(
                "A digit of the base and targets is twice in the S cells, where {digit} fits at \
                 most once."
            ),
        )?;
    }
    Stoppable::Continue(())
}

fn target_in_cover(context: &mut Context<'_, '_>) -> Stoppable {
    let exocet = context.exocet;
    for digit in exocet.digits() {
        for cover in exocet.covers(digit) {
            let targets = cover.cells() & exocet.target_cells();
            if targets.is_empty() {
                continue;
            }
            context.offer(
                Rule::TargetInCover,
                CandidateSet::of_digit(digit, targets),
                || exocet.core_truths(),
                format_args!(
                    "In the target {targets}, {digit} would be twice in the S cells, so once in \
                     its cover house {cover}, where that target lies too."
                ),
            )?;
        }
    }
    Stoppable::Continue(())
}

pub(super) fn escape_fish(context: &mut Context<'_, '_>) -> Stoppable {
    let exocet = context.exocet;
    for digit in exocet.digits() {
        if !fits_one_house(context.position.marked(digit) & exocet.escape_cells()) {
            continue;
        }
        context.offer(
            Rule::EscapeFish,
            CandidateSet::of_digit(digit, exocet.rest_of_covers(digit)),
            || exocet.core_truths(),
            format_args!(
                "In the base or not, {digit} is at most once in the targets and escape cells \
                 together. So it is twice in the S cells, which fills its cover houses {}.",
                exocet.covers(digit)
            ),
        )?;
    }
    Stoppable::Continue(())
}

pub(super) fn wildcard(context: &mut Context<'_, '_>) -> Stoppable {
    let exocet = context.exocet;
    let Some(wildcard) = exocet.wildcard() else {
        return Stoppable::Continue(());
    };
    let base = exocet.base();
    let target = exocet.target_cells();
    let others: DigitSet = exocet.digits().without(wildcard);

    let wildcard_places = base & context.position.marked(wildcard);
    let in_sight = CandidateSet::of_digit(wildcard, wildcard_places.common_peers());
    let in_target = CandidateSet::product(!others, target);
    let in_base = CandidateSet::product(others - context.position.digits_in(target), base);
    context.offer(
        Rule::Wildcard,
        in_sight | in_target | in_base,
        || exocet.core_truths(),
        format_args!(
            "Any of {others} in the base {base} needs the one target {target}. So the base holds \
             {wildcard}, and the target holds the base's other digit."
        ),
    )
}
