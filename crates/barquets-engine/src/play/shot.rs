//! What comes of one shot.

use grid_core::{Cell, Size};

use crate::rules::{Ship, cell_name, last_cell};

/// What a shot did. Each variant may gain fields, so match it with `{ .. }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// It fell in the water.
    #[non_exhaustive]
    Miss {
        /// The Chebyshev distance to the nearest ship that counts.
        distance: u16,
    },
    /// It hit a ship that is still afloat.
    #[non_exhaustive]
    Hit {},
    /// It hit the last whole cell of a ship.
    #[non_exhaustive]
    Sunk {
        /// The ship.
        ship: Ship,
    },
    /// The cell was shot before, and nothing changed.
    #[non_exhaustive]
    Repeated {},
}

/// Why a shot cannot be fired.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShotError {
    /// The cell is off the board.
    #[error("{} is off the board, which ends at {}", cell_name(*cell), last_cell(*size))]
    #[non_exhaustive]
    OffBoard {
        /// The cell.
        cell: Cell,
        /// The size of the board.
        size: Size,
    },
    /// Every ship is sunk.
    #[error("the game is over")]
    GameOver,
}
