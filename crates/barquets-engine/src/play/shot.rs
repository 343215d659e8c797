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
        /// The Chebyshev distance to the nearest ship that counts: at least 1, and less than the longest side.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "stored::distance"))]
        distance: u16,
    },
    /// It hit a ship that is still afloat.
    #[non_exhaustive]
    Hit {},
    /// It hit the last whole cell of a ship.
    #[non_exhaustive]
    Sunk {
        /// The ship.
        #[cfg_attr(feature = "serde", serde(deserialize_with = "stored::sunk_ship"))]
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

/// Loading takes only what a game on some board can produce.
#[cfg(feature = "serde")]
mod stored {
    use grid_core::Size;
    use serde::{Deserialize, Deserializer, de::Error};

    use crate::rules::{Rules, Ship};

    const LARGEST_BOARD: Size = Size::of::<{ Rules::MAX_SIDE }, { Rules::MAX_SIDE }>();

    pub(super) fn distance<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u16, D::Error> {
        let (distance, limit) = (u16::deserialize(deserializer)?, Rules::MAX_SIDE - 1);
        if !(1..=limit).contains(&distance) {
            return Err(Error::custom(format_args!("a miss is at distance 1 to {limit}, not {distance}")));
        }
        Ok(distance)
    }

    pub(super) fn sunk_ship<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Ship, D::Error> {
        let ship = Ship::deserialize(deserializer)?;
        if !ship.fits(LARGEST_BOARD) {
            return Err(Error::custom(format_args!("the sunk ship {ship} is off the largest board, {LARGEST_BOARD}")));
        }
        Ok(ship)
    }
}
