//! What holds for every figure and page.

use krakoku_render::{Listing, html, plain, svg};
use krakoku_solver::Solver;
use krakoku_testdata::{golden_nugget, kraken};
use roxmltree::Document;

use crate::cases::{EASY, data, found};

const HOSTILE: &str = "</title></script></option><script>console.error(1)</script><!--<b id=\"x\">]]>&amp;'\0\x1b[2J\u{202e}\u{ffff}";

#[test]
fn a_title_stays_text_in_a_figure() {
    let figure = svg(&kraken(), None, HOSTILE);
    let document = Document::parse(&figure).unwrap();
    let title = document
        .descendants()
        .find(|node| node.has_tag_name("title"))
        .unwrap();
    assert_eq!(title.text().unwrap(), plain(HOSTILE).to_string());
    assert!(
        !document
            .descendants()
            .any(|node| node.has_tag_name("script") || node.has_tag_name("b"))
    );
}

#[test]
fn a_long_title_wraps_at_spaces_and_within_the_figure() {
    let caption = |title: &str| -> Vec<String> {
        let figure = svg(&kraken(), None, title);
        let document = Document::parse(&figure).unwrap();
        let lines = document
            .descendants()
            .filter(|node| node.attribute("class") == Some("caption"));
        lines
            .map(|line| line.text().unwrap_or_default().to_owned())
            .collect()
    };
    // A line of the caption has 70 columns, and a wide character takes two.
    let start = "a".repeat(66);
    assert_eq!(
        caption(&format!("{start} X-Wing")),
        [start.as_str(), "X-Wing"]
    );
    assert_eq!(caption(&"a".repeat(75)), ["a".repeat(70), "a".repeat(5)]);
    assert_eq!(caption(&"数".repeat(40)), ["数".repeat(35), "数".repeat(5)]);
    assert!(caption("").is_empty());
}

#[test]
fn a_title_stays_text_in_a_page() {
    let [tame, hostile] = ["tame", HOSTILE]
        .map(|title| html(&[(title.into(), found(EASY, "aic"))], &Listing::default()));
    assert_eq!(hostile.matches('<').count(), tame.matches('<').count());
    assert!(!hostile.contains(|character: char| character.is_control() && character != '\n'));
    assert_eq!(data(&hostile)[0]["title"], plain(HOSTILE).to_string());
}

#[test]
fn a_hardest_puzzle_has_well_formed_figures_and_a_small_page() {
    let report = Solver::default().solve(&golden_nugget());
    for (position, step) in report.walk() {
        Document::parse(&svg(&position, Some(step), "")).unwrap();
    }
    let frames = report.steps.len() + 1;
    let page = html(&[(String::new(), report)], &Listing::default());
    assert!(page.len() < 1_000_000, "{} bytes", page.len());
    assert_eq!(data(&page)[0]["frames"].as_array().unwrap().len(), frames);
}

#[test]
fn a_report_without_steps_shows_its_position() {
    let walks = data(&html(
        &[(String::new(), found(EASY, "naked-single"))],
        &Listing::default(),
    ));
    assert_eq!(walks[0]["boards"][0]["line"], EASY);
    assert_eq!(walks[0]["ending"], "Nothing found.\n");
    assert_eq!(data(&html(&[], &Listing::default())), serde_json::json!([]));
}
