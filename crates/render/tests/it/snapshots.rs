//! Each family in each medium, less the parts that every picture has.

use insta::assert_snapshot;
use krakoku_render::{Listing, Marks, grid, html, svg};

use crate::cases::{cases, data};

#[test]
fn grids() {
    for case in cases() {
        let [forum, color] =
            [Marks::Forum, Marks::Color].map(|marks| grid(case.position(), case.step(), marks));
        // Bold is for givens, which would bury the rest.
        let color = (1..=9).fold(color.replace('\x1b', "␛"), |text, n| {
            text.replace(&format!("␛[1m{n}␛[0m"), &n.to_string())
        });
        assert_snapshot!(format!("{}_grid", case.name), format!("{forum}\n{color}"));
    }
}

#[test]
fn figures() {
    let common = [
        ("<style>", "</style>"),
        (r#"<g id="rules">"#, "</g>"),
        (r#"<g id="digits">"#, "</g>"),
    ];
    for case in cases() {
        let mut figure = svg(case.position(), case.step(), case.name);
        for (open, close) in common {
            let start = figure.find(open).unwrap() + open.len();
            figure.replace_range(start..start + figure[start..].find(close).unwrap(), "…");
        }
        assert_snapshot!(format!("{}_figure", case.name), figure);
    }
}

#[test]
fn pages() {
    for case in cases() {
        let page = html(&[(case.name.to_owned(), case.report)], &Listing::default());
        let step = &data(&page)[0]["frames"][0]["step"];
        let fields = step
            .as_object()
            .unwrap()
            .iter()
            .chain(step["drawing"].as_object().unwrap());
        let lines = fields
            .filter(|field| field.0 != "drawing")
            .map(|(name, value)| format!("{name}: {value}\n"));
        assert_snapshot!(format!("{}_page", case.name), lines.collect::<String>());
    }
}
