//! The entry points of the transform.

use fearless_simd::Level;
use grid_core::{Grid, Metric};

use super::{block::FAR, passes};

/// The cells of a band of rows: half a mebibyte of distances, which suits a second-level cache.
const BAND_CELLS: usize = 1 << 18;

/// The grid has no source cell, so no distance exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the grid has no source cell to measure distances from")]
#[non_exhaustive]
pub struct NoSource;

/// The distance from each cell of `grid` to the nearest one whose value `is_source`.
///
/// Every distance on a [`Grid`] fits a `u16`, so none is clipped.
///
/// # Errors
/// If no cell is a source.
pub fn transform<T>(grid: &Grid<T>, metric: Metric, is_source: impl Fn(&T) -> bool) -> Result<Grid<u16>, NoSource> {
    let mut distances = Grid::filled(grid.size(), 0);
    transform_into(grid, metric, is_source, &mut distances)?;
    Ok(distances)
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
    if distances.size() != grid.size() {
        *distances = Grid::filled(grid.size(), 0);
    }
    passes::run(Level::new(), BAND_CELLS / usize::from(grid.size().width()), grid, metric, is_source, distances);
    if distances.as_slice()[0] == FAR { Err(NoSource) } else { Ok(()) }
}
