//! The reach of every live candidate, for the searches that ask about all victims at once.

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Candidate, CandidateSet};

use crate::packed::{Block, Numbering, Packed, Table};
use crate::reach::Reach;

/// For each live candidate, what it makes false. The relation is symmetric, so that is also what
/// makes it false.
#[derive(Debug)]
pub struct ReachTable<'a> {
    numbering: &'a Numbering,
    /// By the candidates' numbers.
    rows: Table,
}

impl Reach {
    /// [`of`](Self::of) for every live candidate, in the form that the searches use.
    pub fn table(&self) -> ReachTable<'_> {
        self.table_within(self.most_links_if_weakly_ended())
    }

    /// The table for chains of at most so many strong links.
    pub(crate) fn table_within(&self, links: usize) -> ReachTable<'_> {
        let graph = &self.graph;
        let numbering = &graph.numbering;
        let mut rows = graph.candidate_conflicts.clone();
        if links > 0 {
            accelerated(
                #[inline(always)]
                || rows.add_rows(self.level(links), graph.conflict_pairs().iter().copied()),
            );
        }
        for number in numbering.numbers() {
            rows.remove(number, number);
        }
        ReachTable { numbering, rows }
    }
}

impl ReachTable<'_> {
    /// What a candidate makes false. That is nothing if it is not live.
    #[inline]
    pub(crate) fn of(&self, candidate: Candidate) -> Packed {
        let number = self.numbering.number(candidate);
        number.map_or(Packed::EMPTY, |number| self.rows.row(number))
    }

    /// Narrows the live ones of some victims down, a block of them at a time. `narrow` gets those
    /// of one block with the table's view of that block, and gives back the ones to keep.
    #[inline(always)]
    pub fn narrow(
        &self,
        victims: CandidateSet,
        mut narrow: impl FnMut(Block, &BlockReach<'_>) -> Block,
    ) -> CandidateSet {
        let mut packed = self.numbering.pack(victims);
        for block in 0..self.numbering.blocks() {
            let reach = BlockReach {
                numbering: self.numbering,
                rows: self.rows.column(block),
            };
            *packed.block_mut(block) = narrow(packed.block(block), &reach);
        }
        self.numbering.unpack(&packed)
    }
}

/// The part of a [`ReachTable`] that is about one block of victims.
#[derive(Debug)]
pub struct BlockReach<'a> {
    numbering: &'a Numbering,
    rows: &'a [Block],
}

impl BlockReach<'_> {
    /// The victims that make a live candidate false.
    #[inline(always)]
    pub fn against(&self, candidate: Candidate) -> Block {
        self.rows[self.numbering.of_live(candidate) as usize]
    }
}
