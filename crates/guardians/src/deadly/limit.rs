//! The limit that all deadly patterns share.

/// A pattern with more guardians needs so many chains that a forcing chain is simpler.
pub(super) const MOST_GUARDIANS: usize = 6;
