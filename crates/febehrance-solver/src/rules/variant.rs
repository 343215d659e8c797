//! The rules that differ within the family of games: the number of pieces and their directions.

use std::{fmt, str::FromStr};

use grid_core::{Connectivity, SyntaxError, pad};

use super::error::PuzzleError;

/// How many pieces a puzzle has: 1 to [`PieceCount::MAX`]. It prints and parses as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "usize", into = "usize"))]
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

impl TryFrom<usize> for PieceCount {
    type Error = PuzzleError;

    fn try_from(count: usize) -> Result<Self, PuzzleError> {
        Self::new(count)
    }
}

impl From<PieceCount> for usize {
    fn from(count: PieceCount) -> Self {
        count.get()
    }
}

impl fmt::Display for PieceCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for PieceCount {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let count = text.parse().ok().and_then(|count| Self::new(count).ok());
        count.ok_or_else(|| SyntaxError::new(format_args!("a number of pieces from 1 to {}", Self::MAX), text))
    }
}

/// The rules that a puzzle file does not state. The default is the contest's: nine pieces, four directions.
///
/// It prints, parses and sorts as the two numbers: `9 4`. That is the first line of
/// [`Puzzle::to_string_with_variant`](crate::Puzzle::to_string_with_variant).
///
/// ```
/// use febehrance_solver::{PieceCount, Variant, grid_core::Connectivity};
///
/// let halma = Variant::new(PieceCount::new(19)?, Connectivity::Eight);
/// assert_eq!("19 8".parse(), Ok(halma));
/// # Ok::<(), febehrance_solver::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| write!(f, "{} {}", self.pieces, self.connectivity))
    }
}

impl FromStr for Variant {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            [pieces, directions] => Ok(Self::new(pieces.parse()?, directions.parse()?)),
            _ => Err(SyntaxError::new("the numbers of pieces and of directions, such as `9 4`", text)),
        }
    }
}
