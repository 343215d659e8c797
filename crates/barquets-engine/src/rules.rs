use grid_core::{Cell, Size};

use crate::{Fleet, text::cell_name};

/// Whether ships may lie side by side or corner to corner. They never overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Touching {
    /// Water surrounds each ship, corners included.
    #[default]
    Forbidden,
    /// Ships may touch.
    Allowed,
}

impl Touching {
    /// The cells of water between any two ships.
    pub(crate) const fn margin(self) -> u16 {
        match self {
            Self::Forbidden => 1,
            Self::Allowed => 0,
        }
    }
}

/// A board, a fleet, and whether ships may touch. The default is the judge's game on 10×10.
///
/// Rules are valid even if no layout obeys them; a [`Counter`](crate::Counter) tells.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::stored::Rules"))]
pub struct Rules {
    size: Size,
    fleet: Fleet,
    touching: Touching,
}

/// Why values do not make [`Rules`], a [`Fleet`] or a [`Ship`](crate::Ship).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// A side of the board is too long.
    #[error("a board may be at most {limit}x{limit}, not {size}")]
    #[non_exhaustive]
    BoardSize {
        /// The size asked for.
        size: Size,
        /// The longest side.
        limit: u16,
    },
    /// The fleet is empty or too large.
    #[error("a fleet must have 1 to {limit} ships, not {count}{}", if count > limit { " or more" } else { "" })]
    #[non_exhaustive]
    ShipCount {
        /// The number asked for. Counting stops one past the limit, since an iterator may be endless.
        count: usize,
        /// The most ships.
        limit: usize,
    },
    /// A ship has no cells or too many.
    #[error("a ship must be 1 to {limit} cells long, not {length}")]
    #[non_exhaustive]
    Length {
        /// The length asked for.
        length: u16,
        /// The longest ship.
        limit: u16,
    },
    /// A ship starts beyond the largest [`Size`].
    #[error("a ship must start within {limit}x{limit}, not at {}", cell_name(*origin))]
    #[non_exhaustive]
    Origin {
        /// The cell asked for.
        origin: Cell,
        /// The longest side of a [`Size`].
        limit: u16,
    },
    /// The text is not a list of lengths.
    #[error("expected ship lengths such as 5,4,3,3,2, found `{found}`")]
    #[non_exhaustive]
    FleetSyntax {
        /// The text.
        found: String,
    },
}

impl Rules {
    /// The longest side of a board: rows are named `a` to `z`.
    pub const MAX_SIDE: u16 = 26;

    /// The rules of a game.
    ///
    /// # Errors
    /// If a side is over [`Self::MAX_SIDE`].
    pub fn new(size: Size, fleet: Fleet, touching: Touching) -> Result<Self, RulesError> {
        if size.width().max(size.height()) > Self::MAX_SIDE {
            return Err(RulesError::BoardSize { size, limit: Self::MAX_SIDE });
        }
        Ok(Self { size, fleet, touching })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ships to place.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// Whether they may touch.
    pub fn touching(&self) -> Touching {
        self.touching
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: Size::of::<10, 10>(), fleet: Fleet::default(), touching: Touching::default() }
    }
}
