//! Checks the links of a written chain, and makes AICs of it.
//!
//! A side of an almost locked set may list several digits, as `258` does in `(258=1)b5p579`. It
//! says that all of them are in the set, so the chain may go on by whichever of them works.

use krakoku_chains::{Aic, Als, Link, Node};
use krakoku_grid::{CandidateSet, Position};
use krakoku_verify::link::{self, Support};

use super::fault::ChainFault;
use super::read::{WrittenChain, WrittenNode};

/// The AICs that the chain amounts to, if all its links hold. Those that eliminate nothing are left
/// out. There can be several, because an end may be a set that locks several digits.
pub(super) fn aics(chain: &WrittenChain, position: &Position) -> Result<Vec<Aic>, ChainFault> {
    let checker = Checker::new(chain, position);
    let nodes = checker.check_links()?;
    let mut aics = Vec::new();

    // The nodes from the first strong link to the last. A weak link at an end only shows a victim.
    let first = usize::from(!checker.is_strong(0));
    let strong_links = (nodes.len() - first) / 2;
    let span = first..first + 2 * strong_links;
    if span.is_empty() {
        return Ok(aics);
    }

    // A loop may repeat its first set or cell at the end. Without that, the chain closes.
    let repeats_start = strong_links > 2
        && [0, 1].iter().all(|side| {
            checker.written[span.start + side].cells == checker.written[span.end - 2 + side].cells
        });
    let mut spans = vec![span.clone()];
    if repeats_start {
        spans.insert(0, span.start..span.end - 2);
    }
    for span in spans {
        let is_whole = span.end + 2 > nodes.len();
        for aic in checker.aics_within(&nodes[span.clone()], span.start) {
            if is_whole || aic.closing_link().is_some() {
                aics.push(aic);
            }
        }
    }
    // A loop comes first, since it eliminates all that the open chain does.
    aics.sort_by_key(|aic| aic.closing_link().is_none());
    Ok(aics)
}

/// Whether the chain ends with its first node again, or with its first two.
fn comes_round(chain: &WrittenChain, position: &Position) -> bool {
    let is_same = |one: &WrittenNode, other: &WrittenNode| {
        let mut shared = one.digits.iter().filter(|it| other.digits.contains(it));
        shared.any(|&digit| {
            one.cells & position.places(digit) == other.cells & position.places(digit)
        })
    };
    match &chain.nodes[..] {
        [first, second, .., before, last] if is_same(first, before) && is_same(second, last) => {
            true
        }
        [first, _, .., last] => is_same(first, last),
        _ => false,
    }
}

/// The candidates of a last node that hangs on a weak link and closes no loop. Such a node, as in
/// `… -4 r7c1`, looks just like an elimination.
pub(super) fn loose_end(chain: &WrittenChain, position: &Position) -> CandidateSet {
    let is_loose =
        chain.is_strong.last() == Some(&false) && !chain.is_loop && !comes_round(chain, position);
    let last = chain.nodes.last().filter(|_| is_loose);
    last.map_or(CandidateSet::EMPTY, WrittenNode::candidates)
}

struct Checker<'a> {
    position: &'a Position,
    chain: &'a WrittenChain,
    /// The nodes as written. A loop has its first node again at the end.
    written: Vec<&'a WrittenNode>,
}

impl<'a> Checker<'a> {
    fn new(chain: &'a WrittenChain, position: &'a Position) -> Self {
        let mut written: Vec<&WrittenNode> = chain.nodes.iter().collect();
        // A weak link after a loop that has come round is only the dash of `- loop`.
        let ends_in_strong_link = chain.is_strong.get(written.len() - 1) == Some(&true);
        if chain.is_loop && (ends_in_strong_link || !comes_round(chain, position)) {
            written.push(&chain.nodes[0]);
        }
        Self {
            position,
            chain,
            written,
        }
    }

    /// Whether the link after this node must be strong, given how the chain begins.
    fn is_strong(&self, index: usize) -> bool {
        self.chain.is_strong[0] == index.is_multiple_of(2)
    }

    /// The nodes that a written one can stand for: one for each of its digits.
    fn readings(&self, index: usize) -> Result<Vec<Node>, ChainFault> {
        let written = self.written[index];
        // A cell that lacks the digit adds nothing to a group, but one that it fills makes the
        // group true.
        let placed = written.candidates() & self.position.marks_in(self.position.filled());
        let is_one_of_several = written.is_carried_over && written.digits.len() > 1;
        if !placed.is_empty() && !is_one_of_several {
            return Err(ChainFault::NodeAbsent {
                link: index.max(1),
                node: placed,
            });
        }
        let node_of = |&digit| Node::new(digit, written.cells & self.position.places(digit));
        // The digit that leaves a set is most often written last, so that is tried first.
        let mut nodes: Vec<Node> = written.digits.iter().rev().map(node_of).collect();
        let absent = nodes.iter().find(|node| node.cells().is_empty()).copied();
        nodes.retain(|node| !node.cells().is_empty());
        match absent {
            // Of the digits that are carried over from a set, only one need be here.
            Some(absent) if nodes.is_empty() || !written.is_carried_over => {
                Err(ChainFault::NodeAbsent {
                    link: index.max(1),
                    node: CandidateSet::of_digit(absent.digit(), written.cells),
                })
            }
            _ => Ok(nodes),
        }
    }

