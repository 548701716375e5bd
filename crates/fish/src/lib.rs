//! Every fish: basic, finned, sashimi, franken, mutant and kraken, of sizes 2 to 7, and templates.
//!
//! For one digit, take n **base** houses and n **cover** houses. Base candidates outside the cover, or in two
//! bases, are **fins**. Either a fin is true, or the bases fill every cover.
//!
//! All the searches start from the victim. Assume it, and remove what it makes false: by sight for a plain
//! fish, and along chains for a [`Kraken`]. If n bases then fit in n−1 covers, the victim is false.
//!
//! ```
//! use krakoku_chains::{LinkGraph, Links, Reach, Serial};
//! use krakoku_fish::{FishFinder, FishLimits, KrakenLimits};
//! use krakoku_grid::{Pattern, Position, Query};
//!
//! let position: Position =
//!     "4...3.......6..8..........1....5..9..8....6...7.2........1.27..5.3....4.9........".parse()?;
//! let finder = FishFinder::new(&position);
//! for fish in Query::new().collect(|sink| finder.fish(&FishLimits::default(), sink)) {
//!     println!("{}: {fish} => {}", fish.name(), fish.deduction());
//! }
//!
//! let reach = Reach::new(LinkGraph::new(&position, Links::Group), 14);
//! let kraken = Query::new().first(|sink| finder.krakens(&[&reach], &KrakenLimits::default(), &Serial, sink));
//! assert!(kraken.is_some_and(|kraken| kraken.name().starts_with("Kraken")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod body;
mod finder;
mod fish;
mod grow;
mod kraken;
mod lines;
mod template;

pub use body::{Body, FishKind, Houses};
pub use finder::{FishFinder, FishLimits};
pub use fish::Fish;
pub use kraken::{Kraken, KrakenLimits, KrakenType};
pub use template::Template;
