//! Requests for new puzzles that cannot be met, and their near misses.

use krakoku_collect::{
    Criteria, Filter, Generator, Givens, Impossible, Layout, Measure, Practice, read_counts,
    read_ratings,
};
use krakoku_grid::{Cell, CellSet, Element};
use krakoku_solver::{Options, Solver, Task, Technique};
use krakoku_testdata::{parse, puzzles};

/// The generator for words such as `rating=5.. clues=80`, which are named like the options of
/// `generate`.
fn generator(request: &str) -> Result<Generator, Impossible> {
    let mut criteria = Criteria {
        nothing_harder: true,
        ..Criteria::default()
    };
    let mut options = Options::default();
    let mut givens = Givens::Minimal;
    for word in request.split(' ') {
        match word.split_once('=').unwrap() {
            ("has", id) => criteria.has.push(parse(id)),
            ("needs", id) => criteria.needs.push(parse(id)),
            ("uses", id) => criteria.uses.push(parse(id)),
            ("teach", id) => criteria.teaches = Some(parse(id)),
            ("scanning", range) => {
                criteria
                    .counts
                    .push((Measure::Scanning, read_counts(range).unwrap()));
            }
            ("rating", range) => criteria.rating = read_ratings(range).ok(),
            ("effort", range) => criteria.effort = read_counts(range).ok(),
            ("clues", range) => givens = Givens::Count(read_counts(range).unwrap()),
            ("empty", "diagonal") => {
                givens = Givens::Pattern(!CellSet::from_iter(Cell::all().step_by(10)));
            }
            ("uniqueness", "off") => options.uniqueness = false,
            ("technique", ids) => {
                options =
                    Options::for_task(Task::Solve, &Vec::from_iter(ids.split(',').map(parse)), &[]);
                criteria.solvable = true;
                criteria.nothing_harder = false;
            }
            _ => panic!("{word}"),
        }
    }
    Generator::new(Filter::new(&criteria, &options), Layout::Free, givens, 1)
}

#[test]
fn what_cannot_be_met_is_refused_with_its_cause() {
    let refusals = [
        ("rating=13..", "the highest is 12.0"),
        ("rating=..0.9", "the lowest is 1.2"),
        ("rating=1", "the lowest is 1.2"),
        ("rating=1.6..2.2", "the nearest are 1.5 and 2.3"),
        (
            "rating=4.5..4.9 uniqueness=off",
            "the nearest are 4.4 and 5.0",
        ),
        ("technique=naked-single rating=5..", "the highest is 2.3"),
        ("uses=unique-rectangle uniqueness=off", "uniqueness is off"),
        ("needs=bug uniqueness=off", "uniqueness is off"),
        ("has=deadly-pattern uniqueness=off", "uniqueness is off"),
        ("technique=basics needs=aic", "not among the techniques"),
        ("technique=basics has=xy-wing", "none has xy-wing"),
        ("has=xy-wing rating=..3", "none has xy-wing"),
        ("needs=aic rating=..4.4", "none needs the aic"),
        ("needs=jellyfish rating=..4", "none needs the basic-fish"),
        ("needs=xy-wing rating=6..", "none rates more than 5.4"),
        ("uses=xy-wing rating=..4", "no path uses xy-wing"),
        ("effort=1..2", "such an effort"),
        ("effort=100000..", "such an effort"),
        ("technique=naked-single effort=3..", "such an effort"),
        ("effort=0 rating=3..", "none rates more than 2.3"),
        ("effort=5.. rating=..2.3", "its effort is 0"),
        ("effort=..3 uses=aic", "no path uses aic"),
        ("clues=80 rating=5..", "none rates more than 1.2"),
        ("clues=81 rating=1.2", "none rates more than 1.0"),
        ("clues=76.. needs=xy-wing", "none needs the xy-wing"),
        ("empty=diagonal uses=x-wing", "no path uses basic-fish"),
        ("rating=easy needs=x-wing", "none needs the basic-fish"),
        ("rating=medium.. clues=78", "none rates more than 1.2"),
        ("rating=hard scanning=100..", "none rates more than 2.3"),
        ("teach=swordfish rating=easy", "rates 3.8 (hard)"),
        (
            "teach=naked-subset rating=master",
            "from 3.0 (medium) to 5.0 (expert)",
        ),
        ("teach=x-wing needs=swordfish", "harder than the technique"),
        (
            "teach=x-wing uses=hidden-triple",
            "harder than the technique",
        ),
        ("teach=skyscraper uses=aic", "harder than the technique"),
        ("teach=pointing has=xy-wing", "none has xy-wing"),
        ("teach=naked-single effort=5..", "its effort is 0"),
        ("teach=naked-single clues=78", "none rates more than 1.2"),
        ("teach=xy-wing clues=78", "no path uses xy-wing"),
        ("teach=bug uniqueness=off", "uniqueness is off"),
        ("teach=whip", "not among the techniques"),
        ("teach=squirmbag", "a smaller one does the same"),
    ];
    for (request, cause) in refusals {
        let error = generator(request).expect_err(request).to_string();
        assert!(error.contains(cause), "{request}: {error}");
    }
}

#[test]
fn near_misses_are_met() {
    for request in [
        "clues=81 rating=1",
        "clues=80 rating=1.2",
        "empty=diagonal effort=0",
        "effort=1..3",
        "rating=easy scanning=300..",
        "teach=xy-wing rating=hard uses=naked-pair",
        "teach=hidden-single uses=naked-single",
        "technique=naked-single rating=2.3..",
        "has=xy-wing rating=..3.2",
        "needs=naked-subset rating=..3",
        "uses=xy-wing rating=5..",
        "uses=naked-single rating=..1.2",
        "technique=xy-wing,basics uses=xy-wing rating=..2.3",
    ] {
        assert!(
            generator(request).expect(request).nth(0).is_ok(),
            "{request}"
        );
    }
}

#[test]
fn the_rating_of_a_real_puzzle_is_never_refused() {
    for puzzle in puzzles().iter().take(12) {
        let rating = Solver::default().rate(puzzle).difficulty.unwrap().rating;
        assert!(generator(&format!("rating={rating}")).is_ok(), "{rating}");
    }
}

#[test]
fn a_filter_for_given_puzzles_may_still_ask_for_it() {
    let criteria = Criteria {
        rating: Some(13.0..=14.0),
        ..Criteria::default()
    };
    assert_eq!(criteria.check(&Options::default()), Ok(()));
}

#[test]
fn practice_says_what_rules_it_out() {
    let mut options = Options::default();
    options.uniqueness = false;
    let practice = Practice::new(Technique::Bug.into(), &options);
    assert_eq!(
        practice.check(),
        Err(Impossible::UniquenessOff(Technique::Bug))
    );
}
