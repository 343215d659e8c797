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
        self.swap_quadrants::<S, 32>(simd);
        self.swap_quadrants::<S, 16>(simd);
        self.swap_quadrants::<S, 8>(simd);
        self.swap_quadrants::<S, 4>(simd);
        self.swap_quadrants::<S, 2>(simd);
        self.swap_quadrants::<S, 1>(simd);
    }

    /// In each block of `2 * SIDE` rows and columns, swaps the two quadrants that are off the diagonal.
    #[inline(always)]
    fn swap_quadrants<S: Simd, const SIDE: usize>(&mut self, simd: S) {
        let low_columns = u64::MAX / ((1 << SIDE) + 1);
        for pair in 0..Membership::SETS / 2 {
            let row = pair / SIDE * 2 * SIDE + pair % SIDE;
            let upper = u64x4::load_array_ref(simd, &self.0[row]);
            let lower = u64x4::load_array_ref(simd, &self.0[row + SIDE]);
            let difference = ((upper >> SIDE as u32) ^ lower) & low_columns;
            self.0[row] = (upper ^ (difference << SIDE as u32)).to_array();
            self.0[row + SIDE] = (lower ^ difference).to_array();
        }
    }
}
