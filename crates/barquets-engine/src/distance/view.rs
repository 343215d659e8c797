//! Borrowed rectangles of values, whose rows may have gaps between them.

use std::ops::Range;

use grid_core::{Grid, Size, SizeError};

/// A rectangle of values in a slice that the caller owns: the input of a transform.
///
/// Each row starts `stride` values after the one above it. The values between rows are never read, so a view can be
/// a padded image, or a window of a larger one.
///
/// ```
/// use barquets_engine::distance::View;
///
/// let pixels = [0_u8; 640 * 480];
/// let whole = View::new(&pixels, 640, 480, 640)?;
/// // 100 columns and 50 rows, from column 30 of row 20.
/// let window = View::new(&pixels[20 * 640 + 30..], 100, 50, 640)?;
/// assert_eq!((whole.size().area(), window.size().area()), (307_200, 5_000));
/// assert!(View::new(&pixels, 640, 481, 640).is_err());
/// # Ok::<(), barquets_engine::distance::ViewError>(())
/// ```
#[derive(Debug)]
pub struct View<'a, T> {
    values: &'a [T],
    layout: Layout,
}

/// As [`View`], for the output of a transform. The values between rows are neither read nor written.
#[derive(Debug)]
pub struct ViewMut<'a, T> {
    values: &'a mut [T],
    layout: Layout,
}

/// Why a slice cannot be viewed as asked. All lengths count values, not bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ViewError {
    /// The width and height are not those of a [`Size`].
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The rows would overlap.
    #[error("the stride must be at least the width, {width}, not {stride}")]
    #[non_exhaustive]
    Stride {
        /// The length of a row.
        width: usize,
        /// The stride asked for.
        stride: usize,
    },
    /// The slice ends before the last row does.
    #[error("a {size} view with a stride of {stride} needs {needed} values, but the slice has {found}")]
    #[non_exhaustive]
    TooShort {
        /// The size asked for.
        size: Size,
        /// The stride asked for.
        stride: usize,
        /// The values up to the end of the last row, which may be more than any slice can hold.
        needed: u128,
        /// The length of the slice.
        found: usize,
    },
}

/// Where the rows lie in a slice that is long enough for them.
#[derive(Clone, Copy, Debug)]
struct Layout {
    size: Size,
    stride: usize,
}

impl Layout {
    fn checked(found: usize, width: usize, height: usize, stride: usize) -> Result<Self, ViewError> {
        let size = Size::from_sides(width, height)?;
        if stride < width {
            return Err(ViewError::Stride { width, stride });
        }
        let needed = (height as u128 - 1) * stride as u128 + width as u128;
        if needed > found as u128 {
            return Err(ViewError::TooShort { size, stride, needed, found });
        }
        Ok(Self { size, stride })
    }

    fn without_gaps(size: Size) -> Self {
        Self { size, stride: size.width().into() }
    }

    #[inline]
    fn has_gaps(self) -> bool {
        self.stride > self.size.width().into()
    }

    #[inline(always)]
    fn row(self, row: u16) -> Range<usize> {
        let start = usize::from(row) * self.stride;
        start..start + usize::from(self.size.width())
    }
}

impl<'a, T> View<'a, T> {
    /// `height` rows of `width` values, the first at the start of `values` and each `stride` values after the last.
    ///
    /// # Errors
    /// If the sides are not those of a [`Size`], `stride` is less than `width`, or `values` ends before the last row
    /// does. It need not hold a gap after that row.
    pub fn new(values: &'a [T], width: usize, height: usize, stride: usize) -> Result<Self, ViewError> {
        Ok(Self { layout: Layout::checked(values.len(), width, height, stride)?, values })
    }

    /// The columns and rows in view.
    pub fn size(&self) -> Size {
        self.layout.size
    }

    #[inline(always)]
    pub(super) fn row(&self, row: u16) -> &'a [T] {
        &self.values[self.layout.row(row)]
    }

    /// All values in reading order, if the rows have no gaps between them.
    pub(super) fn as_slice(&self) -> Option<&'a [T]> {
        (!self.layout.has_gaps()).then(|| &self.values[..self.size().area()])
    }
}

impl<'a, T> ViewMut<'a, T> {
    /// As [`View::new`].
    ///
    /// # Errors
    /// As for [`View::new`].
    pub fn new(values: &'a mut [T], width: usize, height: usize, stride: usize) -> Result<Self, ViewError> {
        Ok(Self { layout: Layout::checked(values.len(), width, height, stride)?, values })
    }

    /// The columns and rows in view.
    pub fn size(&self) -> Size {
        self.layout.size
    }

    #[inline(always)]
    pub(super) fn row(&mut self, row: u16) -> &mut [T] {
        &mut self.values[self.layout.row(row)]
    }

    /// The row above `lower`, and that row itself.
    #[inline(always)]
    pub(super) fn row_pair(&mut self, lower: u16) -> (&mut [T], &mut [T]) {
        let above = self.layout.row(lower - 1);
        let lower = self.layout.row(lower);
        let (before, after) = self.values.split_at_mut(lower.start);
        (&mut before[above], &mut after[..lower.len()])
    }
}

impl<T: Copy> ViewMut<'_, T> {
    pub(super) fn fill(&mut self, value: T) {
        (0..self.size().height()).for_each(|row| self.row(row).fill(value));
    }

    /// Sets all cells, in reading order, to the first of `values`.
    pub(super) fn copy_from(&mut self, values: &[T]) {
        let size = self.size();
        if !self.layout.has_gaps() {
            return self.values[..size.area()].copy_from_slice(&values[..size.area()]);
        }
        for (row, values) in (0..size.height()).zip(values.chunks(size.width().into())) {
            self.row(row).copy_from_slice(values);
        }
    }
}

// A derived `Clone` would ask for `T: Clone`.
impl<T> Clone for View<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for View<'_, T> {}

impl<'a, T> From<&'a Grid<T>> for View<'a, T> {
    fn from(grid: &'a Grid<T>) -> Self {
        Self { layout: Layout::without_gaps(grid.size()), values: grid.as_slice() }
    }
}

impl<'a, T> From<&'a mut Grid<T>> for ViewMut<'a, T> {
    fn from(grid: &'a mut Grid<T>) -> Self {
        Self { layout: Layout::without_gaps(grid.size()), values: grid.as_mut_slice() }
    }
}
