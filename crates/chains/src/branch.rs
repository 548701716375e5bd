//! The chains of a kraken or a forcing chain, as they are written: no part twice.
//!
//! ```text
//! (2)r5c1 - (2=9)r2c1 - (9)r1c3
//! (2)r5c1 - (2=9)r2c1 - (9)r3c3        become        (2)r5c1 - (2=9)r2c1 - (9)r13c3
//! ```

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{CandidateSet, Position};

use crate::chain::Chain;
use crate::link::Link;
use crate::node::Node;
use crate::notation::Written;

/// Weakly ended chains that differ only in their first nodes or only in their last, which are of
/// one digit.
#[derive(Clone, Debug)]
pub struct Branch<'a> {
    /// There is at least one.
    chains: Vec<&'a Chain>,
    start: Node,
    end: Node,
}

impl<'a> Branch<'a> {
    /// The branches of these chains, in the order of their first chains.
    pub fn all(chains: &'a [Chain]) -> Vec<Self> {
        let mut branches: Vec<Self> = Vec::new();
        for chain in chains {
            match branches.iter_mut().find(|branch| branch.admits(chain)) {
                Some(branch) => branch.add(chain),
                None => branches.push(Self {
                    chains: vec![chain],
                    start: chain.start(),
                    end: chain.end(),
                }),
            }
        }
        branches
    }

    /// Whether these chains, which have the same start, make exactly one branch.
    pub fn is_one(mut chains: impl Iterator<Item = &'a Chain>) -> bool {
        let first = chains.next();
        first.is_some_and(|first| chains.all(|chain| are_alike(first, chain)))
    }

    /// Its chains, of which there is at least one.
    pub fn chains(&self) -> &[&'a Chain] {
        &self.chains
    }

    /// The one chain that stands for them all.
    pub fn joined(&self) -> Chain {
        self.chains[0].with_ends(self.start, self.end)
    }

    /// The AIC that two branches make, if a pattern shows that one of their starts is true.
    pub fn linked_to(&self, other: &Self) -> Chain {
        let mut chain = self.short_of_victim().reversed();
        let rest = other.short_of_victim();
        chain.links.push(Link::DerivedStrong(0));
        chain.links.extend(rest.links);
        chain.nodes.extend(rest.nodes);
        chain.premises.add_all(&rest.premises);
        chain
    }

    /// Writes these branches on one line, with `||` between them.
    pub fn write_all(branches: &[Self], f: &mut Formatter<'_>) -> fmt::Result {
        for (index, branch) in branches.iter().enumerate() {
            if index > 0 {
                f.write_str(" || ")?;
            }
            branch.fmt(f)?;
        }
        Ok(())
    }

    /// The joined chain, with only the nodes that are [shown](shown_nodes).
    fn short_of_victim(&self) -> Chain {
        let mut chain = self.joined();
        let nodes = shown_nodes(&chain);
        chain.nodes.truncate(nodes);
        chain.links.truncate(nodes - 1);
        chain
    }

    fn admits(&self, chain: &Chain) -> bool {
        let shares_an_end = chain.start() == self.start || chain.end() == self.end;
        shares_an_end && are_alike(self.chains[0], chain)
    }

    fn add(&mut self, chain: &'a Chain) {
        let join = |a: Node, b: Node| Node::new(a.digit(), a.cells() | b.cells());
        self.start = join(self.start, chain.start());
        self.end = join(self.end, chain.end());
        self.chains.push(chain);
    }
}

/// A branch that leads to a victim, as the forums write it: without that victim.
impl Display for Branch<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.chains[..] {
            // Most branches are one chain, which need not be copied.
            [chain] => Written::new(&chain.nodes[..shown_nodes(chain)], &chain.links).fmt(f),
            _ => self.short_of_victim().fmt(f),
        }
    }
}

/// The candidates that conflict with the last true node of each of these weakly ended chains.
pub fn common_victims(chains: &[Chain], position: &Position) -> CandidateSet {
    let last_true = |chain: &Chain| chain.nodes[chain.nodes.len() - 2].candidates();
    let ends: CandidateSet = chains.iter().map(last_true).collect();
    ends.common_conflicts() & position.live()
}

/// How many nodes a chain has up to its last true one, which may be its first. The victim counts too
/// if only a derived link shows the conflict.
fn shown_nodes(chain: &Chain) -> usize {
    let needs_victim = chain
        .links
        .last()
        .is_none_or(|link| link.source_tag().is_some());
    chain.nodes.len() - usize::from(!needs_victim)
}

/// Whether two chains differ at most in the cells of their ends, and have no derived link.
fn are_alike(a: &Chain, b: &Chain) -> bool {
    let digits = |chain: &Chain| [chain.start().digit(), chain.end().digit()];
    middle(a) == middle(b)
        && digits(a) == digits(b)
        && a.truths() == b.truths()
        && a.source_tags().is_empty()
        && b.source_tags().is_empty()
}

fn middle(chain: &Chain) -> &[Node] {
    &chain.nodes()[1..chain.nodes().len() - 1]
}
