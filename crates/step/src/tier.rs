//! The kinds of link that a chain may use.

/// The kinds of link, ordered from the plainest to the richest. A tier's graph has the links of the
/// plainer tiers too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Links between single candidates.
    Plain,
    /// Also groups of candidates where a box meets a line.
    Group,
    /// Also almost locked sets.
    Als,
    /// Also the links that are derived from a [source](crate::LinkSource), such as an exocet.
    Derived,
}

impl Tier {
    /// Every tier, plainest first.
    pub const ALL: [Self; 4] = [Self::Plain, Self::Group, Self::Als, Self::Derived];
}
