//! A position with its hash, and the moves that lead from it.

use grid_core::{Bitboard, Square};

use super::zobrist::zobrist_hash;
use crate::rules::PieceCount;

/// One child of a position, named by the move that leads to it: which piece ends where.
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

/// Where the pieces stand. A piece keeps its index when it moves.
///
/// Its size decides how wide a beam fits in memory, so the alignment makes that size the same on every target.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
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
        Self { hash: zobrist_hash(squares[..len].iter().copied()), squares, len: len as u8 }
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
        self.hash ^ zobrist_hash([self.squares[child.piece()], child.to])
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
    use crate::{state::MoveGenerator, testing};

    proptest! {
        #[test]
        fn the_incremental_hash_equals_a_recomputed_one(puzzle in testing::puzzles(), choices: Vec<Index>) {
            let mut generator = MoveGenerator::new(&puzzle);
            let mut position = Position::new(puzzle.starts());
            for choice in choices {
                let children = generator.children(position.pieces());
                if !children.is_empty() {
                    position = position.after(*choice.get(children));
                }
                prop_assert_eq!(position.hash, Position::new(position.occupied()).hash);
            }
        }
    }
}
