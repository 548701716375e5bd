//! Digits, cells and houses, with their tables built at compile time.

use crate::element::{Element, element};
use crate::set::Set;
use crate::table::table;

/// The number of rows, and that of columns.
pub const LINES: usize = 9;

/// The number of rows in a band, and that of columns in a stack.
pub const BAND_WIDTH: usize = 3;

/// The orders of three things, such as the lines of a band.
pub(crate) const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// A digit from 1 to 9.
///
/// ```
/// use krakoku_grid::Digit;
///
/// assert_eq!(Digit::new(7), Digit::from_char('7'));
/// assert_eq!(Digit::new(0), None);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

/// One of the 81 cells, numbered row by row. It is written `r4c7`.
///
/// ```
/// use krakoku_grid::Cell;
///
/// let cell: Cell = "r4c7".parse()?;
/// assert_eq!(cell, Cell::at(3, 6));
/// assert_eq!(cell.block().to_string(), "b6");
/// assert!(cell.sees("r6c9".parse()?));
/// # Ok::<(), krakoku_grid::NameError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// A row, column or box, numbered in that order. It is written `r4`, `c7` or `b6`.
///
/// ```
/// use krakoku_grid::{House, HouseKind};
///
/// let block: House = "b6".parse()?;
/// assert_eq!(block.kind(), HouseKind::Box);
/// assert_eq!(format!("{block:#} is {}", block.cells()), "box 6 is r456c789");
/// # Ok::<(), krakoku_grid::NameError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

element!(Digit, 9, u16);
element!(Cell, 81, u128);
element!(House, 27, u32);

/// A set of digits.
pub type DigitSet = Set<Digit>;
/// A set of cells.
pub type CellSet = Set<Cell>;
/// A set of houses.
pub type HouseSet = Set<House>;

/// The lowest nine bits: one row of a [`CellSet`], or one kind of house in a [`HouseSet`].
pub(crate) const NINE_BITS: u32 = 0o777;

/// The three kinds of [`House`], in the order in which houses are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    /// Nine cells side by side.
    Row,
    /// Nine cells one above another.
    Column,
    /// Three by three cells.
    Box,
}

impl Digit {
    /// The digit with this value, if that is from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) {
            Some(Self(value - 1))
        } else {
            None
        }
    }

    /// The digit that a character from `1` to `9` stands for.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// Its value, from 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// Its character.
    #[inline]
    pub const fn to_char(self) -> char {
        (b'1' + self.0) as char
    }
}

impl Cell {
    /// Its three [`houses`](Self::houses) as a set.
    #[inline]
    pub fn house_set(self) -> HouseSet {
        Set(HOUSE_SETS[self.index()])
    }

    /// The cell in this row and column, both counted from 0.
    ///
    /// # Panics
    /// If either is 9 or more.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Self {
        assert!(row < 9 && column < 9, "no such Cell");
        Self((row * 9 + column) as u8)
    }

    /// Its row, column and box.
    #[inline]
    pub fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    /// Its house of this kind.
    #[inline]
    pub fn house(self, kind: HouseKind) -> House {
        HOUSES[self.index()][kind as usize]
    }

    /// Its row.
    #[inline]
    pub fn row(self) -> House {
        self.house(HouseKind::Row)
    }

    /// Its column.
    #[inline]
    pub fn column(self) -> House {
        self.house(HouseKind::Column)
    }

    /// Its box.
    #[inline]
    pub fn block(self) -> House {
        self.house(HouseKind::Box)
    }

    /// The 20 other cells that share a house with it.
    #[inline]
    pub fn peers(self) -> CellSet {
        Set(PEERS[self.index()])
    }

    /// Whether the two are different cells of one house.
    #[inline]
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

impl House {
    /// The house of this kind at this place, counted from 0. Boxes run row by row.
    ///
    /// # Panics
    /// If `place` is 9 or more.
    #[inline]
    pub const fn new(kind: HouseKind, place: usize) -> Self {
        assert!(place < 9, "no such House");
        Self(kind as u8 * 9 + place as u8)
    }

