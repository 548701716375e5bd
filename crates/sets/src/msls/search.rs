//! Finds the choices of digits and houses whose count leaves no room.
//!
//! It tries every split of the digits, every box or none, and every set of rows. Each column then
//! decides for itself. To take it **gains** k, less its pure cells, less its mixed cells outside
//! the rows and the box. The count is tight if the columns' gains make up for all the home digits
//! that the rows and the box still **need** beyond their pure cells.

use std::sync::LazyLock;

use krakoku_grid::cpu::accelerated;
use krakoku_grid::{
    BAND_WIDTH, Budget, CandidateSet, Cell, CellSet, DigitSet, House, HouseKind, HouseSet, LINES,
    Position, Stoppable,
};

const ROW_SETS: usize = 1 << LINES;

/// A number for each set of rows. A set has a bit for each row.
type ByRows = [u8; ROW_SETS];

/// A vector that is loaded across two cache lines takes twice as long.
#[repr(align(64))]
struct Aligned(ByRows);

/// For two sets of rows, how many of the first are not in the second. With this table the search
/// treats all sets of rows at once, by vector instructions.
static OUTSIDE: LazyLock<Vec<Aligned>> = LazyLock::new(|| {
    let row = |first: usize| std::array::from_fn(|second| (first & !second).count_ones() as u8);
    (0..ROW_SETS).map(row).map(Aligned).collect()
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
) -> Stoppable {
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
            Stoppable::Continue(())
        })?;
    }
    Stoppable::Continue(())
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
        let active = HouseSet::full().filter(|house| house.cells().intersects(self.mixed));
        let idle_rows = row_bits(HouseKind::Row.houses() - active);

        let mut try_rows = |rows: usize, block| {
            if rows & idle_rows == 0 {
                self.visit_tight(&columns, rows, block, visit);
            }
        };

        // A box changes the gains of its own stack alone, so the others are added up only once.
        let (stacks, _) = columns.as_chunks::<BAND_WIDTH>();
        let mut gains_of_stacks = [[0; ROW_SETS]; BAND_WIDTH];
        let mut shortfalls = needs_of_rows;
        for (stack, gains) in stacks.iter().zip(&mut gains_of_stacks) {
            *gains = gains_of(stack, None);
            for (shortfall, &gain) in shortfalls.iter_mut().zip(&*gains) {
                *shortfall = shortfall.wrapping_sub(gain);
            }
        }
        for_each_zero(&shortfalls, |rows| try_rows(rows, None));

        for block in active & HouseKind::Box.houses() {
            let stack = block.place() % BAND_WIDTH;
            let need = self.need(block);
            let new_gains = gains_of(&stacks[stack], Some(block));
            let old_gains = &gains_of_stacks[stack];
            let mut with_box = shortfalls;
            for (rows, shortfall) in with_box.iter_mut().enumerate() {
                let without_stack = shortfall.wrapping_add(old_gains[rows] + need);
                *shortfall = without_stack.wrapping_sub(new_gains[rows]);
            }
            for_each_zero(&with_box, |rows| try_rows(rows, Some(block)));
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
            let outside = OUTSIDE[column.mixed_rows_outside(block)].0[rows];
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
            mixed_rows: (0..LINES).fold(0, |bits, row| {
                bits | usize::from(split.mixed.contains(Cell::at(row, place))) << row
            }),
        }
    }

    #[inline(always)]
    fn mixed_rows_outside(&self, block: Option<House>) -> usize {
        const FIRST_BAND: usize = 0b111;
        match block {
            Some(block) if block.cells().intersects(self.house.cells()) => {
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

/// What the three columns of a stack gain, for each set of rows.
#[inline(always)]
fn gains_of(stack: &[Column; BAND_WIDTH], block: Option<House>) -> ByRows {
    let table: &[Aligned] = &OUTSIDE;
    let [a, b, c] = stack;
    let outside = |column: &Column| &table[column.mixed_rows_outside(block)].0;
    let (outside_a, outside_b, outside_c) = (outside(a), outside(b), outside(c));
    let mut gains = [0; ROW_SETS];
    for rows in 0..ROW_SETS {
        gains[rows] = a.need.saturating_sub(outside_a[rows])
            + b.need.saturating_sub(outside_b[rows])
            + c.need.saturating_sub(outside_c[rows]);
    }
    gains
}

/// Visits each set of rows whose number is 0.
#[inline(always)]
fn for_each_zero(numbers: &ByRows, mut visit: impl FnMut(usize)) {
    // Few are, so all are tested first, and then a whole vector of them, without a branch for each.
    const VECTOR: usize = 32;
    let has_zero = |numbers: &[u8]| numbers.iter().fold(u8::MAX, |least, &it| least.min(it)) == 0;
    if !has_zero(numbers) {
        return;
    }
    for (index, vector) in numbers.as_chunks::<VECTOR>().0.iter().enumerate() {
        if has_zero(vector) {
            let zeros = (0..VECTOR).filter(|&place| vector[place] == 0);
            zeros.for_each(|place| visit(index * VECTOR + place));
        }
    }
}
