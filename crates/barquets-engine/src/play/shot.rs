//! What comes of one shot.

use std::fmt;

use grid_core::{Cell, Size, pad};

use crate::rules::{Ship, cell_name, last_cell};

/// What a shot did. Each variant may gain fields, so match it with `{ .. }`.
///
/// It prints as `miss at distance 3`, `hit`, `sunk a1 2 h` or `repeated`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| match self {
            Self::Miss { distance } => write!(f, "miss at distance {distance}"),
            Self::Hit {} => f.write_str("hit"),
            Self::Sunk { ship } => write!(f, "sunk {ship}"),
            Self::Repeated {} => f.write_str("repeated"),
        })
    }
}

/// Why a shot cannot be fired.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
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
    use serde::{Deserialize, Deserializer, de::Error};

    use crate::rules::{Rules, Ship};

    pub(super) fn distance<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u16, D::Error> {
        let distance = u16::deserialize(deserializer)?;
        let limit = Rules::MAX_SIDE - 1;
        if !(1..=limit).contains(&distance) {
            return Err(Error::custom(format_args!("a miss is at distance 1 to {limit}, not {distance}")));
        }
        Ok(distance)
    }

    pub(super) fn sunk_ship<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Ship, D::Error> {
        let ship = Ship::deserialize(deserializer)?;
        let board = Rules::LARGEST_BOARD;
        if !ship.fits(board) {
            return Err(Error::custom(format_args!("the sunk ship {ship} is off the largest board, {board}")));
        }
        Ok(ship)
    }
}
