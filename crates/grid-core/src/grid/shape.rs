//! The check that rows, seen one at a time, make a rectangle within the limits of a [`Size`].

use crate::geometry::Size;

/// Why rows do not make a [`Grid`](crate::Grid). The first row sets the width.
///
/// A row that is too long may be endless, so its length is not reported.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// There is no row, or the first has no cell.
    #[error("a grid needs a first row with at least one cell")]
    Empty,
    /// A row is shorter than the first.
    #[error("the row has length {found}, but the first row has length {width}")]
    #[non_exhaustive]
    ShortRow {
        /// The length of this row.
        found: usize,
        /// The length of the first row.
        width: usize,
    },
    /// A row is longer than the first.
    #[error("the row is longer than the first row, which has length {width}")]
    #[non_exhaustive]
    LongRow {
        /// The length of the first row.
        width: usize,
    },
    /// The first row is longer than [`Size::MAX_SIDE`].
    #[error("the row is longer than the limit of {limit} cells")]
    #[non_exhaustive]
    TooWide {
        /// The longest row.
        limit: usize,
    },
    /// The rows pass [`Size::MAX_SIDE`] in number, or [`Size::MAX_AREA`] in cells.
    #[error("a grid of width {width} may have at most {limit} rows")]
    #[non_exhaustive]
    TooTall {
        /// The length of the first row.
        width: usize,
        /// The most rows of that length.
        limit: usize,
    },
}

/// The rectangle that the rows so far make.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shape(Option<Size>);

impl Shape {
    /// The rows so far.
    pub(super) fn height(self) -> u16 {
        self.0.map_or(0, Size::height)
    }

    /// The most cells that the next row may have.
    pub(super) fn longest_row(self) -> usize {
        self.0.map_or(Size::MAX_SIDE, |size| size.width().into())
    }

    /// Adds a row of `len` cells, after which at least `more` rows are known to come.
    pub(super) fn add_row(&mut self, len: usize, more: usize) -> Result<(), ShapeError> {
        let width = self.0.map_or(len, |size| size.width().into());
        match len {
            _ if width == 0 => return Err(ShapeError::Empty),
            _ if width > Size::MAX_SIDE => return Err(ShapeError::TooWide { limit: Size::MAX_SIDE }),
            found if found < width => return Err(ShapeError::ShortRow { found, width }),
            found if found > width => return Err(ShapeError::LongRow { width }),
            _ => {}
        }
        let height = usize::from(self.height()) + 1;
        let with_height = |height| {
            Size::from_sides(width, height)
                .map_err(|_| ShapeError::TooTall { width, limit: Size::MAX_SIDE.min(Size::MAX_AREA / width) })
        };
        with_height(height.saturating_add(more))?;
        self.0 = Some(with_height(height)?);
        Ok(())
    }

    /// The size of the rectangle, if it has a row.
    pub(super) fn size(self) -> Result<Size, ShapeError> {
        self.0.ok_or(ShapeError::Empty)
    }
}
