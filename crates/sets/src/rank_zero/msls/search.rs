//! Finds the choices of digits and houses whose count leaves no room.
//!
//! It tries every split of the digits, every box or none, and every set of rows. Each column then
//! decides for itself. To take it **gains** k, less its pure cells, less its mixed cells outside the
//! rows and the box. The count is tight if the columns' gains make up for all the home digits that
//! the rows and the box still **need** beyond their pure cells.

use std::sync::LazyLock;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{
    Budget, CandidateSet, CellSet, DigitSet, Flow, House, HouseKind, HouseSet, Position,
};

const LINES: usize = 9;
const ROW_SETS: usize = 1 << LINES;

/// A number for each set of rows. A set has a bit for each row.
type ByRows = [u8; ROW_SETS];

/// For two sets of rows, how many of the first are not in the second. With this table the search
/// treats all sets of rows at once, by vector instructions.
static OUTSIDE: LazyLock<Vec<ByRows>> = LazyLock::new(|| {
    let row = |first: usize| std::array::from_fn(|second| (first & !second).count_ones() as u8);
    (0..ROW_SETS).map(row).collect()
});

/// The home digits, and the houses that give the cells their weights.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) home: DigitSet,
    pub(super) rows: HouseSet,
    pub(super) columns: HouseSet,
    pub(super) block: Option<House>,
}

/// Visits each tight count that eliminates something, with its victims.
pub(super) fn tight_counts(
    position: &Position,
    budget: &Budget,
    visit: &mut dyn FnMut(&Choice, CandidateSet),
) -> Flow {
    // A digit that is placed nine times changes no count.
    let open_digits = position.digits_in(!position.filled());
    for size in 1..open_digits.len() {
        open_digits.subsets(size, &mut |home| {
            budget.check()?;
            let split = Split::new(position, home);
            accelerated(
                #[inline(always)]
                || split.search(visit),
            );
            Flow::Continue(())
        })?;
    }
    Flow::Continue(())
}

/// One split of the digits.
struct Split<'a> {
    position: &'a Position,
    home: DigitSet,
    pure: CellSet,
    mixed: CellSet,
}

impl<'a> Split<'a> {
    fn new(position: &'a Position, home: DigitSet) -> Self {
        let with = |digits: DigitSet| digits.iter().map(|it| position.marked(it)).collect();
        let (with_home, with_away): (CellSet, CellSet) = (with(home), with(!home));
        Self {
            position,
            home,
            pure: with_home - with_away,
            mixed: with_home & with_away,
        }
    }

    /// How many of a house's mixed cells must be home.
    #[inline(always)]
    fn need(&self, house: House) -> u8 {
        self.home
            .len()
            .saturating_sub((self.pure & house.cells()).len()) as u8
    }

    #[inline(always)]
    fn search(&self, visit: &mut dyn FnMut(&Choice, CandidateSet)) {
        let needs_of_rows = self.needs_of_rows();
        let columns: [Column; LINES] = std::array::from_fn(|place| Column::new(self, place));
        // A house with no mixed cell changes no count.
        let active = self.mixed.houses();
        let idle_rows = row_bits(HouseKind::Row.houses() - active);

        let boxes = (active & HouseKind::Box.houses()).iter();
        for block in [None].into_iter().chain(boxes.map(Some)) {
            let mut gains = [0; ROW_SETS];
            for column in &columns {
                let outside = &OUTSIDE[column.mixed_rows_outside(block)];
                for (gain, &outside) in gains.iter_mut().zip(outside) {
                    *gain += column.need.saturating_sub(outside);
                }
            }
            let need_of_box = block.map_or(0, |it| self.need(it));
            for_each_equal(&gains, &needs_of_rows, need_of_box, |rows| {
                if rows & idle_rows == 0 {
                    self.visit_tight(&columns, rows, block, visit);
                }
            });
        }
    }

