//! A cell of a small board, packed into a byte.

use std::{fmt, str::FromStr};

use crate::{geometry::Cell, notation::SyntaxError};

/// What messages ask for in place of a cell outside the frame.
pub(crate) const IN_FRAME: &str = "a row and a column from 0 to 15";

/// A cell of the 16×16 frame of a [`Bitboard`](crate::Bitboard), in one byte.
///
/// Its index is `16 * row + col`, so it indexes a table of [`Square::COUNT`] entries with no bounds check. It
/// prints and parses as its [`Cell`].
///
/// ```
/// use grid_core::{Cell, Square};
///
/// assert_eq!(Square::new(Cell { row: 1, col: 2 }).map(Square::index), Some(18));
/// assert_eq!(Square::new(Cell { row: 16, col: 0 }), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The side of the frame.
    pub const SIDE: u16 = 16;
    /// The number of squares.
    pub const COUNT: usize = 256;

    /// The square at `cell`, or `None` outside the frame.
    #[inline]
    pub const fn new(cell: Cell) -> Option<Self> {
        if cell.row < Self::SIDE && cell.col < Self::SIDE {
            Some(Self((cell.row * Self::SIDE + cell.col) as u8))
        } else {
            None
        }
    }

    /// The square with this index.
    #[inline]
    pub const fn from_index(index: u8) -> Self {
        Self(index)
    }

    /// `16 * row + col`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row and column.
    #[inline]
    pub const fn cell(self) -> Cell {
        Cell { row: self.0 as u16 / Self::SIDE, col: self.0 as u16 % Self::SIDE }
    }
}

impl From<Square> for Cell {
    fn from(square: Square) -> Self {
        square.cell()
    }
}

impl From<Square> for usize {
    fn from(square: Square) -> Self {
        square.index()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cell().fmt(f)
    }
}

impl FromStr for Square {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        Self::new(text.parse()?).ok_or_else(|| SyntaxError::new(IN_FRAME, text))
    }
}
