//! Finds the weak links that the rules give.
//!
//! Two nodes are weakly linked just if they are parts of one truth with no candidate in common. So
//! each truth gets a list of its parts, and each two in a list are compared.

use std::hint::select_unpredictable;

use krakoku_grid::branchless::{in_rounds, sieve};
use krakoku_grid::{Cell, Element, Truth};

use crate::draft::NodeId;
use crate::options::Scope;
use crate::part::{OVERLAPS, Part};
use crate::places::{KINDS, Places};

/// The index of the entry that ends every list.
const END: u32 = 0;

/// Stands for a truth that a node is not part of.
const NO_TRUTH: usize = Truth::COUNT;

/// A node in the list of a truth.
#[derive(Clone, Copy, Default)]
struct Entry {
    node: NodeId,
    /// The index of the list's entry before this one.
    earlier: u32,
    /// In a box this includes the [lines](crate::part::View::lines). Two parts in one line then have
    /// a bit in common, and are linked only in that line.
    places: u32,
}

/// A truth's list.
#[derive(Clone, Copy, Default)]
struct List {
    last: u32,
    len: u32,
}

/// The weak links among these parts, each once. A part's index is its node.
#[inline(always)]
pub(crate) fn pairs(parts: &[Part], scope: Scope) -> Vec<[NodeId; 2]> {
    let mut lists = [List::default(); NO_TRUTH + 1];
    let entries = enter(parts, scope, &mut lists);
    let comparisons = lists[..NO_TRUTH].iter().map(|list| list.len.pow(2) / 2);
    sieve(
        comparisons.sum::<u32>() as usize,
        #[inline(always)]
        |pairs| {
            in_rounds(entries.clone(), |own| {
                let other = entries[own.earlier as usize];
                pairs.push_if(own.places & other.places == 0, [other.node, own.node]);
                own.earlier = other.earlier;
                own.earlier != END
            });
        },
    )
}

/// Enters each node in the list of each truth that it is part of.
#[inline(always)]
fn enter(parts: &[Part], scope: Scope, lists: &mut [List; NO_TRUTH + 1]) -> Vec<Entry> {
    let overlaps = &*OVERLAPS;
    sieve(
        KINDS * parts.len() + 1,
        #[inline(always)]
        |entries| {
            let end = Entry {
                places: u32::MAX,
                ..Entry::default()
            };
            entries.push_if(true, end);
            for (&part, node) in parts.iter().zip(0..) {
                let mut enter_if = |is_part: bool, truth: usize, places: Places| {
                    let list = &mut lists[select_unpredictable(is_part, truth, NO_TRUTH)];
                    let entry = Entry {
                        node,
                        earlier: list.last,
                        places: places.into(),
                    };
                    list.last = entries.next_index() as u32;
                    list.len += 1;
                    entries.push_if(is_part, entry);
                };
                let overlap = overlaps.of(part);
                enter_if(true, part.truth().index(), part.places | overlap.lines);
                for view in overlap.others {
                    let truth = Truth::house(part.digit, view.house);
                    enter_if(view.places != 0, truth.index(), view.places | view.lines);
                }
                if scope.has_every_weak_link() {
                    // A single cell's index is also that of its truth.
                    let cell = usize::from(overlap.index);
                    enter_if(cell < Cell::COUNT, cell, 1 << part.digit.index());
                }
            }
        },
    )
}
