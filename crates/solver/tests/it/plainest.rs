//! A step is shown in the form that a reader would choose.

use std::collections::HashSet;

use krakoku_grid::{Pattern, Position, Query};
use krakoku_solver::{Finding, Step};
use krakoku_testdata::{golden, parse, positions};

use crate::solver;

#[test]
fn a_chain_of_large_sets_gives_way_to_a_smaller_proof() {
    let puzzle: Position =
        parse(".6...47.......2.641...6....7...2..9..8.....3..2..1...8....3...997.4.......59...1.");
    let path = solver("all").start(&puzzle).path();
    let removes_it = |step: &&Step| step.deduction().eliminations.contains(parse("2r1c9"));
    let step = path.steps.iter().find(removes_it).unwrap();
    assert!(step.deduction().truths.len() <= 6, "{step}");
}

#[test]
fn a_smaller_chain_is_of_a_technique_in_use() {
    let mut steps = 0;
    for position in positions().into_iter().take(10) {
        for id in ["als-xz", "als-chain"] {
            for step in solver(id).find(&position).steps {
                assert_eq!(step.technique().id(), id, "{step}");
                assert_eq!(
                    krakoku_proof::check(&position, step.deduction()),
                    Ok(()),
                    "{step}"
                );
                steps += 1;
            }
        }
    }
    assert!(steps > 0);
}

#[test]
fn a_kraken_lists_the_victims_that_share_its_fish_and_chains() {
    let mut with_several = 0;
    for position in positions().into_iter().take(20) {
        let mut proofs = HashSet::new();
        for step in solver("kraken-fish").find(&position).steps {
            let deduction = step.deduction();
            assert_eq!(krakoku_proof::check(&position, deduction), Ok(()), "{step}");
            with_several += usize::from(deduction.eliminations.len() > 1);

            let far_parts = step
                .chains()
                .iter()
                .map(|chain| format!("{:?}", &chain.nodes()[1..]));
            let proof = (
                step.name(),
                step.fish().unwrap().to_string(),
                far_parts.collect::<Vec<_>>(),
            );
            assert!(proofs.insert(proof), "{step} is listed twice");
        }
    }
    assert!(with_several > 0);
}

fn is_by_sight_alone(step: &Step) -> bool {
    matches!(step.finding(), Finding::Kraken(kraken) if kraken.is_by_sight_alone())
}

#[test]
fn a_kraken_without_a_chain_is_listed_only_among_krakens() {
    let mut listed = 0;
    for position in golden().into_iter().step_by(6) {
        let only_krakens = solver("kraken-fish");
        listed += only_krakens
            .find(&position)
            .steps
            .iter()
            .filter(|it| is_by_sight_alone(it))
            .count();
        let others = [
            only_krakens.hint(&position),
            solver("naked-single,hidden-single,kraken-fish")
                .start(&position)
                .path(),
            solver("fish").find(&position),
            only_krakens
                .start(&position)
                .finishing_steps(Query::new(), krakoku_solver::FreeTechniques::Singles),
        ];
        for report in others {
            assert!(!report.steps.iter().any(is_by_sight_alone), "{position}");
        }
    }
    assert!(listed > 0);
}
