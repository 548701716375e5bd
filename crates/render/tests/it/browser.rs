//! The page, as a reader uses it.

use krakoku_grid::Pattern;
use krakoku_render::{Listing, html, plain};
use krakoku_solver::{Family, Report, Solver};
use krakoku_testdata::kraken;

use crate::cases::{EASY, cases, found};
use crate::chromium::Browser;
use crate::markup::HOSTILE;

#[test]
fn the_page_works_in_chromium() {
    let Some(mut browser) = Browser::start() else {
        return;
    };
    let path = Solver::default().solve(&kraken());
    let [one_kraken, net] =
        ["kraken", "net"].map(|name| cases().find(|case| case.name == name).unwrap().report);
    let walks = [
        ("A path".into(), path.clone()),
        (HOSTILE.into(), one_kraken),
        (String::new(), found(EASY, "naked-single")),
        ("A net".into(), net),
    ];
    let page = html(&walks, &Listing::default());

    browser.open(&page, "");
    steps_by_keys_and_buttons(&mut browser, &path);
    lists_and_copies(&mut browser, &path);
    browser.open(&page, "#2-1");
    shows_one_chain_and_one_digit(&mut browser);
    assert_eq!(browser.text("#walk :checked"), plain(HOSTILE).to_string());
    browser.open(&page, "#4-1");
    browser.press("c");
    browser.click("#chain");
    assert_eq!(browser.count("#layers > .cause, #layers > .effect"), 2);
    browser.open(&page, "#3-99");
    assert_eq!(browser.text("#ending"), "Nothing found.\n");
    browser.open(&html(&[], &Listing::default()), "");
    assert!(browser.console.is_empty(), "{:#?}", browser.console);
}

fn steps_by_keys_and_buttons(browser: &mut Browser, path: &Report) {
    assert_eq!(browser.text("#name"), path.steps[0].name());
    let first = browser.text("#digits");
    browser.press("ArrowRight");
    let second = browser.text("#digits");
    assert_ne!(second, first);
    browser.click("#next");
    assert_eq!(browser.evaluate("location.hash"), "#1-3");
    assert_ne!(browser.text("#digits"), second);
    browser.click("#back");
    assert_eq!(browser.text("#digits"), second);
    browser.press("ArrowLeft");
    browser.press("ArrowLeft");
    assert_eq!(browser.text("#digits"), first);

    browser.press("h");
    let hard = path.steps[1..]
        .iter()
        .find(|step| step.technique().family() != Some(Family::Basics))
        .unwrap();
    assert_eq!(
        browser.text("#conclusions"),
        format!("⇒ {}", hard.deduction())
    );
    browser.press("End");
    assert_eq!(
        (browser.text("#name"), browser.text("#digits").len()),
        ("Solved".into(), 81)
    );
}

fn lists_and_copies(browser: &mut Browser, path: &Report) {
    let hardest = path.hardest().unwrap();
    browser.click("#order");
    browser.click("#steps a");
    browser.wait_for(&format!(
        "document.querySelector('#conclusions').textContent == '⇒ {}'",
        hardest.deduction()
    ));
    browser.click("#copy");
    let (position, _) = path.walk().find(|&(_, step)| step == hardest).unwrap();
    browser.wait_for(&format!(
        "document.querySelector('#notice').textContent.endsWith('{position}')"
    ));
}

fn shows_one_chain_and_one_digit(browser: &mut Browser) {
    assert_eq!(browser.count("#layers > g"), 2);
    browser.press("c");
    assert_eq!(
        (browser.count("#layers > g"), browser.count("#layers > .c0")),
        (1.into(), 1.into())
    );
    browser.click("#details > :last-child");
    assert_eq!(
        (browser.count("#layers > g"), browser.count("#layers > .c1")),
        (1.into(), 1.into())
    );
    browser.press("2");
    assert_eq!(browser.text("#digits > :not(.faded)"), "2");
    browser.press("Escape");
    assert_eq!(
        (browser.count("#layers > g"), browser.count(".faded")),
        (2.into(), 0.into())
    );
}
