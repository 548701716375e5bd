//! Fish, krakens and templates.

use krakoku_chains::Chain;
use krakoku_fish::{Body, Fish, Kraken, KrakenType, Template};
use krakoku_grid::{CandidateSet, CellSet, HouseSet, Pattern, Position};

use crate::evidence::describe::Describe;
use crate::evidence::diagram::{CandidateRole, Diagram, HouseRole};
use crate::evidence::parts::{FishParts, Parts};
use crate::evidence::text::{Details, Notation};
use crate::evidence::words;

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

    fn parts(&self) -> Parts<'_> {
        let twins = self.twins().into_iter().flatten();
        let fish = FishParts {
            kind: self.kind().id(),
            cannibals: self.cannibals(),
            siamese: twins.map(body_parts).collect(),
            ..body_parts(self.body())
        };
        Parts {
            fish: Some(fish),
            ..Parts::default()
        }
    }
}

impl Describe for Kraken {
    fn explanation(&self) -> String {
        let body = self.body();
        let victims = self.deduction().eliminations;
        let mut text = premise(body);
        text += &match victims.single() {
            Some(victim) => format!(". If {victim} were true, its chains would remove "),
            None => format!(". If any of {victims} were true, its chains would remove "),
        };

        let mut removed = Vec::new();
        match body.fins().len() {
            0 => {}
            1 => removed.push(format!("the fin {}", body.fins())),
            _ => removed.push(format!("the fins {}", body.fins())),
        }
        if let KrakenType::Two(cover) = self.kraken_type() {
            removed.push(format!("their places in {cover:#}"));
        }
        text += &words::list(removed);

        // The covers that the base could then not use. A fish that lacks one has too few already.
        let lost_covers = match self.kraken_type() {
            _ if body.lacks_a_cover() => HouseSet::EMPTY,
            KrakenType::One => body.cover() & victims.cells().houses(),
            KrakenType::Two(cover) => HouseSet::of(cover),
        };
        let takes_a_cover = self.kraken_type() == KrakenType::One && !lost_covers.is_empty();
        if takes_a_cover && lost_covers.len() > 1 {
            text += &format!(
                ", and it would take one of {} itself",
                words::houses(body.cover())
            );
        } else {
            if takes_a_cover {
                text += &format!(", and it would take {} itself", words::houses(lost_covers));
            }
            text += &format!(
                ". That leaves them only {}",
                words::houses(body.cover() - lost_covers)
            );
        }
        let bases = words::counted(body.size(), body.base());
        let covers = words::counted(body.size() - 1, body.cover());
        text + &format!(", but {bases} cannot share {covers}.")
    }

    fn draw(&self, _position: &Position, diagram: &mut Diagram) {
        draw_body(self.body(), diagram);
        let mut by_victims = chains_by_victims(self);
        diagram.add_lettered_chains(by_victims.next().unwrap_or_default());
        for further in by_victims {
            diagram.add_first_links(further);
        }
    }

    fn headline(&self) -> Option<String> {
        Some(self.body().to_string())
    }

    fn details(&self, notation: Notation) -> Details {
        let mut by_victims = chains_by_victims(self);
        let mut details = Details::of_chains(by_victims.next().unwrap_or_default(), notation);
        details.lines.extend(by_victims.map(where_victims_join));
        details
    }

    fn parts(&self) -> Parts<'_> {
        Parts {
            fish: Some(body_parts(self.body())),
            kraken_type: Some(self.kraken_type().number()),
            ..Parts::default()
        }
    }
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
    let bases = words::houses(body.base());
    format!("{bases} each need the digit {}", body.digit())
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

fn body_parts(body: &Body) -> FishParts {
    FishParts {
        kind: body.kind().id(),
        digit: body.digit(),
        base: body.base(),
        cover: body.cover(),
        fins: body.fins(),
        endo_fins: body.endo_fins(),
        cannibals: CellSet::EMPTY,
        siamese: Vec::new(),
    }
}
