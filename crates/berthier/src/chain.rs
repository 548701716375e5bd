//! Whips and braids as patterns.

use std::fmt::{self, Display, Formatter};
use std::iter;

use krakoku_grid::{
    Candidate, CandidateSet, Deduction, Element, HouseKind, Pattern, Position, Restate, Screen,
    Sink, Stoppable, Truth, TruthKind,
};

use crate::board::Board;
use crate::search::{Found, Kind, Search};

/// One variable of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variable {
    /// The cell, or the digit in a house.
    pub truth: Truth,
    /// A candidate of it that the target or an earlier right candidate rules out.
    pub left: Candidate,
    /// The one candidate that it has left. The last variable has none.
    pub right: Option<Candidate>,
}

/// A whip or a braid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    kind: Kind,
    variables: Vec<Variable>,
    deduction: Deduction,
}

/// Finds a chain of at most this length for each target that has one, the shortest first.
pub fn chains(
    position: &Position,
    kind: Kind,
    most_length: usize,
    sink: &mut Sink<'_, Chain>,
) -> Stoppable {
    let board = Board::new(position);
    let budget = sink.budget().clone();
    let mut screen = Screen::default();
    let mut search = Search::new(&budget);
    let mut targets = position.live();
    for length in 1..=most_length.min(Truth::COUNT) {
        budget.check()?;
        for target in board.suspects(&mut screen, targets & sink.wanted(), length) {
            if sink.wanted().contains(target) && search.refutes(&board, target, kind, length)? {
                let chain = Chain::new(position, kind, target, &search.found);
                targets -= chain.deduction.eliminations;
                sink.offer(chain)?;
            }
        }
    }
    Stoppable::Continue(())
}

impl Chain {
    fn new(position: &Position, kind: Kind, target: Candidate, found: &Found) -> Self {
        let singles = found
            .singles
            .iter()
            .map(|&(truth, right)| (truth, Some(right)));
        let parts = singles.chain(found.empty.map(|truth| (truth, None)));
        let mut variables = Vec::new();
        let mut ruled_out = CandidateSet::EMPTY;
        let mut last = target;
        for (index, (truth, right)) in parts.enumerate() {
            let members = truth.candidates() & position.live();
            let newly = (members & last.conflicts()) - ruled_out;
            ruled_out |= last.conflicts();
            let mut choices =
                iter::chain(found.lefts.get(index).copied(), newly).chain(members & ruled_out);
            let left = choices
                .next()
                .expect("the chain has taken a candidate from each variable");
            variables.push(Variable { truth, left, right });
            last = right.unwrap_or(last);
        }
        Self::concluding(position, kind, variables)
    }

    /// The chain with every target that it has: those that are linked to all that the target must be.
    fn concluding(position: &Position, kind: Kind, variables: Vec<Variable>) -> Self {
        let live = position.live();
        let mut by_target = CandidateSet::of(variables[0].left);
        let mut accounted_for = CandidateSet::EMPTY;
        let mut members = CandidateSet::EMPTY;
        for variable in &variables {
            accounted_for.extend(variable.right);
            members |= variable.truth.candidates();
            by_target |= (members & live) - accounted_for;
            accounted_for |= variable
                .right
                .map_or(CandidateSet::EMPTY, Candidate::conflicts);
        }
        let rights = CandidateSet::from_iter(variables.iter().filter_map(|it| it.right));
        let targets = (by_target.common_conflicts() & live) - members - rights.conflicts();
        let truths = variables.iter().map(|it| it.truth).collect();
        Self {
            kind,
            variables,
            deduction: Deduction::eliminating(targets, truths),
        }
    }

    /// Whether it was sought as a whip or as a braid.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its variables, in order. Their number is its length.
    pub fn variables(&self) -> &[Variable] {
        &self.variables
    }
}

impl Pattern for Chain {
    fn name(&self) -> String {
        let length = self.variables.len();
        match self.kind {
            Kind::Whip => format!("whip[{length}]"),
            Kind::Braid => format!("braid[{length}]"),
        }
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

impl Restate for Chain {
    fn restate(&self, position: &Position) -> Self {
        Self::concluding(position, self.kind, self.variables.clone())
    }
}

/// In SudoRules' notation: `r1c5{n4 n7} - c5n6{r1 r9} - b8n4{r9c5 .}`.
impl Display for Chain {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, variable) in self.variables.iter().enumerate() {
            write!(f, "{}{variable}", if index == 0 { "" } else { " - " })?;
        }
        Ok(())
    }
}

impl Display for Variable {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let name = |candidate: Candidate| match self.truth.kind() {
            TruthKind::Cell(_) => format!("n{}", candidate.digit()),
            TruthKind::House(_, house) => match house.kind() {
                HouseKind::Row => candidate.cell().column().to_string(),
                HouseKind::Column => candidate.cell().row().to_string(),
                HouseKind::Box => candidate.cell().to_string(),
            },
        };
        match self.truth.kind() {
            TruthKind::Cell(cell) => write!(f, "{cell}")?,
            TruthKind::House(digit, house) => write!(f, "{house}n{digit}")?,
        }
        let right = self.right.map_or_else(|| String::from("."), name);
        write!(f, "{{{} {right}}}", name(self.left))
    }
}
