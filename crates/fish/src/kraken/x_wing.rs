//! The search for a victim's simplest kraken X-Wing, which is most of the kraken search.
//!
//! It meets the fish that a [`LineSearch`](crate::lines::LineSearch) does, in the same order. But
//! it knows what each line's chains take, and so passes over most fish without making a plan.

use krakoku_grid::{Cell, CellSet, Element, House, HouseSet};

use super::plan::{Assumption, Plan};
use crate::kind::Houses;
use crate::lines::{Crossings, ROWS_AND_COLUMNS, crossings};

/// One digit's rows and columns.
pub(super) struct XWings {
    crossings: Crossings,
    /// The lines with two or more candidates.
    bases: HouseSet,
}

impl XWings {
    pub(super) fn new(places: CellSet) -> Self {
        let crossings = crossings(places);
        let lines = House::all().take(ROWS_AND_COLUMNS);
        let bases = lines.filter(|line| crossings[line.index()].len() > 1);
        Self {
            crossings,
            bases: bases.collect(),
        }
    }

    /// The first of the simplest plans, if its chains have at most so many nodes. `tried` counts the
    /// pairs of bases that need at most one cover.
    pub(super) fn simplest(
        &self,
        assumption: &Assumption<'_>,
        mut most_nodes: usize,
        tried: &mut usize,
    ) -> Option<Plan> {
        // For each line, the covers that it needs, and the nodes that it takes if none covers it.
        let mut left = self.crossings;
        let mut nodes = [0; ROWS_AND_COLUMNS];
        for cell in assumption.falsified {
            let (row, column) = (cell.row(), cell.column());
            left[row.index()].remove(column);
            left[column.index()].remove(row);
            nodes[row.index()] += assumption.nodes_as_fin(cell);
            nodes[column.index()] += assumption.nodes_as_fin(cell);
        }
        let is_one_at_most = |lines: HouseSet| lines.is_empty() || lines.single().is_some();
        let bases = self.bases.filter(|line| is_one_at_most(left[line.index()]));

        let mut simplest: Option<Plan> = None;
        let mut later = bases;
        for first in bases {
            later.remove(first);
            for second in later & first.kind().houses() {
                let needed = left[first.index()] | left[second.index()];
                if !is_one_at_most(needed) {
                    continue;
                }
                *tried += 1;
                let mut covers = self.crossings[first.index()] & self.crossings[second.index()];
                if !needed.is_empty() {
                    covers &= needed;
                }
                for cover in covers {
                    let of_fins = |line: House| {
                        nodes[line.index()] - assumption.nodes_as_fin(crossing(line, cover))
                    };
                    if of_fins(first) + of_fins(second) > most_nodes {
                        continue;
                    }
                    let base = HouseSet::of(first).with(second);
                    let plan =
                        assumption.plan(base, HouseSet::of(cover), Houses::Basic, most_nodes);
                    if let Some(plan) = plan.filter(|plan| plan.nodes <= most_nodes)
                        && simplest.is_none_or(|best| plan.rank() < best.rank())
                    {
                        most_nodes = plan.nodes;
                        simplest = Some(plan);
                    }
                }
            }
        }
        simplest
    }
}

/// The cell where a row and a column meet.
#[inline]
fn crossing(line: House, other: House) -> Cell {
    line.cell(other.place())
}

#[cfg(test)]
mod tests {
    use krakoku_chains::{LinkGraph, Links, Reach};
    use krakoku_grid::{Digit, Stoppable};
    use krakoku_testdata::{any_position, seeded};
    use proptest::prelude::*;

    use super::*;
    use crate::lines::{Covers, LineSearch};

    fn simplest_of_all(assumption: &Assumption<'_>, tried: &mut usize) -> Option<Plan> {
        let mut plans = Vec::new();
        let search = LineSearch::new(assumption.places, assumption.falsified);
        let _ = search.run(2, Covers::MeetTwo, tried, &mut |base, cover| {
            plans.extend(assumption.plan(base, cover, Houses::Basic, usize::MAX));
            Stoppable::Continue(())
        });
        plans.into_iter().min_by_key(Plan::rank)
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn it_finds_the_plan_that_a_search_of_every_fish_does(
            position in any_position(),
            most_nodes in 2..30usize,
        ) {
            let reach = Reach::new(LinkGraph::new(&position, Links::Group), 14);
            for victim in position.live() {
                let distances = reach.distances(victim);
                for digit in Digit::all() {
                    let places = position.places(digit);
                    let assumption = Assumption::new(victim, &distances, digit, places, None);
                    let (mut tried, mut all_tried) = (0, 0);
                    let found = XWings::new(places).simplest(&assumption, most_nodes, &mut tried);
                    let expected = simplest_of_all(&assumption, &mut all_tried)
                        .filter(|plan| plan.nodes <= most_nodes);
                    prop_assert_eq!(found.map(|it| it.body), expected.map(|it| it.body));
                    prop_assert_eq!(tried, all_tried);
                }
            }
        }
    }
}
