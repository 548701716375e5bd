//! Cells, candidates and the like as JSON strings.

use std::fmt::Display;

use krakoku_chains::{Chain, Node};
use krakoku_grid::{Candidate, Cell, Digit, Element, House, Set, Truth};
use serde::{Serialize, Serializer};

/// Anything that prints, as a string.
pub(super) struct Text<T>(pub(super) T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// A set, a node or a chain as a list.
pub(super) struct List<T>(pub(super) T);

impl<T: Element> List<Set<T>> {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

macro_rules! lists {
    ($($list:ty => |$it:ident| $items:expr;)*) => {$(
        impl Serialize for List<$list> {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $it = &self.0;
                serializer.collect_seq($items)
            }
        }
    )*};
}

lists! {
    Set<Digit> => |digits| digits.iter().map(Digit::get);
    Set<Cell> => |cells| cells.iter().map(Cell::name);
    Set<House> => |houses| houses.iter().map(House::name);
    Set<Candidate> => |candidates| candidates.iter().map(Candidate::name);
    Set<Truth> => |truths| truths.iter().map(Truth::name);
    Node => |node| node.members().map(Candidate::name);
    &Chain => |chain| chain.nodes().iter().copied().map(List);
}
