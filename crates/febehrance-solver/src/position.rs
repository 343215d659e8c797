//! Positions as the search holds them, with their Zobrist hash.
//!
//! The hash is the exclusive-or of one random key for each occupied square (A. L. Zobrist, 1970). So it ignores the
//! order of the pieces, and a move updates it with two keys.

use grid_core::{Bitboard, Square};

use crate::PieceCount;

/// A move as the search sees it: which piece ends where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Child {
    piece: u8,
    to: Square,
}

impl Child {
    /// The move of the parent's piece at index `piece` to `to`.
    #[inline]
    pub const fn new(piece: u8, to: Square) -> Self {
        Self { piece, to }
    }

    /// The index of the moving piece among the parent's.
    #[inline]
    pub const fn piece(self) -> usize {
        self.piece as usize
    }

    /// Where it ends.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }
}

/// Scrambles the bits of `value`, one to one. The constants are those of Steele, Lea and Flood's `SplitMix64`.
#[inline]
pub(crate) const fn mix(value: u64) -> u64 {
    let mut bits = value.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

static KEYS: [u64; Square::COUNT] = {
    let mut keys = [0; Square::COUNT];
    let mut index = 0;
    while index < Square::COUNT {
        keys[index] = mix(index as u64);
        index += 1;
    }
    keys
};

/// The Zobrist hash of pieces on `squares`.
#[inline]
pub(crate) fn hash(squares: impl IntoIterator<Item = Square>) -> u64 {
    squares.into_iter().fold(0, |hash, square| hash ^ KEYS[square.index()])
}

/// Where the pieces stand. A piece keeps its index when it moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    hash: u64,
    squares: [Square; PieceCount::MAX],
    len: u8,
}

impl Position {
    /// `occupied` is a position of some puzzle, so it fits.
    #[inline]
    pub(crate) fn new(occupied: impl IntoIterator<Item = Square>) -> Self {
        let mut squares = [Square::default(); PieceCount::MAX];
        let len = squares.iter_mut().zip(occupied).map(|(slot, square)| *slot = square).count();
        Self { hash: hash(squares[..len].iter().copied()), squares, len: len as u8 }
    }

    #[inline]
    pub(crate) fn pieces(&self) -> &[Square] {
        &self.squares[..self.len.into()]
    }

    #[inline]
    pub(crate) fn occupied(&self) -> Bitboard {
        self.pieces().iter().copied().collect()
    }

    #[inline]
    pub(crate) fn hash_after(&self, child: Child) -> u64 {
        self.hash ^ hash([self.squares[child.piece()], child.to])
    }

    /// Plays a move that is trusted to be legal.
    #[inline]
    pub(crate) fn after(mut self, child: Child) -> Self {
        self.hash = self.hash_after(child);
        self.squares[child.piece()] = child.to;
        self
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::Index};

    use super::*;
    use crate::{board::Board, testing};

    proptest! {
        #[test]
        fn the_incremental_hash_equals_a_recomputed_one(puzzle in testing::puzzles(), choices: Vec<Index>) {
            let mut board = Board::new(&puzzle);
            let mut position = Position::new(puzzle.starts());
            for choice in choices {
                let children = board.children(position.pieces());
                if !children.is_empty() {
                    position = position.after(*choice.get(children));
                }
                prop_assert_eq!(position.hash, Position::new(position.occupied()).hash);
            }
        }
    }

    #[test]
    fn every_square_has_its_own_key() {
        assert_eq!(KEYS.iter().collect::<std::collections::HashSet<_>>().len(), Square::COUNT);
    }
}
