//! Building a grid from its rows.

use super::{
    dense::Grid,
    shape::{Shape, ShapeError},
};

/// Where and why [`Grid::from_rows`] failed.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("row {row}: {kind}")]
#[non_exhaustive]
pub struct RowsError {
    /// The row at fault, counted from zero. Of too many rows, it is the first past the limit.
    pub row: usize,
    /// The cause.
    #[source]
    pub kind: ShapeError,
}

impl RowsError {
    fn after(shape: Shape, kind: ShapeError) -> Self {
        // A size hint can give away too many rows long before the first of them comes.
        let row = if let ShapeError::TooTall { limit, .. } = kind { limit } else { shape.height().into() };
        Self { row, kind }
    }
}

impl<T> Grid<T> {
    /// A grid of `rows` from north to south, each from west to east: nested arrays, vectors or any iterators.
    ///
    /// ```
    /// use grid_core::{Grid, Size};
    ///
    /// assert_eq!(Grid::from_rows([[1, 2, 3], [4, 5, 6]])?.size(), Size::of::<3, 2>());
    /// assert_eq!(Grid::from_rows(["ab", "c"].map(str::chars)).unwrap_err().row, 1);
    /// # Ok::<(), grid_core::RowsError>(())
    /// ```
    ///
    /// # Errors
    /// If there is no cell, the rows differ in length, or they pass the limits of a [`Size`](crate::Size). An endless
    /// iterator is refused as soon as it passes a limit, and endless rows after the first if their `size_hint` tells.
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Result<Self, RowsError> {
        let mut shape = Shape::default();
        let mut values = Vec::new();
        let mut rows = rows.into_iter();
        while let Some(row) = rows.next() {
            let start = values.len();
            // One value too many shows that a row is too long.
            values.extend(row.into_iter().take(shape.longest_row() + 1));
            shape.add_row(values.len() - start, rows.size_hint().0).map_err(|kind| RowsError::after(shape, kind))?;
        }
        values.shrink_to_fit();
        Ok(Self { size: shape.size().map_err(|kind| RowsError::after(shape, kind))?, values })
    }
}
