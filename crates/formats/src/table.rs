//! Tables whose columns have names: which field of a row is its puzzle, and which is its label.

use std::sync::Arc;

use crate::cells::CELLS;
use crate::error::{Cause, excerpt};
use crate::fields::{self, DELIMITERS};
use crate::pattern::pattern;
use crate::variant;

/// The names of a column of puzzles, the likeliest first. A name may also be in the plural.
const PUZZLE_NAMES: [&str; 10] = [
    "puzzle", "quiz", "quizze", "question", "sudoku", "grid", "board", "given", "position",
    "problem",
];
/// The names of a column of labels, the likeliest first.
const LABEL_NAMES: [&str; 9] = [
    "label",
    "title",
    "name",
    "comment",
    "description",
    "note",
    "id",
    "number",
    "no",
];
/// A column whose name has one of these only says more about the puzzle of its row.
const DERIVED_NAMES: [&str; 5] = ["solution", "answer", "solved", "minlex", "canonical"];
/// A longer field is a sentence or a puzzle, and no name of a column.
const MAX_NAME: usize = 40;
/// A shorter field holds no puzzle, however it is packed.
const MIN_PUZZLE: usize = 14;

/// The first columns of what `rate` and `generate` write.
const RATE_COLUMNS: &str = "puzzle,rating,technique,name,status,label,source,line";
const GENERATE_COLUMNS: &str = "puzzle,rating,technique,name,solution";
/// The characters with which a spreadsheet's formula starts.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

pattern! {
    /// A rating with one decimal.
    RATING = r"^\d\d?[.,]\d$"
}

/// The columns of a table.
pub(crate) struct Table {
    /// The line that names the columns, as it was written, unless they are known without one.
    pub(crate) header: Option<Arc<str>>,
    pub(crate) delimiter: u8,
    /// In lower case.
    names: Vec<String>,
    /// The columns that may hold the puzzle, the likeliest first.
    puzzle_columns: Vec<usize>,
    label_column: Option<usize>,
    /// Whether Krakoku wrote it.
    is_own: bool,
}

impl Table {
    /// The table that a line opens, if it names a column of puzzles or of solutions.
    pub(crate) fn of_header(plain: &str, written: &str) -> Option<Self> {
        let delimiter = fields::likeliest_delimiter(plain);
        let mut lengths = plain.split(char::from(delimiter)).map(str::len);
        if lengths.any(|length| length > MAX_NAME) || plain.trim_start().starts_with("# ") {
            return None;
        }
        let names = fields::split(&plain.to_lowercase(), delimiter);
        let is_header = match &names[..] {
            [only] => is_named(only, "puzzle"),
            // A spreadsheet pads a title with empty fields.
            [_, rest @ ..] if rest.iter().all(String::is_empty) => false,
            _ => names.iter().any(|name| {
                let mut known = PUZZLE_NAMES.iter().chain(&DERIVED_NAMES);
                known.any(|known| is_named(name, known))
            }),
        };
        is_header.then(|| Self::new(names, delimiter, Some(written.into())))
    }

    /// The table of a row that has the shape of Krakoku's own CSV, which is known without its header.
    pub(crate) fn of_own_row(line: &str) -> Option<Self> {
        let is_id = |field: &str| !field.contains(|it: char| it.is_uppercase() || it == ' ');
        let is_number = |field: &str| field.bytes().all(|byte| byte.is_ascii_digit());
        DELIMITERS.into_iter().find_map(|delimiter| {
            // Splitting is spared where there are too few fields.
            line.split(char::from(delimiter))
                .nth(GENERATE_COLUMNS.matches(',').count())?;
            let row = fields::split(line, delimiter);
            let [puzzle, rating, technique, name, fifth, rest @ ..] = &row[..] else {
                return None;
            };
            let is_rated = puzzle.len() >= MIN_PUZZLE && is_rating(rating) && !is_number(name);
            if !is_id(technique) || !is_rated && !rating.is_empty() {
                return None;
            }
            let is_status =
                fifth.len() > 1 && fifth.starts_with(char::is_lowercase) && is_id(fifth);
            let columns = match rest {
                [_, _, line, ..] if is_status && !line.is_empty() && is_number(line) => {
                    RATE_COLUMNS
                }
                _ if fifth.len() > MAX_NAME && is_number(fifth) && is_rated => GENERATE_COLUMNS,
                _ => return None,
            };
            let mut names: Vec<String> = columns.split(',').map(str::to_owned).collect();
            names.resize(row.len(), String::new());
            let mut table = Self::new(names, delimiter, None);
            table.puzzle_columns.truncate(1);
            Some(table)
        })
    }

