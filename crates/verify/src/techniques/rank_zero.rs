//! Counts of rank 0. The links are as many as the truths, and each candidate is in at least as many
//! links as truths. A victim is in more.

use krakoku_grid::{Candidate, CellSet, DigitSet, HouseKind, HouseSet, Truth, TruthSet};
use krakoku_record::RankZero;

use crate::case::Case;
use crate::fault::{Result, reject, require};

const LOOP_PIVOTS: usize = 4;

pub(super) fn msls(case: &Case<'_>) -> Result {
    let count = check_count(case)?;
    require!(count.pivots.is_empty(), Shape, "it can have no pivots");
    Ok(())
}

/// The truths are the empty cells beside four pivots, in the pivots' boxes and lines.
pub(super) fn sk_loop(case: &Case<'_>) -> Result {
    let RankZero { pivots, links, .. } = *check_count(case)?;
    let houses = pivots.houses();
    let [rows, columns, boxes] =
        [HouseKind::Row, HouseKind::Column, HouseKind::Box].map(|kind| houses & kind.houses());
    require!(
        pivots.len() == LOOP_PIVOTS
            && [rows.len(), columns.len(), boxes.len()] == [2, 2, LOOP_PIVOTS],
        Shape,
        "its pivots must be a rectangle in four boxes"
    );
    let dominoes = ((rows | columns).cells() & boxes.cells()) - pivots - case.position.filled();
    require!(
        case.truth_cells()? == dominoes
            && links.is_subset(TruthSet::of_houses(DigitSet::full(), houses)),
        Shape,
        "its truths must be {dominoes}, and its links must lie in the pivots' houses"
    );
    Ok(())
}

/// The truths are digits in the pivots' lines. The links are those digits in the pivots' boxes, and
/// three or four cells.
pub(super) fn fireworks(case: &Case<'_>) -> Result {
    let RankZero { pivots, links, .. } = *check_count(case)?;
    let cells = CellSet::full().filter(|cell| links.contains(Truth::cell(cell)));
    let mut truths = TruthSet::EMPTY;
    for pivot in pivots {
        let in_box = |digit| links.contains(Truth::house(digit, pivot.block()));
        let lines = HouseSet::of(pivot.row()).with(pivot.column());
        truths |= TruthSet::of_houses(DigitSet::full().filter(in_box), lines);
    }
    let has_two_wings = pivots.is_subset(cells) && (cells - pivots).len() == 2;
    require!(
        has_two_wings && matches!(pivots.len(), 1 | 2) && case.step.truths == truths,
        Shape,
        "it must have one or two pivots with two wings, and their digits' lines as its truths"
    );
    Ok(())
}

fn check_count<'a>(case: &Case<'a>) -> Result<&'a RankZero> {
    let Some(count) = &case.step.rank_zero else {
        reject!(Shape, "it has no `rank_zero`");
    };
    let truths = case.open_truths()?;
    let needed = truths.len() + count.doubled.len();
    require!(
        count.doubled.is_subset(truths) && count.links.len() == needed,
        Shape,
        "it has {} links for {needed} truths",
        count.links.len()
    );
    let among = |set: TruthSet, it: Candidate| (set & it.truths().into_iter().collect()).len();
    let in_truths = |it| among(truths, it) + among(count.doubled, it);
    let live = case.position.live();
    if let Some(uncovered) = live
        .iter()
        .find(|&it| among(count.links, it) < in_truths(it))
    {
        reject!(Shape, "its links do not cover {uncovered}");
    }
    case.victims_within(live.filter(|it| among(count.links, it) > in_truths(it)))?;
    Ok(count)
}
