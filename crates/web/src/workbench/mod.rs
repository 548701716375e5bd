//! What the workbench needs beyond the commands: the player's board, and answers that can be drawn.
//! `workbench/engine.ts` has the types of the JSON.

mod board;
mod course;
mod edit;
mod last_move;
mod review;
mod searcher;
mod shown;

use krakoku_formats::Target;
use krakoku_render::walk::EmptyBoard;
use krakoku_solver::{Grade, Options, Task, Technique};
use serde_json::json;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use self::board::Board;
pub use self::course::{chapters, drill, judge, new_drill};
use self::edit::Edit;
use self::last_move::LastMove;
use self::review::Review;
pub use self::searcher::Searcher;

/// The text of a board after an edit.
#[wasm_bindgen]
pub fn edit(board: &str, edit: &str) -> Result<String, JsError> {
    let mut board: Board = board.parse()?;
    serde_json::from_str::<Edit>(edit)?.apply(&mut board)?;
    Ok(board.to_string())
}

/// What there is to show of a board. `start` is the board as it was opened.
#[wasm_bindgen]
pub fn review(board: &str, start: &str) -> Result<String, JsError> {
    let review = Review::of(&board.parse()?, &start.parse()?);
    Ok(serde_json::to_string(&review)?)
}

/// The last move that `board` has, or `null`. `history` has the earlier boards, one a line, the
/// latest first.
#[wasm_bindgen]
pub fn last_move(board: &str, history: &str) -> Result<String, JsError> {
    let board: Board = board.parse()?;
    let mut earlier = history.lines().filter_map(|text| text.parse().ok());
    let last = earlier.find_map(|earlier| LastMove::since(&earlier, &board));
    Ok(serde_json::to_string(&last)?)
}

/// A figure of a position without a step.
#[wasm_bindgen]
pub fn figure(line: &str, label: &str) -> Result<String, JsError> {
    Ok(krakoku_render::svg(&line.parse()?, None, label))
}

/// What never changes: the empty board, the techniques, the grades, the formats and the default limits.
#[wasm_bindgen]
pub fn constants() -> String {
    let listing = Options::for_task(Task::Find, &[], &[]);
    let technique = |technique: &Technique| {
        json!({
            "id": technique.id(),
            "summary": technique.summary(),
            "is_listed": listing.techniques.contains(technique),
        })
    };
    let grade = |grade: &Grade| {
        json!({
            "id": grade.id(),
            "name": grade.to_string(),
            "techniques": grade.techniques(),
        })
    };
    let defaults = Options::default();
    let constants = json!({
        "empty_board": EmptyBoard::default(),
        "techniques": Vec::from_iter(Technique::USUAL.iter().map(technique)),
        "grades": Vec::from_iter(Grade::ALL.iter().map(grade)),
        "formats": Vec::from_iter(Target::ALL.iter().map(|target| target.id())),
        "max_size": defaults.max_size,
        "max_chain": defaults.max_chain,
        "time_limit": defaults.time_limit.map(|limit| limit.as_secs()),
    });
    constants.to_string()
}
