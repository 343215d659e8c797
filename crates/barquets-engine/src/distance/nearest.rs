//! The entry points for nearest sources.

use grid_core::{Cell, Grid, Metric};

use super::{
    algorithm::{Algorithm, Euclidean},
    error::{NoSource, TransformError},
    view::{View, ViewMut},
};

/// For each cell of `grid`, the nearest one whose value `is_source`. A tie goes to the first in reading order.
///
/// [`Metric::distance`] then gives a cell's distance. Under the Chebyshev and hexagonal metrics, a grid whose width
/// plus height is over 32,768 takes several times as long for each cell.
///
/// ```
/// use barquets_engine::{Grid, Metric, distance};
///
/// let towns: Grid<char> = "a....\n.....\n....b".parse()?;
/// let nearest = distance::nearest(&towns, Metric::Manhattan, |&tile| tile != '.')?;
/// assert_eq!(nearest.map(|&town| towns[town]).to_string(), "aaaab\naaabb\naabbb");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If no cell is a source.
pub fn nearest<T>(grid: &Grid<T>, metric: Metric, is_source: impl Fn(&T) -> bool) -> Result<Grid<Cell>, NoSource> {
    metric.fill_new(grid, is_source)
}

/// As [`nearest`], into a grid that the caller keeps. That grid is replaced only if it has another size.
///
/// # Errors
/// If no cell is a source. Every row and column in `sources` is then `u16::MAX`.
pub fn nearest_into<T>(
    grid: &Grid<T>,
    metric: Metric,
    is_source: impl Fn(&T) -> bool,
    sources: &mut Grid<Cell>,
) -> Result<(), NoSource> {
    metric.fill_grid(grid, is_source, sources)
}

/// As [`nearest`], from one of the caller's slices into another. Rows and columns count from the corner of the view.
///
/// # Errors
/// If the views differ in size, or no cell is a source. In the second case, every row and column in `sources` is
/// `u16::MAX`.
pub fn nearest_view<T>(
    view: View<T>,
    metric: Metric,
    is_source: impl Fn(&T) -> bool,
    sources: ViewMut<Cell>,
) -> Result<(), TransformError> {
    metric.fill_view(view, is_source, sources)
}

/// As [`nearest`], by straight-line distance: the Voronoi diagram of the sources.
///
/// [`Cell::squared_distance`] then gives what [`euclidean_squared`](super::euclidean_squared) would.
///
/// # Errors
/// If no cell is a source.
pub fn euclidean_nearest<T>(grid: &Grid<T>, is_source: impl Fn(&T) -> bool) -> Result<Grid<Cell>, NoSource> {
    Euclidean.fill_new(grid, is_source)
}

/// As [`nearest_into`], by straight-line distance.
///
/// # Errors
/// As for [`nearest_into`].
pub fn euclidean_nearest_into<T>(
    grid: &Grid<T>,
    is_source: impl Fn(&T) -> bool,
    sources: &mut Grid<Cell>,
) -> Result<(), NoSource> {
    Euclidean.fill_grid(grid, is_source, sources)
}

/// As [`nearest_view`], by straight-line distance.
///
/// # Errors
/// As for [`nearest_view`].
pub fn euclidean_nearest_view<T>(
    view: View<T>,
    is_source: impl Fn(&T) -> bool,
    sources: ViewMut<Cell>,
) -> Result<(), TransformError> {
    Euclidean.fill_view(view, is_source, sources)
}
