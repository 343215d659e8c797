//! The reflections and rotations of a grid. Each changes the grid itself and moves its values, so none needs `Clone`.

use super::dense::Grid;

impl<T> Grid<T> {
    /// Turns the rows into columns: the value at a cell moves to [`Cell::transposed`](crate::Cell::transposed).
    ///
    /// A square grid is transposed in place. Any other goes through a temporary buffer of all its values.
    pub fn transpose(&mut self) {
        let width = usize::from(self.size.width());
        if self.size.width() == self.size.height() {
            for row in 1..width {
                (0..row).for_each(|col| self.values.swap(row * width + col, col * width + row));
            }
        } else {
            let mut unmoved: Vec<Option<T>> = self.values.drain(..).map(Some).collect();
            for col in 0..width {
                self.values.extend(unmoved[col..].iter_mut().step_by(width).filter_map(Option::take));
            }
            self.size = self.size.transposed();
        }
    }

    /// Mirrors the grid so that the western and eastern edges change places.
    pub fn flip_left_right(&mut self) {
        self.rows_mut().for_each(<[T]>::reverse);
    }

    /// Mirrors the grid so that the northern and southern edges change places.
    pub fn flip_top_bottom(&mut self) {
        let mut rows = self.rows_mut();
        while let (Some(top), Some(bottom)) = (rows.next(), rows.next_back()) {
            top.swap_with_slice(bottom);
        }
    }

    /// A quarter turn to the right: the northern edge becomes the eastern one. It allocates as [`Self::transpose`] does.
    ///
    /// ```
    /// use grid_core::{Grid, Size};
    ///
    /// let mut grid = Grid::from_vec(Size::of::<3, 2>(), vec![1, 2, 3, 4, 5, 6])?;
    /// grid.rotate_clockwise();
    /// assert!(grid.rows().eq([[4, 1], [5, 2], [6, 3]]));
    /// # Ok::<(), grid_core::LengthError>(())
    /// ```
    pub fn rotate_clockwise(&mut self) {
        self.transpose();
        self.flip_left_right();
    }

    /// A quarter turn to the left: the northern edge becomes the western one. It allocates as [`Self::transpose`] does.
    pub fn rotate_anticlockwise(&mut self) {
        self.transpose();
        self.flip_top_bottom();
    }

    /// A half turn: each edge changes places with the opposite one.
    pub fn rotate_half(&mut self) {
        self.values.reverse();
    }
}
