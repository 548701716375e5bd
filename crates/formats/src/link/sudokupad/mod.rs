//! SudokuPad's ids. The first letters say how the puzzle is packed, and an id without them is only a name.

mod short_json;

use krakoku_grid::CellSet;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::titled::Titled;
use super::{board, fpuzzles, packing};
use crate::cells::{self, CELLS, Content, ROW};
use crate::error::Cause;
use crate::variant;

const NAME: &str = "SudokuPad link";
/// A shorter id is a name, even if it starts as a packed one does. Packed cells take at least 14 characters.
const MIN_PACKED: usize = 17;

/// The keys of a puzzle that add no constraint.
const PUZZLE_KEYS: [&str; 9] = [
    "id", "cellSize", "cells", "regions", "cages", "metadata", "metaData", "settings", "videos",
];
/// The facts about a puzzle that add no constraint. Those that start with `msg` are messages to the player.
const FACTS: [&str; 6] = ["title", "author", "rules", "solution", "source", "duration"];
const MARKS: [&str; 3] = ["pencilMarks", "centremarks", "candidates"];

pub(super) fn read(id: &str) -> Result<Titled, Cause> {
    let after = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
    if id.len() < MIN_PACKED {
        Err(Cause::ShortLink)
    } else if let Some(packed) = after(&["fpuzzles", "fpuz"]) {
        fpuzzles::read(packed)
    } else if let Some(packed) = after(&["scl", "ctc"]) {
        read_full(packed)
    } else if let Some(packed) = after(&["scf"]) {
        read_compact(&percent_decode_str(packed).decode_utf8_lossy())
    } else if let Some(packed) = after(&["puzzle/"]) {
        read_shared(packed)
    } else {
        Err(Cause::ShortLink)
    }
}

/// Reads `scf`: packed cells, then a letter for each option. The text of a title or an author runs up to
/// the next `*` that is not doubled.
fn read_compact(packed: &str) -> Result<Titled, Cause> {
    let (position, options) = packing::leading_cells(packed, NAME)?;
    let mut title = String::new();
    let mut options = options.chars().peekable();
    while let Some(option) = options.next() {
        match option {
            '*' => {}
            'x' => return Err(variant::with("diagonal")),
            'w' => return Err(Cause::Variant("Windoku".to_owned())),
            't' | 'a' => {
                let mut text = String::new();
                while let Some(character) = options.next()
                    && (character != '*' || options.next_if_eq(&'*').is_some())
                {
                    text.push(character);
                }
                if option == 't' {
                    title = text;
                }
            }
            _ => return Err(variant::with(&format!("option {option}"))),
        }
    }
    Ok(Titled { position, title })
}

/// Reads what the SudokuPad app shares: packed cells `p`, a name `n`, a setter `s` and a message `m`.
fn read_shared(packed: &str) -> Result<Titled, Cause> {
    let puzzle = short_json::parse(&packing::lz_string(packed, NAME)?, NAME)?;
    variant::check_keys(&puzzle, |key| matches!(key, "p" | "n" | "s" | "m"))?;
    Ok(Titled {
        position: packing::cells(puzzle["p"].as_str().unwrap_or_default(), NAME)?,
        title: puzzle["n"].as_str().unwrap_or_default().to_owned(),
    })
}

/// Reads `scl`, which describes all that is drawn.
fn read_full(packed: &str) -> Result<Titled, Cause> {
    let puzzle = short_json::parse(&packing::lz_string(packed, NAME)?, NAME)?;
    let written = board::cells(&puzzle["cells"], NAME)?;
    variant::check_keys(&puzzle, |key| PUZZLE_KEYS.contains(&key) || is_fact(key))?;
    let facts = facts(&puzzle)?;
    variant::check_regions(&regions(&puzzle["regions"]))?;

    let mut cells = [Content::Blank; CELLS];
    for (content, cell) in cells.iter_mut().zip(written) {
        variant::check_keys(cell, |key| key == "value" || MARKS.contains(&key))?;
        let given = board::digit(&cell["value"])?.map(Content::Given);
        *content = given.unwrap_or_else(|| board::notes(cell, &MARKS));
    }
    let title = facts.iter().find_map(|facts| facts["title"].as_str());
    Ok(Titled {
        position: cells::position(&cells, CellSet::EMPTY)?,
        title: title.unwrap_or_default().to_owned(),
    })
}

fn is_fact(key: &str) -> bool {
    FACTS.contains(&key) || key.starts_with("msg")
}

/// The objects that hold the title and its like, unless they tell of a variant. Older links keep each fact
/// in a cage without cells, as `title: …`.
fn facts(puzzle: &Value) -> Result<Vec<Value>, Cause> {
    let mut facts = vec![puzzle["metadata"].clone(), puzzle["metaData"].clone()];
    for cage in board::items(&puzzle["cages"]) {
        let fact = cage["value"].as_str().and_then(|text| text.split_once(':'));
        match fact {
            Some((key, text)) => facts.push(Value::from_iter([(key, text.trim())])),
            None if variant::is_unset(cage) => {}
            None => return Err(variant::with("cages")),
        }
    }
    facts.push(Value::from_iter(
        FACTS.map(|key| (key, puzzle[key].clone())),
    ));
    for object in &facts {
        variant::check_keys(object, is_fact)?;
        variant::check_rules(&object["rules"])?;
    }
    Ok(facts)
}

/// The regions in which each cell lies, from lists of rows and columns. Without lists there are none.
fn regions(lists: &Value) -> Vec<Vec<usize>> {
    let lists = board::items(lists);
    if lists.is_empty() {
        return Vec::new();
    }
    let regions_of = |cell: usize| {
        let place = Value::from([cell / ROW, cell % ROW]);
        let has_cell = |&region: &usize| board::items(&lists[region]).contains(&place);
        (0..lists.len()).filter(has_cell).collect()
    };
    (0..CELLS).map(regions_of).collect()
}
