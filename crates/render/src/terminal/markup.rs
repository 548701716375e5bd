//! Which signs and styles a step puts on a pencil-mark grid.

use anstyle::{AnsiColor, Style};
use krakoku_explain::evidence::{
    CandidateRole, CellGroup, CellRole, Chain, Diagram, Graph, chain_letters,
};
use krakoku_grid::{Candidate, CandidateSet, Cell, CellSet};

/// The roles whose sign stands before the digit.
const PREFIXES: [(CandidateRole, char); 2] = [
    (CandidateRole::Eliminated, '-'),
    (CandidateRole::Placed, '+'),
];
/// The roles whose sign follows the cell. A role in neither list counts as part of the pattern.
const SUFFIXES: [(CandidateRole, char); 3] = [
    (CandidateRole::Fin, '#'),
    (CandidateRole::EndoFin, '@'),
    (CandidateRole::Guardian, '^'),
];
/// Follows a cell of the pattern that has no letter.
const PATTERN_SYMBOL: char = '*';
/// A step's chains take these in turn.
const CHAIN_COLORS: [AnsiColor; 3] = [AnsiColor::Magenta, AnsiColor::Cyan, AnsiColor::Yellow];

/// A mark of the forums.
pub(super) struct Sign {
    pub(super) symbol: char,
    pub(super) meaning: &'static str,
    pub(super) style: Style,
}

/// The signs and styles of one step.
#[derive(Default)]
pub(super) struct Markup {
    prefixes: Vec<(Sign, CandidateSet)>,
    /// No two have the same symbol.
    suffixes: Vec<(Sign, CellSet)>,
    /// A candidate takes the first style that has it.
    styles: Vec<(Style, CandidateSet)>,
}

impl Markup {
    pub(super) fn new(diagram: &Diagram) -> Self {
        let mut markup = Self::default();
        markup.add_prefixes(diagram);
        markup.add_suffixes(diagram);
        markup.add_styles(diagram);
        markup
    }

    /// Each term of the chain has the next letter: a cell, a group or a set.
    pub(super) fn lettered(diagram: &Diagram, chain: &Chain) -> Self {
        let mut terms: Vec<CellSet> = Vec::new();
        for (ends, link) in chain.nodes().chunks(2).zip(chain.links().iter().step_by(2)) {
            match link.set_cells() {
                Some(cells) => terms.push(cells),
                None => terms.extend(ends.iter().map(|node| node.cells())),
            }
        }
        terms.dedup();

        let mut markup = Self::default();
        markup.add_prefixes(diagram);
        for (cells, symbol) in terms.into_iter().zip(chain_letters()) {
            let sign = Sign {
                symbol,
                meaning: "the chain in order",
                style: Style::new(),
            };
            markup.add_suffix(sign, cells);
        }
        markup
    }

    pub(super) fn prefix_of(&self, candidate: Candidate) -> Option<char> {
        let mut prefixes = self.prefixes.iter();
        let (sign, _) = prefixes.find(|(_, marked)| marked.contains(candidate))?;
        Some(sign.symbol)
    }

    pub(super) fn suffixes_of(&self, cell: Cell) -> impl Iterator<Item = &Sign> {
        let suffixes = self.suffixes.iter();
        suffixes.filter_map(move |(sign, cells)| cells.contains(cell).then_some(sign))
    }

    pub(super) fn style_of(&self, candidate: Candidate) -> Option<Style> {
        let mut styles = self.styles.iter();
        let (style, _) = styles.find(|(_, styled)| styled.contains(candidate))?;
        Some(*style)
    }

    /// Every sign in use, in the order of the legend.
    pub(super) fn signs(&self) -> impl Iterator<Item = &Sign> {
        let suffixes = self.suffixes.iter().map(|(sign, _)| sign);
        suffixes.chain(self.prefixes.iter().map(|(sign, _)| sign))
    }

    fn add_prefixes(&mut self, diagram: &Diagram) {
        for (role, symbol) in PREFIXES {
            let candidates = diagram.with_role(role);
            if !candidates.is_empty() {
                self.prefixes.push((role_sign(role, symbol), candidates));
            }
        }
    }

