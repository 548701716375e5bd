//! Searches that are told to stop.

use krakoku_exocet::{Query, Uniqueness, steps};
use krakoku_testdata::checks::check_stops_after;
use krakoku_testdata::exocets::DOUBLE;

use crate::scene::Scene;

#[test]
fn no_step_follows_a_cancellation() {
    let scene = Scene::new(DOUBLE);
    let exocets = scene.exocets();
    let total = scene.steps(&exocets, Uniqueness::Assumed).len();
    assert!(total > 2);

    for last in 1..total {
        check_stops_after(last, &Query::new().every_pattern(), |sink| {
            steps(&scene.position, &exocets, Uniqueness::Assumed, sink)
        });
    }
}
