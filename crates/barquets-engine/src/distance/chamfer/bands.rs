//! The order in which the passes visit the rows.
//!
//! Two whole passes would fetch a large grid from memory twice, so they take turns on *bands* of rows that fit the
//! cache. If no cell in a band's last row is more than `d` from a source, then no source more than `d` rows further
//! south matters to that row, or to any above it. The band's northward pass can therefore start at that *horizon*.
//!
//! The next band ends past the horizon, so the northward pass visits no row more than twice.

use std::ops::Range;

use grid_core::Size;

use crate::distance::block::FAR;

/// The output in one band. With the rows up to its horizon, it suits a second-level cache.
const BAND_BYTES: usize = 1 << 19;

/// The height of a band, from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug)]
pub(in crate::distance) struct BandRows(pub(in crate::distance) u16);

impl BandRows {
    /// The height that suits an output of `size` with values of type `T`.
    pub(in crate::distance) fn for_output<T>(size: Size) -> Self {
        let row_bytes = usize::from(size.width()) * size_of::<T>();
        Self((BAND_BYTES / row_bytes).clamp(1, Size::MAX_SIDE) as u16)
    }
}

/// The two passes of a transform, on any range of rows.
pub(super) trait Passes {
    /// Sets each of `rows`, going down, from its sources and the row above. Each row comes once, and in order.
    fn southward(&mut self, rows: Range<u16>);

    /// A bound on the distances in `row`, the latest of the southward pass. Without a source, it is [`FAR`].
    fn farthest(&mut self, row: u16) -> u16;

    /// Finishes the rows of `band` by a pass that starts in the row above `horizon`.
    fn northward(&mut self, band: Range<u16>, horizon: u16);
}

/// Runs both passes over `height` rows.
pub(super) fn run(passes: &mut impl Passes, height: u16, BandRows(band_rows): BandRows) {
    let (mut band, mut horizon) = (0..0, FAR);
    let mut swept = 0;
    while swept < height {
        if swept == horizon {
            passes.northward(band.clone(), horizon);
            (band.start, horizon) = (band.end, FAR);
        }
        let rows = swept..(swept + band_rows).min(horizon).min(height);
        swept = rows.end;
        passes.southward(rows);
        if swept < horizon.min(height) {
            // While sources are far, a longer band may have an earlier horizon.
            let horizon_from_here = swept.saturating_add(passes.farthest(swept - 1));
            if horizon_from_here <= horizon {
                (band.end, horizon) = (swept, horizon_from_here);
            }
        }
    }
    passes.northward(band.start..height, height);
}