    /// Whether it is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 {
            0..9 => HouseKind::Row,
            9..18 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    /// Its place among the houses of its kind, counted from 0.
    #[inline]
    pub const fn place(self) -> usize {
        self.0 as usize % 9
    }

    /// Its nine cells.
    #[inline]
    pub fn cells(self) -> CellSet {
        Set(HOUSE_CELLS[self.index()])
    }

    /// Its cell at this place in reading order, counted from 0.
    ///
    /// # Panics
    /// If `place` is 9 or more.
    #[inline]
    pub fn cell(self, place: usize) -> Cell {
        CELLS_IN_ORDER[self.index()][place]
    }

    /// Its cells at some places. Bit k stands for [`cell(k)`](Self::cell).
    #[inline(always)]
    pub fn cells_at(self, places: u16) -> CellSet {
        let [first, second, third] = &CELLS_OF_THIRDS[self.index()];
        let of_third = |index: usize| usize::from(places) >> (BAND_WIDTH * index) & 0b111;
        Set(first[of_third(0)] | second[of_third(1)] | third[of_third(2)])
    }

    /// The [places](Self::cells_at) of those of these cells that it holds.
    #[inline(always)]
    pub fn places_of(self, cells: CellSet) -> u16 {
        // The three thirds of a house have the same shape, and so do the three cells of each.
        let (cell_step, third_step) = match self.kind() {
            HouseKind::Row => (1, 3),
            HouseKind::Column => (9, 27),
            HouseKind::Box => (1, 9),
        };
        let from_first = cells.0 >> cell_of(self.index(), 0);
        let mut places = 0;
        for third in 0..BAND_WIDTH {
            let bits = (from_first >> (third * third_step)) as u32;
            let three = bits & 1 | bits >> (cell_step - 1) & 2 | bits >> (2 * cell_step - 2) & 4;
            places |= three << (BAND_WIDTH * third);
        }
        places as u16
    }
}

impl HouseKind {
    /// The two kinds of line.
    pub const LINES: [Self; 2] = [Self::Row, Self::Column];

    /// The nine houses of this kind.
    #[inline]
    pub const fn houses(self) -> HouseSet {
        Set(NINE_BITS << (9 * self as u32))
    }

    /// Columns for rows and rows for columns. Boxes stay boxes.
    #[inline]
    #[must_use]
    pub const fn transposed(self) -> Self {
        match self {
            Self::Row => Self::Column,
            Self::Column => Self::Row,
            Self::Box => Self::Box,
        }
    }
}

impl CellSet {
    /// The cells that see every member.
    #[inline]
    #[must_use]
    pub fn common_peers(&self) -> Self {
        self.iter()
            .fold(Self::full(), |common, cell| common & cell.peers())
    }

    /// A bit for each member, by its index.
    #[inline]
    pub fn bits(&self) -> u128 {
        self.0
    }

    /// The houses that hold every member.
    #[inline]
    pub fn common_houses(&self) -> HouseSet {
        self.iter()
            .fold(HouseSet::full(), |common, cell| common & cell.house_set())
    }

