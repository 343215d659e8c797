//! A position packed small enough to store by the million.

use grid_core::{Bitboard, Square, invariant};

use crate::{rules::PieceCount, state::zobrist_hash};

/// A whole position in 128 bits. Equal keys mean equal positions.
///
/// The pieces are taken in reading order. The low bits hold each column in four bits. Above them piece `k` in row `r`
/// sets bit `r + k`, which differs from piece to piece because rows never decrease. No position has the key zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(u128);

/// The first of the bits that hold the rows.
const ROWS_AT: usize = 4 * PieceCount::MAX;
// The rows take fewer than 16 + `PieceCount::MAX` bits.
const _: () = assert!(ROWS_AT + 16 + PieceCount::MAX <= u128::BITS as usize);

impl Key {
    /// Marks an empty slot of a hash set.
    pub(crate) const NONE: Self = Self(0);

    #[inline(always)]
    pub(crate) fn of(occupied: Bitboard) -> Self {
        let mut cols = 0_u128;
        let mut rows = 0_u64;
        let count = occupied.iter().fold(0, |index, square| {
            cols = cols >> 4 | u128::from(square.cell().col) << (ROWS_AT - 4);
            rows |= 1 << (usize::from(square.cell().row) + index);
            index + 1
        });
        invariant!((1..=PieceCount::MAX).contains(&count));
        Self(u128::from(rows) << ROWS_AT | cols >> (ROWS_AT - 4 * count))
    }

    #[inline(always)]
    pub(crate) fn squares(self) -> impl Iterator<Item = Square> {
        let mut cols = self.0;
        let mut rows = (self.0 >> ROWS_AT) as u64;
        (0..rows.count_ones()).map(move |index| {
            let row = rows.trailing_zeros() - index;
            let col = cols as u8 & 15;
            let square = Square::from_index((row << 4) as u8 | col);
            rows &= rows - 1;
            cols >>= 4;
            square
        })
    }

    #[inline(always)]
    pub(crate) fn hash(self) -> u64 {
        zobrist_hash(self.squares())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing;

    proptest! {
        #[test]
        fn a_key_holds_the_whole_position(puzzle in testing::puzzles()) {
            let key = Key::of(puzzle.starts());
            prop_assert!(key != Key::NONE && key.squares().eq(puzzle.starts()));
        }
    }
}
