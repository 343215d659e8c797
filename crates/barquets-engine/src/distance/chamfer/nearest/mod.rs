//! Nearest sources under a [`Metric`]: each cell takes its source from the neighbour that gives it its distance.
//!
//! Of a cell's nearest sources, the one that comes first in reading order is its *first nearest*.
//!
//! Take a cell's first nearest source, and a shortest path between them. That source is also the first nearest of
//! every cell on the path, since one that beat it there would beat it at the end. So it is handed down the whole path.
//!
//! [`passes`] does this in vectors of [`keys`]. For the few grids whose sides are too long for those, [`raster`] does
//! it a cell at a time.

mod key_row;
mod keys;
mod passes;
pub(crate) mod raster;
mod southward;

use fearless_simd::Level;
use grid_core::{Cell, Metric};

use super::bands::BandRows;
use crate::distance::{error::NoSource, sources::Sources, view::ViewMut};

/// Fills `output` with nearest sources. Without a source, its values mean nothing.
pub(crate) fn nearest(
    level: Level,
    band_rows: BandRows,
    metric: Metric,
    sources: &dyn Sources,
    output: &mut ViewMut<Cell>,
) -> Result<(), NoSource> {
    if keys::Ranks::fit(metric, output.size()) {
        passes::nearest(level, band_rows, metric, sources, output)
    } else {
        raster::nearest(level, metric, sources, output)
    }
}
