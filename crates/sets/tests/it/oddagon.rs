use krakoku_sets::grid::Query;
use krakoku_sets::oddagons;

use crate::{sketch, summaries};

fn found(text: &str, name: &str) -> Vec<String> {
    let position = sketch(text);
    let steps = Query::new().first(|sink| oddagons(&position, position.live(), sink));
    let mut found = summaries(&position, steps.as_slice());
    found.retain(|line| line.starts_with(name));
    found
}

#[test]
fn two_digits_cannot_alternate_round_five_cells() {
    assert_eq!(
        found("r1c1:12 r2c2:12 r2c5:12 r5c5:12 r5c1:123", "Bivalue"),
        ["Bivalue Oddagon: (12)r1c1,r2c25,r5c15, guardian 3r5c1 => r5c1=3"]
    );
}

#[test]
fn they_can_alternate_round_six() {
    assert_eq!(
        found(
            "r1c1:12 r2c2:12 r2c5:12 r4c5:12 r5c6:12 r5c1:123",
            "Bivalue"
        ),
        [""; 0]
    );
}

#[test]
fn one_digit_cannot_serve_five_houses_in_pairs() {
    let ring = "1b1:15 1r2:25 1c5:25 1r5:15";
    assert_eq!(
        found(&format!("{ring} 1c1:159"), "Broken"),
        ["Broken Wing: (1)r1c1,r2c25,r5c15, guardian 1r9c1 => r9c1=1"]
    );
    assert_eq!(found("1b1:15 1r2:25 1c1:159", "Broken"), [""; 0]);
}
