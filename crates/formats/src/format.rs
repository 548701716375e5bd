//! The names of what can be read and written.

use std::str::FromStr;

/// A format to read. Forcing one settles what is ambiguous, and makes a puzzle in any other an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// 81 cells on a line, perhaps among other fields or in a link.
    Line,
    /// Nine rows of nine cells. Forced, each grid is a puzzle of its own.
    Grid,
    /// Nine rows of nine groups of candidates.
    Pencilmarks,
    /// A grid, followed by its state, its pencil marks or its moves.
    SimpleSudoku,
    /// SudoCue's pencil marks, in which a single digit is a given.
    Sdx,
    /// HoDoKu's library line, or its short form.
    Hodoku,
    /// 729 characters, on one line or on nine.
    Sukaku,
    /// SudokuWiki's packed strings.
    Sudokuwiki,
    /// sudoku.coach's packed state.
    SudokuCoach,
    /// Sudoku Exchange's short links.
    SudokuExchange,
    /// SudokuPad's links that hold their puzzle.
    Sudokupad,
    /// The links of f-puzzles that hold their puzzle.
    FPuzzles,
    /// OpenSudoku's XML.
    Opensudoku,
    /// JSON records, such as Krakoku's own.
    Json,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Pencilmarks,
        Self::SimpleSudoku,
        Self::Sdx,
        Self::Hodoku,
        Self::Sukaku,
        Self::Sudokuwiki,
        Self::SudokuCoach,
        Self::SudokuExchange,
        Self::Sudokupad,
        Self::FPuzzles,
        Self::Opensudoku,
        Self::Json,
    ];

    /// Its name on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Pencilmarks => "pencilmarks",
            Self::SimpleSudoku => "simple-sudoku",
            Self::Sdx => "sdx",
            Self::Hodoku => "hodoku",
            Self::Sukaku => "sukaku",
            Self::Sudokuwiki => "sudokuwiki",
            Self::SudokuCoach => "sudoku-coach",
            Self::SudokuExchange => "sudoku-exchange",
            Self::Sudokupad => "sudokupad",
            Self::FPuzzles => "f-puzzles",
            Self::Opensudoku => "opensudoku",
            Self::Json => "json",
        }
    }

    /// Whether a caller who forces this format accepts a puzzle that turned out to be in `found`.
    pub(crate) fn includes(self, found: Self) -> bool {
        match (self, found) {
            (Self::SimpleSudoku | Self::Sdx, Self::Grid | Self::Pencilmarks)
            | (Self::Hodoku | Self::Sudokuwiki | Self::SudokuExchange, Self::Line) => true,
            _ => self == found,
        }
    }
}

/// A format to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// The filled cells, in 81 characters.
    Line,
    /// The filled cells, in nine rows with borders.
    Grid,
    /// Every cell's candidates, in nine rows with borders.
    Pencilmarks,
    /// HoDoKu's library line, which holds the whole position.
    Hodoku,
    /// Every cell's candidates, in 729 characters.
    Sukaku,
    /// A link to SudokuWiki's solver, which holds the whole position.
    Sudokuwiki,
    /// The [canonical form](krakoku_grid::Position::minlex_line), which equivalent puzzles share.
    Minlex,
}

impl Target {
    /// Every target.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::Pencilmarks,
        Self::Hodoku,
        Self::Sukaku,
        Self::Sudokuwiki,
        Self::Minlex,
    ];

    /// Its name on the command line.
    pub fn id(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Grid => "grid",
            Self::Pencilmarks => "pencilmarks",
            Self::Hodoku => "hodoku",
            Self::Sukaku => "sukaku",
            Self::Sudokuwiki => "sudokuwiki",
            Self::Minlex => "minlex",
        }
    }

    /// Whether a position takes one line.
    pub fn is_one_line(self) -> bool {
        !matches!(self, Self::Grid | Self::Pencilmarks)
    }

    /// Whether the form has room for a label. A Sukaku and a canonical form are strings of a fixed
    /// length, which other programs compare whole.
    pub fn has_room_for_label(self) -> bool {
        !matches!(self, Self::Sukaku | Self::Minlex)
    }
}

/// A name that is no [`Format`] or no [`Target`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown format {id:?}; the choices are {choices}")]
pub struct UnknownId {
    id: String,
    choices: String,
}

impl FromStr for Format {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        find(Self::ALL, Self::id, id)
    }
}

impl FromStr for Target {
    type Err = UnknownId;

    fn from_str(id: &str) -> Result<Self, UnknownId> {
        find(Self::ALL, Self::id, id)
    }
}

fn find<T: Copy>(all: &[T], id_of: fn(T) -> &'static str, id: &str) -> Result<T, UnknownId> {
    let all = all.iter().copied();
    all.clone()
        .find(|&one| id_of(one).eq_ignore_ascii_case(id))
        .ok_or_else(|| UnknownId {
            id: id.to_owned(),
            choices: all.map(id_of).collect::<Vec<_>>().join(", "),
        })
}
