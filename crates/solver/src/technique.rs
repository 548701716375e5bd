//! The register of techniques: their ids, families and default order.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use krakoku_patterns::Shape;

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
        ["basics", "fish", "chains"][self as usize]
    }

    /// Its techniques, in the default order.
    pub fn techniques(self) -> impl Iterator<Item = Technique> {
        Technique::ALL
            .iter()
            .copied()
            .filter(move |technique| technique.family() == Some(self))
    }
}

macro_rules! techniques {
    ($($name:ident $id:literal $(in $family:ident)? : $summary:literal,)*) => {
        /// A way to make progress. The variants stand in the default order, from simple to hard.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $summary] $name,)*
        }

        impl Technique {
            /// Every technique, in the default order.
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Such as `kraken-fish`.
            pub fn id(self) -> &'static str {
                [$($id),*][self as usize]
            }

            /// Its family, if it has one.
            pub fn family(self) -> Option<Family> {
                [$(None$(.or(Some(Family::$family)))?),*][self as usize]
            }

            /// What it is, in a line.
            pub fn summary(self) -> &'static str {
                [$($summary),*][self as usize]
            }
        }
    };
}

techniques! {
    NakedSingle "naked-single" in Basics: "A cell with one candidate",
    HiddenSingle "hidden-single" in Basics: "A digit with one place in a house",
    LockedCandidates "locked-candidates" in Basics: "A digit confined to where a box meets a line",
    NakedSubset "naked-subset" in Basics: "Two to four cells of a house with as many digits",
    HiddenSubset "hidden-subset" in Basics: "Two to four digits with as many places in a house",
    BasicFish "basic-fish" in Fish: "X-Wing, Swordfish, Jellyfish and larger: rows against columns",
    XyWing "xy-wing": "Three cells with two candidates each",
    XyzWing "xyz-wing": "A cell with three candidates between two with two",
    UniqueRectangle "unique-rectangle": "Types 1 to 6 and hidden rectangles, also with missing candidates",
    Bug "bug": "One candidate more than a bivalue universal grave",
    AvoidableRectangle "avoidable-rectangle": "A deadly rectangle with corners that are placed but not given",
    Skyscraper "skyscraper": "Two parallel conjugate pairs that line up at one end",
    TwoStringKite "two-string-kite": "Conjugate pairs in a row and a column that meet in a box",
    EmptyRectangle "empty-rectangle": "A conjugate pair and a box whose candidates form a cross",
    FinnedFish "finned-fish" in Fish: "A basic fish with fins",
    SashimiFish "sashimi-fish" in Fish: "A finned fish that would be degenerate without its fins",
    WWing "w-wing": "Two cells with the same two candidates, joined by a conjugate pair",
    Coloring "coloring": "Simple colours and multi-colours",
    XChain "x-chain" in Chains: "A chain or loop of one digit",
    XyChain "xy-chain" in Chains: "A chain or loop of cells with two candidates",
    Aic "aic" in Chains: "Any alternating inference chain or loop",
    AlsXz "als-xz": "Two almost locked sets, singly or doubly linked",
    SueDeCoq "sue-de-coq": "Two overlapping subsets where a box meets a line",
    AlsChain "als-chain": "A chain of almost locked sets",
    DeathBlossom "death-blossom": "A cell each of whose candidates locks an almost locked set",
    Exocet "exocet": "Two base cells whose digits must recur in two targets",
    FrankenFish "franken-fish" in Fish: "A fish with boxes among its houses",
    MutantFish "mutant-fish" in Fish: "A fish that mixes rows and columns",
    Template "template": "What follows from all full placements of one digit",
    KrakenFish "kraken-fish" in Fish: "A fish whose victim reaches its fins by chains",
    ForcingChain "forcing-chain": "Chains from every candidate of a cell, or every place in a house",
    ForcingNet "forcing-net": "An assumption followed to a contradiction, nested if need be",
}

/// An id that names no technique or family.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is no technique or family")]
pub struct UnknownTechnique(String);

impl Technique {
    /// The techniques that an id stands for: one, a family, or `all`.
    ///
    /// # Errors
    /// If it is none of those.
    pub fn named(id: &str) -> Result<Vec<Self>, UnknownTechnique> {
        match Family::ALL.iter().find(|family| family.id() == id) {
            Some(family) => Ok(family.techniques().collect()),
            None if id == "all" => Ok(Self::ALL.to_vec()),
            None => Ok(vec![id.parse()?]),
        }
    }
}

impl Technique {
    /// The shape of chain that it is, if it is one.
    pub(crate) fn shape(self) -> Option<Shape> {
        SHAPES
            .iter()
            .find(|&&(technique, _)| technique == self)
            .map(|&(_, shape)| shape)
    }
}

/// The techniques that are chains of a special shape, the more specific first.
pub(crate) const SHAPES: [(Technique, Shape); 9] = [
    (Technique::Skyscraper, Shape::Skyscraper),
    (Technique::TwoStringKite, Shape::TwoStringKite),
    (Technique::EmptyRectangle, Shape::EmptyRectangle),
    (Technique::XyWing, Shape::XyWing),
    (Technique::XyzWing, Shape::XyzWing),
    (Technique::WWing, Shape::WWing),
    (Technique::Coloring, Shape::Coloring),
    (Technique::AlsXz, Shape::AlsXz),
    (Technique::AlsChain, Shape::AlsChain),
];

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(id: &str) -> Result<Self, UnknownTechnique> {
        Self::ALL
            .iter()
            .copied()
            .find(|technique| technique.id() == id)
            .ok_or_else(|| UnknownTechnique(id.to_owned()))
    }
}

impl Display for Technique {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
