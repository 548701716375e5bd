//! The register of techniques.
//!
//! Everything that the solver knows about a technique is in its [`Description`]. The list in this
//! file gives each description a name in the API, a summary and a place in the default order.

mod als;
mod basics;
mod chains;
mod description;
mod exocet;
mod feature;
mod fish;
mod forcing;
mod guarded;
mod names;
mod rank_zero;
mod refine;
mod single_digit;
mod uniqueness;
mod variant;
mod wings;

use std::cmp::Ordering;
use std::fmt::{self, Display, Formatter};

use krakoku_grid::Position;

use crate::search::Tier;
use crate::{Options, Rating};

pub(crate) use self::description::{Description, Grouping, Needs, Takes};
pub(crate) use self::exocet::distinct_exocets;
pub use self::exocet::has_enough_digits;
pub use self::feature::{Selection, SelectionError};
pub(crate) use self::fish::fish_technique;
pub use self::names::UnknownTechnique;

/// Makes the enum [`Technique`] from lines of the form `/// Summary` and `Name = 7 => DESCRIPTION,`.
///
/// The number is the variant's discriminant, which programs can see. So it never changes, and a new
/// technique takes the next free number wherever it stands in the order.
macro_rules! register {
    ($(#[doc = $summary:literal] $name:ident = $number:literal => $description:path,)*) => {
        /// A way to make progress. The variants stand in the default order, from simple to hard.
        ///
        /// ```
        /// use krakoku_solver::{Options, Solver, Technique};
        ///
        /// let technique: Technique = "xy-wing".parse()?;
        /// let solver = Solver::new(Options::with_techniques([technique]));
        /// let report = solver.find(&technique.example());
        /// assert_eq!(report.steps[0].technique(), Technique::XyWing);
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $summary] $name = $number,)*
        }

        impl Technique {
            /// Every technique, in the default order.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// What it is, in a line.
            pub fn summary(self) -> &'static str {
                match self {
                    $(Self::$name => $summary.trim_start(),)*
                }
            }

            #[inline]
            pub(crate) fn description(self) -> &'static Description {
                match self {
                    $(Self::$name => &$description,)*
                }
            }
        }
    };
}

register! {
    /// A cell with one candidate
    NakedSingle = 0 => basics::NAKED_SINGLE,
    /// A digit with one place in a house
    HiddenSingle = 1 => basics::HIDDEN_SINGLE,
    /// A digit confined to where a box meets a line
    LockedCandidates = 2 => basics::LOCKED_CANDIDATES,
    /// Two to four cells of a house with as many digits
    NakedSubset = 3 => basics::NAKED_SUBSET,
    /// Two to four digits with as many places in a house
    HiddenSubset = 4 => basics::HIDDEN_SUBSET,
    /// X-Wing, Swordfish, Jellyfish and larger: rows against columns
    BasicFish = 5 => fish::BASIC_FISH,
    /// Three cells with two candidates each
    XyWing = 6 => wings::XY_WING,
    /// A cell with three candidates between two with two
    XyzWing = 7 => wings::XYZ_WING,
    /// Types 1 to 6 and hidden rectangles, also with missing candidates
    UniqueRectangle = 8 => uniqueness::UNIQUE_RECTANGLE,
    /// One candidate more than a bivalue universal grave
    Bug = 9 => uniqueness::BUG,
    /// A deadly rectangle with corners that are placed but not given
    AvoidableRectangle = 10 => uniqueness::AVOIDABLE_RECTANGLE,
    /// Two parallel conjugate pairs that line up at one end
    Skyscraper = 11 => single_digit::SKYSCRAPER,
    /// Conjugate pairs in a row and a column that meet in a box
    TwoStringKite = 12 => single_digit::TWO_STRING_KITE,
    /// A conjugate pair and a box whose candidates form a cross
    EmptyRectangle = 13 => single_digit::EMPTY_RECTANGLE,
    /// A basic fish with fins
    FinnedFish = 14 => fish::FINNED_FISH,
    /// A finned fish that would be degenerate without its fins
    SashimiFish = 15 => fish::SASHIMI_FISH,
    /// Two cells with the same two candidates, joined by a conjugate pair
    WWing = 16 => wings::W_WING,
    /// Simple colours and multi-colours
    Coloring = 17 => single_digit::COLORING,
    /// A chain or loop of one digit
    XChain = 18 => single_digit::X_CHAIN,
    /// A chain or loop of cells with two candidates
    XyChain = 19 => chains::XY_CHAIN,
    /// Any alternating inference chain or loop
    Aic = 20 => chains::AIC,
    /// A rectangle, loop or grave that one of its guardians must break
    DeadlyPattern = 33 => guarded::DEADLY_PATTERN,
    /// Two almost locked sets, singly or doubly linked
    AlsXz = 21 => als::ALS_XZ,
    /// Two overlapping subsets where a box meets a line
    SueDeCoq = 22 => als::SUE_DE_COQ,
    /// Digits that a row and a column force into three or four cells
    Fireworks = 34 => rank_zero::FIREWORKS,
    /// A chain of almost locked sets
    AlsChain = 23 => als::ALS_CHAIN,
    /// A cell each of whose candidates locks an almost locked set
    DeathBlossom = 24 => als::DEATH_BLOSSOM,
    /// An odd ring that one digit or two cannot fill
    Oddagon = 35 => guarded::ODDAGON,
    /// Twelve cells in four boxes that three digits cannot fill
    Tridagon = 36 => guarded::TRIDAGON,
    /// Eight pairs of cells that pass their digits round a loop
    SkLoop = 37 => rank_zero::SK_LOOP,
    /// Two base cells whose digits must recur in two targets
    Exocet = 25 => exocet::EXOCET,
    /// A fish with boxes among its houses
    FrankenFish = 26 => fish::FRANKEN_FISH,
    /// A fish that mixes rows and columns
    MutantFish = 27 => fish::MUTANT_FISH,
    /// What follows from all full placements of one digit
    Template = 28 => fish::TEMPLATE,
    /// A fish whose victim reaches its fins by chains
    KrakenFish = 29 => fish::KRAKEN_FISH,
    /// Chains from every candidate of a cell, or every place in a house
    ForcingChain = 30 => forcing::FORCING_CHAIN,
    /// Multi-sector locked sets and multi-fish: as many links as truths
    Msls = 38 => rank_zero::MSLS,
    /// All that follows from a base and the ways to place its digits
    ExocetOverlay = 32 => exocet::EXOCET_OVERLAY,
    /// An assumption followed to a contradiction, nested if need be
    ForcingNet = 31 => forcing::FORCING_NET,
}

