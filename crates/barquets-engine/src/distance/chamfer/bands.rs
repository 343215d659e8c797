//! The order in which the passes visit the rows.
//!
//! Two whole passes would fetch a large grid from memory twice, so they take turns on *bands* of rows that fit the
//! cache. If no cell in a band's last row is more than `d` from a source, then no source more than `d` rows further
//! south matters to that row, or to any above it. The first row that is so far south is the band's *horizon*, and the
//! band's northward pass starts just above it.
//!
//! The next band ends past the horizon, so the northward pass visits no row more than twice. If the horizon is too far
//! away for the cache, the band just grows.

use std::ops::Range;

use grid_core::Size;

/// The output in one band. Smaller bands spend more of their time on the rows up to the horizon.
const BAND_BYTES: usize = 1 << 20;

/// The height of a band, from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct BandRows(pub(crate) u16);

impl BandRows {
    /// The height that suits an output of `size` with values of type `T`.
    pub(crate) fn for_output<T>(size: Size) -> Self {
        let row_bytes = usize::from(size.width()) * size_of::<T>();
        Self((BAND_BYTES / row_bytes).clamp(1, Size::MAX_SIDE) as u16)
    }
}

/// The two passes of a transform, on any range of rows.
pub(super) trait Passes {
    /// Sets each of `rows`, going down, from its sources and the row above. Each row comes once, and in order.
    fn southward(&mut self, rows: Range<u16>);

    /// The greatest distance in `row`, the latest of the southward pass. Without a source, `u16::MAX`.
    fn farthest(&mut self, row: u16) -> u16;

    /// Finishes the rows of `band` by a pass that starts in the row above `horizon`.
    fn northward(&mut self, band: Range<u16>, horizon: u16);
}

/// Runs both passes over `height` rows.
pub(super) fn run(passes: &mut impl Passes, height: u16, BandRows(band_rows): BandRows) {
    // The first row that the southward pass has not seen, and the first that is not finished.
    let mut next = 0;
    let mut unfinished = 0;
    while next < height {
        let end = height.min(next + band_rows);
        passes.southward(next..end);
        next = end;
        if end < height {
            let farthest = passes.farthest(end - 1);
            if farthest <= band_rows && end + farthest < height {
                next = end + farthest;
                passes.southward(end..next);
                passes.northward(unfinished..end, next);
                unfinished = end;
            }
        }
    }
    passes.northward(unfinished..height, height);
}
