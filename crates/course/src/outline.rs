//! The cells by which people know a pattern whose proof is too large, or too plain, to mark.

use krakoku_grid::{CellSet, Pattern};
use krakoku_solver::guardians::DeadlyKind;
use krakoku_solver::sets::RankZeroForm;
use krakoku_solver::{Finding, Step};

/// The corners of a rectangle, the base and targets of an exocet, and the like. It is `None` for a
/// step whose whole proof is marked.
pub(crate) fn outline(step: &Step) -> Option<CellSet> {
    match step.finding() {
        Finding::Deadly(grave) if grave.kind() == DeadlyKind::Bug => {
            Some(grave.guardians().cells())
        }
        Finding::Deadly(rectangle) => Some(rectangle.pattern().cells()),
        Finding::Guarded(guarded) => Some(guarded.pattern().cells()),
        Finding::Exocet(rule) => Some(rule.exocet().base() | rule.exocet().target_cells()),
        Finding::RankZero(set) if set.form() == RankZeroForm::SkLoop => {
            Some(step.deduction().truths.cells())
        }
        Finding::RankZero(fireworks) => Some(fireworks.links().cells()),
        _ => None,
    }
}
