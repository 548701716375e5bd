//! Unique rectangles of types 1 to 6, and hidden rectangles. A corner may lack one of the two digits.

use krakoku_grid::{
    CandidateSet, CellSet, Deduction, Digit, DigitSet, Flow, House, HouseSet, Position, Sink,
    TruthSet,
};

use super::{Deadly, DeadlyKind, Rectangle};

/// Finds unique rectangles, type by type. They hold if the filled cells alone have one solution.
pub fn unique_rectangles(position: &Position, sink: &mut Sink<'_, Deadly>) -> Flow {
    let rectangles = rectangles(position);
    let rules: [fn(&mut Study<'_, '_>) -> Flow; 6] =
        [type_1, types_2_and_5, type_4, type_6, type_3, hidden];
    for rule in rules {
        for &rectangle in &rectangles {
            rule(&mut Study {
                position,
                rectangle,
                roof: rectangle.roof(position),
                sink,
            })?;
        }
    }
    Flow::Continue(())
}

/// The rectangles of empty cells that threaten, each starting from its first corner without a guardian.
fn rectangles(position: &Position) -> Vec<Rectangle> {
    let mut rectangles = Vec::new();
    for first in (!position.filled()).filter(|cell| position.digits(cell).pair().is_some()) {
        let digits = position.digits(first);
        let holders = digits.iter().map(|digit| position.spots(digit)).collect();
        let all = Rectangle::corners_from(first, holders, holders)
            .map(|corners| Rectangle { corners, digits });
        let is_first = |rectangle: &Rectangle| {
            rectangle
                .corners
                .iter()
                .all(|&cell| cell >= first || position.digits(cell) != digits)
        };
        rectangles
            .extend(all.filter(|rectangle| rectangle.threatens(position) && is_first(rectangle)));
    }
    rectangles
}

struct Study<'a, 's> {
    position: &'a Position,
    rectangle: Rectangle,
    roof: CellSet,
    sink: &'a mut Sink<'s, Deadly>,
}

impl Study<'_, '_> {
    fn offer(&mut self, kind: DeadlyKind, eliminations: CandidateSet, truths: TruthSet) -> Flow {
        if !eliminations.meets(self.position.live()) {
            return Flow::Continue(());
        }
        self.sink.offer(Deadly::new(
            self.position,
            kind,
            self.rectangle.pattern(),
            Deduction::eliminating(eliminations, truths),
        ))
    }

    /// The truths of a digit in these houses, if they all confine it to the rectangle.
    fn confining(&self, digit: Digit, houses: HouseSet) -> Option<TruthSet> {
        let is_confined =
            (self.position.marked(digit) & houses.cells()).is_subset(self.rectangle.cells());
        is_confined.then(|| TruthSet::of_houses(DigitSet::of(digit), houses))
    }

    /// The houses that a roof of two cells shares.
    fn roof_houses(&self) -> HouseSet {
        if self.roof.len() == 2 {
            self.roof.common_houses()
        } else {
            HouseSet::EMPTY
        }
    }
}

fn type_1(study: &mut Study<'_, '_>) -> Flow {
    study.offer(
        DeadlyKind::Rectangle(1),
        study.rectangle.one_cell(study.position).unwrap_or_default(),
        TruthSet::EMPTY,
    )
}

fn types_2_and_5(study: &mut Study<'_, '_>) -> Flow {
    let kind = DeadlyKind::Rectangle(if study.roof_houses().is_empty() { 5 } else { 2 });
    study.offer(
        kind,
        study
            .rectangle
            .one_digit(study.position)
            .unwrap_or_default(),
        TruthSet::EMPTY,
    )
}

/// The roof's guardians act as one cell of a naked subset.
fn type_3(study: &mut Study<'_, '_>) -> Flow {
    let (position, roof) = (study.position, study.roof);
    let extra = position.digits_in(roof) - study.rectangle.digits;
    for house in study.roof_houses() {
        let others = house.cells() - position.filled() - roof;
        for size in extra.len().max(2) - 1..others.len() {
            others
                .filter(|cell| (position.digits(cell) | extra).len() <= size + 1)
                .subsets(size, &mut |cells| {
                    let digits = position.digits_in(cells) | extra;
                    if digits.len() != size + 1 {
                        return Flow::Continue(());
                    }
                    let seen = (cells | roof).common_houses().cells() - cells - roof;
                    study.offer(
                        DeadlyKind::Rectangle(3),
                        CandidateSet::product(digits, seen),
                        TruthSet::of_cells(cells),
                    )
                })?;
        }
    }
    Flow::Continue(())
}

/// One roof cell must take one of the two digits, so neither can take the other.
fn type_4(study: &mut Study<'_, '_>) -> Flow {
    let digits = study.rectangle.digits;
    for (house, digit) in study
        .roof_houses()
        .iter()
        .flat_map(|house| digits.iter().map(move |digit| (house, digit)))
    {
        if let Some(truths) = study.confining(digit, HouseSet::of(house)) {
            study.offer(
                DeadlyKind::Rectangle(4),
                CandidateSet::product(digits.without(digit), study.roof),
                truths,
            )?;
        }
    }
    Flow::Continue(())
}

/// A digit forms an X-Wing on the rectangle, so it is in both cells of a diagonal roof or in neither.
fn type_6(study: &mut Study<'_, '_>) -> Flow {
    let Some([a, b]) = study.roof.pair().filter(|[a, b]| !a.sees(*b)) else {
        return Flow::Continue(());
    };
    for digit in study.rectangle.digits {
        let sides: [[House; 2]; 2] = [[a.row(), b.row()], [a.column(), b.column()]];
        if let Some(truths) = sides
            .into_iter()
            .find_map(|lines| study.confining(digit, lines.into_iter().collect()))
        {
            study.offer(
                DeadlyKind::Rectangle(6),
                CandidateSet::of_digit(digit, study.roof),
                truths,
            )?;
        }
    }
    Flow::Continue(())
}

/// Opposite a corner without a guardian, both lines confine one digit, so the other would complete the pattern.
fn hidden(study: &mut Study<'_, '_>) -> Flow {
    let Rectangle { corners, digits } = study.rectangle;
    let roof = study.roof;
    for place in (0..4).filter(|&place| !roof.contains(corners[place])) {
        let opposite = corners[(place + 2) % 4];
        for digit in digits {
            if let Some(truths) =
                study.confining(digit, HouseSet::of(opposite.row()).with(opposite.column()))
            {
                study.offer(
                    DeadlyKind::Hidden,
                    CandidateSet::product(digits.without(digit), CellSet::of(opposite)),
                    truths,
                )?;
            }
        }
    }
    Flow::Continue(())
}
