//! The validated size of a board, and the reading order of its cells.

use std::{fmt, iter::FusedIterator, str::FromStr};

use super::{cell::Cell, cells::Cells};
use crate::notation::pad;

/// The width and height of a board: at least one cell, and within the limits below.
///
/// It prints and parses as `WIDTHxHEIGHT`.
///
/// ```
/// use grid_core::{Cell, Size};
///
/// let size: Size = "10x8".parse()?;
/// assert_eq!((size.width(), size.height(), size.area()), (10, 8, 80));
/// assert_eq!(size.index_of(Cell { row: 1, col: 2 }), Some(12));
/// assert!(Size::new(0, 8).is_err());
/// # Ok::<(), grid_core::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(try_from = "Stored"))]
pub struct Size {
    width: u16,
    height: u16,
}

/// Why two numbers are not a [`Size`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is zero or too long.
    #[error("a side must be 1 to {limit} cells long, not {side}")]
    #[non_exhaustive]
    Side {
        /// The length asked for.
        side: usize,
        /// The longest side.
        limit: usize,
    },
    /// The sides are fine, but their product is not.
    #[error("a board may have {limit} cells, not {cells}")]
    #[non_exhaustive]
    Area {
        /// The number of cells asked for.
        cells: usize,
        /// The most cells.
        limit: usize,
    },
    /// The text is not of the form `WIDTHxHEIGHT`.
    #[error("expected a size such as 10x8 (columns by rows), found `{found}`")]
    #[non_exhaustive]
    Syntax {
        /// The text.
        found: String,
    },
}

/// A cell is not on the board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{cell} is off the {size} board")]
#[non_exhaustive]
pub struct OffBoardError {
    /// The cell.
    pub cell: Cell,
    /// The size of the board.
    pub size: Size,
}

impl Size {
    /// The longest side. Any Manhattan distance on a board then fits a `u16`.
    pub const MAX_SIDE: usize = 32_767;
    /// The most cells.
    pub const MAX_AREA: usize = 1 << 28;

    /// A board of `width` columns and `height` rows.
    ///
    /// # Errors
    /// If a side is 0 or over [`Self::MAX_SIDE`], or the area is over [`Self::MAX_AREA`].
    pub const fn new(width: u16, height: u16) -> Result<Self, SizeError> {
        Self::from_sides(width as usize, height as usize)
    }

    /// As [`Size::new`], for sides that come as lengths of slices or of an image. A cast to `u16` would wrap them.
    ///
    /// ```
    /// use grid_core::Size;
    ///
    /// let rows = ["#..", "..#"];
    /// assert_eq!(Size::from_sides(rows[0].len(), rows.len()), Ok(Size::of::<3, 2>()));
    /// assert!(Size::from_sides(65_539, 2).is_err());
    /// ```
    ///
    /// # Errors
    /// If a side is 0 or over [`Self::MAX_SIDE`], or the area is over [`Self::MAX_AREA`].
    pub const fn from_sides(width: usize, height: usize) -> Result<Self, SizeError> {
        let side = if width == 0 || width > Self::MAX_SIDE { width } else { height };
        if side == 0 || side > Self::MAX_SIDE {
            return Err(SizeError::Side { side, limit: Self::MAX_SIDE });
        }
        if width * height > Self::MAX_AREA {
            return Err(SizeError::Area { cells: width * height, limit: Self::MAX_AREA });
        }
        Ok(Self { width: width as u16, height: height as u16 })
    }

    /// A size that is checked at compile time: `Size::of::<10, 8>()` has ten columns.
    ///
    /// ```compile_fail
    /// grid_core::Size::of::<0, 8>();
    /// ```
    pub const fn of<const WIDTH: u16, const HEIGHT: u16>() -> Self {
        const {
            let (width, height) = (WIDTH as usize, HEIGHT as usize);
            assert!(width <= Self::MAX_SIDE && height <= Self::MAX_SIDE);
            assert!(width * height > 0 && width * height <= Self::MAX_AREA);
        }
        Self { width: WIDTH, height: HEIGHT }
    }

    /// The number of columns.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u16 {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The size with width and height exchanged. The limits treat both alike, so it is always valid.
    #[must_use]
    pub const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.col < self.width && cell.row < self.height
    }

    /// The place of `cell` in reading order, or `None` if it is off the board.
    #[inline]
    pub fn index_of(self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| usize::from(cell.row) * usize::from(self.width) + usize::from(cell.col))
    }

    /// As [`Self::index_of`], for callers that report a cell off the board.
    pub(crate) fn try_index_of(self, cell: Cell) -> Result<usize, OffBoardError> {
        self.index_of(cell).ok_or(OffBoardError { cell, size: self })
    }

    /// The cell at `index` in reading order, or `None` past the last one.
    #[inline]
    pub fn cell_at(self, index: usize) -> Option<Cell> {
        let width = usize::from(self.width);
        (index < self.area()).then(|| Cell { row: (index / width) as u16, col: (index % width) as u16 })
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + FusedIterator + Clone {
        self.reading_order()
    }

    /// As [`Self::cells`], with a type that a field can name.
    #[inline]
    pub(crate) fn reading_order(self) -> Cells {
        Cells::up_to(Cell { row: self.height - 1, col: self.width - 1 })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| write!(f, "{}x{}", self.width, self.height))
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let sides = text.split_once(['x', 'X', '×']);
        match sides.map(|(width, height)| (width.trim().parse(), height.trim().parse())) {
            Some((Ok(width), Ok(height))) => Self::from_sides(width, height),
            _ => Err(SizeError::Syntax { found: text.to_owned() }),
        }
    }
}

/// A size as stored, before validation.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Size")]
struct Stored {
    width: u16,
    height: u16,
}

#[cfg(feature = "serde")]
impl TryFrom<Stored> for Size {
    type Error = SizeError;

    fn try_from(stored: Stored) -> Result<Self, SizeError> {
        Self::new(stored.width, stored.height)
    }
}