    /// The members that have their house of this kind to themselves.
    #[inline]
    #[must_use]
    pub fn alone_in(&self, kind: HouseKind) -> Self {
        const FIRST_ROW: u128 = HOUSE_CELLS[0];
        const FIRST_COLUMN: u128 = HOUSE_CELLS[9];
        const FIRST_BOX: u128 = HOUSE_CELLS[18];
        const BOX_CORNERS: u128 = 0o111 | 0o111 << 27 | 0o111 << 54;
        // All nine houses are counted at once. A house is three runs of three cells: the cells of a
        // run are `cell_step` bits apart, and the runs `run_step`.
        let (cell_step, run_step, first_cells, first_house) = match kind {
            HouseKind::Row => (1, 3, FIRST_COLUMN, FIRST_ROW),
            HouseKind::Column => (9, 27, FIRST_ROW, FIRST_COLUMN),
            HouseKind::Box => (1, 9, BOX_CORNERS, FIRST_BOX),
        };
        let by_cell = Counts {
            once: self.0,
            twice: 0,
        };
        let by_house = by_cell.sum_of_three(cell_step).sum_of_three(run_step);
        let with_one_member = by_house.once & !by_house.twice & first_cells;
        // The product spreads each house's first cell over the whole house.
        Set(self.0 & (with_one_member * first_house))
    }

    /// The houses that hold a member.
    #[inline]
    pub fn houses(&self) -> HouseSet {
        self.iter().map(Cell::house_set).collect()
    }
}

/// A count for each cell, which stops at two.
#[derive(Clone, Copy)]
struct Counts {
    /// The cells whose count is one or more.
    once: u128,
    /// The cells whose count is two or more.
    twice: u128,
}

impl Counts {
    /// Adds to each cell's count those of the cells `step` and `2 * step` after it.
    #[inline(always)]
    fn sum_of_three(self, step: u32) -> Self {
        let [a, b, c] = [self.once, self.once >> step, self.once >> (2 * step)];
        let twice_already = self.twice | self.twice >> step | self.twice >> (2 * step);
        let two_of_three = (a & b) | ((a | b) & c);
        Self {
            once: a | b | c,
            twice: twice_already | two_of_three,
        }
    }
}

impl HouseSet {
    /// The cells that lie in a member.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.iter().map(House::cells).collect()
    }
}

/// The numbers of a cell's row, column and box.
pub(crate) const fn houses_of(cell: usize) -> [usize; 3] {
    let row = cell / 9;
    let column = cell % 9;
    let block = row / 3 * 3 + column / 3;
    [row, 9 + column, 18 + block]
}

/// The number of the cell at this place in a house.
pub(crate) const fn cell_of(house: usize, place: usize) -> usize {
    let n = house % 9;
    let (row, column) = match House(house as u8).kind() {
        HouseKind::Row => (n, place),
        HouseKind::Column => (place, n),
        HouseKind::Box => (n / 3 * 3 + place / 3, n % 3 * 3 + place % 3),
    };
    row * 9 + column
}

/// For each house, each third of its places and each subset of that third: the cells.
static CELLS_OF_THIRDS: [[[u128; 8]; 3]; 27] = table!([[0; 8]; 3]; 27, |house| {
    table!([0; 8]; 3, |third| {
        let [a, b, c] = table!(0; 3, |place| 1 << cell_of(house, 3 * third + place));
        [0, a, b, a | b, c, a | c, b | c, a | b | c]
    })
});

static CELLS_IN_ORDER: [[Cell; 9]; 27] = table!([Cell(0); 9]; 27, |house| {
    table!(Cell(0); 9, |place| Cell(cell_of(house, place) as u8))
});

static HOUSES: [[House; 3]; 81] = table!([House(0); 3]; 81, |cell| {
    table!(House(0); 3, |kind| House(houses_of(cell)[kind] as u8))
});

static HOUSE_SETS: [u32; 81] = table!(0; 81, |cell| {
    let [row, column, block] = houses_of(cell);
    1 << row | 1 << column | 1 << block
});

static HOUSE_CELLS: [u128; 27] = table!(0; 27, |house| {
    let mut cells = 0;
    let mut place = 0;
    while place < 9 {
        cells |= 1 << cell_of(house, place);
        place += 1;
    }
    cells
});

static PEERS: [u128; 81] = table!(0; 81, |cell| {
    let [row, column, block] = houses_of(cell);
    (HOUSE_CELLS[row] | HOUSE_CELLS[column] | HOUSE_CELLS[block]) & !(1 << cell)
});
