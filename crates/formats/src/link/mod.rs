//! Finds the links to the sites on which people play, and reads the puzzles that are packed into them.
//!
//! A link whose puzzle is a word of its own, such as 81 digits, is left to the `line` module.

mod board;
pub(crate) mod coach;
mod fpuzzles;
mod packing;
mod sudokupad;
mod titled;

use std::ops::Range;

pub(crate) use self::titled::Titled;
use crate::cells::{CELLS, is_cell};
use crate::error::Cause;
use crate::format::Format;
use crate::pattern::pattern;

/// The marks of a sentence or of emphasis that may follow a link.
const TRAILING_MARKS: [char; 6] = ['.', '!', '?', ':', '*', '\''];
/// A line has one of these if it has a match of [`LINK`]. They are far quicker to look for.
const SIGNS: [&str; 4] = [".com/", ".app/", "N4Ig", "sudokupad"];

pattern! {
    /// A link with its site and what follows the site, or one of SudokuPad's packed ids without a link.
    LINK = r#"(?x)
        (?: https?:// )? (?: [a-z]{1,12}\. )?
        (?<site> sudokuexchange\.com | f-puzzles\.com | sudokupad\.app | sudokupad\.svencodes\.com
            | app\.crackingthecryptic\.com | cracking-the-cryptic\.web\.app )
        / (?<rest> [^\s"`<>()\[\]|,;]* )
        | \b (?<id> (?: fpuzzles | fpuz | scl | ctc ) N4Ig [\w+/=%-]* )"#
}
pattern! {
    /// A link that stands for a puzzle which is kept on a site.
    SHORT_LINK = r"sudoku\.coach/(?:\S*/)?s/|\b(?:tinyurl\.com|bit\.ly)/\w"
}
pattern! {
    /// A line that is nothing but a link, or has a link to a site for setting puzzles.
    OTHER_LINK = r"(?x)
        ^ [\s*<(-]* (?: \d+[.):]\s+ )? (?: \[ [^\]]* \]\( )? (?: https?:// | www\. ) \S+ \s* $
        | (?: penpa-edit | sudokumaker\.app ) /? [?\#] \S"
}

/// A link that is meant to give a puzzle.
pub(crate) struct Link {
    pub(crate) range: Range<usize>,
    pub(crate) format: Format,
    pub(crate) puzzle: Result<Titled, Cause>,
}

/// The links of a line, in their order.
pub(crate) fn find(line: &str) -> Vec<Link> {
    if !SIGNS.iter().any(|sign| line.contains(sign)) {
        return Vec::new();
    }
    let links = LINK.captures_iter(line).filter_map(|link| {
        let (format, puzzle) = match link.name("id") {
            Some(id) => (Format::Sudokupad, sudokupad::read(id.as_str())),
            None => read(&link["site"], link["rest"].trim_end_matches(TRAILING_MARKS))?,
        };
        Some(Link {
            range: link.get(0)?.range(),
            format,
            puzzle,
        })
    });
    links.collect()
}

/// What is wrong with a line that has a link, if no puzzle was found in it.
pub(crate) fn fault(line: &str) -> Option<Cause> {
    if !line.contains('/') && !line.contains("www.") {
        None
    } else if SHORT_LINK.is_match(line) {
        Some(Cause::ShortLink)
    } else {
        OTHER_LINK.is_match(line).then_some(Cause::UnknownLink)
    }
}

/// Reads what follows the site's name, unless it is a plain page or has a puzzle that is not packed.
fn read(site: &str, rest: &str) -> Option<(Format, Result<Titled, Cause>)> {
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    let parameter = |name: &str| {
        let mut pairs = query.split(['&', '#']);
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    };
    match site {
        "sudokuexchange.com" => {
            let cells = parameter("s")?;
            let is_unpacked = cells.len() > CELLS / 2 && cells.chars().all(is_cell);
            let puzzle = packing::cells(cells, "Sudoku Exchange link").map(Titled::from);
            (!is_unpacked).then_some((Format::SudokuExchange, puzzle))
        }
        "f-puzzles.com" => {
            let stored = || parameter("id").map(|_| Err(Cause::ShortLink));
            let puzzle = parameter("load").map(fpuzzles::read).or_else(stored)?;
            Some((Format::FPuzzles, puzzle))
        }
        _ => {
            let path = path.split('#').next()?;
            let path = path.strip_prefix("sudoku/").unwrap_or(path);
            let id = parameter("puzzleid").unwrap_or(path);
            (!id.is_empty()).then(|| (Format::Sudokupad, sudokupad::read(id)))
        }
    }
}
