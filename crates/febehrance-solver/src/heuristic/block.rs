//! Up to 32 children of one parent, one in each lane.

use fearless_simd::{prelude::*, u8x32};
use grid_core::{Metric, Square};

use super::Child;
use crate::{
    PieceCount,
    simd::{LANES, Lanes, Points},
};

/// A vector for each piece, or for each goal.
pub(super) type PerPiece<S> = [Lanes<S>; PieceCount::MAX];

pub(super) struct Block<S: Simd> {
    pub(super) simd: S,
    /// The index of the piece that moves.
    pub(super) mover: u8x32<S>,
    pub(super) to: Points<S>,
}

impl<S: Simd> Block<S> {
    /// Lanes past the end of `children` hold some move whose score is ignored.
    #[inline(always)]
    pub(super) fn new(simd: S, children: &[Child]) -> Self {
        let mut padded = [Child::default(); LANES];
        match children.first_chunk() {
            Some(whole) => padded = *whole,
            None => padded[..children.len()].copy_from_slice(children),
        }
        let (mut mover, mut to) = ([0; LANES], [0; LANES]);
        for lane in 0..LANES {
            mover[lane] = padded[lane].piece() as u8;
            to[lane] = padded[lane].to().index() as u8;
        }
        Self { simd, mover: u8x32::load_array(simd, mover), to: Points::new(u8x32::load_array(simd, to)) }
    }

    /// The distance from where the piece ends to each of `squares`.
    #[inline(always)]
    pub(super) fn distances(&self, squares: &[Square], metric: Metric) -> PerPiece<S> {
        let mut distances = [Lanes::splat(self.simd, 0); PieceCount::MAX];
        for (distance, &square) in distances.iter_mut().zip(squares) {
            *distance = self.to.distance(Points::splat(self.simd, square), metric);
        }
        distances
    }
}
