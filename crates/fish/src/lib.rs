//! Every fish: basic, finned, sashimi, franken, mutant and kraken, of sizes 2 to 7, and templates.
//!
//! For one digit, take n **base** houses and n **cover** houses. Base candidates outside the cover,
//! or in two bases, are **fins**. Either a fin is true, or the bases fill every cover. A **victim**
//! is a candidate that is false either way. The victim of a plain [`Fish`] sees every fin. That of
//! a [`Kraken`] reaches them along chains.
//!
//! [`find_fish`] and [`find_krakens`] list them in one call. Here rows 5 and 7 would be an X-Wing
//! on 4, but for the fin r5c5. A 4 in r4c2 would force 5 into r5c2 and 6 into r5c5, which removes
//! the fin, and then the X-Wing would eliminate that 4.
//!
//! ```
//! use krakoku_fish::grid::{Pattern, Position};
//! use krakoku_fish::{KrakenLimits, find_krakens};
//!
//! let line = "2973165481869542375347821698..2.367....8.792.7..5.1384...179856978625413615438792";
//! let mut position: Position = line.parse()?;
//! let krakens = find_krakens(&position, &KrakenLimits::default());
//!
//! let victim = "4r4c2".parse()?;
//! let kraken = krakens
//!     .iter()
//!     .find(|kraken| kraken.deduction().eliminations.contains(victim))
//!     .expect("a kraken eliminates it");
//! assert_eq!(kraken.name(), "Kraken Finned X-Wing (Type 1)");
//! assert_eq!(kraken.body().to_string(), r"4 r57\c12 f:r5c5");
//! assert_eq!(kraken.chains()[0].to_string(), "(4-5)r4c2 = (5-6)r5c2 = (6-4)r5c5");
//!
//! position.apply(kraken.deduction());
//! assert!(!position.live().contains(victim));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`FishFinder`] gives more control: the first fish only, one victim or digit, every pattern, a
//! time limit, other chains, or threads.
//!
//! All the searches start from the victim. They assume it, and remove what it makes false. If n
//! bases then fit in n−1 covers, the victim is false.

mod body;
mod finder;
mod fish;
mod grow;
mod kind;
mod kraken;
mod limits;
mod lines;
mod overlay;
mod plain;
mod template;

pub use krakoku_chains as chains;
pub use krakoku_chains::Links;
pub use krakoku_grid as grid;

pub use body::Body;
pub use finder::{FishFinder, find_fish, find_krakens};
pub use fish::Fish;
pub use kind::{FishKind, Houses};
pub use kraken::{Kraken, KrakenType};
pub use limits::{FishLimits, KrakenLimits};
pub use template::Template;
