//! Chains: the [`LinkGraph`] of a position, the [`Reach`] of every candidate along it, and the techniques
//! that are chains.
//!
//! A [`Node`] is a candidate, or several of one digit. Two nodes are **weakly** linked if they cannot both
//! be true, and **strongly** linked if they cannot both be false. Links alternate. A chain that ends in
//! weak links acts as one weak link, and is what a kraken is made of. One that ends in strong links is an
//! [`Aic`]: one of its ends is true.
//!
//! ```
//! use krakoku_chains::{LinkGraph, Links, Reach};
//! use krakoku_grid::{Pattern, Position, Query};
//!
//! let position: Position =
//!     "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........".parse()?;
//! let reach = Reach::new(LinkGraph::new(&position, Links::Group), 14);
//! let chain = Query::new().first(|sink| krakoku_chains::aics(&reach, sink)).expect("a chain");
//! println!("{}: {chain} => {}", chain.name(), chain.deduction());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aic;
mod als;
mod builder;
mod chain;
mod forcing;
mod graph;
mod lists;
mod net;
mod outside;
mod reach;
mod strong;
mod workers;

pub use aic::{Aic, AicKind, aics, aics_where};
pub use als::{Als, almost_locked_sets};
pub use builder::GraphBuilder;
pub use chain::{Chain, Link, Node};
pub use forcing::{ForcingChain, death_blossoms, forcing_chains};
pub use graph::{LinkGraph, Links, Scope};
pub use net::{Argument, Claim, Inference, Net, forcing_nets};
pub use outside::OutsideLinks;
pub use reach::{Horizon, Reach};
pub use workers::{Serial, Workers};
