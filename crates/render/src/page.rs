//! A walk through reports, as one HTML file.
//!
//! The markup holds the [walks](crate::walk) as JSON, and the script `web/page.js` draws them.

use askama::Template;
use krakoku_solver::Report;

use crate::listing::Listing;
use crate::walk::{EmptyBoard, Walk};

/// The page's JavaScript modules, each after those that it imports.
const MODULES: [&str; 6] = [
    include_str!("../web/dom.js"),
    include_str!("../web/board.js"),
    include_str!("../web/notation.js"),
    include_str!("../web/step.js"),
    include_str!("../web/list.js"),
    include_str!("../web/page.js"),
];

/// A page that steps through each titled report: along its path, or through the steps that were
/// found.
///
/// It is one file, and works offline. The titles are only ever text.
///
/// ```
/// use krakoku_render::solver::Solver;
/// use krakoku_render::{Listing, html};
///
/// let puzzle =
///     ".5.6.....7...89...8.1.........5.12.....36....1.3....844.....9.........25..8...67."
///         .parse()?;
/// let report = Solver::default().solve(&puzzle);
///
/// let page = html(&[(String::from("Monday"), report)], &Listing::default());
/// assert!(page.contains("<h1>Monday</h1>"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn html(walks: &[(String, Report)], listing: &Listing) -> String {
    let walks: Vec<Walk> = (1..)
        .zip(walks)
        .map(|(number, (title, report))| Walk::new(number, title, report, listing))
        .collect();
    let title = match &walks[..] {
        [walk] => walk.title.clone(),
        _ => format!("{} puzzles", walks.len()),
    };
    let page = Page {
        title,
        script: script(),
        empty_board: EmptyBoard::default(),
        walks,
    };
    page.to_string() + "\n"
}

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    title: String,
    script: String,
    empty_board: EmptyBoard,
    walks: Vec<Walk>,
}

/// The modules as one, so that building this crate needs no bundler. For this to work, each import
/// must take one line, and no two modules may declare the same name.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let kept = lines.filter(|line| !line.starts_with("import "));
    kept.flat_map(|line| [line, "\n"]).collect()
}
