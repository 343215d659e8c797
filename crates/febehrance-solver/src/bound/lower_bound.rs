//! The type of every bound's result.

use std::fmt;

/// A number of moves that every solution needs. It prints, and is serialised, as that number.
///
/// Only this library's bounds and proofs make one, so it cannot be deserialised on its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct LowerBound(pub(crate) usize);

impl LowerBound {
    /// The number.
    pub const fn moves(self) -> usize {
        self.0
    }
}

impl From<LowerBound> for usize {
    fn from(bound: LowerBound) -> Self {
        bound.0
    }
}

impl fmt::Display for LowerBound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