    fn new(names: Vec<String>, delimiter: u8, header: Option<Arc<str>>) -> Self {
        let column_of = |wanted: &&str| names.iter().position(|name| is_named(name, wanted));
        // In Krakoku's own tables, `name` is that of the hardest step.
        let is_own = column_of(&"rating").is_some() && column_of(&"technique").is_some();
        let mut label_names = LABEL_NAMES
            .iter()
            .filter(|&&name| !is_own || name != "name");
        let label_column = label_names.find_map(column_of);
        let mut puzzle_columns: Vec<usize> = PUZZLE_NAMES.iter().filter_map(column_of).collect();
        let others = (0..names.len()).filter(|&column| {
            let is_named = Some(column) == label_column || puzzle_columns.contains(&column);
            !is_named && !is_derived(&names[column]) && !is_own
        });
        puzzle_columns.extend(Vec::from_iter(others));
        Self {
            header,
            delimiter,
            names,
            puzzle_columns,
            label_column,
            is_own,
        }
    }

    /// Whether these may be the fields of a row. Surplus fields must be too short to hide a puzzle.
    pub(crate) fn fits(&self, row: &[String]) -> bool {
        let surplus = row.get(self.names.len()..).unwrap_or_default();
        if self.names.len() == 1 {
            return surplus.is_empty();
        }
        // A puzzle with a label after a tab or a `#` is a line of a list that follows the table.
        let is_labelled =
            |field: &String| field.len() > CELLS && (field.contains('\t') || field.contains(" # "));
        let is_list = self.label_column != Some(0) && row.first().is_some_and(is_labelled);
        !is_list && row.len() > 1 && surplus.iter().all(|field| field.len() <= MAX_NAME)
    }

    pub(crate) fn width(&self) -> usize {
        self.names.len()
    }

    /// The fields that may be the puzzle, the likeliest first.
    pub(crate) fn puzzle_fields<'a>(&self, row: &'a [String]) -> impl Iterator<Item = &'a str> {
        let fields = self
            .puzzle_columns
            .iter()
            .filter_map(|&column| row.get(column));
        fields.map(String::as_str).filter(|field| !field.is_empty())
    }

    /// The field of the label, if there is a column for it.
    pub(crate) fn label(&self, row: &[String]) -> Option<String> {
        let column = self.label_column?;
        // A last column may have the delimiter in it without quotes.
        let is_last = column + 1 == self.names.len();
        let end = if is_last { row.len() } else { column + 1 };
        let parts = row.get(column..end).unwrap_or_default().iter();
        let parts = Vec::from_iter(parts.map(String::as_str).filter(|part| !part.is_empty()));
        let label = parts.join(&char::from(self.delimiter).to_string());
        Some(if self.is_own {
            unguarded(&label)
        } else {
            label
        })
    }

    /// Refuses a row that has a variant's constraints in a column.
    pub(crate) fn check_variant(&self, row: &[String]) -> Result<(), Cause> {
        let mut fields = self.names.iter().zip(row);
        fields.try_for_each(|(name, field)| variant::check_field(name, field))
    }

    /// What is wrong with a row without a puzzle, if its other fields show that it is a row.
    pub(crate) fn fault(&self, row: &[String]) -> Option<Cause> {
        let fields = || self.names.iter().zip(row);
        if self.is_own && fields().any(|(name, field)| name == "status" && field == "error") {
            let (_, why) = fields().find(|(name, _)| *name == "name")?;
            return Some(Cause::ErrorRecord(excerpt(why)));
        }
        let has_solution = fields().any(|(name, field)| is_derived(name) && field.len() > MAX_NAME);
        (has_solution && row.len() <= self.width()).then_some(Cause::OnlySolution)
    }
}

pub(crate) fn is_rating(field: &str) -> bool {
    RATING.is_match(field)
}

/// Whether a column has this name, perhaps in the plural or after the `#` of a comment.
fn is_named(name: &str, wanted: &str) -> bool {
    let ending = name.trim_start_matches('#').strip_prefix(wanted);
    matches!(ending, Some("" | "s"))
}

fn is_derived(name: &str) -> bool {
    let mut words = name.split(|character: char| !character.is_alphabetic());
    words.any(|word| DERIVED_NAMES.iter().any(|derived| is_named(word, derived)))
}

/// The label without the `'` that keeps a spreadsheet from running it, or a part after a `;`, as a formula.
fn unguarded(label: &str) -> String {
    let is_formula = |text: &&str| {
        text.trim_start_matches([' ', '"'])
            .starts_with(FORMULA_STARTS)
    };
    let parts = label
        .split(';')
        .map(|part| part.strip_prefix('\'').filter(is_formula).unwrap_or(part));
    Vec::from_iter(parts).join(";")
}
