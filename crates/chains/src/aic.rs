//! Alternating inference chains.
//!
//! In `a = b - c = d`, if `a` is false then `b` is true, `c` false and `d` true. So one end is true, and
//! whatever conflicts with both is false. If the ends conflict, the chain is a loop, which can be cut at any
//! weak link to give another chain.

use std::cmp::Reverse;
use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, Deduction, Digit, DigitSet, Flow, Pattern, Position, Restate, Sink, TruthKind,
    TruthSet,
};

use crate::graph::{Edge, Id, seen_by};
use crate::{Chain, Link, LinkGraph, Links, Node, Reach, Scope};

/// A strongly ended chain or a loop, with what it concludes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aic {
    chain: Chain,
    closing: Option<Link>,
    outside: Vec<usize>,
    deduction: Deduction,
}

/// What an [`Aic`]'s strong links have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AicKind {
    /// All are in houses, and of one digit.
    X,
    /// All are in cells, each of which passes a digit on to the next.
    Xy,
    /// All are in cells or almost locked sets, each of which passes a digit on to the next.
    Als,
    /// Nothing.
    Mixed,
}

impl Aic {
    /// Its nodes and links.
    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    /// The weak link from its end back to its start, if it is a loop.
    pub fn closing_link(&self) -> Option<Link> {
        self.closing
    }

    /// The tags of the outside patterns that it runs through, in order.
    pub fn outside(&self) -> &[usize] {
        &self.outside
    }

    /// Whether it has a group of candidates as a node.
    pub fn is_grouped(&self) -> bool {
        self.chain.nodes.iter().any(|node| node.single().is_none())
    }

    /// What its strong links have in common.
    pub fn kind(&self) -> AicKind {
        let (nodes, links) = (&self.chain.nodes, &self.chain.links);
        let in_cell = |link: &Link| matches!(link, Link::Strong(truth) if matches!(truth.kind(), TruthKind::Cell(_)));
        let passes_digits = nodes[1..]
            .chunks_exact(2)
            .all(|ends| ends[0].digit() == ends[1].digit())
            && self.chain.start().digit() == self.chain.end().digit();
        if !self.outside.is_empty() || !passes_digits {
            AicKind::Mixed
        } else if nodes.iter().all(|node| node.digit() == nodes[0].digit()) {
            AicKind::X
        } else if links.iter().step_by(2).all(in_cell) {
            AicKind::Xy
        } else if links
            .iter()
            .step_by(2)
            .all(|link| in_cell(link) || matches!(link, Link::Als(_)))
        {
            AicKind::Als
        } else {
            AicKind::Mixed
        }
    }

    /// What it eliminates in a position without the help of outside links.
    fn victims_in_sight(&self, position: &Position) -> CandidateSet {
        let start = self.chain.start();
        let end = self.chain.end();
        if start == end {
            // A chain that speaks of the other digits of that cell is a placement.
            return CandidateSet::of_digit(start.digit(), seen_by(position, start));
        }
        let against_both = |a: Node, b: Node| (a.candidates() | b.candidates()).common_foes();
        let mut victims = against_both(start, end);
        if self.closing.is_some() {
            for (link, ends) in self.chain.links.iter().zip(self.chain.nodes.windows(2)) {
                if let Link::Als(set) = link {
                    let others = set.digits().without(ends[0].digit());
                    victims |= set.locking(position, others.without(ends[1].digit()));
                } else if !link.is_strong() {
                    victims |= against_both(ends[0], ends[1]);
                }
            }
        }
        victims & position.live()
    }

    fn is_remote_pair(&self) -> bool {
        self.chain
            .nodes
            .iter()
            .map(Node::digit)
            .collect::<DigitSet>()
            .len()
            == 2
            && self.chain.nodes.len() >= 8
    }
}

impl Pattern for Aic {
    fn name(&self) -> String {
        let has_set = self
            .chain
            .links
            .iter()
            .any(|link| matches!(link, Link::Als(_)));
        let prefix = match (has_set, self.is_grouped()) {
            (true, _) => "ALS ",
            (false, true) => "Grouped ",
            (false, false) => "",
        };
        let name = match (self.kind(), self.closing.is_some()) {
            (AicKind::X, false) if self.chain.nodes.len() == 4 => "Turbot Fish",
            (AicKind::X, false) => "X-Chain",
            (AicKind::X, true) => "X-Cycle",
            (AicKind::Xy, false) if self.is_remote_pair() => "Remote Pair",
            (AicKind::Xy, false) => "XY-Chain",
            (AicKind::Xy, true) => "XY-Loop",
            (_, true) => "Continuous Nice Loop",
            (_, false) if self.chain.start() == self.chain.end() => "Discontinuous Nice Loop",
            (_, false) => "AIC",
        };
        format!("{prefix}{name}")
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }

