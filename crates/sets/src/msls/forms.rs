//! Writes a tight count as truths and links. One count can be written in many ways.
//!
//! Give each house a weight for its home digits and one for its away digits. A digit with a
//! positive weight in a house is a link there, and one with a negative weight is a truth. Each cell
//! then makes up for the least weight among its candidates: it is a truth if that is positive, and
//! a link if it is negative. Three changes to the weights leave the victims as they are:
//!
//! - Every row loses 1 and every column gains 1, since both have each cell once.
//! - The box is replaced by its stack and the four boxes outside its band and stack, less the other
//!   two bands, since those add up to the same cells.
//! - Both weights of one house change alike, since its cells make up for that.

use krakoku_grid::{
    Cell, DigitSet, Element, House, HouseKind, HouseSet, Position, Truth, TruthSet,
};

use super::search::Choice;
use crate::pattern::{Count, RankZeroForm};

impl Count {
    pub(super) fn size(&self) -> usize {
        self.links.len()
    }

    pub(super) fn kind(&self) -> RankZeroForm {
        match self.truths.iter().all(Truth::is_cell) {
            true => RankZeroForm::Msls,
            false => RankZeroForm::MultiFish,
        }
    }

    /// The plainer of two forms sorts first.
    pub(super) fn sort_key(&self) -> (usize, usize, bool) {
        let is_multi_fish = self.kind() == RankZeroForm::MultiFish;
        (self.size(), self.doubled.len(), is_multi_fish)
    }
}

/// For each house, what its home digits weigh more than its away digits.
type Weights = [i8; House::COUNT];

/// How a house's weight is divided between its home digits and its away digits.
#[derive(Clone, Copy)]
enum Division {
    /// Neither is negative, so that the truths are all cells.
    AllLinks,
    HomeOnly,
    AwayOnly,
}

impl Division {
    /// The weights of the home digits and of the away digits.
    fn of(self, weight: i8) -> [i8; 2] {
        match self {
            Self::AllLinks => [weight.max(0), (-weight).max(0)],
            Self::HomeOnly => [weight, 0],
            Self::AwayOnly => [0, -weight],
        }
    }
}

pub(super) fn shortest(position: &Position, choice: &Choice) -> Count {
    let mut forms = Vec::new();
    for weights in equivalent_weights(choice) {
        for division in [Division::AllLinks, Division::HomeOnly, Division::AwayOnly] {
            forms.extend(written(position, choice.home, &weights, division));
        }
    }
    let shortest = forms.into_iter().min_by_key(Count::sort_key);
    shortest.expect("the choice's own weights can be written with only links")
}

/// The weights that give the same count, and in which no house counts twice.
fn equivalent_weights(choice: &Choice) -> Vec<Weights> {
    let rows = HouseKind::Row.houses();
    let columns = HouseKind::Column.houses();
    let of_lines = shifted([0; House::COUNT], choice.rows, choice.columns);
    let block = HouseSet::from_iter(choice.block);
    let mut all = vec![shifted(of_lines, block, HouseSet::EMPTY)];
    if let Some(block) = choice.block {
        let lines = block.cells().houses() & (rows | columns);
        let far_boxes = HouseKind::Box.houses() - lines.cells().houses();
        let stack = lines & columns;
        let other_bands = rows - lines;
        all.push(shifted(of_lines, far_boxes | stack, other_bands));
    }
    for weights in all.clone() {
        all.push(shifted(weights, columns, rows));
        all.push(shifted(weights, rows, columns));
    }
    all.retain(|weights| weights.iter().all(|weight| weight.abs() <= 1));
    all
}

/// The weights after some houses have gained 1, and others have lost 1.
fn shifted(mut weights: Weights, gaining: HouseSet, losing: HouseSet) -> Weights {
    gaining.iter().for_each(|it| weights[it.index()] += 1);
    losing.iter().for_each(|it| weights[it.index()] -= 1);
    weights
}

/// The truths and links of these weights. `None` if a cell would have to count more often than a
/// [`Count`] can say.
fn written(
    position: &Position,
    home: DigitSet,
    weights: &Weights,
    division: Division,
) -> Option<Count> {
    let kinds = [home, !home];
    let mut count = Count::default();
    for house in House::all().filter(|house| weights[house.index()] != 0) {
        let needed = !position.digits_in(house.cells() & position.filled());
        for (digits, weight) in kinds.into_iter().zip(division.of(weights[house.index()])) {
            let of_house = || TruthSet::of_houses(digits & needed, HouseSet::of(house));
            match weight {
                1 => count.links |= of_house(),
                -1 => count.truths |= of_house(),
                _ => {}
            }
        }
    }
    for cell in !position.filled() {
        let truth = Truth::cell(cell);
        match least_weight(position, cell, kinds, weights, division) {
            -1 => count.links.insert(truth),
            0 => {}
            1 => count.truths.insert(truth),
            2 => {
                count.truths.insert(truth);
                count.doubled.insert(truth);
            }
            _ => return None,
        }
    }
    Some(count)
}

fn least_weight(
    position: &Position,
    cell: Cell,
    kinds: [DigitSet; 2],
    weights: &Weights,
    division: Division,
) -> i8 {
    let of_houses = cell
        .houses()
        .map(|house| division.of(weights[house.index()]));
    let present = (0..kinds.len()).filter(|&kind| position.digits(cell).intersects(kinds[kind]));
    let of_kind = |kind: usize| of_houses.iter().map(|weights| weights[kind]).sum();
    present.map(of_kind).min().unwrap_or(0)
}
