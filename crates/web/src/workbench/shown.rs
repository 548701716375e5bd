//! An answer, as the workbench draws it.

use krakoku_api::{Answer, Question};
use krakoku_explain::Post;
use krakoku_grid::{Candidate, CandidateSet, Pattern, Position};
use krakoku_render::HintDegree;
use krakoku_render::walk::Walk;
use krakoku_solver::{FreeTechniques, Judgement, Note, Report, Solver, State, Step};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub(super) struct Shown {
    walk: Walk,
    /// One for each of the walk's steps.
    effects: Vec<Effect>,
    /// Such as `9.0: Kraken Finned X-Wing`.
    rating: Option<String>,
    /// What a hint says of the digit that it heads for, at each degree that keeps its step back.
    aims: [Option<String>; 2],
    /// The verdict on a move, such as `likely-guess`.
    judgement: Option<&'static str>,
    /// The links of the chain that was checked.
    links: Vec<CheckedLink>,
    /// Whether that chain holds, together with all that it concludes.
    chain_holds: bool,
}

impl Shown {
    pub(super) fn new(question: &Question, answer: &Answer) -> Self {
        let report = &answer.report;
        let is_path = report.end_position.is_some();
        let start = Solver::default().start(&report.position);
        let effect = |step: &Step| Effect {
            eliminations: names(step.deduction().eliminations),
            placements: names(step.deduction().placements),
            clues: HintDegree::Technique.clues(step),
            finish: (!is_path).then(|| finish(&start, step)).flatten(),
        };
        let rating = report.difficulty.as_ref();
        let links = question.chain().map(|chain| checked_links(chain, report));
        Self {
            walk: Walk::new(1, "", report, &answer.listing),
            effects: report.steps.iter().map(effect).collect(),
            rating: rating.map(|it| format!("{}: {}", it.rating, it.name)),
            aims: [HintDegree::Where, HintDegree::Technique].map(|it| it.clue_to_digit(report)),
            judgement: report.judgement().map(Judgement::id),
            chain_holds: report.is_confirmed(),
            links: links.unwrap_or_default(),
        }
    }
}

/// What a step does to the board.
#[derive(Debug, Serialize)]
struct Effect {
    eliminations: Vec<&'static str>,
    placements: Vec<&'static str>,
    /// The sentences of a hint, from the one that gives least away.
    clues: Vec<String>,
    finish: Option<&'static str>,
}

/// The forums' word for a step that finishes the puzzle: `stte` if only singles need follow it, and
/// `btte` if only basics do.
pub(super) fn finish(start: &State, step: &Step) -> Option<&'static str> {
    if !start.is_finished_by(step, FreeTechniques::Basics) {
        None
    } else if start.is_finished_by(step, FreeTechniques::Singles) {
        Some("stte")
    } else {
        Some("btte")
    }
}

#[derive(Debug, Serialize)]
struct CheckedLink {
    text: String,
    from: Vec<&'static str>,
    to: Vec<&'static str>,
    is_strong: bool,
    /// The links after one that fails are not checked.
    holds: Option<bool>,
}

fn checked_links(chain: &Post, report: &Report) -> Vec<CheckedLink> {
    let failing = report.notes.iter().find_map(|note| match note {
        Note::ChainFails { link, .. } => *link,
        _ => None,
    });
    let failing = failing.unwrap_or(usize::MAX);
    let numbered = (1..).zip(chain.links());
    let checked = numbered.map(|(number, link)| {
        let sign = if link.is_strong { '=' } else { '-' };
        CheckedLink {
            text: format!("{} {sign} {}", node_text(link.from), node_text(link.to)),
            from: present(link.from, &report.position),
            to: present(link.to, &report.position),
            is_strong: link.is_strong,
            holds: (number <= failing).then_some(number < failing),
        }
    });
    checked.collect()
}

fn node_text(node: CandidateSet) -> String {
    format!("({}){}", node.digits(), node.cells())
}

fn present(node: CandidateSet, position: &Position) -> Vec<&'static str> {
    names(node & position.live())
}

fn names(candidates: CandidateSet) -> Vec<&'static str> {
    candidates.iter().map(Candidate::name).collect()
}
