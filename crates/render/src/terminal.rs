//! The pencil-mark grid as text.

use anstyle::{AnsiColor, Style};
use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet, Position};
use krakoku_solver::Step;

use crate::scene::{PartKind, Role, Scene};

/// How a [`grid`] shows its step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Marks {
    /// The forums' marks, and ANSI styles that pick out the very candidates.
    Color,
    /// The forums' marks alone. The grid can be pasted into a post, and read back.
    Forum,
}

/// Readers take a cell with more letters than a few for a word.
const MOST_SIGNS: usize = 4;
const CHAIN_COLORS: [AnsiColor; 3] = [AnsiColor::Magenta, AnsiColor::Cyan, AnsiColor::Yellow];

/// The pencil-mark grid as it is before the step, in whole lines. A step is marked, and a last line says what
/// the marks mean.
pub fn grid(position: &Position, step: Option<&Step>, marks: Marks) -> String {
    let scene = Scene::new(position, step);
    let sheet = Sheet {
        position,
        signs: signs(&scene),
        styles: styles(&scene),
        scene,
        marks,
    };
    let width = |cell| {
        sheet
            .cell(cell)
            .iter()
            .map(|piece| piece.0.len())
            .sum::<usize>()
    };
    let widths: [usize; 9] = std::array::from_fn(|column| {
        (0..9)
            .map(|row| width(Cell::at(row, column)))
            .max()
            .unwrap_or(1)
    });
    let rule = |end: char, joint: &str| {
        let dashes: Vec<String> = widths
            .chunks(3)
            .map(|stack| "-".repeat(stack.iter().sum::<usize>() + 6))
            .collect();
        format!("{end}{}{end}\n", dashes.join(joint))
    };

    let mut text = rule('.', ".");
    for row in 0..9 {
        for (column, full) in widths.iter().enumerate() {
            let cell = Cell::at(row, column);
            text += if column % 3 == 0 { "| " } else { " " };
            text.extend(
                sheet
                    .cell(cell)
                    .iter()
                    .map(|(piece, style)| sheet.paint(piece, *style)),
            );
            text += &" ".repeat(full - width(cell) + 1);
        }
        text += "|\n";
        if row == 2 || row == 5 {
            text += &rule(':', "+");
        }
    }
    text + &rule('\'', "'") + &sheet.legend()
}

struct Sheet<'a> {
    position: &'a Position,
    scene: Scene,
    signs: Vec<Sign>,
    /// The first that has a candidate applies to it.
    styles: Vec<(CandidateSet, Style)>,
    marks: Marks,
}

/// A mark that follows the digits of some cells.
struct Sign {
    sign: char,
    cells: CellSet,
    name: &'static str,
    style: Style,
}

impl Sheet<'_> {
    fn cell(&self, cell: Cell) -> Vec<(String, Style)> {
        let is_given = self.position.givens().contains(cell);
        let plain = match self.position.value(cell) {
            Some(_) if is_given => Style::new().bold(),
            Some(_) => Style::new().italic(),
            None => Style::new(),
        };
        let digits = self.position.digits(cell).iter().map(|digit| {
            let candidate = Candidate::new(digit, cell);
            let prefix = PREFIXES
                .iter()
                .find(|prefix| self.scene.marked(prefix.0).contains(candidate));
            let style = self.styles.iter().find(|style| style.0.contains(candidate));
            (
                format!("{}{digit}", prefix.map_or("", |prefix| prefix.1)),
                style.map_or(plain, |style| style.1),
            )
        });
        let signs = self
            .signs
            .iter()
            .filter(|sign| sign.cells.contains(cell))
            .take(MOST_SIGNS);
        digits
            .chain(signs.map(|sign| (sign.sign.to_string(), sign.style)))
            .collect()
    }

    /// It has no digit, and stands in brackets, so that it is taken for neither a row nor a title.
    fn legend(&self) -> String {
        let mut entries: Vec<(String, &str)> = Vec::new();
        for sign in &self.signs {
            let painted = self.paint(&sign.sign.to_string(), sign.style);
            match entries.iter_mut().find(|entry| entry.1 == sign.name) {
                Some(entry) => entry.0 += &format!(" {painted}"),
                None => entries.push((painted, sign.name)),
            }
        }
        let prefixes = PREFIXES
            .iter()
            .filter(|prefix| !self.scene.marked(prefix.0).is_empty());
        entries
            .extend(prefixes.map(|&(role, prefix)| (self.paint(prefix, style(role)), role.name())));
        let entries: Vec<String> = entries
            .iter()
            .map(|(signs, name)| format!("{signs} {name}"))
            .collect();
        if entries.is_empty() {
            String::new()
        } else {
            format!("(Marks: {})\n", entries.join(", "))
        }
    }

    fn paint(&self, text: &str, style: Style) -> String {
        match self.marks {
            Marks::Color => format!("{style}{text}{style:#}"),
            Marks::Forum => text.to_owned(),
        }
    }
}

