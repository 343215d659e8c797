//! The number of a line of text.

use std::fmt;

/// A line of a file, counted from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Line(u64);

impl Line {
    /// Line 1.
    pub const FIRST: Self = Self(1);

    /// The number that an editor shows.
    pub const fn get(self) -> u64 {
        self.0
    }

    #[inline]
    pub(crate) const fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl From<Line> for u64 {
    fn from(line: Line) -> Self {
        line.get()
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Line {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        std::num::NonZeroU64::deserialize(deserializer).map(|number| Self(number.get()))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
