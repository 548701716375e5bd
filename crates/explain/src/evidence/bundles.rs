//! Bundles the chains of a kraken or a forcing chain, so that no part is written twice.
//!
//! ```text
//! (2)r5c1 - (2=9)r2c1 - (9)r1c3
//! (2)r5c1 - (2=9)r2c1 - (9)r3c3        become        (2)r5c1 - (2=9)r2c1 - (9)r13c3
//! ```

use krakoku_chains::{Chain, Node};

/// Chains that differ only in their first nodes or only in their last, which are of one digit.
pub(super) struct Bundle<'a> {
    /// There is at least one.
    pub(super) chains: Vec<&'a Chain>,
    start: Node,
    end: Node,
}

impl<'a> Bundle<'a> {
    /// The bundles of these chains, in the order of their first chains.
    pub(super) fn all(chains: &'a [Chain]) -> Vec<Self> {
        let mut bundles: Vec<Self> = Vec::new();
        for chain in chains {
            match bundles.iter_mut().find(|bundle| bundle.admits(chain)) {
                Some(bundle) => bundle.add(chain),
                None => bundles.push(Self {
                    chains: vec![chain],
                    start: chain.start(),
                    end: chain.end(),
                }),
            }
        }
        bundles
    }

    /// The one chain that stands for them all.
    pub(super) fn joined(&self) -> Chain {
        self.chains[0].with_ends(self.start, self.end)
    }

    fn admits(&self, chain: &Chain) -> bool {
        let first = self.chains[0];
        let shares_an_end = chain.start() == self.start || chain.end() == self.end;
        let has_same_digits =
            chain.start().digit() == self.start.digit() && chain.end().digit() == self.end.digit();
        let has_own_links = first.source_tags().is_empty() && chain.source_tags().is_empty();
        shares_an_end
            && has_same_digits
            && has_own_links
            && middle(chain) == middle(first)
            && chain.truths() == first.truths()
    }

    fn add(&mut self, chain: &'a Chain) {
        let join = |a: Node, b: Node| Node::new(a.digit(), a.cells() | b.cells());
        self.start = join(self.start, chain.start());
        self.end = join(self.end, chain.end());
        self.chains.push(chain);
    }
}

fn middle(chain: &Chain) -> &[Node] {
    &chain.nodes()[1..chain.nodes().len() - 1]
}
