//! The links that a [lean](crate::GraphBuilder::lean) graph leaves out.
//!
//! All the empty cells of a house but one, c, are an almost locked set. Over half of a position's
//! links come from such sets. The one from x to y says only that x and y are not both in c:
//!
//! ```text
//! (x)c - (x=y)rest - (y)c        says no more than the weak link  (x-y)c
//! (x)c - (x=y)rest - …           is as long as  (x-y)c = (y)rest - …
//! ```
//!
//! The second holds if the rest of y is a candidate or a group, for only those have strong links of
//! their own. And if it is [wide](crate::part::Overlap), it conflicts with nothing but y in c, which
//! is the first case. So a wide end of such a set adds nothing, unless a derived link leads on.

use std::ops::BitAnd;

use crate::derived::DerivedLinks;
use crate::packed::Numbering;
use crate::part::{OVERLAPS, Part};
use crate::places;
use crate::table::Table;

/// What it takes to tell the needless ends of sets.
pub(crate) struct Lean<'a> {
    pub(crate) numbering: &'a Numbering,
    /// Those of each candidate, with the derived ones.
    pub(crate) conflicts: &'a Table,
    pub(crate) derived: &'a DerivedLinks,
}

impl Lean<'_> {
    /// Moves to the front those that are needed of the ends of a set that lacks one cell. That cell
    /// must have all their digits.
    #[inline(always)]
    pub(crate) fn needed_ends<'e>(&self, ends: &'e mut [Part]) -> &'e mut [Part] {
        let overlaps = &*OVERLAPS;
        let is_wide = |end: Part| overlaps.of(end).is_wide();
        let leads_on = |&end: &Part| is_wide(end) && self.has_derived_link(end);
        if !self.derived.is_empty() && ends.iter().any(leads_on) {
            return ends;
        }
        let mut kept = 0;
        for index in 0..ends.len() {
            let end = ends[index];
            ends[kept] = end;
            kept += usize::from(!is_wide(end));
        }
        &mut ends[..kept]
    }

    /// By the rules, a wide end conflicts with one candidate.
    fn has_derived_link(&self, end: Part) -> bool {
        let members = places::members(end.truth(), end.places);
        let of_members = members.map(|it| self.conflicts.row(self.numbering.of_live(it)));
        let conflicts = of_members
            .reduce(BitAnd::bitand)
            .expect("an end has a place");
        let node = end.node();
        conflicts.len() > 1 || self.derived.strong.iter().any(|it| it.ends.contains(&node))
    }
}
