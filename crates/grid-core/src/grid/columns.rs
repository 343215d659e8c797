//! The columns of a grid. Their values lie a row's length apart, so a column is an iterator where a row is a slice.

use super::dense::Grid;

impl<T> Grid<T> {
    /// One column from north to south, or `None` off the board.
    pub fn column(&self, col: u16) -> Option<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone> {
        (col < self.size.width()).then(|| self.column_on_board(col))
    }

    /// One column for changing, or `None` off the board.
    ///
    /// Columns interleave in memory, so only one can be borrowed for changing at a time.
    pub fn column_mut(&mut self, col: u16) -> Option<impl DoubleEndedIterator<Item = &mut T> + ExactSizeIterator> {
        let width = self.size.width();
        (col < width).then(|| self.values[col.into()..].iter_mut().step_by(width.into()))
    }

    /// The columns from west to east, each from north to south.
    ///
    /// ```
    /// use grid_core::{Grid, Size};
    ///
    /// let grid = Grid::from_vec(Size::of::<3, 2>(), vec![1, 2, 3, 4, 5, 6])?;
    /// assert_eq!(grid.columns().map(Iterator::sum).collect::<Vec<i32>>(), [5, 7, 9]);
    /// # Ok::<(), grid_core::LengthError>(())
    /// ```
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone>
    + ExactSizeIterator
    + Clone {
        (0..self.size.width()).map(|col| self.column_on_board(col))
    }

    fn column_on_board(&self, col: u16) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + Clone {
        self.values[col.into()..].iter().step_by(self.size.width().into())
    }
}