const PREFIXES: [(Role, &str); 2] = [(Role::Eliminated, "-"), (Role::Placed, "+")];

fn signs(scene: &Scene) -> Vec<Sign> {
    let mut signs: Vec<Sign> = Vec::new();
    let mut add =
        |sign, cells: CellSet, name, style| match signs.iter_mut().find(|known| known.sign == sign)
        {
            Some(known) => known.cells |= cells,
            None if cells.is_empty() => {}
            None => signs.push(Sign {
                sign,
                cells,
                name,
                style,
            }),
        };
    let parts = || {
        scene
            .parts
            .iter()
            .chain(scene.main_strands().flat_map(|strand| &strand.parts))
    };
    let lettered: CellSet = parts().map(|part| part.cells).collect();
    add(
        '*',
        scene.marked(Role::Pattern).cells() - lettered,
        "pattern",
        style(Role::Pattern),
    );
    for (sign, role) in [
        ('#', Role::Fin),
        ('@', Role::EndoFin),
        ('^', Role::Guardian),
    ] {
        add(sign, scene.marked(role).cells(), role.name(), style(role));
    }
    parts().for_each(|part| add(part.letter, part.cells, part.name, Style::new().dimmed()));
    // A second exocet has the small letters.
    let has_letters = scene
        .parts
        .iter()
        .filter(|part| part.kind == PartKind::Base)
        .count()
        < 2;
    for (strand, color) in scene.main_strands().zip(CHAIN_COLORS.iter().cycle()) {
        let nodes = strand.candidates(true) | strand.candidates(false);
        let cells = (nodes - scene.marked(Role::Eliminated)).cells();
        match strand.letter.filter(|_| has_letters) {
            Some(letter) => add(letter, cells, "chain", color.on_default()),
            None => add('*', cells - lettered, "pattern", color.on_default()),
        }
    }
    signs
}

fn styles(scene: &Scene) -> Vec<(CandidateSet, Style)> {
    let mut styles: Vec<_> = scene
        .marks
        .iter()
        .map(|&(role, candidates)| (candidates, style(role)))
        .collect();
    for (strand, color) in scene.main_strands().zip(CHAIN_COLORS.iter().cycle()) {
        styles.push((
            strand.candidates(true),
            color.on_default().bold().underline(),
        ));
        styles.push((strand.candidates(false), color.on_default().underline()));
    }
    styles
}

fn style(role: Role) -> Style {
    match role {
        Role::Eliminated => AnsiColor::Red.on_default().bold().invert(),
        Role::Placed => AnsiColor::Green.on_default().bold().invert(),
        Role::EndoFin => AnsiColor::Yellow.on_default().bold().underline(),
        Role::Fin | Role::Guardian => AnsiColor::Green.on_default().bold().underline(),
        Role::Pattern => AnsiColor::BrightBlue.on_default().bold().underline(),
    }
}
