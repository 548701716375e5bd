//! Fish, krakens and templates.

use krakoku_chains::{AnyTruth, Chain};
use krakoku_fish::{Body, Fish, Kraken, KrakenType, Template};
use krakoku_grid::{CandidateSet, HouseSet, Pattern, Position};

use super::chains::explain_branches;
use crate::evidence::describe::Describe;
use crate::evidence::diagram::{CandidateRole, Diagram, HouseRole};
use crate::evidence::text::{Details, Notation};
use crate::evidence::words;

/// Enough bytes for the explanation of most fish.
const USUAL_LENGTH: usize = 320;

impl Describe for Fish {
    fn explanation(&self) -> String {
        let body = self.body();
        let premise = premise(body);
        let covers = words::houses(body.cover());
        let some_fin = match body.fins().single() {
            Some(_) => format!("the fin {}", body.fins()),
            None => format!("one of the fins {}", body.fins()),
        };
        let mut text = if body.lacks_a_cover() {
            format!(
                "{premise}, and {covers} cannot give that many. So {some_fin} is true, and what \
                 sees them all is false."
            )
        } else if body.fins().is_empty() {
            format!(
                "{premise}, and have it only in {covers}. That uses up those houses, which cannot \
                 have it anywhere else."
            )
        } else {
            format!(
                "{premise}. Either {some_fin} is true, or they use up {covers}. The eliminations \
                 are false either way."
            )
        };
        let cannibals = self.cannibals();
        if !cannibals.is_empty() {
            let digit = body.digit();
            text += &format!(" Putting {digit} in {cannibals} would use up two covers at once.");
        }
        text
    }

    fn draw(&self, _position: &Position, diagram: &mut Diagram) {
        draw_body(self.body(), diagram);
    }
}

impl Describe for Kraken {
    fn explanation(&self) -> String {
        if let Some(stem) = self.stem() {
            return explain_branches(&AnyTruth::Rule(stem), self.deduction().eliminations);
        }
        let body = self.body();
        let mut text = premise(body);
        push_what_chains_remove(&mut text, self);
        push_covers_left(&mut text, self);
        text += ", but ";
        words::push_counted(&mut text, body.size(), body.base());
        text += " cannot share ";
        words::push_counted(&mut text, body.size() - 1, body.cover());
        text + "."
    }

    fn draw(&self, position: &Position, diagram: &mut Diagram) {
        if let Some(forcing) = self.as_forcing_chain() {
            return forcing.draw(position, diagram);
        }
        draw_body(self.body(), diagram);
        let mut by_victims = chains_by_victims(self);
        diagram.add_lettered_chains(by_victims.next().unwrap_or_default());
        for further in by_victims {
            diagram.add_first_links(further);
        }
    }

    fn headline(&self) -> Option<String> {
        match self.as_forcing_chain() {
            Some(forcing) => forcing.headline(),
            None => Some(self.body().to_string()),
        }
    }

    fn has_branches(&self) -> bool {
        self.stem().is_some()
    }

    fn details(&self, notation: Notation) -> Details {
        if let Some(forcing) = self.as_forcing_chain() {
            return forcing.details(notation);
        }
        let mut by_victims = chains_by_victims(self);
        let mut details = Details::of_chains(by_victims.next().unwrap_or_default(), notation);
        details.lines.extend(by_victims.map(where_victims_join));
        details
    }
}

/// Such as ". If 7r5c6 were true, its chains would remove the fin r4c3".
fn push_what_chains_remove(text: &mut String, kraken: &Kraken) {
    let victims = kraken.deduction().eliminations;
    text.push_str(". If ");
    match victims.single() {
        Some(victim) => text.push_str(victim.name()),
        None => words::push(text, format_args!("any of {victims}")),
    }
    text.push_str(" were true, its chains would remove ");

    let fins = kraken.body().fins();
    if !fins.is_empty() {
        text.push_str(if fins.len() == 1 {
            "the fin "
        } else {
            "the fins "
        });
        words::push(text, fins);
    }
    if let KrakenType::Two(cover) = kraken.kraken_type() {
        if !fins.is_empty() {
            text.push_str(" and ");
        }
        text.push_str("their places in ");
        words::push_houses(text, HouseSet::of(cover));
    }
}

/// Such as ", and it would take column 6 itself. That leaves them only column 8".
fn push_covers_left(text: &mut String, kraken: &Kraken) {
    let body = kraken.body();
    let lost = match kraken.kraken_type() {
        // A fish that lacks a cover has too few already.
        _ if body.lacks_a_cover() => HouseSet::EMPTY,
        KrakenType::One => body.cover() & kraken.deduction().eliminations.cells().houses(),
        KrakenType::Two(cover) => HouseSet::of(cover),
    };
    if kraken.kraken_type() == KrakenType::One && !lost.is_empty() {
        // Several victims may each lie in another cover.
        let is_one = lost.len() == 1;
        text.push_str(if is_one {
            ", and it would take "
        } else {
            ", and it would take one of "
        });
        words::push_houses(text, lost);
        text.push_str(" itself");
        if !is_one {
            return;
        }
    }
    text.push_str(". That leaves them only ");
    words::push_houses(text, body.cover() - lost);
}

/// The chains of each group of victims. Those of a later group are parts of the first group's.
fn chains_by_victims(kraken: &Kraken) -> impl Iterator<Item = &[Chain]> {
    kraken.chains().chunk_by(|a, b| a.start() == b.start())
}

/// Such as "5r2c1 joins these chains at 5r2c25".
fn where_victims_join(chains: &[Chain]) -> String {
    let entries: CandidateSet = chains
        .iter()
        .map(|chain| chain.nodes()[1].candidates())
        .collect();
    format!("{} joins these chains at {entries}", chains[0].start())
}

impl Describe for Template {
    fn explanation(&self) -> String {
        let deduction = self.deduction();
        let digit = deduction.truths.candidates().digits();
        let rows = words::houses(self.rows());
        let how_many = if deduction.placements.is_empty() {
            "no"
        } else {
            "every"
        };
        format!("{how_many} way to put {digit} in each of {rows} uses these cells.")
    }

    fn draw(&self, position: &Position, diagram: &mut Diagram) {
        diagram.add_candidates(CandidateRole::Pattern, self.proof_candidates(position));
    }
}

/// Such as "rows 1 and 4 each need the digit 7", which begins the explanation of every fish.
fn premise(body: &Body) -> String {
    let mut text = String::with_capacity(USUAL_LENGTH);
    words::push_houses(&mut text, body.base());
    text += " each need the digit ";
    text.push(body.digit().to_char());
    text
}

fn draw_body(body: &Body, diagram: &mut Diagram) {
    diagram.add_houses(HouseRole::Base, body.base(), "base");
    diagram.add_houses(HouseRole::Cover, body.cover(), "cover");
    // Each of these includes the one before it, and a candidate keeps the first role that it gets.
    let candidates = |cells| CandidateSet::of_digit(body.digit(), cells);
    diagram.add_candidates(CandidateRole::EndoFin, candidates(body.endo_fins()));
    diagram.add_candidates(CandidateRole::Fin, candidates(body.fins()));
    diagram.add_candidates(CandidateRole::Pattern, candidates(body.cells()));
}
