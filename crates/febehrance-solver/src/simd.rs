//! The choice of vector instructions. All kernels use integers, so every back end gives the same numbers.

use fearless_simd::{Level, i8x32, prelude::*};
use grid_core::{Metric, Square};

/// How many values a [`Lanes`] holds.
pub(crate) const LANES: usize = 32;

/// Small signed numbers, worked on side by side.
pub(crate) type Lanes<S> = i8x32<S>;

#[cfg(any(test, feature = "_internals"))]
thread_local! {
    static FORCED: std::cell::Cell<Option<Level>> = const { std::cell::Cell::new(None) };
}

/// The best back end of this processor. Kernels ask when they are built, on the thread that called the solver.
pub(crate) fn level() -> Level {
    #[cfg(any(test, feature = "_internals"))]
    if let Some(level) = FORCED.get() {
        return level;
    }
    Level::new()
}

/// Runs `job` once on each back end that this processor has, the portable one first.
#[cfg(any(test, feature = "_internals"))]
pub fn on_each_back_end<T>(mut job: impl FnMut() -> T) -> Vec<T> {
    let best = Level::new();
    let mut levels = vec![Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(best.as_sse2().map(Level::Sse2));
        levels.extend(best.as_sse4_2().map(Level::Sse4_2));
        levels.extend(best.as_avx512().and(best.as_avx2()).map(Level::Avx2));
    }
    levels.push(best);
    let run = |level| {
        FORCED.set(Some(level));
        let result = job();
        FORCED.set(None);
        result
    };
    levels.into_iter().map(run).collect()
}

/// One square in each lane.
#[derive(Clone, Copy)]
pub(crate) struct Points<S: Simd> {
    rows: Lanes<S>,
    cols: Lanes<S>,
}

impl<S: Simd> Points<S> {
    /// From the indices of the squares.
    #[inline(always)]
    pub(crate) fn new(indices: fearless_simd::u8x32<S>) -> Self {
        Self { rows: (indices >> 4).cast_signed(), cols: (indices & 15).cast_signed() }
    }

    #[inline(always)]
    pub(crate) fn splat(simd: S, square: Square) -> Self {
        let cell = square.cell();
        Self { rows: Lanes::splat(simd, cell.row as i8), cols: Lanes::splat(simd, cell.col as i8) }
    }

    /// These points, with `other` in the lanes of `mask`.
    #[inline(always)]
    pub(crate) fn replace(self, mask: fearless_simd::mask8x32<S>, other: Self) -> Self {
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
