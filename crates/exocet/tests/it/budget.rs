//! Searches that are told to stop.

use std::ops::ControlFlow;

use krakoku_exocet::grid::{CancelToken, Stop};
use krakoku_exocet::{Budget, Query, Stoppable, Uniqueness, steps};
use krakoku_testdata::exocets::DOUBLE;

use crate::scene::Scene;

#[test]
fn no_step_follows_a_cancellation() {
    let scene = Scene::new(DOUBLE);
    let exocets = scene.exocets();
    let total = scene.steps(&exocets, Uniqueness::Assumed).len();
    assert!(total > 2);

    for last in 1..total {
        let token = CancelToken::new();
        let budget = Budget::UNLIMITED.cancelled_by(token.clone());
        let mut count = 0;
        let end = Query::new().every_pattern().within(budget).run(
            |sink| steps(&scene.position, &exocets, Uniqueness::Assumed, sink),
            |_| {
                count += 1;
                if count == last {
                    token.cancel();
                }
                ControlFlow::Continue(())
            },
        );
        assert_eq!(end, Stoppable::Break(Stop::Cancelled));
        assert_eq!(count, last);
    }
}
