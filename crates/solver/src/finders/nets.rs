//! Finds forcing nets, of one depth after another.

use krakoku_chains::{FLAT, Serial, forcing_nets, forcing_nets_with};
use krakoku_grid::Stoppable;

use crate::search::{LinkUser, Pool, Runner};

/// How deep nets may nest. Three levels reach every puzzle known.
const MOST_LEVELS: usize = 3;

/// In a puzzle with several solutions, the last search of a path must fail. At three levels that
/// takes minutes on a sparse grid.
const MOST_LEVELS_WITH_SEVERAL_SOLUTIONS: usize = 2;

/// Flat nets come first, then flat nets with derived links, and then nested nets.
pub(super) fn find_nets(runner: &mut Runner<'_, '_>) -> Stoppable {
    runner.run_on_position(|position, sink| forcing_nets(position, FLAT, sink))?;
    if runner.has_found {
        return Stoppable::Continue(());
    }
    let derived = runner.analysis.derived_links(LinkUser::FlatNets)?;
    if !derived.is_empty() {
        runner.run_on_position(|position, sink| {
            forcing_nets_with(position, &derived, FLAT, &Serial, sink)
        })?;
    }
    if runner.has_found {
        return Stoppable::Continue(());
    }
    let levels = if runner.analysis.has_one_solution() {
        MOST_LEVELS
    } else {
        MOST_LEVELS_WITH_SEVERAL_SOLUTIONS
    };
    let derived = runner.analysis.derived_links(LinkUser::NestedNets)?;
    runner.run_on_position(|position, sink| {
        forcing_nets_with(position, &derived, levels, &Pool, sink)
    })
}