    fn digit(&self) -> Option<Digit> {
        (self.kind() == AicKind::X).then(|| self.chain.start().digit())
    }
}

/// Victims that see an end only by an outside link are kept. No more of them are sought.
impl Restate for Aic {
    fn restate(&self, position: &Position) -> Self {
        let mut aic = self.clone();
        aic.chain = self.chain.restate(position);
        aic.closing = self
            .closing
            .map(|link| link.restate(position, self.chain.end(), self.chain.start()));
        if self.deduction.placements.is_empty() {
            aic.deduction.eliminations |= self.victims_in_sight(position);
        }
        aic
    }
}

impl Display for Aic {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.chain.fmt(f)?;
        match self.closing {
            Some(link) if f.alternate() => write!(f, "{}{}", link.sign(true), self.chain.start()),
            Some(link) => write!(f, " {} loop", link.sign(false)),
            None => Ok(()),
        }
    }
}

/// Finds the AICs of a graph, shortest first. Its [`Scope`] decides whether they are X-Chains,
/// XY-Chains or of any kind.
pub fn aics(reach: &Reach, sink: &mut Sink<'_, Aic>) -> Flow {
    aics_where(reach, None, |_| true, sink)
}

/// As [`aics`], but only those that have a certain shape, and at most `most_nodes` nodes if that is given.
pub fn aics_where(
    reach: &Reach,
    most_nodes: Option<usize>,
    shape: impl Fn(&Aic) -> bool,
    sink: &mut Sink<'_, Aic>,
) -> Flow {
    let graph = &reach.graph;
    // No shortest chain has more links than the reach has levels.
    let longest = if sink.wants_every_pattern() {
        graph.nodes.len()
    } else {
        reach.depth().max(2)
    };
    for links in 1..=most_nodes
        .map_or(longest, |nodes| nodes / 2)
        .min(reach.most_links)
    {
        let mut walk = Walk {
            reach,
            shape: &shape,
            sink,
            hops: Vec::new(),
            goal: CandidateSet::EMPTY,
            found: Vec::new(),
            visits: 0,
        };
        // A loop of two sets locks their other digits, which a chain without the loop takes three links to show.
        let has_loops = links == 2 && graph.links >= Links::Als;
        let lockable = if has_loops {
            reach.aic_victims(6) & walk.sink.wanted()
        } else {
            CandidateSet::EMPTY
        };
        for start in 0..graph.nodes.len() as Id {
            walk.start(start, links, &lockable)?;
        }
        let mut found = walk.found;
        found.sort_by_cached_key(|aic| {
            (
                aic.deduction.truths.len(),
                Reverse(aic.deduction.falsified().len()),
            )
        });
        found.into_iter().try_for_each(|aic| sink.offer(aic))?;
    }
    Flow::Continue(())
}

/// A depth-first walk that the reach table keeps on chains with a wanted conclusion.
struct Walk<'a, 'b, F> {
    reach: &'a Reach,
    shape: &'a F,
    sink: &'a mut Sink<'b, Aic>,
    hops: Vec<(Id, Edge)>,
    /// The candidates that the chain's last node must kill one of.
    goal: CandidateSet,
    found: Vec<Aic>,
    visits: usize,
}

impl<F: Fn(&Aic) -> bool> Walk<'_, '_, F> {
    fn start(&mut self, start: Id, links: usize, lockable: &CandidateSet) -> Flow {
        let graph = &self.reach.graph;
        self.goal = graph.kills[start as usize] & self.sink.wanted();
        if !lockable.is_empty()
            && let Some(first) = graph.nodes[start as usize].members().next()
            && self.reach.if_false(links)[start as usize].contains(first)
            && graph
                .strong
                .of(start)
                .iter()
                .any(|&edge| locked_by_loop(graph, (start, edge)).meets(*lockable))
        {
            // Coming round to the start is a goal too, since the loop's weak links may eliminate nothing.
            self.goal.insert(first);
        }
        self.enter(start, links)
    }