    /// Checks the links in order, and returns a reading of each node for which they all hold.
    fn check_links(&self) -> Result<Vec<Node>, ChainFault> {
        let mut nodes = vec![self.readings(0)?[0]];
        for index in 0..self.written.len() - 1 {
            let is_written_strong = self.chain.is_strong.get(index).copied();
            if self.is_strong(index) {
                if is_written_strong == Some(false) {
                    return Err(ChainFault::MustBeStrong(index + 1));
                }
                // A set has a strong link between any two of its digits, so any reading will do.
                let mut readings = self.readings(index + 1)?;
                readings.sort_by_key(|&node| node == nodes[index]);
                self.strong_link(index, [nodes[index], readings[0]])?;
                nodes.push(readings[0]);
            } else {
                let [from, to] = self.weak_link(index, &nodes)?;
                if is_written_strong == Some(true) {
                    self.strong_link(index, [from, to])?;
                }
                nodes[index] = from;
                nodes.push(to);
            }
        }
        Ok(nodes)
    }

    /// Readings of the node at `index` and of the next one that conflict with each other.
    fn weak_link(&self, index: usize, nodes: &[Node]) -> Result<[Node; 2], ChainFault> {
        let mut froms = self.readings(index)?;
        // The digit by which the chain entered a set cannot also lead out of it, and a digit that
        // was carried over has been chosen already.
        let entry = index.checked_sub(1).map(|before| nodes[before]);
        froms.retain(|&from| {
            from == nodes[index] || (Some(from) != entry && !self.written[index].is_carried_over)
        });
        let tos = self.readings(index + 1)?;
        let mut pairs: Vec<[Node; 2]> = froms
            .iter()
            .flat_map(|&from| tos.iter().map(move |&to| [from, to]))
            .collect();
        // If none conflict, a pair of the same digit is most likely what the writer meant.
        pairs.sort_by_key(|[from, to]| from.digit() != to.digit());

        let check =
            |[from, to]: [Node; 2]| link::weak(self.position, from.candidates(), to.candidates());
        let pair = *pairs
            .iter()
            .find(|&&pair| check(pair).is_ok())
            .unwrap_or(&pairs[0]);
        check(pair).map_err(|fault| ChainFault::Link {
            link: index + 1,
            fault,
        })?;
        Ok(pair)
    }

    /// The strong link between these readings of the node at `index` and of the next one.
    fn strong_link(&self, index: usize, [from, to]: [Node; 2]) -> Result<Link, ChainFault> {
        let link = index + 1;
        let cells = self.written[index].cells;
        let is_written_as_set =
            cells.len() > 1 && cells == self.written[index + 1].cells && from.digit() != to.digit();
        let no_set = |cells| ChainFault::NoSet {
            link,
            cells,
            digits: self.position.digits_in(cells),
        };
        let written_set =
            Als::new(self.position, cells - self.position.filled()).filter(|_| is_written_as_set);
        let lists_digits = (index..=index + 1).any(|side| self.written[side].digits.len() > 1);
        match (
            link::strong(self.position, from.candidates(), to.candidates()),
            written_set,
        ) {
            // A set is shown as it was written, even if fewer of its cells would do.
            (Ok(_), Some(set)) => Ok(Link::Als(set)),
            (Ok(_), None) if is_written_as_set && lists_digits => Err(no_set(cells)),
            (Ok(Support::Truth(truth)), None) => Ok(Link::Strong(truth)),
            // One digit on each side may be two groups, whose set has further cells.
            (Ok(Support::Als(implied)), None) => Als::new(self.position, implied)
                .map(Link::Als)
                .ok_or_else(|| no_set(implied)),
            (Err(fault), _) if !is_written_as_set => Err(ChainFault::Link { link, fault }),
            _ => Err(no_set(cells)),
        }
    }

    /// The AIC along these nodes for each reading of its two ends. The nodes have been checked, and
    /// begin with the one at index `first`.
    fn aics_within(&self, nodes: &[Node], first: usize) -> Vec<Aic> {
        let last = nodes.len() - 1;
        let mut nodes = nodes.to_vec();
        let mut aics = Vec::new();
        for start in self.readings(first).unwrap_or_default() {
            for end in self.readings(first + last).unwrap_or_default() {
                nodes[0] = start;
                nodes[last] = end;
                // Not every reading of an end gives a link, as when both sides list the same digit.
                let pairs = nodes.as_chunks::<2>().0.iter().zip((first..).step_by(2));
                let links =
                    pairs.map(|(&pair, index)| Some((pair, self.strong_link(index, pair).ok()?)));
                if let Some(links) = links.collect::<Option<Vec<_>>>() {
                    aics.extend(Aic::from_strong_links(self.position, &links));
                }
            }
        }
        aics
    }
}
