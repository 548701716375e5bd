//! The rules that follow at once from the theorem: the targets hold the base's digits, one each, and each of
//! those digits is twice in the S cells.

use std::fmt;

use krakoku_grid::{CandidateSet, CellSet, DigitSet, Flow};

use super::Case;
use crate::pattern::fits_one_house;
use crate::{Lock, Rule};

pub(super) fn apply(case: &mut Case<'_, '_>) -> Flow {
    target_foreign(case)?;
    object_lock(case)?;
    target_clash(case)?;
    single_cover(case)?;
    target_in_cover(case)
}

fn target_foreign(case: &mut Case<'_, '_>) -> Flow {
    let (exocet, digits, base) = (case.exocet, case.exocet.digits(), case.exocet.base());
    let targets: CellSet = exocet
        .targets()
        .iter()
        .filter(|target| target.lock().is_none())
        .map(|target| target.cells())
        .collect();
    let forced = fmt::from_fn(|f| {
        exocet
            .forced_digits()
            .iter()
            .try_for_each(|(digit, house)| write!(f, " (or, for {digit}, in {house:#})"))
    });
    case.offer(
        Rule::TargetForeign,
        CandidateSet::product(!digits, targets),
        || exocet.core_truths(),
        format_args!(
            "The two digits of the base {base} have too little room elsewhere in the cross-lines {}{forced}, so each is in a \
             target, and only {digits} can be in {targets}.",
            exocet.cross_lines()
        ),
    )
}

fn object_lock(case: &mut Case<'_, '_>) -> Flow {
    let (exocet, digits) = (case.exocet, case.exocet.digits());
    for pair in exocet
        .targets()
        .iter()
        .filter(|target| target.lock().is_some())
        .map(|target| target.cells())
    {
        for lock in Lock::all_on(case.position, pair, digits) {
            case.offer(
                Rule::ObjectLock,
                lock.filled_by(pair, digits),
                || exocet.core_truths() | lock.truths(),
                format_args!("The target {pair} holds a base digit, and {lock}, which leaves no room there for any other."),
            )?;
        }
    }
    Flow::Continue(())
}

fn target_clash(case: &mut Case<'_, '_>) -> Flow {
    let (exocet, targets) = (case.exocet, case.exocet.targets());
    for (target, other) in targets
        .iter()
        .zip(targets.iter().rev())
        .map(|(a, b)| (a.cells(), b.cells()))
    {
        let Some(digit) = (case.position.digits_in(other) & exocet.digits()).single() else {
            continue;
        };
        case.offer(
            Rule::TargetClash,
            CandidateSet::of_digit(digit, target),
            || exocet.core_truths(),
            format_args!(
                "The only base digit in the target {other} is {digit}, and the targets hold different digits."
            ),
        )?;
    }
    Flow::Continue(())
}

fn single_cover(case: &mut Case<'_, '_>) -> Flow {
    let exocet = case.exocet;
    for digit in exocet
        .digits()
        .filter(|digit| fits_one_house(case.position.marked(digit) & exocet.s_cells()))
    {
        case.offer(
            Rule::SingleCover,
            CandidateSet::of_digit(digit, exocet.base() | exocet.target_cells()),
            || exocet.core_truths(),
            format_args!(
                "A digit of the base and targets is twice in the S cells, where {digit} fits at most once."
            ),
        )?;
    }
    Flow::Continue(())
}

fn target_in_cover(case: &mut Case<'_, '_>) -> Flow {
    let exocet = case.exocet;
    for digit in exocet.digits() {
        for cover in exocet
            .covers(digit)
            .filter(|cover| cover.cells().meets(exocet.target_cells()))
        {
            let targets = cover.cells() & exocet.target_cells();
            case.offer(
                Rule::TargetInCover,
                CandidateSet::of_digit(digit, targets),
                || exocet.core_truths(),
                format_args!(
                    "In the target {targets}, {digit} would be twice in the S cells, so once in its cover house {cover}, \
                     where that target lies too."
                ),
            )?;
        }
    }
    Flow::Continue(())
}

pub(super) fn escape_fish(case: &mut Case<'_, '_>) -> Flow {
    let exocet = case.exocet;
    for digit in exocet
        .digits()
        .filter(|digit| fits_one_house(case.position.marked(digit) & exocet.escape_cells()))
    {
        case.offer(
            Rule::EscapeFish,
            CandidateSet::of_digit(digit, exocet.outside_covers(digit)),
            || exocet.core_truths(),
            format_args!(
                "In the base or not, {digit} is at most once in the targets and escape cells together. So it is twice in \
                 the S cells, which fills its cover houses {}.",
                exocet.covers(digit)
            ),
        )?;
    }
    Flow::Continue(())
}

pub(super) fn wildcard(case: &mut Case<'_, '_>) -> Flow {
    let (exocet, base, target) = (case.exocet, case.exocet.base(), case.exocet.target_cells());
    let Some(wildcard) = exocet.wildcard() else {
        return Flow::Continue(());
    };
    let others: DigitSet = exocet.digits().without(wildcard);
    let eliminations = CandidateSet::of_digit(
        wildcard,
        (base & case.position.marked(wildcard)).common_peers(),
    ) | CandidateSet::product(!others, target)
        | CandidateSet::product(others - case.position.digits_in(target), base);
    case.offer(
        Rule::Wildcard,
        eliminations,
        || exocet.core_truths(),
        format_args!(
            "Any of {others} in the base {base} needs the one target {target}. So the base holds {wildcard}, and the \
             target holds the base's other digit."
        ),
    )
}
