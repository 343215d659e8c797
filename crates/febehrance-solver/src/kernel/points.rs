//! Squares in vector lanes, and the distances between them.

use fearless_simd::{mask8x32, prelude::*, u8x32};
use grid_core::{Metric, Square};

use super::simd::Lanes;

/// One square in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Points<S: Simd> {
    pub(crate) rows: Lanes<S>,
    pub(crate) cols: Lanes<S>,
}

impl<S: Simd> Points<S> {
    /// From the indices of the squares.
    #[inline(always)]
    pub(crate) fn new(indices: u8x32<S>) -> Self {
        Self { rows: (indices >> 4).cast_signed(), cols: (indices & 15).cast_signed() }
    }

    #[inline(always)]
    pub(crate) fn splat(simd: S, square: Square) -> Self {
        let cell = square.cell();
        Self { rows: Lanes::splat(simd, cell.row as i8), cols: Lanes::splat(simd, cell.col as i8) }
    }

    /// These points, with `other` in the lanes of `mask`.
    #[inline(always)]
    pub(crate) fn replace(self, mask: mask8x32<S>, other: Self) -> Self {
        Self { rows: mask.select(other.rows, self.rows), cols: mask.select(other.cols, self.cols) }
    }

    #[inline(always)]
    pub(crate) fn distance(self, other: Self, metric: Metric) -> Lanes<S> {
        let (down, across) = (self.rows - other.rows, self.cols - other.cols);
        match metric {
            Metric::Manhattan => down.abs() + across.abs(),
            Metric::Hexagonal => down.abs().max(across.abs()).max((down - across).abs()),
            Metric::Chebyshev => down.abs().max(across.abs()),
        }
    }
}
