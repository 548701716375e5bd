//! Singles, told by the digits on the board, so that a person without notes can follow them.

use krakoku_basics::{Blocker, Blocking, Single};
use krakoku_grid::{CandidateSet, Cell, CellSet, Digit, House, HouseSet, Position, TruthKind};

use crate::evidence::cells::{CellGroup, CellRole};
use crate::evidence::describe::Describe;
use crate::evidence::diagram::{CandidateRole, Diagram, HouseRole};
use crate::evidence::words::{self, push};

/// Enough bytes for most explanations, so that their string seldom has to grow.
const USUAL_LENGTH: usize = 160;

impl Describe for Single {
    fn explanation(&self) -> String {
        let (digit, cell) = (self.candidate().digit(), self.candidate().cell());
        if let Some(house) = self.full_house() {
            return format!(
                "{cell} is the last empty cell of {house:#}, which lacks only {digit}."
            );
        }
        match self.truth().kind() {
            TruthKind::Cell(_) => explain_naked(cell, &self.blocking()),
            TruthKind::House(_, house) => explain_hidden(digit, house, &self.blocking()),
        }
    }

    fn draw(&self, _position: &Position, diagram: &mut Diagram) {
        match self.full_house() {
            Some(house) => diagram.add_houses(HouseRole::Base, HouseSet::of(house), "house"),
            None => diagram.add_house_of(self.truth(), "house"),
        }
        let blocking = self.blocking();
        let placed: CandidateSet = blocking.blockers.iter().map(|it| it.placed).collect();
        diagram.add_candidates(CandidateRole::Blocker, placed);

        let own_cell = self.candidate().cell();
        let blocked: CellSet = blocking.blockers.iter().map(|it| it.cells).collect();
        let groups = [
            CellGroup::new(CellRole::Blocked, blocked.without(own_cell), "blocked", 'B'),
            CellGroup::new(
                CellRole::Pattern,
                blocking.eliminated.cells().without(own_cell),
                "eliminated earlier",
                'E',
            ),
        ];
        let present = groups.into_iter().filter(|group| !group.cells.is_empty());
        diagram.cells.extend(present);
        diagram.blocking = Some(blocking);
    }

    fn place(&self) -> Option<String> {
        Some(match (self.full_house(), self.truth().kind()) {
            (Some(house), _) | (_, TruthKind::House(_, house)) => format!("{house:#}"),
            (_, TruthKind::Cell(cell)) => format!("the cells of {:#}", cell.block()),
        })
    }
}

/// Such as "box 1 has no other place for 5. The 5 in r1c4 blocks r1c123, and the 5 in r3c6 blocks
/// r3c13."
fn explain_hidden(digit: Digit, house: House, blocking: &Blocking) -> String {
    let mut text = String::with_capacity(USUAL_LENGTH);
    push(
        &mut text,
        format_args!("{house:#} has no other place for {digit}."),
    );
    push_sentence(&mut text, "The ", "the ", &blocking.blockers, |text, it| {
        push(
            text,
            format_args!("{digit} in {} blocks {}", it.placed.cell(), it.cells),
        );
    });
    if !blocking.eliminated.is_empty() {
        let cells = blocking.eliminated.cells();
        push(
            &mut text,
            format_args!(" The {digit} was eliminated from {cells} earlier."),
        );
    }
    text
}

/// Such as "r5c5 has no other candidate. It sees 1, 2, 3, 4 and 6 in row 5, and 5, 8 and 9 in
/// box 5."
fn explain_naked(cell: Cell, blocking: &Blocking) -> String {
    let mut text = String::with_capacity(USUAL_LENGTH);
    push(&mut text, format_args!("{cell} has no other candidate."));
    let by_house = Vec::from_iter(blocking.blockers.chunk_by(|a, b| a.house == b.house));
    push_sentence(
        &mut text,
        "It sees ",
        "",
        &by_house,
        |text, blockers: &&[Blocker]| {
            words::push_digits(text, blockers.iter().map(|it| it.placed.digit()).collect());
            push(text, format_args!(" in {:#}", blockers[0].house));
        },
    );
    if !blocking.eliminated.is_empty() {
        text.push_str(" It lost ");
        words::push_digits(&mut text, blocking.eliminated.digits());
        text.push_str(" earlier.");
    }
    text
}

/// Appends a sentence with a clause for each item, if there are any. The first clause begins with
/// `opening`, and each later one with `continuation`.
fn push_sentence<T>(
    text: &mut String,
    opening: &str,
    continuation: &str,
    items: &[T],
    push_clause: impl Fn(&mut String, &T),
) {
    for (place, item) in items.iter().enumerate() {
        let is_last = place + 1 == items.len();
        text.extend(match place {
            0 => [" ", opening],
            _ if is_last => [", and ", continuation],
            _ => [", ", continuation],
        });
        push_clause(text, item);
        if is_last {
            text.push('.');
        }
    }
}
