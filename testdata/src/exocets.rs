//! Puzzles with exocets. All but the first two, here and in the exocet's tests, were
//! reached from those two by swapping clues at random while the solution stayed unique.

/// Golden Nugget, by tarek.
pub const GOLDEN_NUGGET: &str =
    ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
/// Its exocet.
pub const NUGGET_JUNIOR: &str = "(1247)r12c7 -> r4c8, r7c9";

/// The counter-example to the naive mirror rule.
pub const MIRROR_TRAP: &str =
    "3.......2.8..7..1...69......5.7.4...........8...51..7...9...3...1..4..8.2.......6";
/// Its exocet, which most of its relatives keep.
pub const TRAP_JUNIOR: &str = "(2369)r5c46 -> r6c2, r4c8";

/// Two plain juniors in one band, with no target in common.
pub const DOUBLE: &str =
    "3....1..2.8..7..1.1.69....5.5.784.....1.........51..7.4.9...3...1..4..8......2..6";
/// A junior whose target is a locked pair.
pub const JUNIOR_PLUS: &str =
    "3....1..298..7..1.1.69......5..84...7.1.........5...7...9...3..51..4..8......2..6";
/// A junior with a digit that a house forces into a target.
pub const FORCED_DIGIT: &str =
    "3.......2.8..7.61...4..9..7.5.784...7.1.....8...5...7...9.6.3...1..4..8......2..6";
/// A senior.
pub const SENIOR: &str =
    "3...5...2.82.7..1..469....5.5.7.4...........8...51..7...98..3...1..4..8.2.......6";
/// An exocet with one target.
pub const ONE_TARGET: &str =
    "3...5...2.8..7..1.1.69......5.7.4..........58..351..7...9...3.1.1..4..8.2.......6";

/// No junior: 9 fits three times in the S cells, with the Y cell's help.
pub const WEAK: &str =
    "3.......2.8..7..1...69......5.7.41...7....5.8....1..7...9...3......46.8.2.......6";
/// An exocet with four cross-lines.
pub const MULTI_LINE: &str =
    "3.......2.8..7..1...69......5.7.4.........5.8....1..7..49...3...1..4..8.2.......6";
/// An exocet with a box among its cross-lines.
pub const FRANKEN: &str =
    ".7.....39.....1..5..3.5.8.2.4.59...6.....2...1..........9.8..53.2....6..4..7.....";
/// An exocet with both rows and columns among its cross-lines.
pub const MUTANT: &str =
    "3.......2.8..7..1...69......5.7.4.........5.8....1..7...9...3...17.4..8.2.......6";
/// A senior with a digit that a house forces into a target.
pub const LOCKED_DIGIT: &str =
    "3.......2.8..7..1...6.......5.7.........9...8.4.51..7...9...3...1..4..8.23......6";
/// Its junior has a rule that applies only after another.
pub const RULES_IN_TURN: &str =
    ".......37.....1..5..3.5.8.9..5.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";

/// All these puzzles.
pub const ALL: &[&str] = &[
    GOLDEN_NUGGET,
    MIRROR_TRAP,
    DOUBLE,
    JUNIOR_PLUS,
    FORCED_DIGIT,
    SENIOR,
    ONE_TARGET,
    WEAK,
    MULTI_LINE,
    FRANKEN,
    MUTANT,
    LOCKED_DIGIT,
    RULES_IN_TURN,
];
