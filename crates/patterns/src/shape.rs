//! The chains that have names of their own. The general search finds them; this module knows their shapes.

use krakoku_chains::{
    Aic, AicKind, GraphBuilder, Link, LinkGraph, Links, Node, Reach, Scope, aics_where,
};
use krakoku_grid::{
    Candidate, Cell, CellSet, Flow, House, HouseKind, Pattern, Position, Sink, TruthKind,
};

/// A special shape of chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Two parallel lines with two places for a digit, which line up at one end.
    Skyscraper,
    /// A row and a column with two places for a digit, each with one end in the same box.
    TwoStringKite,
    /// A box whose places for a digit form a cross, and a line with two places.
    EmptyRectangle,
    /// Three cells with two candidates each.
    XyWing,
    /// A cell with three candidates between two cells with two of them each.
    XyzWing,
    /// Two cells with the same two candidates, joined by a strong link in a house.
    WWing,
    /// A chain of one digit within one or two clusters of conjugate pairs.
    Coloring,
    /// Two almost locked sets.
    AlsXz,
    /// Any number of almost locked sets.
    AlsChain,
}

impl Shape {
    /// The smallest graph that holds every chain of this shape.
    pub fn graph(self, position: &Position) -> GraphBuilder<'_> {
        let graph = LinkGraph::builder(position);
        match self {
            Self::Skyscraper | Self::TwoStringKite | Self::Coloring => graph.scope(Scope::OneDigit),
            Self::EmptyRectangle => graph.scope(Scope::OneDigit).links(Links::Group),
            Self::XyWing => graph.scope(Scope::Cells),
            Self::XyzWing => graph.scope(Scope::Cells).links(Links::Als).largest_set(2),
            Self::WWing => graph,
            Self::AlsXz | Self::AlsChain => graph.scope(Scope::Cells).links(Links::Als),
        }
    }

    /// How many nodes the reach must span to find this shape, unless only the caller's limit bounds them.
    pub fn most_nodes(self) -> Option<usize> {
        match self {
            // What a doubly linked pair of sets locks is found along three links.
            Self::XyWing | Self::WWing | Self::AlsXz => Some(6),
            // A colour can be led out along a cluster and back.
            Self::Coloring => Some(24),
            Self::AlsChain => None,
            _ => Some(4),
        }
    }

    /// False if a glance, far cheaper than its graph, shows that no chain of this shape eliminates anything.
    #[doc(hidden)]
    pub fn is_worth_seeking(self, position: &Position) -> bool {
        match self {
            Self::XyWing => has_pincers(position, 2),
            Self::XyzWing => has_pincers(position, 3),
            _ => true,
        }
    }

    /// Finds the chains of this shape, shortest first, in its [`graph`](Self::graph) or one that includes it.
    pub fn find(self, reach: &Reach, sink: &mut Sink<'_, Aic>) -> Flow {
        let most_nodes = if self == Self::AlsXz {
            Some(4)
        } else {
            self.most_nodes()
        };
        aics_where(
            reach,
            most_nodes,
            |aic| self.fits(reach.position(), aic),
            sink,
        )
    }

    /// Whether a chain of this position has this shape.
    pub fn fits(self, position: &Position, aic: &Aic) -> bool {
        let (nodes, kind) = (aic.chain().nodes(), aic.kind());
        let sets = || {
            aic.chain()
                .links()
                .iter()
                .step_by(2)
                .map(|link| link.truths().len())
        };
        match self {
            Self::Skyscraper | Self::TwoStringKite | Self::EmptyRectangle => {
                turbot_shape(aic) == Some(self)
            }
            Self::XyWing => {
                kind == AicKind::Xy && nodes.len() == 6 && aic.deduction().truths.len() == 3
            }
            Self::XyzWing => {
                let cells: CellSet = nodes.iter().map(Node::cells).collect();
                let sizes = || cells.iter().map(|cell| position.digits(cell).len());
                let ends = aic.chain().start().cells() | aic.chain().end().cells();
                kind == AicKind::Als
                    && nodes.len() == 4
                    && sets().sum::<usize>() == 3
                    && sizes().sum::<usize>() == 7
                    && ends == cells
            }
            Self::WWing => is_w_wing(aic),
            Self::Coloring => {
                kind == AicKind::X && !aic.is_grouped() && coloring_name(position, aic).is_some()
            }
            Self::AlsXz => Self::AlsChain.fits(position, aic) && nodes.len() == 4,
            Self::AlsChain => matches!(kind, AicKind::Xy | AicKind::Als),
        }
    }

    /// The name of a chain that [`fits`](Self::fits).
    pub fn name(self, position: &Position, aic: &Aic) -> &'static str {
        let is_loop = aic.closing_link().is_some();
        match self {
            Self::Skyscraper => "Skyscraper",
            Self::TwoStringKite => "Two-String Kite",
            Self::EmptyRectangle => "Empty Rectangle",
            Self::XyWing => "XY-Wing",
            Self::XyzWing => "XYZ-Wing",
            Self::WWing => "W-Wing",
            Self::Coloring => coloring_name(position, aic).unwrap_or("Multi-Colors"),
            Self::AlsXz if is_loop => "Doubly Linked ALS-XZ",
            Self::AlsXz => "ALS-XZ",
            Self::AlsChain if is_loop => "ALS Loop",
            Self::AlsChain if aic.chain().nodes().len() == 6 => "ALS-XY-Wing",
            Self::AlsChain => "ALS Chain",
        }
    }
}