    /// Goes on from a false node.
    fn enter(&mut self, node: Id, links: usize) -> Flow {
        let graph = &self.reach.graph;
        if !self.reach.if_false(links)[node as usize].meets(self.goal)
            || self.hops.iter().any(|hop| hop.0 == node)
        {
            return Flow::Continue(());
        }
        self.visits += 1;
        if self.visits.is_multiple_of(4096) {
            self.sink.deadline().check()?;
        }
        for &edge in graph.strong.of(node) {
            if self.hops.iter().any(|hop| hop.1.to == edge.to) {
                continue;
            }
            self.hops.push((node, edge));
            if links > 1 {
                graph
                    .weak
                    .of(edge.to)
                    .iter()
                    .try_for_each(|&next| self.enter(next, links - 1))?;
            } else if graph.kills[edge.to as usize].meets(self.goal) {
                self.arrive()?;
            }
            self.hops.pop();
        }
        Flow::Continue(())
    }

    fn arrive(&mut self) -> Flow {
        let (start, end) = (self.hops[0].0, self.hops[self.hops.len() - 1].1.to);
        let every = self.sink.wants_every_pattern();
        if every && start > end {
            return Flow::Continue(());
        }
        let Some(aic) =
            conclude(&self.reach.graph, &self.hops, self.sink.wanted()).filter(self.shape)
        else {
            return Flow::Continue(());
        };
        if every {
            return self.sink.offer(aic);
        }
        self.goal -= aic.deduction.falsified();
        self.found.push(aic);
        Flow::Continue(())
    }
}

/// The AIC along these hops, if it eliminates something that is wanted.
fn conclude(graph: &LinkGraph, hops: &[(Id, Edge)], wanted: CandidateSet) -> Option<Aic> {
    let (start, end) = (hops[0].0, hops[hops.len() - 1].1.to);
    let is_loop = hops.len() > 1 && graph.weak.of(end).contains(&start);
    let mut gaps = vec![[end, start]];
    let mut eliminations = CandidateSet::EMPTY;
    if is_loop {
        gaps.extend(hops.windows(2).map(|pair| [pair[0].1.to, pair[1].0]));
        eliminations = hops.iter().map(|&hop| locked_by_loop(graph, hop)).collect();
    }
    let between = |[a, b]: [Id; 2]| graph.kills[a as usize] & graph.kills[b as usize];
    eliminations |= gaps.iter().map(|&gap| between(gap)).collect();
    if !eliminations.meets(wanted) {
        return None;
    }

    let chain = graph.chain(hops, None);
    let mut truths = chain.truths;
    let closing = is_loop.then(|| graph.weak_link(chain.end(), chain.start(), &mut truths));
    let mut outside: Vec<usize> = chain
        .links
        .iter()
        .chain(&closing)
        .filter_map(Link::outside)
        .collect();
    let deduction = match chain
        .start()
        .single()
        .filter(|_| start == end && graph.scope == Scope::All)
    {
        Some(placement) => Deduction::placing(placement, truths),
        None => {
            for gap in gaps.into_iter().filter(|_| graph.has_outside_links()) {
                outside.extend(sight_lines(graph, gap, between(gap), &mut truths));
            }
            Deduction::eliminating(eliminations, truths)
        }
    };
    outside.sort_unstable();
    outside.dedup();
    Some(Aic {
        chain,
        closing,
        outside,
        deduction,
    })
}

/// In a loop, an almost locked set lacks one of the two digits by which the loop passes. It has the others.
fn locked_by_loop(graph: &LinkGraph, (from, edge): (Id, Edge)) -> CandidateSet {
    let Link::Als(set) = graph.reasons[edge.reason as usize] else {
        return CandidateSet::EMPTY;
    };
    let [entry, exit] = [from, edge.to].map(|node| graph.nodes[node as usize].digit());
    set.locking(&graph.position, set.digits().without(entry).without(exit))
}

/// The tags of the outside links by which victims conflict with two ends. Their truths join `truths`.
fn sight_lines(
    graph: &LinkGraph,
    ends: [Id; 2],
    victims: CandidateSet,
    truths: &mut TruthSet,
) -> Vec<usize> {
    let lines = victims
        .iter()
        .flat_map(|victim| ends.map(|end| (graph.nodes[end as usize], Node::from(victim))));
    lines
        .filter_map(|(end, victim)| graph.weak_link(end, victim, truths).outside())
        .collect()
}
