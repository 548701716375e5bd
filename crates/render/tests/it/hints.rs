//! The degrees of a hint.

use krakoku_explain::Evidence;
use krakoku_render::{HintDegree, Listing, Pattern};

use crate::cases::cases;

#[test]
fn each_degree_gives_more_of_the_step_away() {
    let listing = Listing::default();
    for case in cases() {
        let step = case.step().unwrap();
        let hint = |degree| listing.hint(step, degree).to_string();
        let place = Evidence::of(step).where_to_look();
        let name = step.name();

        assert!(!place.contains(&name), "{place}");
        assert!(!place.contains(&step.deduction().to_string()), "{place}");
        assert_eq!(hint(HintDegree::Where), format!("{place}\n"));
        assert_eq!(
            hint(HintDegree::Technique),
            format!("{place}\nThe technique is {name}.\n")
        );
        assert_eq!(
            hint(HintDegree::Step),
            format!("{place}\n{}", listing.step(step))
        );
    }
}

#[test]
fn each_family_says_where_to_look() {
    let lines = cases().map(|case| {
        let place = Evidence::of(case.step().unwrap()).where_to_look();
        format!("{}: {place}\n", case.name)
    });
    insta::assert_snapshot!(lines.collect::<String>());
}
