//! Why rules, a fleet or a ship are refused.

use grid_core::{Cell, Size};

use super::notation::cell_name;

/// Why values do not make [`Rules`](crate::Rules), a [`Fleet`](crate::Fleet) or a [`Ship`](crate::Ship).
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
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
