//! *Labels*: for each cell of a block, its nearest source so far and the distance to it.

use fearless_simd::{Select, Simd, prelude::*, u16x16};
use grid_core::{Cell, Metric};

use crate::distance::block::{FAR, LANES};

/// The labels of one block. A cell with no source yet has [`FAR`] in all three parts.
#[derive(Clone, Copy)]
pub(super) struct Labels<S: Simd> {
    pub(super) distances: u16x16<S>,
    /// The row of each source.
    pub(super) rows: u16x16<S>,
    /// The column of each source.
    pub(super) cols: u16x16<S>,
}

impl<S: Simd> Labels<S> {
    /// The labels of the cells in columns `cols` of `row`, whose nearest sources are `sources`.
    #[inline(always)]
    pub(super) fn measure(simd: S, metric: Metric, row: u16, cols: u16x16<S>, sources: &[Cell; LANES]) -> Self {
        let source_rows = u16x16::from_fn(simd, |lane| sources[lane].row);
        let source_cols = u16x16::from_fn(simd, |lane| sources[lane].col);
        // Sides are below 2¹⁵, so each difference fits an `i16`, and only `FAR` has the sign bit.
        let (down, across) = ((source_rows - row).cast_signed(), (source_cols - cols).cast_signed());
        let far_if_missing = (source_rows.cast_signed() >> 15).cast_unsigned();
        let (height, width) = (down.unsigned_abs(), across.unsigned_abs());
        let distances = match metric {
            Metric::Manhattan => height + width,
            Metric::Hexagonal => (down ^ across).simd_lt(0).select(height + width, height.max(width)),
            Metric::Chebyshev => height.max(width),
        };
        Self { distances: distances | far_if_missing, rows: source_rows, cols: source_cols }
    }

    /// The source of each label.
    #[inline(always)]
    pub(super) fn sources(self) -> [Cell; LANES] {
        let mut sources = [Cell::default(); LANES];
        for (source, (&row, &col)) in sources.iter_mut().zip(self.rows.as_array().iter().zip(self.cols.as_array())) {
            *source = Cell { row, col };
        }
        sources
    }

    /// The nearest of `neighbours`, which are listed from west to east, with one step added to its distance.
    ///
    /// Of equally near ones, the source in the earliest row wins. If those rows are equal too, the western neighbour
    /// wins: its source cannot lie further east, or the other source would be as near to it, and come first.
    #[inline(always)]
    pub(super) fn step_from<const N: usize>(simd: S, neighbours: [Self; N]) -> Self {
        let mut least = neighbours[0].distances;
        for neighbour in neighbours {
            least = least.min(neighbour.distances);
        }
        let far = u16x16::splat(simd, FAR);
        let (mut rows, mut cols) = (far, far);
        for neighbour in neighbours.into_iter().rev() {
            let offered = neighbour.distances.simd_eq(least).select(neighbour.rows, far);
            rows = rows.min(offered);
            cols = rows.simd_eq(offered).select(neighbour.cols, cols);
        }
        Self { distances: least.saturating_add(1), rows, cols }
    }

    /// These labels, except where `other` is strictly nearer.
    #[inline(always)]
    pub(super) fn or_nearer(self, other: Self) -> Self {
        let distances = self.distances.min(other.distances);
        let stays = distances.simd_eq(self.distances);
        Self { distances, rows: stays.select(self.rows, other.rows), cols: stays.select(self.cols, other.cols) }
    }
}
