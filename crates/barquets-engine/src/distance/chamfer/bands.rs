//! The order in which the passes visit the rows.
//!
//! Two whole passes would fetch a large grid from memory twice, so they take turns on *bands* of rows that fit the
//! cache. A band's sources may be the nearest for rows above it, so its northward pass goes on upward until it leaves
//! a row unchanged; no row above that one can change either. It goes at most about one band further, though, and
//! leaves the rest to one last northward pass. That keeps the work linear.

use std::ops::Range;

use grid_core::Size;

/// The output in one band: half a mebibyte, which suits a second-level cache.
const BAND_BYTES: usize = 1 << 19;

/// Rows between checks of whether the northward pass still changes anything.
const ROWS_PER_CHECK: u16 = 8;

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

    /// Relaxes each of `rows`, going up, from the row below.
    fn northward(&mut self, rows: Range<u16>);

    /// The sum of the distances in `row`. They only fall, so the sum changes exactly when the row does.
    fn total(&mut self, row: u16) -> u32;
}

/// Runs both passes over `height` rows.
pub(super) fn run(passes: &mut impl Passes, height: u16, BandRows(band_rows): BandRows) {
    // The rows above this one are left to the last northward pass.
    let mut deferred = 0;
    for start in (0..height).step_by(band_rows.into()) {
        let end = height.min(start + band_rows);
        passes.southward(start..end);
        passes.northward(start..end - 1);
        let mut top = start;
        while top > 0 {
            if start - top >= band_rows {
                deferred = top;
                break;
            }
            let rows = top.saturating_sub(ROWS_PER_CHECK)..top;
            top = rows.start;
            let before = passes.total(top);
            passes.northward(rows);
            if passes.total(top) == before {
                break;
            }
        }
    }
    passes.northward(0..deferred);
}
