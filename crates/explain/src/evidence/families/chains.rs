//! AICs, loops and forcing chains. Wings, colouring and ALS moves are AICs too.

use krakoku_chains::{Aic, AnyTruth, Branch, Chain, ForcingChain, Link, Node};
use krakoku_grid::{CandidateSet, Pattern, Position, Truth, TruthKind};

use crate::evidence::describe::Describe;
use crate::evidence::diagram::{CandidateRole, Diagram};
use crate::evidence::graph::ArrowKind;
use crate::evidence::text::{Details, Notation};

impl Describe for Aic {
    fn explanation(&self) -> String {
        let start = in_words(self.chain().start());
        let end = in_words(self.chain().end());
        if self.closing_link().is_some() {
            explain_loop(self.chain())
        } else if start == end {
            let only_places = self.deduction().eliminations.is_empty();
            let conclusion = if only_places {
                "So it is true."
            } else {
                "So it is true, and what conflicts with it is false."
            };
            format!("if {start} were false, the chain would make it true. {conclusion}")
        } else {
            format!(
                "if {start} is false, the chain makes {end} true. So one of them is, and what \
                 conflicts with both is false."
            )
        }
    }

    fn draw(&self, _position: &Position, diagram: &mut Diagram) {
        let chain = self.chain();
        let graph = diagram.add_chain(chain);
        if self.closing_link().is_some() {
            graph.add_arrow(chain.end(), chain.start(), ArrowKind::Weak);
        }
    }

    fn unwritten_links(&self) -> Option<String> {
        let chain = self.chain();
        if self.closing_link().is_some() {
            let shows_lent_link = chain.links().iter().any(|link| link.source_tag().is_some());
            return (!shows_lent_link).then(|| String::from("some of the loop's conflicts"));
        }
        let ends = chain.start().candidates() | chain.end().candidates();
        let out_of_sight = self.deduction().eliminations - ends.common_conflicts();
        (!out_of_sight.is_empty()).then(|| format!("the conflict of {out_of_sight} with an end"))
    }
}

/// Such as `7r5c46`, or "4 or 9 in r4c5".
fn in_words(node: Node) -> String {
    if !node.has_several_digits() {
        return node.to_string();
    }
    let digits = Vec::from_iter(node.digits().iter().map(|digit| digit.to_string()));
    format!("{} in {}", digits.join(" or "), node.cells())
}

fn explain_loop(chain: &Chain) -> String {
    let mut text = String::from(
        "the chain closes into a loop, so each weak link has one true end, and what conflicts \
         with both is false.",
    );
    let is_set = |link: &Link| matches!(link, Link::Als(_));
    if chain.links().iter().any(is_set) {
        text += " Each almost locked set keeps the digits that the loop does not use.";
    }
    if chain.links().iter().any(is_hidden_set) {
        text += " Each almost hidden set fills the cells that the loop does not use.";
    }
    text
}

fn is_hidden_set(link: &Link) -> bool {
    matches!(link, Link::Ahs(_))
}

impl Describe for ForcingChain {
    fn explanation(&self) -> String {
        explain_branches(self.stem(), self.deduction().eliminations)
    }

    fn draw(&self, position: &Position, diagram: &mut Diagram) {
        let stem = self.stem();
        if let Some(truth) = stem.rule() {
            diagram.add_house_of(truth, "stem");
        }
        diagram.add_candidates(CandidateRole::Pattern, stem.candidates() & position.live());
        diagram.add_lettered_chains(self.chains());
    }

    fn headline(&self) -> Option<String> {
        Some(self.stem().to_string())
    }

    fn details(&self, notation: Notation) -> Details {
        Details::of(Branch::all(self.chains()), notation)
    }

    fn has_branches(&self) -> bool {
        true
    }
}

/// Why the victims of a forcing chain from this stem are false.
pub(super) fn explain_branches(stem: &AnyTruth, victim: CandidateSet) -> String {
    match stem.rule().map(Truth::kind) {
        None => format!("whichever of {stem} is true, a chain from it makes {victim} false."),
        Some(TruthKind::Cell(cell)) => {
            format!("whichever digit {cell} takes, a chain from it makes {victim} false.")
        }
        Some(TruthKind::House(digit, house)) => {
            format!("wherever {digit} goes in {house:#}, a chain from there makes {victim} false.")
        }
    }
}
