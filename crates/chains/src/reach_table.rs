//! The reach of every live candidate, for the searches that ask about all victims at once.

use std::borrow::Cow;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{Candidate, CandidateSet, Digit, DigitSet, Element, Truth, TruthSet};

use crate::packed::{Block, Numbering, Packed};
use crate::reach::Reach;
use crate::table::Table;

/// For each live candidate, what it makes false. The relation is symmetric, so that is also what
/// makes it false.
#[derive(Debug)]
pub struct ReachTable<'a> {
    live: CandidateSet,
    numbering: &'a Numbering,
    /// By the candidates' numbers.
    rows: Cow<'a, Table>,
}

impl Reach {
    /// [`of`](Self::of) for every live candidate, in the form that the searches use.
    pub fn table(&self) -> ReachTable<'_> {
        self.table_within(self.most_links_if_weakly_ended())
    }

    /// The table for chains of at most so many strong links. Several searches need the one for the
    /// longest chains, so that is kept.
    pub(crate) fn table_within(&self, links: usize) -> ReachTable<'_> {
        let rows = if links == self.most_links_if_weakly_ended() {
            Cow::Borrowed(self.table.get_or_init(|| self.rows_within(links)))
        } else {
            Cow::Owned(self.rows_within(links))
        };
        let numbering = &self.graph.numbering;
        ReachTable {
            live: self.position().live(),
            numbering,
            rows,
        }
    }

    fn rows_within(&self, links: usize) -> Table {
        let mut rows = self.graph.candidate_conflicts.clone();
        if links > 0 {
            let pairs = self.graph.conflict_pairs();
            accelerated(
                #[inline(always)]
                || rows.add_rows(&self.level(links), pairs.iter().copied()),
            );
        }
        rows.remove_diagonal();
        rows
    }
}

impl ReachTable<'_> {
    /// What a candidate makes false. That is nothing if it is not live.
    #[inline]
    pub(crate) fn of(&self, candidate: Candidate) -> Packed {
        let number = self.numbering.number(candidate);
        number.map_or(Packed::EMPTY, |number| self.rows.row(number))
    }

    /// The open truths whose live candidates all make some one candidate false.
    pub(crate) fn truths_with_victims(&self) -> TruthSet {
        accelerated(
            #[inline(always)]
            || {
                let mut truths = TruthSet::EMPTY;
                for block in 0..self.numbering.blocks() {
                    let mut common = [Block::FULL; Truth::COUNT];
                    for (&row, number) in self.rows.column(block).iter().zip(0..) {
                        let candidate = self.numbering.candidate(number);
                        if self.numbering.number(candidate).is_some() {
                            for truth in candidate.truths() {
                                common[truth.index()] = common[truth.index()] & row;
                            }
                        }
                    }
                    // No candidate makes itself false, so only a truth with none keeps every bit.
                    for (truth, victims) in Truth::all().zip(common) {
                        if !victims.is_empty() & !(Block::FULL - victims).is_empty() {
                            truths.insert(truth);
                        }
                    }
                }
                truths
            },
        )
    }

    /// For each of some digits, narrows the live ones of the victims down, a block at a time.
    /// `narrow` gets those of one block with the table's view of that block, and gives back the
    /// ones to keep.
    #[inline(always)]
    pub fn narrow(
        &self,
        victims: CandidateSet,
        digits: DigitSet,
        narrow: impl Fn(Digit, Block, &BlockReach<'_>) -> Block,
    ) -> Vec<(Digit, CandidateSet)> {
        let victims = self.numbering.all_but(self.live - victims);
        let mut by_digit = Vec::with_capacity(digits.len());
        for digit in digits {
            let mut kept = victims;
            for block in 0..self.numbering.blocks() {
                let reach = BlockReach {
                    numbering: self.numbering,
                    rows: self.rows.column(block),
                };
                *kept.block_mut(block) = narrow(digit, victims.block(block), &reach);
            }
            by_digit.push((digit, self.numbering.unpack(&kept)));
        }
        by_digit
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
