//! The entry points for distances.

use grid_core::{Grid, Metric};

use super::{
    algorithm::{Algorithm, Euclidean},
    error::{NoSource, TransformError},
    view::{View, ViewMut},
};

/// The distance from each cell of `grid` to the nearest one whose value `is_source`.
///
/// Every distance on a [`Grid`] fits a `u16`, so none is clipped.
///
/// # Errors
/// If no cell is a source.
pub fn transform<T>(grid: &Grid<T>, metric: Metric, is_source: impl Fn(&T) -> bool) -> Result<Grid<u16>, NoSource> {
    metric.fill_new(grid, is_source)
}

/// As [`transform`], into a grid that the caller keeps. It allocates only if `distances` has another size.
///
/// # Errors
/// If no cell is a source. Every cell of `distances` then holds `u16::MAX`.
pub fn transform_into<T>(
    grid: &Grid<T>,
    metric: Metric,
    is_source: impl Fn(&T) -> bool,
    distances: &mut Grid<u16>,
) -> Result<(), NoSource> {
    metric.fill_grid(grid, is_source, distances)
}

/// As [`transform`], from one of the caller's slices into another. It allocates nothing.
///
/// # Errors
/// If the views differ in size, or no cell is a source. In the second case, every cell of `distances` holds `u16::MAX`.
pub fn transform_view<T>(
    view: View<T>,
    metric: Metric,
    is_source: impl Fn(&T) -> bool,
    distances: ViewMut<u16>,
) -> Result<(), TransformError> {
    metric.fill_view(view, is_source, distances)
}

/// The square of the straight-line distance from each cell of `grid` to the nearest one whose value `is_source`.
///
/// A square is a whole number, and on a [`Grid`] it fits a `u32`, so nothing is rounded. For the distance itself, take
/// `f64::from(squared).sqrt()`.
///
/// ```
/// use barquets_engine::{Grid, distance};
///
/// let map: Grid<char> = "#...\n....\n....".parse()?;
/// let squares = distance::euclidean_squared(&map, |&tile| tile == '#')?;
/// assert!(squares.rows().eq([[0, 1, 4, 9], [1, 2, 5, 10], [4, 5, 8, 13]]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no cell is a source.
pub fn euclidean_squared<T>(grid: &Grid<T>, is_source: impl Fn(&T) -> bool) -> Result<Grid<u32>, NoSource> {
    Euclidean.fill_new(grid, is_source)
}

/// As [`euclidean_squared`], into a grid that the caller keeps. That grid is replaced only if it has another size.
///
/// # Errors
/// If no cell is a source. Every cell of `squares` then holds `u32::MAX`.
pub fn euclidean_squared_into<T>(
    grid: &Grid<T>,
    is_source: impl Fn(&T) -> bool,
    squares: &mut Grid<u32>,
) -> Result<(), NoSource> {
    Euclidean.fill_grid(grid, is_source, squares)
}

/// As [`euclidean_squared`], from one of the caller's slices into another.
///
/// # Errors
/// If the views differ in size, or no cell is a source. In the second case, every cell of `squares` holds `u32::MAX`.
pub fn euclidean_squared_view<T>(
    view: View<T>,
    is_source: impl Fn(&T) -> bool,
    squares: ViewMut<u32>,
) -> Result<(), TransformError> {
    Euclidean.fill_view(view, is_source, squares)
}
