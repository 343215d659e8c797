//! The pieces of a position, told apart by their places in a list, and sets of those places.

use std::ops::{BitAnd, BitOr, Deref, DerefMut, Sub};

use fearless_simd::{prelude::*, u8x32};
use grid_core::Square;

use crate::kernel::simd::LANES;

/// Where each piece is. Only the [outside](super::graph) can hold more than one.
#[derive(Clone, Copy, Default)]
pub(super) struct Pieces {
    squares: [Square; LANES],
    len: usize,
}

impl Pieces {
    #[inline(always)]
    pub(super) fn all(&self) -> PieceSet {
        PieceSet((1 << self.len) - 1)
    }

    /// All but the one at `place`, in any order.
    #[inline(always)]
    pub(super) fn without(mut self, place: usize) -> Self {
        self.len -= 1;
        self.squares[place] = self.squares[self.len];
        self
    }

    /// Those that are on `square`.
    #[inline(always)]
    pub(super) fn on<S: Simd>(&self, simd: S, square: Square) -> PieceSet {
        let mut indices = [0; LANES];
        for (index, square) in indices.iter_mut().zip(&self.squares) {
            *index = square.index() as u8;
        }
        PieceSet(u8x32::load_array(simd, indices).simd_eq(square.index() as u8).to_bitmask() as u32) & self.all()
    }
}

impl FromIterator<Square> for Pieces {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut pieces = Self::default();
        for square in squares {
            pieces.squares[pieces.len] = square;
            pieces.len += 1;
        }
        pieces
    }
}

impl Deref for Pieces {
    type Target = [Square];

    #[inline(always)]
    fn deref(&self) -> &[Square] {
        &self.squares[..self.len]
    }
}

impl DerefMut for Pieces {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Square] {
        &mut self.squares[..self.len]
    }
}

/// Some places of a list of [`Pieces`]. It iterates over them in rising order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PieceSet(u32);

impl PieceSet {
    pub(super) const EMPTY: Self = Self(0);

    #[inline(always)]
    pub(super) fn of(place: usize) -> Self {
        Self(1 << place)
    }
}

impl Iterator for PieceSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

impl BitAnd for PieceSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for PieceSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for PieceSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
