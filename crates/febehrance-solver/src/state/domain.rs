//! Which positions belong to a puzzle. Everything that takes a caller's position asks here first.

use grid_core::{Bitboard, Cell, Size, Square};

use crate::rules::Puzzle;

/// Why some pieces are not a position of a puzzle, or a child is no move from one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There are too many pieces, or too few.
    #[error("the puzzle has {expected} pieces, but the position has {found}")]
    #[non_exhaustive]
    PieceCount {
        /// The pieces of the position.
        found: usize,
        /// The pieces of the puzzle.
        expected: usize,
    },
    /// A piece is off the board.
    #[error("a piece is off the puzzle's {size} board, at row {} and column {} from zero", cell.row, cell.col)]
    #[non_exhaustive]
    OffBoard {
        /// Where the piece is.
        cell: Cell,
        /// The board.
        size: Size,
    },
    /// A child moves a piece that the position does not have.
    #[error("the move is of the piece at index {index}, but the position has only {pieces} pieces")]
    #[non_exhaustive]
    NoSuchPiece {
        /// The child's piece.
        index: usize,
        /// The pieces of the position.
        pieces: usize,
    },
    /// A child lands on a piece.
    #[error("the move ends on a piece, at row {} and column {} from zero", cell.row, cell.col)]
    #[non_exhaustive]
    Occupied {
        /// Where it lands.
        cell: Cell,
    },
}

/// The positions of one puzzle: its number of pieces, anywhere on its board. Steps alone lead from any to any other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Domain {
    size: Size,
    board: Bitboard,
    pieces: usize,
}

impl Domain {
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        Self { size: puzzle.size(), board: puzzle.squares().collect(), pieces: puzzle.variant().pieces().get() }
    }

    /// Whether the distinct squares `pieces` are one of these positions.
    #[inline]
    pub(crate) fn check(&self, pieces: &[Square]) -> Result<(), PositionError> {
        if pieces.len() != self.pieces {
            return Err(PositionError::PieceCount { found: pieces.len(), expected: self.pieces });
        }
        match pieces.iter().find(|&&piece| !self.board.contains(piece)) {
            Some(piece) => Err(PositionError::OffBoard { cell: piece.cell(), size: self.size }),
            None => Ok(()),
        }
    }
}
