//! The last resorts. They conclude something nearly everywhere, so `find` lists them only if asked.

use krakoku_chains::{forcing_chains, forcing_nets, forcing_nets_on, forcing_nets_with};
use krakoku_grid::Stoppable;

use super::description::{
    Description, Grouping, InRating, Needs, Takes, Turn, also, no_screen, no_variants, only,
};
use super::refine;
use super::variant::Variant;
use crate::lender::Borrower;
use crate::rating::{Band, Rating, Scale};
use crate::search::{Graph, Pool, Runner, Tier};
use crate::{Finding, Step};

pub(super) static FORCING_CHAIN: Description = Description {
    id: "forcing-chain",
    everyday_names: &[],
    family: None,
    variants: no_variants,
    scale: Scale::BySize(Band {
        floor: Rating::at(9.1),
        up_to_size: 12,
        top: Rating::at(9.4),
    }),
    needs: Needs::Nothing,
    grouping: Grouping::ByTierUpTo(Tier::Derived),
    shape: None,
    finder: find_forcing_chains,
    screen: no_screen,
    refine: Some(refine::smaller_forcing_chain),
    lends: None,
    in_rating: InRating {
        turn: Turn::of_chains,
        ..InRating::USUAL
    },
    is_listed_by_default: false,
    example: "..1...97.9..6..45........3.6...7.8.....4.136......6..54.8.69.1.1793.5.8..26....9.",
};

fn find_forcing_chains(runner: &mut Runner<'_, '_>) -> Stoppable {
    let tier = runner.search().plainest_tier();
    runner.run_on_graph(Graph::all(tier), forcing_chains)
}

pub(super) static FORCING_NET: Description = Description {
    id: "forcing-net",
    everyday_names: &[also("net"), only("nested", "nested-net")],
    family: None,
    variants: || vec![Variant::new("nested", |step| depth(step) > FLAT)],
    scale: Scale::ByForm {
        ratings: &[FLAT_NET.floor..=NET_OF_THREE_LEVELS.top],
        rate: rate_net,
    },
    needs: Needs::Nothing,
    grouping: Grouping::Alone,
    shape: None,
    finder: find_nets,
    screen: no_screen,
    refine: None,
    lends: None,
    in_rating: InRating {
        takes: Takes::One,
        ..InRating::USUAL
    },
    is_listed_by_default: false,
    example: "7..4....8.98.7....4.1.89.3.6....72...5.6.4....7489.56.9.67...1..379.........6...9",
};

const FLAT_NET: Band = Band {
    floor: Rating::at(9.3),
    up_to_size: 8,
    top: Rating::at(10.2),
};
const NET_OF_TWO_LEVELS: Band = Band {
    floor: Rating::at(10.3),
    up_to_size: 16,
    top: Rating::at(11.6),
};
const NET_OF_THREE_LEVELS: Band = Band {
    floor: Rating::at(11.7),
    up_to_size: 100,
    top: Rating::at(12.0),
};

/// How deep nets may nest. Three levels reach every puzzle known.
const MOST_LEVELS: usize = 3;

/// In a puzzle with several solutions, the last search of a path must fail. At three levels that
/// takes minutes on a sparse grid.
const MOST_LEVELS_WITH_SEVERAL_SOLUTIONS: usize = 2;

/// The depth of a net with no inner argument.
const FLAT: usize = 1;

/// Flat nets come first, then flat nets with lent links, and then nested nets.
fn find_nets(runner: &mut Runner<'_, '_>) -> Stoppable {
    runner.run_on_position(|position, sink| forcing_nets(position, FLAT, sink))?;
    if runner.has_found() {
        return Stoppable::Continue(());
    }
    let lent = runner.analysis().lent_links(Borrower::FlatNets)?;
    if !lent.is_empty() {
        runner.run_on_position(|position, sink| forcing_nets_with(position, &lent, FLAT, sink))?;
    }
    if runner.has_found() {
        return Stoppable::Continue(());
    }
    let levels = if runner.analysis().has_one_solution() {
        MOST_LEVELS
    } else {
        MOST_LEVELS_WITH_SEVERAL_SOLUTIONS
    };
    let lent = runner.analysis().lent_links(Borrower::NestedNets)?;
    runner.run_on_position(|position, sink| forcing_nets_on(&Pool, position, &lent, levels, sink))
}

fn rate_net(step: &Step) -> Rating {
    let band = match depth(step) {
        0 | 1 => FLAT_NET,
        2 => NET_OF_TWO_LEVELS,
        _ => NET_OF_THREE_LEVELS,
    };
    band.rate(step.size())
}

/// How many assumptions a net makes within each other. Other steps make none.
fn depth(step: &Step) -> usize {
    match step.finding() {
        Finding::Net(net) => net.argument().depth(),
        Finding::LentNet(net) => net.argument().depth(),
        _ => 0,
    }
}
