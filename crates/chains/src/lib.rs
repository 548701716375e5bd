//! Sudoku chains and nets: the links of a position, all that follows along them, and the
//! techniques that are made of them.
//!
//! A [`Node`] is a candidate, or a group of candidates of one digit. Two nodes are **weakly**
//! linked if they cannot both be true, and **strongly** linked if they cannot both be false. In a
//! [`Chain`] the two kinds alternate.
//!
//! ```
//! use krakoku_chains::grid::{Pattern, Position, Query};
//! use krakoku_chains::{LinkGraph, Links, Reach, aics};
//!
//! let line = "691...285483295176572..8943327854691968.3.52414592673875..8231923.5..86781....452";
//! let position: Position = line.parse()?;
//! let graph = LinkGraph::new(&position, Links::Group);
//! let reach = Reach::new(graph, 14);
//!
//! let mut query = Query::new().target("1r3c5".parse()?);
//! let aic = query.first(|sink| aics(&reach, sink)).expect("a chain");
//! println!("{}: {aic} => {}", aic.name(), aic.deduction());
//! assert!(aic.deduction().eliminations.contains("1r3c5".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Stage | Items |
//! |---|---|
//! | Collect a position's links | [`LinkGraph`], [`GraphBuilder`], [`LinkStore`] |
//! | Add links that another pattern proves | [`DerivedLinks`] |
//! | Work out what each candidate makes false | [`Reach`], [`Distances`] |
//! | Find steps | [`aics`], [`forcing_chains`], [`death_blossoms`] |
//! | Find chains from derived truths | [`derived_forcing_chains`], [`chains_to_victims`] |
//! | Find wings, colouring and the other chains with names of their own | [`Shape`] |
//! | Find nets, which need no graph | [`forcing_nets`], [`forcing_nets_with`] |
//!
//! Every finder stops once the [`Budget`](grid::Budget) of its [`Query`](grid::Query) runs out.

mod ahs;
mod aic;
mod als;
mod branch;
mod builder;
mod chain;
mod conflicts;
mod costs;
mod derived;
mod distances;
mod draft;
mod forcing;
mod graph;
mod lean;
mod link;
mod lists;
mod net;
mod node;
mod nodes;
mod notation;
mod options;
mod outline;
mod packed;
mod part;
mod places;
mod reach;
mod reach_table;
mod shape;
mod smallest;
mod splits;
mod store;
mod strong;
mod table;
mod tally;
mod weak;
mod workers;

/// Positions, candidates, queries and deductions.
pub use krakoku_grid as grid;

pub use ahs::Ahs;
pub use aic::{Aic, AicKind, Wing, WingKind, aics, aics_where, widest_aics};
pub use als::{Als, almost_locked_sets};
pub use branch::{Branch, common_victims};
pub use builder::GraphBuilder;
pub use chain::Chain;
pub use costs::Costs;
pub use derived::{AnyTruth, DerivedLinks, DerivedTruth};
pub use distances::Distances;
pub use forcing::{
    ForcingChain, chains_to_victims, death_blossoms, derived_forcing_chains, forcing_chains,
    forcing_chains_up_to, may_have_death_blossom,
};
pub use graph::LinkGraph;
pub use link::Link;
pub use net::{
    Argument, Claim, DerivedConflict, FLAT, Inference, Net, forcing_nets, forcing_nets_with,
};
pub use node::Node;
pub use options::{Links, Scope};
pub use outline::{AicRoute, Outline, Stem, StemRoute};
pub use packed::Block;
pub use reach::Reach;
pub use reach_table::{BlockReach, ReachTable};
pub use shape::Shape;
pub use store::LinkStore;
pub use workers::{Serial, Workers};
