//! A dense array with one value for each cell.

use std::{
    ops::{Index, IndexMut},
    slice::{ChunksExact, ChunksExactMut},
};

use crate::geometry::{Cell, OffBoardError, Size};

/// One value for each cell of a board, stored in reading order.
///
/// Like a slice, it panics when indexed off the board; [`Grid::get`] does not.
///
/// ```
/// use grid_core::{Cell, Grid, Size};
///
/// let mut grid = Grid::filled(Size::of::<3, 2>(), '.');
/// grid[Cell { row: 1, col: 2 }] = '#';
/// assert_eq!(grid.rows().map(String::from_iter).collect::<Vec<_>>(), ["...", "..#"]);
/// assert_eq!(grid.get(Cell { row: 2, col: 0 }), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(try_from = "Stored<T>"))]
pub struct Grid<T> {
    pub(super) size: Size,
    /// Always `size.area()` long.
    pub(super) values: Vec<T>,
}

/// A vector does not have one value for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a {size} grid needs {} values, not {found}", size.area())]
#[non_exhaustive]
pub struct LengthError {
    /// The size of the grid.
    pub size: Size,
    /// The length of the vector.
    pub found: usize,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.area()] }
    }

    /// A grid of what `value` returns, called in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self { size, values: size.cells().map(value).collect() }
    }

    /// A grid of `values` in reading order.
    ///
    /// # Errors
    /// If there is not one value for each cell.
    pub fn from_vec(size: Size, values: Vec<T>) -> Result<Self, LengthError> {
        if values.len() != size.area() {
            return Err(LengthError { size, found: values.len() });
        }
        Ok(Self { size, values })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `cell`, or `None` off the board.
    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.values.get(self.size.index_of(cell)?)
    }

    /// The value at `cell` for changing, or `None` off the board.
    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        self.values.get_mut(self.size.index_of(cell)?)
    }

    /// Exchanges the values at two cells.
    ///
    /// # Errors
    /// If either is off the board. The grid is then unchanged.
    pub fn swap(&mut self, a: Cell, b: Cell) -> Result<(), OffBoardError> {
        self.values.swap(self.size.try_index_of(a)?, self.size.try_index_of(b)?);
        Ok(())
    }

    /// One row from west to east, or `None` off the board.
    pub fn row(&self, row: u16) -> Option<&[T]> {
        self.rows().nth(row.into())
    }

    /// One row for changing, or `None` off the board.
    pub fn row_mut(&mut self, row: u16) -> Option<&mut [T]> {
        self.rows_mut().nth(row.into())
    }

    /// The rows from north to south.
    pub fn rows(&self) -> ChunksExact<'_, T> {
        self.values.chunks_exact(self.size.width().into())
    }

    /// The rows from north to south, for changing.
    pub fn rows_mut(&mut self) -> ChunksExactMut<'_, T> {
        self.values.chunks_exact_mut(self.size.width().into())
    }

    /// A grid of the same size, with `convert` applied to each value.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { size: self.size, values: self.values.iter().map(convert).collect() }
    }

    /// All values in reading order.
    pub fn as_slice(&self) -> &[T] {
        &self.values
    }

    /// All values in reading order, for changing.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Gives up the storage, in reading order.
    pub fn into_vec(self) -> Vec<T> {
        self.values
    }
}

impl<T> From<Grid<T>> for Vec<T> {
    fn from(grid: Grid<T>) -> Self {
        grid.into_vec()
    }
}

#[cold]
#[track_caller]
fn off_the_board(cell: Cell, size: Size) -> ! {
    panic!("{cell:?} is off a {size} grid")
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        let Some(value) = self.get(cell) else { off_the_board(cell, self.size) };
        value
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let size = self.size;
        let Some(value) = self.get_mut(cell) else { off_the_board(cell, size) };
        value
    }
}

/// A grid as stored, before validation.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Grid")]
struct Stored<T> {
    size: Size,
    values: Vec<T>,
}

#[cfg(feature = "serde")]
impl<T> TryFrom<Stored<T>> for Grid<T> {
    type Error = LengthError;

    fn try_from(stored: Stored<T>) -> Result<Self, LengthError> {
        Self::from_vec(stored.size, stored.values)
    }
}
