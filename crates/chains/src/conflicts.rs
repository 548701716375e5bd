//! Which live candidates conflict with each other directly.

use krakoku_grid::{Element, Truth};

use crate::derived::DerivedLinks;
use crate::options::Scope;
use crate::packed::{BLOCK_BITS, Block, Numbering};
use crate::table::Table;

/// For each live candidate, by its number, those that a graph takes to be false if it is true.
#[inline(always)]
pub(crate) fn in_graph(
    by_the_rules: &Table,
    numbering: &Numbering,
    scope: Scope,
    derived: &DerivedLinks,
) -> Table {
    let mut conflicts = by_the_rules.clone();
    if !scope.has_every_weak_link() {
        for block in 0..numbering.blocks() {
            for (row, number) in conflicts.column_mut(block).iter_mut().zip(0..) {
                *row = *row
                    & numbering
                        .of_digit(numbering.candidate(number).digit())
                        .block(block);
            }
        }
    } else if !derived.weak.is_empty() {
        for link in &derived.weak {
            let [a, b] = link.ends.map(|end| numbering.pack(end));
            numbering.for_each_number(&a, |member| conflicts.add_to_row(member, &b));
            numbering.for_each_number(&b, |member| conflicts.add_to_row(member, &a));
        }
        conflicts.remove_diagonal();
    }
    conflicts
}

/// The conflicts in each candidate's houses and in its cell. They are gathered by whole truths,
/// which takes no branch for each conflict.
#[inline(always)]
pub(crate) fn by_the_rules(numbering: &Numbering) -> Table {
    let mut conflicts = Table::new(numbering.len(), numbering);
    for block in 0..numbering.blocks() {
        let mut of_truths = [Block::default(); Truth::COUNT];
        for number in numbering
            .numbers()
            .skip(block * BLOCK_BITS)
            .take(BLOCK_BITS)
        {
            for truth in numbering.candidate(number).truths() {
                of_truths[truth.index()].insert(number);
            }
        }
        for (row, number) in conflicts.column_mut(block).iter_mut().zip(0..) {
            let [a, b, c, d] = numbering.candidate(number).truths().map(Truth::index);
            *row = of_truths[a] | of_truths[b] | of_truths[c] | of_truths[d];
        }
    }
    conflicts.remove_diagonal();
    conflicts
}
