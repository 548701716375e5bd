//! The chains that have names of their own. The general search finds them, and this module knows
//! their shapes.

mod coloring;
mod links;
mod turbot;
mod wing;

use krakoku_chains::{Aic, AicKind, GraphBuilder, LinkGraph, Links, Reach, Scope, aics_where};
use krakoku_grid::{Position, Sink, Stoppable};

use self::links::{THREE_LINKS, TWO_LINKS};
use self::turbot::Turbot;

/// The most nodes of a colouring, whose chain may lead out along a cluster and back.
const LONGEST_COLORING: usize = 24;

/// A special shape of chain.
///
/// ```
/// use krakoku_patterns::Shape;
/// use krakoku_patterns::chains::Reach;
/// use krakoku_patterns::grid::{Pattern, Position, Query};
///
/// let position: Position =
///     "691...285483295176572..8943327854691968.3.52414592673875..8231923.5..86781....452".parse()?;
/// let shape = Shape::XyWing;
/// let reach = Reach::new(shape.graph(&position).build(), shape.most_nodes().unwrap_or(14));
/// let wing = Query::new().first(|sink| shape.find(&reach, sink)).expect("an XY-Wing");
/// assert_eq!(wing.to_string(), "(4=7)r1c5 - (7=6)r9c5 - (6=4)r7c4");
/// assert_eq!(wing.deduction().to_string(), "r1c4,r8c5<>4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// How many nodes the reach must span to find this shape, unless only the caller's limit bounds
    /// them.
    pub fn most_nodes(self) -> Option<usize> {
        match self {
            Self::Skyscraper | Self::TwoStringKite | Self::EmptyRectangle | Self::XyzWing => {
                Some(TWO_LINKS)
            }
            Self::XyWing | Self::WWing => Some(THREE_LINKS),
            // Its chain has two links, but it takes three to reach all that a doubly linked pair of
            // sets eliminates.
            Self::AlsXz => Some(THREE_LINKS),
            Self::Coloring => Some(LONGEST_COLORING),
            Self::AlsChain => None,
        }
    }

    /// False if a glance, far cheaper than its graph, shows that no chain of this shape eliminates
    /// anything.
    pub fn is_worth_seeking(self, position: &Position) -> bool {
        match self {
            Self::XyWing => wing::has_pincers(position, 2),
            Self::XyzWing => wing::has_pincers(position, 3),
            _ => true,
        }
    }

    /// Finds the chains of this shape, shortest first, in its [`graph`](Self::graph) or one that
    /// includes it.
    pub fn find(self, reach: &Reach, sink: &mut Sink<'_, Aic>) -> Stoppable {
        let most_nodes = if self == Self::AlsXz {
            Some(TWO_LINKS)
        } else {
            self.most_nodes()
        };
        let fits = |aic: &Aic| self.fits(reach.position(), aic);
        aics_where(reach, most_nodes, fits, sink)
    }

    /// Whether a chain of this position has this shape.
    pub fn fits(self, position: &Position, aic: &Aic) -> bool {
        let is_of_sets = || matches!(aic.kind(), AicKind::Xy | AicKind::Als);
        match self {
            Self::Skyscraper => Turbot::of(aic) == Some(Turbot::Skyscraper),
            Self::TwoStringKite => Turbot::of(aic) == Some(Turbot::TwoStringKite),
            Self::EmptyRectangle => Turbot::of(aic) == Some(Turbot::EmptyRectangle),
            Self::XyWing => wing::is_xy_wing(aic),
            Self::XyzWing => wing::is_xyz_wing(position, aic),
            Self::WWing => wing::is_w_wing(aic),
            Self::Coloring => {
                aic.kind() == AicKind::X
                    && !aic.is_grouped()
                    && coloring::name(position, aic).is_some()
            }
            Self::AlsXz => is_of_sets() && aic.chain().nodes().len() == TWO_LINKS,
            Self::AlsChain => is_of_sets(),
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
            Self::Coloring => coloring::name(position, aic).unwrap_or("Multi-Colors"),
            Self::AlsXz if is_loop => "Doubly Linked ALS-XZ",
            Self::AlsXz => "ALS-XZ",
            Self::AlsChain if is_loop => "ALS Loop",
            Self::AlsChain if aic.chain().nodes().len() == THREE_LINKS => "ALS-XY-Wing",
            Self::AlsChain => "ALS Chain",
        }
    }
}