    fn add_suffixes(&mut self, diagram: &Diagram) {
        let of_graphs = diagram.outer_graphs().flat_map(|graph| &graph.cells);
        let groups: Vec<&CellGroup> = diagram.cells.iter().chain(of_graphs).collect();
        let lettered: CellSet = groups.iter().map(|group| group.cells).collect();

        let role = match diagram.blocking {
            Some(_) => CandidateRole::Blocker,
            None => CandidateRole::Pattern,
        };
        let pattern_sign = role_sign(role, PATTERN_SYMBOL);
        self.add_suffix(pattern_sign, pattern_cells(diagram) - lettered);
        for (role, symbol) in SUFFIXES {
            self.add_suffix(role_sign(role, symbol), diagram.with_role(role).cells());
        }
        for group in groups {
            let sign = Sign {
                symbol: group.letter,
                meaning: group.name,
                style: Style::new().dimmed(),
            };
            self.add_suffix(sign, group.cells);
        }
        self.add_chain_suffixes(diagram, lettered);
    }

    /// Marks the cells of each chain with its letter, or else as part of the pattern.
    fn add_chain_suffixes(&mut self, diagram: &Diagram, lettered: CellSet) {
        // A second exocet takes the small letters, so the chains must do without them.
        let is_base = |group: &&CellGroup| group.role == CellRole::Base;
        let has_second_exocet = diagram.cells.iter().filter(is_base).count() > 1;
        let eliminated = diagram.with_role(CandidateRole::Eliminated);

        for (graph, style) in colored_graphs(diagram) {
            let cells = (graph.candidates() - eliminated).cells();
            match graph.letter {
                Some(letter) if !has_second_exocet => {
                    let sign = Sign {
                        symbol: letter,
                        meaning: "chain",
                        style,
                    };
                    self.add_suffix(sign, cells);
                }
                _ => {
                    let sign = role_sign(CandidateRole::Pattern, PATTERN_SYMBOL);
                    self.add_suffix(Sign { style, ..sign }, cells - lettered);
                }
            }
        }
    }

    /// A symbol that is in use already gains the cells, and keeps its meaning and style.
    fn add_suffix(&mut self, sign: Sign, cells: CellSet) {
        let mut suffixes = self.suffixes.iter_mut();
        match suffixes.find(|(known, _)| known.symbol == sign.symbol) {
            Some((_, known_cells)) => *known_cells |= cells,
            None if cells.is_empty() => {}
            None => self.suffixes.push((sign, cells)),
        }
    }

    fn add_styles(&mut self, diagram: &Diagram) {
        for group in &diagram.candidates {
            self.styles.push((role_style(group.role), group.candidates));
        }
        for (graph, color) in colored_graphs(diagram) {
            let node_style = color.underline();
            self.styles
                .push((node_style.bold(), graph.true_candidates()));
            self.styles.push((node_style, graph.false_candidates()));
        }
    }
}

/// The cells with a candidate whose role has no sign of its own.
fn pattern_cells(diagram: &Diagram) -> CellSet {
    let has_sign = |role| {
        PREFIXES
            .iter()
            .chain(&SUFFIXES)
            .any(|&(known, _)| known == role)
    };
    diagram
        .candidates
        .iter()
        .filter(|group| !has_sign(group.role))
        .map(|group| group.candidates.cells())
        .collect()
}

fn colored_graphs(diagram: &Diagram) -> impl Iterator<Item = (&Graph, Style)> {
    let colors = CHAIN_COLORS.into_iter().map(AnsiColor::on_default);
    diagram.outer_graphs().zip(colors.cycle())
}

fn role_sign(role: CandidateRole, symbol: char) -> Sign {
    Sign {
        symbol,
        meaning: role.name(),
        style: role_style(role),
    }
}

fn role_style(role: CandidateRole) -> Style {
    let inverted = |color: AnsiColor| color.on_default().bold().invert();
    let underlined = |color: AnsiColor| color.on_default().bold().underline();
    match role {
        CandidateRole::Eliminated => inverted(AnsiColor::Red),
        CandidateRole::Placed => inverted(AnsiColor::Green),
        CandidateRole::EndoFin => underlined(AnsiColor::Yellow),
        CandidateRole::Fin | CandidateRole::Guardian => underlined(AnsiColor::Green),
        _ => underlined(AnsiColor::BrightBlue),
    }
}
