//! A count of rank 0, and how it is written.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    Candidate, CandidateSet, Cell, CellSet, Deduction, DigitSet, House, HouseSet, Pattern,
    Position, Restate, Truth, TruthSet,
};

/// The forms that a [`RankZero`] pattern takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RankZeroForm {
    /// A multi-sector locked set: its truths are cells, and its links are digits in houses.
    Msls,
    /// Some of its truths are digits in houses.
    MultiFish,
    /// Eight pairs of cells around four pivots.
    SkLoop,
    /// Three digits in a pivot and two wings, or four in two pivots that share their wings.
    Fireworks,
}

/// Truths whose candidates lie in just as many links. Each truth has a true candidate and each link
/// has at most one, so the truths use the links up. A candidate that is in more links than truths
/// would waste one, and is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankZero {
    form: RankZeroForm,
    links: TruthSet,
    doubled: TruthSet,
    pivots: CellSet,
    deduction: Deduction,
}

/// The parts of a count. The two sides must be equal, and the links must cover the truths.
#[derive(Clone, Copy, Default)]
pub(crate) struct Count {
    pub(crate) truths: TruthSet,
    /// The truths that count twice.
    pub(crate) doubled: TruthSet,
    pub(crate) links: TruthSet,
}

impl RankZero {
    pub(crate) fn new(
        position: &Position,
        form: RankZeroForm,
        count: Count,
        pivots: CellSet,
    ) -> Self {
        let is_victim = |candidate: Candidate| {
            let among = |set: TruthSet| {
                candidate
                    .truths()
                    .iter()
                    .filter(|it| set.contains(**it))
                    .count()
            };
            among(count.links) > among(count.truths) + among(count.doubled)
        };
        let victims = (count.links.candidates() & position.live()).filter(is_victim);
        Self {
            form,
            links: count.links,
            doubled: count.doubled,
            pivots,
            deduction: Deduction::eliminating(victims, count.truths),
        }
    }

    /// Its form.
    pub fn form(&self) -> RankZeroForm {
        self.form
    }

    /// Its links. Each is a cell or a digit in a house, as a truth is.
    pub fn links(&self) -> TruthSet {
        self.links
    }

    /// Those of its truths that count twice, because each of their candidates is in two links.
    pub fn doubled(&self) -> TruthSet {
        self.doubled
    }

    /// The pivots of an SK loop or of fireworks.
    pub fn pivots(&self) -> CellSet {
        self.pivots
    }

    fn write_count(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let truths = self.deduction.truths;
        let count = self.links.len();
        let plural = if count == 1 { "" } else { "s" };
        write!(f, "{count} truth{plural}: {}", grouped(truths))?;
        if !self.doubled.is_empty() {
            write!(f, " ({} twice)", grouped(self.doubled))?;
        }
        write!(f, "; {count} link{plural}: {}", grouped(self.links))
    }

    /// Writes each pair of cells between the digits of its two links.
    fn write_loop(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let houses = loop_houses(self.pivots);
        let cells = self.deduction.truths.cells();
        for (place, &from) in houses.iter().enumerate() {
            let to = houses[(place + 1) % houses.len()];
            let [before, after] = [from, to].map(|house| digits_of(self.links, house));
            write!(
                f,
                "({before}={after}){} - ",
                cells & from.cells() & to.cells()
            )?;
        }
        f.write_str("loop")
    }
}

/// The number of an SK loop's houses, and of its pairs of cells.
pub(crate) const LOOP_HOUSES: usize = 8;

/// The houses of an SK loop in order: each pivot's box, and then the line to the next pivot.
pub(crate) fn loop_houses(pivots: CellSet) -> [House; LOOP_HOUSES] {
    let mut in_order = pivots.iter();
    let [top_left, top_right, bottom_left, bottom_right]: [Cell; 4] =
        std::array::from_fn(|_| in_order.next().expect("a loop has four pivots"));
    [
        top_left.block(),
        top_left.row(),
        top_right.block(),
        top_right.column(),
        bottom_right.block(),
        bottom_right.row(),
        bottom_left.block(),
        bottom_left.column(),
    ]
}

/// The digits of one house that are among these truths or links.
fn digits_of(set: TruthSet, house: House) -> DigitSet {
    DigitSet::full().filter(|digit| set.contains(Truth::house(digit, house)))
}

/// Such as `79r2 124c5 r3c45`: each house once with its digits, and then the cells.
fn grouped(set: TruthSet) -> String {
    let houses = HouseSet::full().filter(|house| !digits_of(set, house).is_empty());
    let of_house = |house| format!("{}{house}", digits_of(set, house));
    let mut words = Vec::from_iter(houses.iter().map(of_house));
    if !set.cells().is_empty() {
        words.push(set.cells().to_string());
    }
    words.join(" ")
}

impl Pattern for RankZero {
    fn name(&self) -> String {
        String::from(match self.form {
            RankZeroForm::Msls => "MSLS",
            RankZeroForm::MultiFish => "Multi-Fish",
            RankZeroForm::SkLoop => "SK Loop",
            RankZeroForm::Fireworks if self.pivots.len() == 1 => "Triple Firework",
            RankZeroForm::Fireworks => "Quadruple Firework",
        })
    }

    fn deduction(&self) -> &Deduction {
        &self.deduction
    }
}

impl Restate for RankZero {
    fn restate(&self, position: &Position) -> Self {
        let count = Count {
            truths: self.deduction.truths,
            doubled: self.doubled,
            links: self.links,
        };
        Self::new(position, self.form, count, self.pivots)
    }
}

impl Display for RankZero {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.form {
            RankZeroForm::Msls | RankZeroForm::MultiFish => self.write_count(f),
            RankZeroForm::SkLoop => self.write_loop(f),
            RankZeroForm::Fireworks => {
                let candidates: CandidateSet = self.deduction.truths.candidates();
                write!(f, "({}){}", candidates.digits(), self.links.cells())
            }
        }
    }
}
