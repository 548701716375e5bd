//! How a chain is written.
//!
//! | Form | Example |
//! |---|---|
//! | Eureka | `(2)r5c8 - (2=3)r5c9 - (3)r5c1 = (3-2)r4c1` |
//! | Long | `2r5c8-2r5c9=3r5c9~3r5c1=3r4c1-2r4c1` |

use std::fmt::{self, Display, Formatter, Write};

use krakoku_grid::{CellSet, DigitSet};

use crate::chain::Chain;
use crate::link::Link;
use crate::node::Node;

impl Display for Chain {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Written::new(&self.nodes, &self.links).fmt(f)
    }
}

/// The nodes and links of a chain, or of its first part.
#[derive(Clone, Copy)]
pub(crate) struct Written<'a> {
    nodes: &'a [Node],
    links: &'a [Link],
}

impl Display for Written<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            self.write_long(f)
        } else {
            self.write_eureka(f)
        }
    }
}

impl<'a> Written<'a> {
    /// These nodes, with as many of the links as lie between them.
    pub(crate) fn new(nodes: &'a [Node], links: &'a [Link]) -> Self {
        let links = &links[..nodes.len() - 1];
        Self { nodes, links }
    }

    fn write_long(self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, node) in self.nodes.iter().enumerate() {
            node.fmt(f)?;
            f.write_str(self.links.get(index).map_or("", Link::long_sign))?;
        }
        Ok(())
    }

    fn write_eureka(self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut last = self.write_term(0, f)?;
        while let Some(link) = self.links.get(last) {
            f.write_str(link.spaced_sign())?;
            last = self.write_term(last + 1, f)?;
        }
        Ok(())
    }

    /// Writes one term, such as `(2=3)r5c9`: the node at index `first`, and those after it that
    /// share its cells or its almost locked set. Returns the index of the last node that it wrote.
    fn write_term(self, first: usize, f: &mut Formatter<'_>) -> Result<usize, fmt::Error> {
        if let Some((digits, cells)) = self.hidden_set_at(first) {
            write!(f, "({digits}){cells}")?;
            return Ok(first);
        }
        let entry = self.nodes[first];
        f.write_char('(')?;
        entry.digits().fmt(f)?;

        if let Some(Link::Als(set)) = self.links.get(first) {
            // The digit by which the chain leaves the set comes last.
            let exit = self.nodes[first + 1].digit();
            let others = set.digits().without(entry.digit()).without(exit);
            write!(f, "={others}{exit}){}", set.cells())?;
            return Ok(first + 1);
        }

        let mut last = first;
        while let Some(next) = self.nodes.get(last + 1) {
            let opens_set = || self.links.get(last + 1).is_some_and(Link::is_als);
            if next.cells() != entry.cells()
                || opens_set()
                || self.hidden_set_at(last + 1).is_some()
            {
                break;
            }
            f.write_str(self.links[last].sign())?;
            next.digits().fmt(f)?;
            last += 1;
        }
        f.write_char(')')?;
        entry.cells().fmt(f)?;
        Ok(last)
    }

    /// The hidden set that is written for the node at this index, if any.
    ///
    /// The link of an almost hidden set is written `(9)r4c4 = (49)r4c25`: a digit is in the spare
    /// cell, or the digits fill the rest. The rest stands for an end with several digits, the later
    /// if both have.
    #[inline]
    fn hidden_set_at(self, index: usize) -> Option<(DigitSet, CellSet)> {
        let set_at = |link: usize| match self.links.get(link) {
            Some(&Link::Ahs(set)) => Some(set),
            _ => None,
        };
        let (set, spare) = match set_at(index) {
            Some(_) if self.nodes[index + 1].has_several_digits() => return None,
            Some(set) => (set, self.nodes[index + 1]),
            None if self.nodes[index].has_several_digits() => {
                (set_at(index.checked_sub(1)?)?, self.nodes[index - 1])
            }
            None => return None,
        };
        Some((set.digits(), set.cells() - spare.cells()))
    }
}