impl Technique {
    /// Such as `kraken-fish`.
    pub fn id(self) -> &'static str {
        self.description().id
    }

    /// Its family, if it has one.
    #[inline]
    pub fn family(self) -> Option<Family> {
        self.description().family
    }

    /// Whether it is a single, locked candidates or a subset.
    #[inline]
    pub fn is_basic(self) -> bool {
        self.family() == Some(Family::Basics)
    }

    /// The other names by which it can be asked for. Some of them mean only one size or variant
    /// of it, as `swordfish` means `basic-fish:3`.
    pub fn everyday_names(self) -> impl Iterator<Item = &'static str> {
        let names = self.description().everyday_names;
        names.iter().map(|everyday| everyday.name)
    }

    /// Whether all its steps assume that the puzzle has one solution.
    pub fn assumes_unique(self) -> bool {
        !matches!(self.description().needs, Needs::Nothing)
    }

    /// Every rating that one of its steps can have within the options' limits, and perhaps more.
    pub fn ratings(self, options: &Options) -> impl Iterator<Item = Rating> + use<> {
        // A kraken's chain may end in a group of fins whatever the links, so only an AIC keeps to
        // them.
        let mut tiers = Tier::ALL.to_vec();
        tiers.retain(|tier| self != Self::Aic || tier.is_allowed(options));
        let largest = match self {
            Self::BasicFish => options.max_size,
            _ => usize::MAX,
        };
        let stretches = self.description().scale.ratings(&tiers, largest);
        stretches.into_iter().flat_map(Rating::each_in)
    }

    /// The rating of all its steps of this size, if it is a subset or a basic fish.
    pub fn rating_of_size(self, size: usize) -> Option<Rating> {
        self.description().scale.of_size(size)
    }

    /// A position in which it finds a step.
    pub fn example(self) -> Position {
        let text = self.description().example;
        text.parse().expect("a test reads every example")
    }
}

/// Techniques compare by their places in the default order.
impl Ord for Technique {
    fn cmp(&self, other: &Self) -> Ordering {
        let place = |technique| Self::ALL.iter().position(|it| it == technique);
        place(self).cmp(&place(other))
    }
}

impl PartialOrd for Technique {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Display for Technique {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// A group of techniques that can be asked for by one id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// Singles, locked candidates and subsets.
    Basics,
    /// Every fish, krakens included.
    Fish,
    /// X-Chains, XY-Chains and AICs.
    Chains,
}

impl Family {
    /// Every family.
    pub const ALL: &[Self] = &[Self::Basics, Self::Fish, Self::Chains];

    /// Such as `basics`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Basics => "basics",
            Self::Fish => "fish",
            Self::Chains => "chains",
        }
    }

    /// Its techniques, in the default order.
    pub fn techniques(self) -> impl Iterator<Item = Technique> {
        let all = Technique::ALL.iter().copied();
        all.filter(move |technique| technique.family() == Some(self))
    }
}
