//! Sue de Coq: cells where a box meets a line, with more cells from the line and from the box, that have
//! exactly as many digits as cells. Each digit is confined to the line's part or the box's, so it is there
//! at most once. All the cells must be filled, so it is there exactly once, and nowhere else in that house.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    CandidateSet, CellSet, Deduction, DigitSet, Flow, House, HouseKind, Pattern, Position, Sink,
    TruthSet,
};

/// Cells with their digits.
type Part = (CellSet, DigitSet);

/// A Sue de Coq. It prints as its three parts: the crossing, the line's and the box's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SueDeCoq {
    parts: [Part; 3],
    houses: [House; 2],
    deduction: Deduction,
}

impl SueDeCoq {
    /// Its cells where the box meets the line, those from the line, and those from the box.
    pub fn parts(&self) -> [CellSet; 3] {
        self.parts.map(|(cells, _)| cells)
    }

    /// Its line and its box.
    pub fn houses(&self) -> [House; 2] {
        self.houses
    }
}

impl Pattern for SueDeCoq {
    fn name(&self) -> String {
        String::from("Sue de Coq")
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

impl Display for SueDeCoq {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [crossing, line, block] = self
            .parts
            .map(|(cells, digits)| format!("({digits}){cells}"));
        write!(f, "{crossing} with {line} and {block}")
    }
}

/// Finds Sue de Coqs, those with the fewest cells first.
pub fn sue_de_coqs(position: &Position, sink: &mut Sink<'_, SueDeCoq>) -> Flow {
    let mut found = Vec::new();
    for block in HouseKind::Box.houses() {
        for line in block.cells().houses().without(block) {
            let open = (block.cells() & line.cells()) - position.filled();
            let crossings = open.iter().map(|cell| open.without(cell)).chain([open]);
            crossings
                .filter(|cells| cells.len() > 1)
                .for_each(|cells| around(position, cells, [line, block], &mut found));
        }
    }
    found.sort_by_key(|pattern| pattern.deduction.truths.len());
    found
        .into_iter()
        .try_for_each(|pattern| sink.offer(pattern))
}

fn around(position: &Position, crossing: CellSet, houses: [House; 2], found: &mut Vec<SueDeCoq>) {
    let digits = position.digits_in(crossing);
    let spare = digits.len().saturating_sub(crossing.len());
    if spare < 2 {
        return;
    }
    // How many of the crossing's digits a part must take, once its other digits are used up.
    let claim = |(cells, own): Part| cells.len().saturating_sub((own - digits).len());
    let parts = |house: House| {
        let mut parts: Vec<Part> = Vec::with_capacity(16);
        parts.push(Part::default());
        for cell in house.cells() - position.filled() - crossing {
            for place in 0..parts.len() {
                let grown = (
                    parts[place].0.with(cell),
                    parts[place].1 | position.digits(cell),
                );
                // The other part needs two digits of its own.
                if (digits - grown.1).len() >= 2 {
                    parts.push(grown);
                }
            }
        }
        parts.retain(|&part| claim(part) > 0);
        parts
    };
    let in_line = parts(houses[0]);
    let in_box = if in_line.is_empty() {
        Vec::new()
    } else {
        parts(houses[1])
    };
    for (line, block) in in_line
        .iter()
        .flat_map(|&line| in_box.iter().map(move |&block| (line, block)))
    {
        if claim(line) + claim(block) != spare
            || line.0.meets(block.0)
            || digits.meets(line.1 & block.1)
        {
            continue;
        }
        let cleared = |house: House, own: Part, other: Part| {
            CandidateSet::product(own.1 | (digits - other.1), house.cells() - crossing - own.0)
        };
        let eliminations =
            (cleared(houses[0], line, block) | cleared(houses[1], block, line)) & position.live();
        if !eliminations.is_empty() {
            let deduction = Deduction::eliminating(
                eliminations,
                TruthSet::of_cells(crossing | line.0 | block.0),
            );
            found.push(SueDeCoq {
                parts: [(crossing, digits), line, block],
                houses,
                deduction,
            });
        }
    }
}
