//! *Keys*: numbers that name a cell's source, and sort by distance first and reading order second.
//!
//! The high half of a key is the distance. The sources at one distance from a cell lie on a ring, and the low half is a
//! *rank* that names one of them by the coordinate that the distance leaves open:
//!
//! ```text
//! T T T T T     top row       the source's column
//! W . . . E
//! W . * . E     sides         width + 2 × the source's row, and one more in the east
//! W . . . E
//! B B B B B     bottom row    width + 2 × height + the source's column
//! ```
//!
//! Ranks thus rise in reading order, and the least key is the first nearest source. Along a shortest path a source
//! stays in the same part of the ring, so a step changes only the distance. The exception is the source's own cell,
//! which counts as the top row until [`Ranks::heading_north`] makes it the bottom row.
//!
//! That is the Chebyshev ring. The Manhattan one is a diamond, which counts as two sides alone. In the hexagonal one,
//! the western side slants in below the cell, and the eastern side above it:
//!
//! ```text
//!     W           T T T
//!   W . E         W . . E
//! W . * . E       W . * . E
//!   W . E           W . . E
//!     W               B B B
//! ```

use fearless_simd::{Bytes, Select, Simd, mask16x16, prelude::*, u16x16, u16x32, u32x8, u32x16};
use grid_core::{Metric, Size};

/// `distance << 16 | rank`.
pub(super) type Key = u32;

/// No source is known yet.
pub(super) const NO_KEY: Key = Key::MAX;

/// What one step adds to a key.
pub(super) const STEP: Key = 1 << 16;

/// Where a source lies, seen from a cell.
#[derive(Clone, Copy)]
pub(super) enum Side {
    West = 0,
    East = 1,
}

/// `keys`, so many `steps` further from their sources. [`NO_KEY`] stays.
#[inline(always)]
pub(super) fn further<S: Simd>(simd: S, keys: u32x16<S>, steps: u16) -> u32x16<S> {
    let increase = u32x16::splat(simd, Key::from(steps) * STEP);
    keys.bitcast::<u16x32<S>>().saturating_add(increase.bitcast::<u16x32<S>>()).bitcast()
}

/// The low and the high half of each lane. Lanes are reordered in the way that is cheapest, and [`join`] undoes it.
#[inline(always)]
fn halves<S: Simd>(lanes: u32x16<S>) -> (u16x16<S>, u16x16<S>) {
    let (west, east) = lanes.split();
    (((west & 0xFFFF) | (east << 16)).bitcast(), ((west >> 16) | (east & 0xFFFF_0000)).bitcast())
}

/// The lanes that have these [`halves`].
#[inline(always)]
fn join<S: Simd>(low: u16x16<S>, high: u16x16<S>) -> u32x16<S> {
    let (west, east) = halves(low.bitcast::<u32x8<S>>().combine(high.bitcast::<u32x8<S>>()));
    west.bitcast::<u32x8<S>>().combine(east.bitcast::<u32x8<S>>())
}

/// The ranks of one grid under one metric.
#[derive(Clone, Copy)]
pub(super) struct Ranks {
    metric: Metric,
    /// The first rank of the sides.
    sides: u16,
    /// The first rank of the bottom row.
    bottom: u16,
}

impl Ranks {
    /// Whether every rank fits half a key.
    pub(super) fn fit(metric: Metric, size: Size) -> bool {
        metric == Metric::Manhattan || 2 * (u32::from(size.width()) + u32::from(size.height())) <= STEP
    }

    /// The ranks, which must [`fit`](Self::fit).
    #[inline(always)]
    pub(super) fn new(metric: Metric, size: Size) -> Self {
        let sides = if metric == Metric::Manhattan { 0 } else { size.width() };
        Self { metric, sides, bottom: sides + 2 * size.height() }
    }

    /// The key of a source in a cell's own `row`, `distance` cells to one `side`.
    #[inline(always)]
    pub(super) fn key_in_row(self, row: u16, side: Side, distance: u32) -> Key {
        distance * STEP + Key::from(self.on_side(row, side))
    }

    /// As [`Self::key_in_row`], for the cells in columns `cols`. These may be sources themselves.
    #[inline(always)]
    pub(super) fn keys_in_row<S: Simd>(
        self,
        simd: S,
        row: u16,
        cols: u16x16<S>,
        distances: u16x16<S>,
        is_east: mask16x16<S>,
    ) -> u32x16<S> {
        // A true lane is -1.
        let ranks = u16x16::splat(simd, self.on_side(row, Side::West)) - is_east.to_vector().cast_unsigned();
        let ranks = if self.metric == Metric::Manhattan { ranks } else { distances.simd_eq(0).select(cols, ranks) };
        let (west, east) =
            if cfg!(target_endian = "little") { ranks.interleave(distances) } else { distances.interleave(ranks) };
        west.combine(east).bitcast()
    }

    /// `keys` for paths that turn north, with the top row changed to the bottom row.
    ///
    /// That is right for a source's own cell. Any other key in the top row becomes a wrong one, but it cannot win: its
    /// source is to the north, so the cells there know of it already, with an earlier rank.
    #[inline(always)]
    pub(super) fn heading_north<S: Simd>(self, simd: S, keys: u32x16<S>) -> u32x16<S> {
        let is_top = (keys & (STEP - 1)).cast_signed().simd_lt(i32::from(self.sides));
        keys + (is_top.to_vector().cast_unsigned() & u32x16::splat(simd, self.bottom.into()))
    }

    /// The sources that `keys` name for the cells of `row` from column `first` on, each with the bits of a `Cell`
    /// as a [`Slot`](crate::distance::slot::Slot): `col << 16 | row`.
    #[inline(always)]
    pub(super) fn sources<S: Simd>(self, simd: S, row: u16, first: u16, keys: u32x16<S>) -> u32x16<S> {
        let (ranks, distances) = halves(keys);
        let (lanes, _) = halves(u32x16::from_fn(simd, |lane| lane as u32));
        let rows = u16x16::splat(simd, row);
        let cols = lanes + first;

        // Each lane is read as if its source were on a side, and then as if it were in the top or bottom row.
        let along_sides = ranks - self.sides;
        let side_rows = along_sides >> 1;
        let is_west = (along_sides & 1).simd_eq(Side::West as u16);
        let down = (side_rows - rows).cast_signed();
        // A side is `distances` columns away, less one for each row in which it slants in.
        let across = match self.metric {
            Metric::Manhattan => distances - down.unsigned_abs(),
            Metric::Hexagonal => distances - is_west.select(down, -down).max(0).cast_unsigned(),
            Metric::Chebyshev => distances,
        };
        let side_cols = is_west.select(cols - across, cols + across);
        if self.metric == Metric::Manhattan {
            return join(side_rows, side_cols);
        }

        // In the top row, the subtraction wraps round to a greater number.
        let flat_cols = ranks.min(ranks - self.bottom);
        let flat_rows = flat_cols.simd_eq(ranks).select(rows - distances, rows + distances);
        let is_side = along_sides.simd_le(self.bottom - self.sides - 1);
        join(is_side.select(side_rows, flat_rows), is_side.select(side_cols, flat_cols))
    }

    #[inline(always)]
    fn on_side(self, row: u16, side: Side) -> u16 {
        self.sides + 2 * row + side as u16
    }
}
