//! One case of an argument: what follows if the base holds a certain pair of digits.

use std::fmt::{self, Display, Formatter};

use krakoku_grid::{
    Budget, Candidate, CandidateSet, CellSet, DigitSet, House, Stoppable, Templates, Truth,
    TruthKind,
};

use super::ways::{Filling, Ways};

/// Why a step's victims are false if the base holds one pair of digits. It prints as sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OverlayCase {
    pair: DigitSet,
    filled: CellSet,
    others: DigitSet,
    /// The cells and houses that rule the victims out, each with the candidates that it has left.
    /// It is `None` if the digits cannot be laid at all.
    narrowed: Option<Vec<(Truth, CandidateSet)>>,
}

impl OverlayCase {
    /// The two digits that the base is supposed to hold.
    pub fn pair(&self) -> DigitSet {
        self.pair
    }

    /// The cells outside the base that those two then fill, whichever templates they take.
    pub fn filled(&self) -> CellSet {
        self.filled
    }

    /// The other base digits whose templates the case needs. It takes as few as it can.
    pub fn others(&self) -> DigitSet {
        self.others
    }

    /// False if the pair and the others cannot all be laid, so that the base does not hold the
    /// pair.
    pub fn is_possible(&self) -> bool {
        self.narrowed.is_some()
    }

    /// The candidates that are left in the cells and houses which rule the victims out.
    pub fn remaining(&self) -> CandidateSet {
        self.narrowed
            .iter()
            .flatten()
            .map(|&(_, left)| left)
            .collect()
    }

    /// The case of this filling. The templates of the base's `digits` must rule the victims out.
    pub(super) fn new(
        templates: &Templates<'_>,
        filling: Filling,
        digits: DigitSet,
        victims: CandidateSet,
        budget: &Budget,
    ) -> Stoppable<Self> {
        let position = templates.position();
        let pair = filling.pair;
        let mut ways = Ways::of_pair(templates, filling);
        let filled = if ways.has_any {
            ways.filled - filling.base
        } else {
            CellSet::EMPTY
        };

        let spare = digits - pair;
        let mut others = DigitSet::EMPTY;
        for more in spare.iter().map(DigitSet::of).chain([spare]) {
            if !ways.has_any || victims.is_subset(ways.victims(position)) {
                break;
            }
            others = more;
            ways = Ways::new(pair | others, victims.cells());
            ways.add(templates, Some(filling), budget)?;
        }
        let narrowed = ways
            .has_any
            .then(|| narrowed(&ways, pair | others, victims));
        Stoppable::Continue(Self {
            pair,
            filled,
            others,
            narrowed,
        })
    }
}

/// For each victim, a cell or house in which the ways to lay the digits leave it out.
fn narrowed(ways: &Ways, laid: DigitSet, mut victims: CandidateSet) -> Vec<(Truth, CandidateSet)> {
    let mut narrowed = Vec::new();
    while let Some(victim) = victims.first() {
        let truth = if laid.contains(victim.digit()) {
            Truth::house(victim.digit(), plainest_house(ways, victim, victims))
        } else {
            Truth::cell(victim.cell())
        };
        let is_used = |it: Candidate| ways.places(it.digit()).contains(it.cell());
        narrowed.push((truth, truth.candidates().filter(is_used)));
        victims -= truth.candidates();
    }
    narrowed
}

/// The victim's house that has the most victims, and then the fewest places left for its digit.
fn plainest_house(ways: &Ways, victim: Candidate, victims: CandidateSet) -> House {
    let digit = victim.digit();
    let rank = |house: &House| {
        let victims_outside = victims.cells_of(digit) - house.cells();
        (
            victims_outside.len(),
            (ways.places(digit) & house.cells()).len(),
        )
    };
    let houses = victim.cell().house_set();
    houses.iter().min_by_key(rank).expect("a cell has houses")
}

impl Display for OverlayCase {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "If the base holds {}", joined(self.pair, "and"))?;
        if !self.filled.is_empty() {
            write!(f, ", they also fill {}. Then", self.filled)?;
        } else {
            f.write_str(", then")?;
        }
        let others = joined(self.others, "and");
        let Some(narrowed) = &self.narrowed else {
            return match self.others.len() {
                0 => f.write_str(" the two cannot both be placed in every house."),
                1 => write!(f, " {others} cannot be placed in every house."),
                _ => write!(f, " {others} cannot both be placed in every house."),
            };
        };
        if self.others.is_empty() {
            f.write_str(" every way to place the two has")?;
        } else {
            write!(f, " every way to place {others} beside them has")?;
        }
        let mut separator = " ";
        for &(truth, left) in narrowed {
            f.write_str(separator)?;
            match truth.kind() {
                TruthKind::Cell(cell) => write!(f, "{} in {cell}", joined(left.digits(), "or"))?,
                TruthKind::House(digit, house) => {
                    write!(f, "the {digit} of {house:#} in {}", left.cells())?;
                }
            }
            separator = "; ";
        }
        f.write_str(".")
    }
}

/// Such as "2, 4 or 8".
fn joined(digits: DigitSet, word: &str) -> impl Display {
    fmt::from_fn(move |f| {
        for (place, digit) in (1..).zip(digits) {
            match place {
                1 => write!(f, "{digit}")?,
                _ if place == digits.len() => write!(f, " {word} {digit}")?,
                _ => write!(f, ", {digit}")?,
            }
        }
        Ok(())
    })
}
