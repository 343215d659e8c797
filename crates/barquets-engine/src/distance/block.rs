//! Distances as the vector code holds them.

use fearless_simd::{Simd, prelude::*, u16x16};

/// No source is known yet. The limits of a [`Size`](grid_core::Size) keep every real distance below this.
pub(super) const FAR: u16 = u16::MAX;

/// The distances in one vector.
pub(super) const LANES: usize = 16;

/// Neighbouring cells of a row, one for each lane.
pub(super) type Block = [u16; LANES];

/// The number of each lane, from west to east.
pub(super) const RISING: Block = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

/// Lowers each cell of `block` to its lane of `limit`, where that is less.
#[inline(always)]
pub(super) fn lower<S: Simd>(simd: S, block: &mut Block, limit: u16x16<S>) {
    u16x16::from_slice(simd, block).min(limit).store_slice(block);
}
