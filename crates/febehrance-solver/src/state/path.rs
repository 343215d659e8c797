//! From a caller's list of positions to a checked solution.

use super::{
    domain::{Domain, PositionError},
    generator::MoveGenerator,
    position::Position,
};
use crate::rules::{Fault, Puzzle, Solution};

/// Why a list of positions does not solve a puzzle. Indices count from zero, in the messages too.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PathError {
    /// A position belongs to another puzzle.
    #[error("the position at index {index} of the path is not one of the puzzle's")]
    #[non_exhaustive]
    Foreign {
        /// Its place in the path.
        index: usize,
        /// What is wrong with it.
        source: PositionError,
    },
    /// The path is empty, or its first position is not the start.
    #[error("the path does not begin with the start of the puzzle")]
    WrongStart,
    /// No one move leads to a position from the one before it.
    #[error("the position at index {index} of the path is not one move from the one before it")]
    #[non_exhaustive]
    Gap {
        /// Its place in the path.
        index: usize,
    },
    /// The checker refuses the moves, as it does if the last position is not the goal.
    #[error("the path does not solve the puzzle")]
    Unsolved(#[source] Fault),
}

impl Solution {
    /// The solution that passes through `path`: the start, the position after each move, and so at last the goal.
    ///
    /// Each chain has the fewest jumps that get there, and the moves go through [`Self::check`]. The
    /// [`state`](crate::state) module has an example.
    ///
    /// # Errors
    /// If a position is not one of the puzzle's, or the path does not lead move by move from the start to the goal.
    pub fn from_path(puzzle: &Puzzle, path: &[Position]) -> Result<Self, PathError> {
        let domain = Domain::of(puzzle);
        let generator = MoveGenerator::new(puzzle);
        for (index, position) in path.iter().enumerate() {
            domain.check(position.pieces()).map_err(|source| PathError::Foreign { index, source })?;
        }
        if path.first() != Some(&Position::start(puzzle)) {
            return Err(PathError::WrongStart);
        }
        let move_to = |index: usize| {
            generator.move_between(path[index - 1].occupied(), path[index].occupied()).ok_or(PathError::Gap { index })
        };
        Self::check(puzzle, (1..path.len()).map(move_to).collect::<Result<_, _>>()?).map_err(PathError::Unsolved)
    }
}
