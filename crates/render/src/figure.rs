//! One step as a standalone SVG figure. From the top it has a caption, a heading, the board, a
//! legend and the reasoning.

use askama::Template;
use krakoku_explain::evidence::{Diagram, Evidence, Notation};
use krakoku_grid::{Pattern, Position};
use krakoku_solver::Step;

use crate::drawing::{self, Drawing, Shape, Shapes};
use crate::layout::{Font, Layout, PlacedKey, TextLine};
use crate::plain::plain;

/// The side of the board, which is also the width of the text.
const BOARD: usize = drawing::BOARD as usize;
/// The left margin has the names of the rows, and the right one an exocet's cover digits.
const LEFT_MARGIN: usize = 34;
const RIGHT_MARGIN: usize = 26;
const WIDTH: usize = LEFT_MARGIN + BOARD + RIGHT_MARGIN;
const TOP_MARGIN: usize = 14;
const BOTTOM_MARGIN: usize = 16;
/// Room for the names of the columns.
const ABOVE_BOARD: usize = 30;
const BELOW_BOARD: usize = 14;
const ABOVE_EXPLANATION: usize = 6;

#[derive(Template)]
#[template(path = "figure.svg")]
struct Figure {
    /// The title and the description are for screen readers.
    title: String,
    description: String,
    height: usize,
    board_top: usize,
    grid_lines: Shapes,
    digits: Shapes,
    drawing: Drawing,
    keys: Vec<PlacedKey>,
    lines: Vec<TextLine>,
}

/// The position as an SVG document, with the step drawn on it and explained below. A single that
/// follows from the filled cells alone is drawn without the other candidates.
///
/// The figure needs no other file, has its own background, and follows the viewer's light or dark
/// theme. The title may be empty, and is only ever text.
///
/// ```
/// use krakoku_render::solver::Solver;
///
/// let puzzle =
///     ".5.6.....7...89...8.1.........5.12.....36....1.3....844.....9.........25..8...67."
///         .parse()?;
/// let report = Solver::default().solve(&puzzle);
///
/// // Each step is drawn on the position to which it applies.
/// let (position, step) = report.walk().nth(9).expect("a tenth step");
/// let figure = krakoku_render::svg(&position, Some(step), "Step 10");
/// assert!(figure.starts_with("<svg") && figure.contains("Step 10"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn svg(position: &Position, step: Option<&Step>, title: &str) -> String {
    let caption = plain(title).to_string();
    let heading = step.map(|step| format!("{} ⇒ {}", step.name(), step.deduction()));
    let heading = heading.unwrap_or_default();
    let diagram = step.map(|step| Evidence::of(step).diagram(position));
    let diagram = diagram.unwrap_or_default();
    let mut drawing = Drawing::new(position, &diagram);
    let mut keys = std::mem::take(&mut drawing.legend);
    keys.extend(drawing::digit_keys());

    let mut layout = Layout::new(BOARD);
    layout.skip(TOP_MARGIN);
    layout.paragraph(Font::CAPTION, &caption);
    layout.paragraph(Font::HEADING, &heading);
    layout.skip(ABOVE_BOARD);
    let board_top = layout.height;
    layout.skip(BOARD + BELOW_BOARD);
    layout.legend(keys);
    if let Some(step) = step {
        write_reasoning(Evidence::of(step), &diagram, &drawing, &mut layout);
    }
    layout.skip(BOTTOM_MARGIN);

    let figure = Figure {
        title: spoken_title(&caption, &heading),
        description: spoken_description(position, step),
        height: layout.height,
        board_top,
        grid_lines: drawing::grid_lines(),
        digits: if diagram.needs_notes() {
            drawing::digits(position)
        } else {
            drawing::digits_in(position, position.filled())
        },
        drawing,
        keys: layout.keys,
        lines: layout.lines,
    };
    figure.to_string() + "\n"
}

/// The pattern, then its chains or its argument as a list, then why it holds.
fn write_reasoning(
    evidence: Evidence<'_>,
    diagram: &Diagram,
    drawing: &Drawing,
    layout: &mut Layout,
) {
    layout.paragraph(Font::NOTATION, &evidence.headline(Notation::Eureka));
    let details = evidence.details(Notation::Eureka);
    for (text, line) in details.lines.iter().zip(&diagram.lines) {
        if details.is_prose {
            layout.list_item(&line.label, None, Font::PROSE, text);
        } else {
            let color = drawing.layers[line.graph].color;
            layout.list_item(&line.label, Some(color), Font::NOTATION, text);
        }
    }
    layout.skip(ABOVE_EXPLANATION);
    layout.paragraph(Font::PROSE, &evidence.explanation());
}

fn spoken_title(caption: &str, heading: &str) -> String {
    match (caption, heading) {
        ("", "") => String::from("A Sudoku position"),
        (only, "") | ("", only) => only.to_owned(),
        _ => format!("{caption}: {heading}"),
    }
}

fn spoken_description(position: &Position, step: Option<&Step>) -> String {
    match step {
        Some(step) => {
            let explanation = Evidence::of(step).explanation();
            format!("{step}. {explanation} The position is {position}")
        }
        None => format!("The position is {position}"),
    }
}
