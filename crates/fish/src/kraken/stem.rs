//! A kraken X-Wing with one cover house, read as the forums read it: as a Kraken Row, Column or
//! Box.
//!
//! One base is the stem. Each of its fins has a chain to the victim already. Its candidates in the
//! cover get one through the other base, if that base's fins all have the same chain:
//!
//! ```text
//!                 cover
//!     stem    f₁ f₂ x         f₁ - … victim
//!                   |         f₂ - … victim
//!     other   g ═══ y         x - y = g - … victim
//! ```

use krakoku_chains::{AnyTruth, Branch, Chain, ForcingChain, Node};
use krakoku_grid::{CandidateSet, House, Truth};

use crate::body::Body;

/// The stem and the other base, if a forcing chain makes this kraken's argument. `chains` lead from
/// one victim to the fins.
pub(super) fn stem_and_other(body: &Body, chains: &[Chain]) -> Option<[House; 2]> {
    let [first, second] = body.base().pair()?;
    if !body.lacks_a_cover() || !body.endo_fins().is_empty() {
        return None;
    }
    in_cover(body, first).and(in_cover(body, second))?;
    let has_one_branch = |base: House| {
        let ends_in_base = |chain: &&Chain| chain.end().cells().intersects(base.cells());
        Branch::is_one(chains.iter().filter(ends_in_base))
    };
    let mut choices = [[first, second], [second, first]].into_iter();
    choices.find(|&[_, other]| has_one_branch(other))
}

/// The forcing chain with this [stem and other base](stem_and_other).
pub(super) fn forcing_chain(
    body: &Body,
    [stem, other]: [House; 2],
    chains: &[Chain],
    victims: CandidateSet,
) -> Option<ForcingChain> {
    let truth = |house| Truth::house(body.digit(), house);
    // The chains to the other base's fins differ only in their ends.
    let fins = Node::new(body.digit(), body.fins() & other.cells());
    let to_other = chains
        .iter()
        .find(|it| it.end().cells().intersects(fins.cells()))?;
    let nodes = [in_cover(body, stem)?, in_cover(body, other)?, fins];
    let mut chains = chains_from_fins(body, stem, chains);
    chains.push(to_other.reversed_after(nodes, truth(other)));
    chains.sort_by_key(|chain| chain.start().cells().first());
    Some(ForcingChain::new(
        AnyTruth::Rule(truth(stem)),
        chains,
        victims,
    ))
}

/// The chains that end at the fins of one base, read from those fins.
fn chains_from_fins(body: &Body, base: House, chains: &[Chain]) -> Vec<Chain> {
    let from_fins = |chain: &Chain| {
        let fins = chain.end().cells() & base.cells();
        let end = Node::new(body.digit(), fins);
        (!fins.is_empty()).then(|| chain.with_ends(chain.start(), end).reversed())
    };
    chains.iter().filter_map(from_fins).collect()
}

/// The candidates of a base that are no fins, if it has any.
fn in_cover(body: &Body, base: House) -> Option<Node> {
    let cells = (body.cells() - body.fins()) & base.cells();
    (!cells.is_empty()).then(|| Node::new(body.digit(), cells))
}
