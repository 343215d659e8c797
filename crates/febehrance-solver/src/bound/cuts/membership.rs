//! Up to 64 sets of squares, stored by square: one word says which of them hold it.

use fearless_simd::{prelude::*, u64x4};
use grid_core::Square;

use super::rows::Rows;

/// Four matrices of 64 by 64 bits, one for each quarter of the squares.
type Matrices = [[u64; 4]; Membership::SETS];

/// Each matrix has a row for each of its squares.
#[repr(align(32))]
pub(super) struct Membership(Matrices);

/// A [`Membership`] that is being filled. Each matrix has a row for each set.
pub(super) struct Builder<'a>(&'a mut Matrices);

impl Default for Membership {
    fn default() -> Self {
        Self([[0; _]; _])
    }
}

impl Membership {
    pub(super) const SETS: usize = u64::BITS as usize;

    /// Bit `k` is set if set `k` holds `square`.
    #[inline(always)]
    pub(super) fn holding(&self, square: Square) -> u64 {
        self.0[square.index() % Self::SETS][square.index() / Self::SETS]
    }

    /// Empties every set.
    #[inline(always)]
    pub(super) fn start(&mut self) -> Builder<'_> {
        *self = Self::default();
        Builder(&mut self.0)
    }
}

impl Builder<'_> {
    #[inline(always)]
    pub(super) fn put<S: Simd>(&mut self, index: usize, set: Rows<S>) {
        for (word, rows) in self.0[index].iter_mut().zip(set.to_array().as_chunks::<4>().0) {
            *word = u64::from(rows[0]) | u64::from(rows[1]) << 16 | u64::from(rows[2]) << 32 | u64::from(rows[3]) << 48;
        }
    }

    /// Transposes the matrices: their quadrants, the quadrants of those, and so on down to single bits.
    #[inline(always)]
    pub(super) fn finish<S: Simd>(mut self, simd: S) {
        self.three_levels::<S, 8>(simd);
        self.three_levels::<S, 1>(simd);
    }

    /// Transposes the blocks whose quadrants have sides of 4, 2 and 1 times `UNIT`. That mixes eight rows at a time, which
    /// stay in registers.
    #[inline(always)]
    fn three_levels<S: Simd, const UNIT: usize>(&mut self, simd: S) {
        for group in 0..8 {
            let first = group / UNIT * 8 * UNIT + group % UNIT;
            let mut rows = [u64x4::splat(simd, 0); 8];
            for (at, row) in rows.iter_mut().enumerate() {
                *row = u64x4::load_array_ref(simd, &self.0[first + at * UNIT]);
            }
            swap_quadrants::<S, UNIT, 4>(&mut rows);
            swap_quadrants::<S, UNIT, 2>(&mut rows);
            swap_quadrants::<S, UNIT, 1>(&mut rows);
            for (at, row) in rows.iter().enumerate() {
                self.0[first + at * UNIT] = row.to_array();
            }
        }
    }
}

/// Swaps the two quadrants off the diagonal of each block. Their side is `APART * UNIT`, and `rows` are `UNIT` apart.
#[inline(always)]
fn swap_quadrants<S: Simd, const UNIT: usize, const APART: usize>(rows: &mut [u64x4<S>; 8]) {
    let side = (APART * UNIT) as u32;
    let low_columns = u64::MAX / ((1 << side) + 1);
    for pair in 0..4 {
        let upper = pair / APART * 2 * APART + pair % APART;
        let difference = ((rows[upper] >> side) ^ rows[upper + APART]) & low_columns;
        rows[upper] ^= difference << side;
        rows[upper + APART] ^= difference;
    }
}