/// Whether some pivot with so many candidates sees two cells with two each that could make a wing with it.
fn has_pincers(position: &Position, pivot_size: usize) -> bool {
    let of_size =
        |size: usize| (!position.filled()).filter(|cell| position.digits(cell).len() == size);
    let is_wing = |pivot: Cell, a: Cell, b: Cell| {
        let cells = CellSet::of(pivot).with(a).with(b);
        let (shared, all) = (
            position.digits(a) & position.digits(b),
            position.digits_in(cells),
        );
        let has_victim = |digit| {
            position
                .spots(digit)
                .meets((cells & position.spots(digit)).common_peers())
        };
        // Pincers that see each other close a loop, which eliminates every digit of it.
        all.len() == 3
            && shared.len() == 1
            && if a.sees(b) { all } else { shared }.iter().any(has_victim)
    };
    let pairs = of_size(2);
    of_size(pivot_size).iter().any(|pivot| {
        let own = position.digits(pivot);
        let pincers =
            (pairs & pivot.peers()).filter(|cell| (own | position.digits(cell)).len() == 3);
        pincers.iter().any(|a| {
            pincers
                .iter()
                .take_while(|&b| b < a)
                .any(|b| is_wing(pivot, a, b))
        })
    })
}

fn house_of(link: &Link) -> Option<House> {
    let Link::Strong(truth) = link else {
        return None;
    };
    if let TruthKind::House(_, house) = truth.kind() {
        Some(house)
    } else {
        None
    }
}

/// The shape of a chain of two strong links of one digit.
fn turbot_shape(aic: &Aic) -> Option<Shape> {
    let (&[a, b, c, d], [first, _, second]) = (aic.chain().nodes(), aic.chain().links()) else {
        return None;
    };
    let kinds = [house_of(first)?.kind(), house_of(second)?.kind()];
    let joint = (b.cells() | c.cells()).common_houses();
    let is_cross = |cells: CellSet| cells.common_houses().len() == 1;
    let (near, far) = (a.cells() | b.cells(), c.cells() | d.cells());
    match kinds {
        _ if aic.kind() != AicKind::X || aic.closing_link().is_some() || near.meets(far) => None,
        [HouseKind::Box, HouseKind::Box] => None,
        [HouseKind::Box, _] => (is_cross(near) && far.len() == 2).then_some(Shape::EmptyRectangle),
        [_, HouseKind::Box] => (is_cross(far) && near.len() == 2).then_some(Shape::EmptyRectangle),
        _ if aic.is_grouped() => None,
        [one, other] if one == other => joint
            .meets(one.transposed().houses())
            .then_some(Shape::Skyscraper),
        _ => joint
            .meets(HouseKind::Box.houses())
            .then_some(Shape::TwoStringKite),
    }
}

fn is_w_wing(aic: &Aic) -> bool {
    let &[a, b, c, d, e, f] = aic.chain().nodes() else {
        return false;
    };
    let links = aic.chain().links();
    let in_cell = |link: &Link| matches!(link, Link::Strong(_)) && house_of(link).is_none();
    in_cell(&links[0])
        && in_cell(&links[4])
        && house_of(&links[2]).is_some()
        && [c, d, e].iter().all(|node| node.digit() == b.digit())
        && a.digit() == f.digit()
        && a != f
        && !aic.is_grouped()
        && aic.outside().is_empty()
}

/// Colouring follows conjugate pairs. A chain may step between clusters once, or twice if it comes back to
/// the victim's own.
fn coloring_name(position: &Position, aic: &Aic) -> Option<&'static str> {
    let chain = aic.chain();
    let spots = position.spots(chain.start().digit());
    let are_conjugate = |victim: Candidate, end: Node| {
        end.cells()
            .with(victim.cell())
            .common_houses()
            .iter()
            .any(|house| (spots & house.cells()).len() == 2)
    };
    let is_colored = |victim: Candidate| {
        are_conjugate(victim, chain.start()) && are_conjugate(victim, chain.end())
    };
    let wraps = chain.start() == chain.end() || aic.deduction().eliminations.iter().any(is_colored);
    match (
        chain
            .links()
            .iter()
            .filter(|link| **link == Link::Weak)
            .count(),
        wraps,
    ) {
        _ if chain.nodes().len() < 4 => None,
        (0, false) => Some("Simple Colors Trap"),
        (0 | 1, true) => Some("Simple Colors Wrap"),
        (1, false) | (2, true) => Some("Multi-Colors"),
        _ => None,
    }
}
