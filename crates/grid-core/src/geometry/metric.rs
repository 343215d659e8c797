//! Distances between cells.

use std::{fmt, str::FromStr};

use super::cell::Cell;
use crate::notation::{SyntaxError, parse_name};

/// A way to count the steps between two cells. It prints and parses as its name in lower case.
///
/// ```
/// use grid_core::{Cell, Metric};
///
/// let a = Cell { row: 0, col: 0 };
/// let b = Cell { row: 2, col: 3 };
/// assert_eq!(Metric::Manhattan.distance(a, b), 5);
/// assert_eq!(Metric::Chebyshev.distance(a, b), 3);
/// ```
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

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Manhattan => "manhattan",
            Self::Hexagonal => "hexagonal",
            Self::Chebyshev => "chebyshev",
        })
    }
}

impl FromStr for Metric {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        parse_name(text, &[Self::Manhattan, Self::Hexagonal, Self::Chebyshev])
    }
}
