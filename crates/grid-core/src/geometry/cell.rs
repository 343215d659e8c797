//! The coordinates of a cell.

use std::{fmt, str::FromStr};

use crate::notation::{SyntaxError, pad};

/// A place on a board, counted from zero at the north-western corner.
///
/// Cells sort in reading order: by row, then by column. A cell prints and parses as `row 1 col 2`.
///
/// ```
/// use grid_core::{Cell, Direction, Size};
///
/// let cell: Cell = "row 0 col 2".parse()?;
/// let size = Size::of::<3, 3>();
/// assert_eq!(cell.step(Direction::South, size), Some(Cell { row: 1, col: 2 }));
/// assert_eq!(cell.step(Direction::East, size), None);
/// # Ok::<(), grid_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// Rows from the northern edge.
    pub row: u16,
    /// Columns from the western edge.
    pub col: u16,
}

impl Cell {
    /// The cell with row and column exchanged: where [`Grid::transpose`](crate::Grid::transpose) moves its value.
    #[inline]
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self { row: self.col, col: self.row }
    }

    /// The square of the straight-line distance to `other`. Between cells of one board it also fits a `u32`.
    ///
    /// ```
    /// use grid_core::Cell;
    ///
    /// assert_eq!(Cell { row: 4, col: 0 }.squared_distance(Cell { row: 1, col: 4 }), 25);
    /// ```
    #[inline]
    pub const fn squared_distance(self, other: Self) -> u64 {
        (self.row.abs_diff(other.row) as u64).pow(2) + (self.col.abs_diff(other.col) as u64).pow(2)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| write!(f, "row {} col {}", self.row, self.col))
    }
}

impl FromStr for Cell {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let mut words = text.split_whitespace();
        let mut number_after = |label: &str| {
            words.next().filter(|word| word.eq_ignore_ascii_case(label))?;
            words.next()?.parse().ok()
        };
        match (number_after("row"), number_after("col"), words.next()) {
            (Some(row), Some(col), None) => Ok(Self { row, col }),
            _ => Err(SyntaxError::new("a cell such as `row 0 col 2`", text)),
        }
    }
}
