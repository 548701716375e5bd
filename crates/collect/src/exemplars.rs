//! The stored puzzles for selections that are too rare to generate while a player waits.
//!
//! As a rule only a puzzle's givens are stored. They take far less room than a position with its
//! candidates, and the steps up to the selection are quickly taken again.

use krakoku_solver::Selection;

/// Comments, and then sections. A section is a heading such as `[swordfish basic-fish]`, which names
/// the selections that draw on it, and a line for each puzzle.
const EXEMPLARS: &str = include_str!("exemplars.txt");

/// The lines of the puzzles for this selection. A variant that has none gets those of its whole
/// technique, since some of them may show it.
pub(crate) fn lines_for(selection: &Selection) -> Vec<&'static str> {
    let own = lines_under(selection);
    match selection.techniques() {
        &[technique] if own.is_empty() => lines_under(&technique.into()),
        _ => own,
    }
}

fn lines_under(selection: &Selection) -> Vec<&'static str> {
    let is_selection = |id: &str| id.parse().as_ref() == Ok(selection);
    let wanted = sections().filter(|(heading, _)| heading.split(' ').any(is_selection));
    wanted.flat_map(|(_, body)| body.trim().lines()).collect()
}

/// Each section's heading and body.
fn sections() -> impl Iterator<Item = (&'static str, &'static str)> {
    let sections = EXEMPLARS.split("\n[").skip(1);
    sections.filter_map(|section| section.split_once(']'))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use krakoku_grid::{Budget, Position, Solutions, Stoppable, Symmetry};
    use krakoku_solver::Options;
    use krakoku_testdata::parse;

    use super::*;
    use crate::path_follower::{PathEnd, PathFollower};

    /// How many symmetries may hide a position's step before the position counts as unusable.
    const MOST_SYMMETRIES: u64 = 8;

    #[test]
    fn the_exemplars_are_proper_puzzles_and_no_two_are_equivalent() {
        let mut forms = HashSet::new();
        for line in sections().flat_map(|(_, body)| body.trim().lines()) {
            let position: Position = parse(line);
            let puzzle = position.keeping(position.givens());
            assert!(matches!(puzzle.solutions(), Solutions::One(_)), "{line}");
            assert!(forms.insert(puzzle.minlex()), "{line}");
        }
        assert!(!forms.is_empty());
    }

    #[test]
    fn each_exemplar_leads_to_its_selection_and_keeps_it_when_turned() {
        let budget = &Budget::UNLIMITED;
        for (heading, body) in sections() {
            let id = heading.split(' ').next().unwrap();
            let follower = PathFollower::new(parse(id), &Options::default());
            let mut rng = fastrand::Rng::with_seed(1);
            for line in body.trim().lines() {
                let end = follower.follow(&parse(line), budget);
                let Stoppable::Continue(PathEnd::Before(position)) = end else {
                    panic!("{id}: {line} ends as {end:?}");
                };
                let is_kept = (0..MOST_SYMMETRIES).any(|_| {
                    let turned = Symmetry::nth(rng.u64(..)).position(&position);
                    follower.probe().is_next_in(&turned, budget) == Stoppable::Continue(true)
                });
                assert!(is_kept, "{id}: {line}");
            }
        }
    }

    #[test]
    fn a_rare_technique_shares_the_puzzles_of_its_sizes() {
        let lines = |id: &str| lines_for(&parse(id));
        let of_sizes = ["x-wing", "swordfish", "jellyfish"].map(lines);
        assert!(of_sizes.iter().all(|lines| !lines.is_empty()));
        assert_eq!(lines("basic-fish"), of_sizes.concat());
        assert!(!lines("als-chain").is_empty());
        assert_eq!(lines("als-chain:wing"), lines("als-chain"));
    }

    #[test]
    fn what_is_common_does_not_get_the_puzzles_of_a_rare_size() {
        for id in ["naked-subset", "naked-pair", "hidden-pair"] {
            assert!(lines_for(&parse(id)).is_empty(), "{id}");
        }
    }
}