    #[inline(always)]
    fn needs_of_rows(&self) -> ByRows {
        let mut needs = [0; ROW_SETS];
        for place in 0..LINES {
            let need = self.need(House::new(HouseKind::Row, place));
            let (without_row, with_row) = needs.split_at_mut(1 << place);
            for (with, &without) in with_row.iter_mut().zip(&*without_row) {
                *with = without + need;
            }
        }
        needs
    }

    /// Visits a tight count with the columns that gain, and again with those that gain nothing too.
    fn visit_tight(
        &self,
        columns: &[Column; LINES],
        rows: usize,
        block: Option<House>,
        visit: &mut dyn FnMut(&Choice, CandidateSet),
    ) {
        let mut gaining = HouseSet::EMPTY;
        let mut neutral = HouseSet::EMPTY;
        for column in columns.iter().filter(|column| column.mixed_rows != 0) {
            let outside = OUTSIDE[column.mixed_rows_outside(block)][rows];
            if column.need > outside {
                gaining.insert(column.house);
            } else if column.need == outside {
                neutral.insert(column.house);
            }
        }
        let with_neutral = (!neutral.is_empty()).then_some(gaining | neutral);
        for columns in [gaining].into_iter().chain(with_neutral) {
            let choice = Choice {
                home: self.home,
                rows: HouseKind::Row
                    .houses()
                    .filter(|row| rows >> row.place() & 1 == 1),
                columns,
                block,
            };
            if let Some(victims) = self.victims(&choice) {
                visit(&choice, victims);
            }
        }
    }

    fn victims(&self, choice: &Choice) -> Option<CandidateSet> {
        let in_rows = choice.rows.cells();
        let in_columns = choice.columns.cells();
        let in_box = choice.block.map_or(CellSet::EMPTY, House::cells);
        let positive = self.mixed & (((in_rows | in_box) - in_columns) | (in_rows & in_box));
        let negative = self.mixed & (in_columns - in_rows - in_box);
        (!(positive | negative).is_empty()).then(|| {
            let of_positive = CandidateSet::product(self.home, positive);
            (of_positive | CandidateSet::product(!self.home, negative)) & self.position.live()
        })
    }
}

/// What the search needs of one column, for one split.
struct Column {
    house: House,
    need: u8,
    /// A bit for the row of each of its mixed cells.
    mixed_rows: usize,
}

impl Column {
    #[inline(always)]
    fn new(split: &Split<'_>, place: usize) -> Self {
        let house = House::new(HouseKind::Column, place);
        Self {
            house,
            need: split.need(house),
            mixed_rows: row_bits((split.mixed & house.cells()).houses()),
        }
    }

    #[inline(always)]
    fn mixed_rows_outside(&self, block: Option<House>) -> usize {
        const BAND_WIDTH: usize = 3;
        const FIRST_BAND: usize = 0b111;
        match block {
            Some(block) if block.cells().meets(self.house.cells()) => {
                let band = block.place() / BAND_WIDTH;
                self.mixed_rows & !(FIRST_BAND << (BAND_WIDTH * band))
            }
            _ => self.mixed_rows,
        }
    }
}

#[inline(always)]
fn row_bits(houses: HouseSet) -> usize {
    let rows = houses & HouseKind::Row.houses();
    rows.iter().fold(0, |bits, row| bits | 1 << row.place())
}

/// Visits each set of rows whose gain is its need and `more`.
#[inline(always)]
fn for_each_equal(gains: &ByRows, needs: &ByRows, more: u8, mut visit: impl FnMut(usize)) {
    // Few are equal, so a whole vector of them is tested first, without a branch for each.
    const VECTOR: usize = 32;
    let vectors = gains.chunks_exact(VECTOR).zip(needs.chunks_exact(VECTOR));
    for (start, (gains, needs)) in (0..).step_by(VECTOR).zip(vectors) {
        let are_equal = || {
            gains
                .iter()
                .zip(needs)
                .map(|(&gain, &need)| gain == need + more)
        };
        if are_equal().fold(false, |any, is_equal| any | is_equal) {
            let equal = (start..).zip(are_equal()).filter(|&(_, is_equal)| is_equal);
            equal.for_each(|(rows, _)| visit(rows));
        }
    }
}
