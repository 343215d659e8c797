//! Distances between cells.

use crate::cell::Cell;

/// A way to count the steps between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Metric {
    /// Steps in four directions: the row and column differences added.
    Manhattan,
    /// Steps in six directions, of which the diagonal ones run north-west and south-east.
    Hexagonal,
    /// Steps in eight directions: the larger of the row and column differences.
    Chebyshev,
}

impl Metric {
    /// The fewest steps from `a` to `b`.
    #[inline]
    pub fn distance(self, a: Cell, b: Cell) -> u32 {
        let cols = u32::from(a.col.abs_diff(b.col));
        let rows = u32::from(a.row.abs_diff(b.row));
        let diagonal_helps = match self {
            Self::Manhattan => false,
            Self::Hexagonal => (a.col < b.col) == (a.row < b.row),
            Self::Chebyshev => true,
        };
        if diagonal_helps { cols.max(rows) } else { cols + rows }
    }
}
