//! The puzzles that several modules use. All but the first two, here and in the other modules, were
//! reached from those two by swapping clues at random while the solution stayed unique.

/// Golden Nugget, by tarek.
pub(crate) const GOLDEN_NUGGET: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
/// Its exocet.
pub(crate) const NUGGET_JUNIOR: &str = "(1247)r12c7 -> r4c8, r7c9";

/// The counter-example to the naive mirror rule.
pub(crate) const MIRROR_TRAP: &str =
    "3.......2.8..7..1...69......5.7.4...........8...51..7...9...3...1..4..8.2.......6";
/// Its exocet, which most of its relatives keep.
pub(crate) const TRAP_JUNIOR: &str = "(2369)r5c46 -> r6c2, r4c8";

/// Two plain juniors in one band, with no target in common.
pub(crate) const DOUBLE: &str =
    "3....1..2.8..7..1.1.69....5.5.784.....1.........51..7.4.9...3...1..4..8......2..6";
pub(crate) const JUNIOR_PLUS: &str =
    "3....1..298..7..1.1.69......5..84...7.1.........5...7...9...3..51..4..8......2..6";
pub(crate) const FORCED_DIGIT: &str =
    "3.......2.8..7.61...4..9..7.5.784...7.1.....8...5...7...9.6.3...1..4..8......2..6";
pub(crate) const SENIOR: &str =
    "3...5...2.82.7..1..469....5.5.7.4...........8...51..7...98..3...1..4..8.2.......6";
pub(crate) const ONE_TARGET: &str =
    "3...5...2.8..7..1.1.69......5.7.4..........58..351..7...9...3.1.1..4..8.2.......6";

pub(crate) const ALL: &[&str] = &[
    GOLDEN_NUGGET,
    MIRROR_TRAP,
    DOUBLE,
    JUNIOR_PLUS,
    FORCED_DIGIT,
    SENIOR,
    ONE_TARGET,
];
