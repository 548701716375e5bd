//! What a record may hold. Anything larger is refused as it is read.
//!
//! A [`Record`](crate::Record) keeps its steps as text and unpacks one at a time. So these limits
//! bound its memory at the size of its text and a few dozen megabytes.

/// The most steps in a record.
pub const STEPS: usize = 1 << 22;

/// The most bytes in the JSON of one step.
pub const STEP_BYTES: usize = 1 << 20;

/// The most chains in a step. A kraken has one for each fin, so at most one for each cell.
pub const CHAINS: usize = 81;

/// The most nodes in a chain: enough to pass each candidate once as true and once as false.
pub const NODES: usize = 2 * 729;

/// The most lines in a net, or in one of its inner arguments. Each line settles a candidate.
pub const NET_LINES: usize = 729;

/// The most deadly patterns in a step.
pub const DEADLY_PATTERNS: usize = 256;

/// The most exocets that a step names beside its first.
pub const PARTNERS: usize = 64;

/// The most patterns with guardians in a step.
pub const GUARDED: usize = 64;

/// The most exocets that a record lists.
pub const EXOCETS: usize = 1 << 14;

/// The most picks that the search may try on one step's proof and the links that its exocets lend.
///
/// The nested nets of the hardest puzzles take some tens of thousands.
pub const PICKS: u64 = 1 << 22;
