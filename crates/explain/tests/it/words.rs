//! The words of a step.

use krakoku_explain::Evidence;
use krakoku_solver::Technique;

use crate::solver;

#[test]
fn words_use_the_patterns_own_terms() {
    let terms = [
        (Technique::XyWing, ["pivot", "pincer"]),
        (Technique::XyzWing, ["pivot", "pincers"]),
        (Technique::Skyscraper, ["base", "roof"]),
        (Technique::TwoStringKite, ["strings", "share a box"]),
        (Technique::EmptyRectangle, ["cross", "arm"]),
        (Technique::Coloring, ["conjugate pairs", "colour"]),
        (Technique::AlsXz, ["sets", "restricted common digit"]),
        (Technique::KrakenFish, ["each need", "cannot share"]),
    ];
    for (technique, terms) in terms {
        let report = solver(technique.id()).hint(&technique.example());
        let words = Evidence::of(&report.steps[0]).explanation();
        assert!(terms.iter().all(|term| words.contains(term)), "{words}");
    }
}
