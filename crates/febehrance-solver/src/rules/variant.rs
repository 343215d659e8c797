//! The rules that differ within the family of games: the number of pieces and their directions.

use grid_core::Connectivity;

use super::error::PuzzleError;

/// How many pieces a puzzle has: 1 to [`PieceCount::MAX`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PieceCount(u8);

impl PieceCount {
    /// The most pieces: a Halma camp.
    pub const MAX: usize = 19;

    /// Validates a number of pieces.
    ///
    /// # Errors
    /// If it is 0 or over [`Self::MAX`].
    pub const fn new(count: usize) -> Result<Self, PuzzleError> {
        match count {
            1..=Self::MAX => Ok(Self(count as u8)),
            _ => Err(PuzzleError::PieceCount { count, limit: Self::MAX }),
        }
    }

    /// The number.
    pub const fn get(self) -> usize {
        self.0 as usize
    }
}

/// The rules that a puzzle file does not state. The default is the contest's: nine pieces, four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pieces: PieceCount,
    connectivity: Connectivity,
}

impl Variant {
    /// Nine pieces and four directions.
    pub const CONTEST: Self = Self::new(PieceCount(9), Connectivity::Four);

    /// A game of `pieces` that step and jump in the directions of `connectivity`.
    pub const fn new(pieces: PieceCount, connectivity: Connectivity) -> Self {
        Self { pieces, connectivity }
    }

    /// How many pieces, and so how many goals.
    pub const fn pieces(self) -> PieceCount {
        self.pieces
    }

    /// The directions of steps and jumps.
    pub const fn connectivity(self) -> Connectivity {
        self.connectivity
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::CONTEST
    }
}
