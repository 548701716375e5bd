//! A step of each family.

use krakoku_grid::{Pattern, Position};
use krakoku_solver::{Links, Options, Report, Solver, Step};
use krakoku_testdata::parse;

pub(crate) const EASY: &str =
    ".9.5..8177.184.539835179246...6.7.94.7948..65...9.5782347298651...7.49239.23..478";
pub(crate) const KRAKEN: &str =
    "....351..1.4769.5335..21..7...614.326..3.7.....3.827....7.43.818312.6.74...1783..";
const PUZZLE: &str =
    ".5.6.....7...89...8.1.........5.12.....36....1.3....844.....9.........25..8...67.";
const CHAINS: &str =
    "9..8.2....273.....3.17.4..6...63591..13.4.567596...3.4...4.6.....85.3....3..2..4.";
const MUTANT: &str =
    "9382576411274865395..193...7.3....1.49176.3.8.5231....2...317..31.57...4.75...1.3";
const ENDO_FIN: &str =
    "9487325616..9813477315..9282.3.7918.17.32869....15.732.....72533..8.54.95..2.38.6";
const DOUBLE: &str =
    "3....1..2.8..7..1.1.69....5.5.784.....1.........51..7.4.9...3...1..4..8......2..6";
const SETS: &str = ":0000:x:.5.6..+8..7.+6.89.+5.8+91......+9+8+75+412.....36+8...1+63...+5844....+69.+8+6.+9+8..+425..8...67.:318 319 329 338 339:::";
const RECTANGLE: &str = ":0000:x:.1+7.......36...29..4......7....93.5........2.7..46..+83..2.....61....53...9...8.1.:241 551 552 553 614 617 634 637 774 775 776 777 784 785 797:::";

/// A name, a position, a technique, and a part of the step's name or conclusions.
const CASES: &[(&str, &str, &str, &str)] = &[
    ("single", PUZZLE, "hidden-single", ""),
    ("locked", PUZZLE, "locked-candidates", "r3c78<>5"),
    ("subset", RECTANGLE, "naked-subset", ""),
    ("rectangle", SETS, "unique-rectangle", ""),
    ("sue_de_coq", SETS, "sue-de-coq", ""),
    ("finned_fish", EASY, "finned-fish", "r2c6<>2"),
    ("franken_fish", ENDO_FIN, "franken-fish", "r4c9<>4"),
    ("mutant_fish", MUTANT, "mutant-fish", "r6c8<>6"),
    ("template", CHAINS, "template", ""),
    ("kraken", KRAKEN, "kraken-fish", "r5c3<>5"),
    ("aic", EASY, "aic", "r4c5<>1"),
    ("als", KRAKEN, "als-xz", ""),
    ("double_exocet", DOUBLE, "exocet", "Double"),
    ("forcing_chain", CHAINS, "forcing-chain", "r7c5<>9"),
    ("net", CHAINS, "forcing-net", "r7c8<>5"),
];

pub(crate) struct Case {
    pub(crate) name: &'static str,
    /// It has just the one step.
    pub(crate) report: Report,
}

impl Case {
    pub(crate) fn position(&self) -> &Position {
        &self.report.position
    }

    pub(crate) fn step(&self) -> Option<&Step> {
        self.report.steps.first()
    }
}

pub(crate) fn cases() -> impl Iterator<Item = Case> {
    CASES.iter().map(|&(name, position, technique, wanted)| {
        let mut report = found(position, technique);
        report
            .steps
            .retain(|step| format!("{} {}", step.name(), step.deduction()).contains(wanted));
        report.steps.truncate(1);
        assert!(!report.steps.is_empty(), "{name} has no step");
        Case { name, report }
    })
}

pub(crate) fn found(position: &str, technique: &str) -> Report {
    let mut options = Options::with_techniques([parse(technique)]);
    if technique != "als-xz" {
        options.links = Links::Group;
    }
    Solver::new(options).find(&parse(position))
}

/// The data of a page, as its script reads it.
pub(crate) fn data(page: &str) -> serde_json::Value {
    let walk = |element: &str| {
        let (_, rest) = element.split_once('>').unwrap();
        serde_json::from_str::<serde_json::Value>(rest.split_once("</script>").unwrap().0).unwrap()
    };
    page.split(r#"class="walk" "#).skip(1).map(walk).collect()
}
