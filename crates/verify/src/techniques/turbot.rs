//! The patterns of two strong links in one digit. A step gives one as a chain or as a fish.
//!
//! Either way it comes down to two houses, each of which holds the digit, and a third house that
//! joins a part of one to a part of the other.

use krakoku_grid::{CellSet, House, HouseKind, HouseSet};

use super::aic::Aic;
use super::fish;
use crate::case::Case;
use crate::fault::{Result, reject, require};

/// Two parallel lines with two places each, which line up at one end.
pub(super) fn skyscraper(case: &Case<'_>) -> Result {
    let turbot = Turbot::check(case)?;
    let [first, second] = turbot.houses.map(House::kind);
    let is_parallel = first == second && first != HouseKind::Box;
    require!(
        is_parallel
            && turbot.has_two_pairs()
            && turbot.joints.intersects(first.transposed().houses()),
        Shape,
        "it must be two parallel conjugate pairs that line up at one end"
    );
    Ok(())
}

/// A row and a column with two places each, and one of each in the same box.
pub(super) fn two_string_kite(case: &Case<'_>) -> Result {
    let turbot = Turbot::check(case)?;
    let is_crossed = turbot.houses.map(House::kind) == [HouseKind::Row, HouseKind::Column];
    require!(
        is_crossed && turbot.has_two_pairs() && turbot.joints.intersects(HouseKind::Box.houses()),
        Shape,
        "it must be conjugate pairs in a row and a column that meet in a box"
    );
    Ok(())
}

/// A line with two places, and a box whose places lie in no single line.
pub(super) fn empty_rectangle(case: &Case<'_>) -> Result {
    let turbot = Turbot::check(case)?;
    let [line, block] = turbot.houses.map(House::kind);
    let [in_line, in_box] = turbot.places;
    let is_line_and_box = line != HouseKind::Box && block == HouseKind::Box;
    require!(
        is_line_and_box && in_line.len() == 2 && in_box.common_houses().len() == 1,
        Shape,
        "it must be a conjugate pair in a line, and a box whose candidates form a cross"
    );
    Ok(())
}

struct Turbot {
    /// The houses of its two truths: rows before columns, and those before boxes.
    houses: [House; 2],
    /// The digit's places in each.
    places: [CellSet; 2],
    /// The houses that join the two: a fish's covers, or those of a chain's weak link.
    joints: HouseSet,
}

impl Turbot {
    fn check(case: &Case<'_>) -> Result<Self> {
        let joints = if case.step.fish.is_some() {
            require!(
                case.step.chains.is_empty(),
                Shape,
                "it has both a fish and a chain"
            );
            let body = fish::any(case)?;
            require!(!body.fins.is_empty(), Shape, "its fish has no fin");
            body.fish.cover
        } else {
            let aic = Aic::check(case)?;
            aic.has_one_digit()?;
            aic.has_strong_links(2)?;
            (aic.nodes[1] | aic.nodes[2]).cells().common_houses()
        };
        let (_, houses) = case.truth_houses()?;
        let Some(houses) = houses.pair() else {
            reject!(Shape, "its truths must lie in two houses");
        };
        let cells = case.truth_candidates().cells();
        let places = houses.map(|house| house.cells() & cells);
        require!(
            !places[0].intersects(places[1]),
            Shape,
            "its two houses share a candidate"
        );
        Ok(Self {
            houses,
            places,
            joints,
        })
    }

    fn has_two_pairs(&self) -> bool {
        self.places.iter().all(|places| places.len() == 2)
    }
}
