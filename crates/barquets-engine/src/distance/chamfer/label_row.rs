//! The [`Labels`] of a whole row, kept for the next row of a pass.

use fearless_simd::{Simd, prelude::*, u16x16};

use super::{labels::Labels, relax::Reach};
use crate::distance::block::{FAR, LANES};

/// A row of labels, with a slice for each part.
///
/// Each slice has whole blocks and a spare cell at either end, so column `col` is at index `col + 1`. The cells next
/// to the grid are [`FAR`] away, so no label comes from them.
pub(super) struct LabelRow<'a> {
    pub(super) distances: &'a mut [u16],
    rows: &'a mut [u16],
    cols: &'a mut [u16],
}

impl<'a> LabelRow<'a> {
    /// The storage for `width` cells that have no source yet.
    pub(super) fn storage(width: usize) -> Vec<u16> {
        vec![FAR; 3 * (width.next_multiple_of(LANES) + 2)]
    }

    /// The row in what [`Self::storage`] made.
    #[inline(always)]
    pub(super) fn new(storage: &'a mut [u16]) -> Self {
        let len = storage.len() / 3;
        let (distances, rest) = storage.split_at_mut(len);
        let (rows, rest) = rest.split_at_mut(len);
        Self { distances, rows, cols: &mut rest[..len] }
    }

    /// The best labels that this row offers to the block of the next row that starts at `col`.
    #[inline(always)]
    pub(super) fn offer<S: Simd>(&self, simd: S, col: usize, reach: Reach) -> Labels<S> {
        let (west, middle, east) = (self.load(simd, col), self.load(simd, col + 1), self.load(simd, col + 2));
        match (reach.west, reach.east) {
            (0, 0) => Labels::step_from(simd, [middle]),
            (_, 0) => Labels::step_from(simd, [west, middle]),
            (0, _) => Labels::step_from(simd, [middle, east]),
            _ => Labels::step_from(simd, [west, middle, east]),
        }
    }

    /// Sets the block that starts at `col`.
    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, col: usize, labels: Labels<S>) {
        let block = col + 1..col + 1 + LANES;
        labels.distances.store_slice(&mut self.distances[block.clone()]);
        labels.rows.store_slice(&mut self.rows[block.clone()]);
        labels.cols.store_slice(&mut self.cols[block]);
    }

    /// Hides what the last block has stored past the eastern edge of a row of `width` cells.
    #[inline(always)]
    pub(super) fn close(&mut self, width: usize) {
        self.distances[width + 1] = FAR;
    }

    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, index: usize) -> Labels<S> {
        let lanes = index..index + LANES;
        Labels {
            distances: u16x16::from_slice(simd, &self.distances[lanes.clone()]),
            rows: u16x16::from_slice(simd, &self.rows[lanes.clone()]),
            cols: u16x16::from_slice(simd, &self.cols[lanes]),
        }
    }
}
