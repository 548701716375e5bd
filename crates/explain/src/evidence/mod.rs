//! Why a step holds, in one form for every technique.
//!
//! [`Evidence::of`] gives two views of a step. Each is worked out only when it is asked for.
//!
//! | View | Methods | For |
//! |---|---|---|
//! | Text | [`headline`], [`details`], [`explanation`], [`where_to_look`] | Listings and hints |
//! | [`Diagram`] | [`diagram`] | Pictures: houses, cells and candidates by role, and arrows |
//!
//! ```
//! use krakoku_explain::evidence::{CandidateRole, Evidence, Notation};
//! use krakoku_solver::{Options, Solver, Technique};
//!
//! let position =
//!     ".9.5..8177.184.539835179246...6.7.94.7948..65...9.5782347298651...7.49239.23..478"
//!         .parse()?;
//! let report = Solver::new(Options::with_techniques([Technique::FinnedFish])).find(&position);
//! let evidence = Evidence::of(&report.steps[0]);
//!
//! println!("{}", evidence.headline(Notation::Eureka));
//! assert!(evidence.explanation().contains("each need the digit"));
//!
//! let fins = evidence.diagram(&position).with_role(CandidateRole::Fin);
//! assert!(!fins.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`headline`]: Evidence::headline
//! [`details`]: Evidence::details
//! [`explanation`]: Evidence::explanation
//! [`where_to_look`]: Evidence::where_to_look
//! [`diagram`]: Evidence::diagram

mod cells;
mod describe;
mod diagram;
mod families;
mod graph;
mod text;
pub mod words;

pub use krakoku_basics::{Blocker, Blocking};
pub use krakoku_chains::{AnyTruth, Argument, Chain, Claim, Inference, Link, Node};
use krakoku_exocet::Exocet;
pub use krakoku_exocet::{OverlayCase, Zones};
use krakoku_grid::{HouseKind, Pattern, Position};
pub use krakoku_guardians::Guarded;
pub use krakoku_sets::RankZero;

pub use self::cells::{CellGroup, CellRole};
use self::describe::Describe;
pub use self::diagram::{
    CandidateGroup, CandidateRole, Diagram, HouseGroup, HouseRole, Line, chain_letters,
};
pub use self::families::split::{contradiction, contradiction_diagram, supposition};
use self::families::{exocet, guarded, shapes};
pub use self::graph::{Arrow, ArrowKind, Graph, GraphNode};
pub use self::text::{Details, Notation};
use krakoku_solver::LinkSource;
use krakoku_solver::{Finding, Step};

/// Why one step holds. See the [module](self) for an example.
#[derive(Clone, Copy, Debug)]
pub struct Evidence<'a> {
    step: &'a Step,
}

impl<'a> Evidence<'a> {
    /// Why a step holds: its words and its diagram. This costs nothing.
    #[inline]
    pub fn of(step: &'a Step) -> Self {
        Self { step }
    }

    /// The whole pattern on one line, as the forums write it.
    #[inline]
    pub fn notation(self, notation: Notation) -> String {
        notation.write(self.step)
    }

    /// The pattern on one line, without what [`details`](Self::details) gives lines of its own.
    pub fn headline(self, notation: Notation) -> String {
        let Some(mut headline) = self.finding().headline() else {
            return self.notation(notation);
        };
        for source in self.step.sources() {
            headline += &format!(" [{source}]");
        }
        headline
    }

    /// A line for each of several chains, or for each inference of a net. Most steps have none.
    pub fn details(self, notation: Notation) -> Details {
        self.finding().details(notation)
    }

    /// Whether each line of its [`details`](Self::details) starts from one member of a truth. The
    /// forums join such lines by `||`.
    pub fn has_branches(self) -> bool {
        self.finding().has_branches()
    }

    /// Why the step holds, in a sentence or two. It says so if it assumes a unique solution.
    pub fn explanation(self) -> String {
        let finding = self.finding();
        let in_own_terms = match self.step.finding() {
            Finding::Aic(aic) => shapes::explain(aic, self.step.shape()),
            _ => None,
        };
        let mut text = words::capitalized(in_own_terms.unwrap_or_else(|| finding.explanation()));
        if !self.step.sources().is_empty() && !self.sources().is_empty() {
            text += &exocet::explain_derived_links(self.step.chains(), finding.unwritten_links());
        }
        if self.step.deduction().assumes_unique() {
            text += " This assumes that the puzzle has one solution.";
        }
        text
    }

    /// A sentence that points towards the step, and does not give it away.
    pub fn where_to_look(self) -> String {
        let place = self.finding().place();
        let place = place.unwrap_or_else(|| self.general_place());
        format!("Look at {place}.")
    }

    /// What each house, cell and candidate is to the step. `position` is the one before the step.
    pub fn diagram(self, position: &Position) -> Diagram {
        let deduction = self.step.deduction();
        let mut diagram = Diagram::default();
        diagram.add_candidates(CandidateRole::Eliminated, deduction.eliminations);
        diagram.add_candidates(CandidateRole::Placed, deduction.placements);
        // The exocets come first, so that no almost locked set takes one of their letters.
        exocet::draw_sources(&self.sources(), &mut diagram);
        for source in self.step.patterns().filter_map(LinkSource::as_guarded) {
            guarded::draw_pattern(source, position, &mut diagram);
        }
        self.finding().draw(position, &mut diagram);
        diagram
    }

    #[inline]
    fn finding(self) -> &'a dyn Describe {
        families::describe(self.step.finding())
    }

    /// The exocets from which links of the step's chains are derived.
    fn sources(self) -> Vec<&'a Exocet> {
        if self.finding().is_exocet() {
            Vec::new()
        } else {
            self.step.exocets()
        }
    }

    /// Where to look for a pattern that names no place of its own.
    fn general_place(self) -> String {
        if let Some(digit) = self.step.digit() {
            format!("the digit {digit}")
        } else if let Some(chain) = self.step.chains().first() {
            format!("the links from {}", chain.start().cells())
        } else {
            let victims = self.step.deduction().eliminations;
            words::houses(victims.cells().houses() & HouseKind::Box.houses())
        }
    }
}
