//! Iteration over the cells of a grid together with their values.

use std::{
    iter::{FusedIterator, Zip},
    slice, vec,
};

use super::dense::Grid;
use crate::geometry::{Cell, Cells, Size};

/// Each cell of a [`Grid`] with its value, in reading order. `I` yields the values: owned, shared or mutable.
///
/// ```
/// use grid_core::{Grid, Size};
///
/// let mut grid = Grid::filled(Size::of::<3, 1>(), 10);
/// for (cell, value) in &mut grid {
///     *value += cell.col;
/// }
/// assert_eq!(grid.as_slice(), [10, 11, 12]);
/// ```
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Entries<I>(Zip<Cells, I>);

impl<I: Iterator> Entries<I> {
    fn new(size: Size, values: I) -> Self {
        Self(size.reading_order().zip(values))
    }
}

impl<I: Iterator> Iterator for Entries<I> {
    type Item = (Cell, I::Item);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl<I: DoubleEndedIterator + ExactSizeIterator> DoubleEndedIterator for Entries<I> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.0.next_back()
    }
}

impl<I: ExactSizeIterator> ExactSizeIterator for Entries<I> {}
impl<I: FusedIterator> FusedIterator for Entries<I> {}

impl<T> Grid<T> {
    /// Each cell with its value, in reading order.
    pub fn iter(&self) -> Entries<slice::Iter<'_, T>> {
        Entries::new(self.size, self.values.iter())
    }

    /// Each cell with its value for changing, in reading order.
    pub fn iter_mut(&mut self) -> Entries<slice::IterMut<'_, T>> {
        Entries::new(self.size, self.values.iter_mut())
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = (Cell, T);
    type IntoIter = Entries<vec::IntoIter<T>>;

    fn into_iter(self) -> Self::IntoIter {
        Entries::new(self.size, self.values.into_iter())
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = (Cell, &'a T);
    type IntoIter = Entries<slice::Iter<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = (Cell, &'a mut T);
    type IntoIter = Entries<slice::IterMut<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
