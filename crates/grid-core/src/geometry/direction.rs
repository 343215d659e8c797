//! The compass directions, and the sets of them that make cells neighbours.

use std::{fmt, str::FromStr};

use super::metric::Metric;
use crate::notation::{SyntaxError, parse_name};

/// One of the eight compass directions. North leads to row 0 and west to column 0.
///
/// It prints and parses as its name, such as `north` or `south-east`.
///
/// ```
/// use grid_core::Direction;
///
/// let direction: Direction = "north-east".parse()?;
/// assert_eq!((direction.row_delta(), direction.col_delta()), (-1, 1));
/// assert_eq!(direction.opposite(), Direction::SouthWest);
/// assert_eq!(direction.clockwise_45(), Direction::East);
/// # Ok::<(), grid_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// One row up.
    North,
    /// One row down.
    South,
    /// One column to the right.
    East,
    /// One column to the left.
    West,
    /// Up and to the left.
    NorthWest,
    /// Down and to the right.
    SouthEast,
    /// Up and to the right.
    NorthEast,
    /// Down and to the left.
    SouthWest,
}

impl Direction {
    /// All eight. The first four, six or eight are those of a [`Connectivity`].
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::South,
        Self::East,
        Self::West,
        Self::NorthWest,
        Self::SouthEast,
        Self::NorthEast,
        Self::SouthWest,
    ];

    /// What a step adds to the column.
    pub const fn col_delta(self) -> i8 {
        match self {
            Self::North | Self::South => 0,
            Self::East | Self::NorthEast | Self::SouthEast => 1,
            Self::West | Self::NorthWest | Self::SouthWest => -1,
        }
    }

    /// What a step adds to the row.
    pub const fn row_delta(self) -> i8 {
        match self {
            Self::East | Self::West => 0,
            Self::South | Self::SouthEast | Self::SouthWest => 1,
            Self::North | Self::NorthEast | Self::NorthWest => -1,
        }
    }

    /// The direction that undoes this one.
    #[must_use]
    pub const fn opposite(self) -> Self {
        // `ALL` lists opposites side by side.
        Self::ALL[self as usize ^ 1]
    }

    /// An eighth of a turn to the right: north becomes north-east.
    #[must_use]
    pub const fn clockwise_45(self) -> Self {
        match self {
            Self::North => Self::NorthEast,
            Self::NorthEast => Self::East,
            Self::East => Self::SouthEast,
            Self::SouthEast => Self::South,
            Self::South => Self::SouthWest,
            Self::SouthWest => Self::West,
            Self::West => Self::NorthWest,
            Self::NorthWest => Self::North,
        }
    }

    /// A quarter turn to the right: north becomes east.
    #[must_use]
    pub const fn clockwise_90(self) -> Self {
        self.clockwise_45().clockwise_45()
    }

    /// An eighth of a turn to the left: north becomes north-west.
    #[must_use]
    pub const fn anticlockwise_45(self) -> Self {
        self.anticlockwise_90().clockwise_45()
    }

    /// A quarter turn to the left: north becomes west.
    #[must_use]
    pub const fn anticlockwise_90(self) -> Self {
        self.opposite().clockwise_90()
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::North => "north",
            Self::South => "south",
            Self::East => "east",
            Self::West => "west",
            Self::NorthWest => "north-west",
            Self::SouthEast => "south-east",
            Self::NorthEast => "north-east",
            Self::SouthWest => "south-west",
        })
    }
}

impl FromStr for Direction {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        parse_name(text, &Self::ALL)
    }
}

/// Which cells count as neighbours. It prints, parses and sorts as their number: `4`, `6` or `8`.
///
/// ```
/// use grid_core::{Connectivity, Direction};
///
/// let hexagonal: Connectivity = "6".parse()?;
/// assert!(hexagonal.directions().contains(&Direction::NorthWest));
/// assert!(!hexagonal.directions().contains(&Direction::NorthEast));
/// # Ok::<(), grid_core::SyntaxError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Connectivity {
    /// Cells that share a side.
    #[default]
    Four,
    /// Those, north-west and south-east: a hexagonal board, sheared into a rectangle.
    Six,
    /// Cells that share a side or a corner.
    Eight,
}

impl Connectivity {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Four, Self::Six, Self::Eight];

    /// The directions in which a cell has neighbours.
    pub const fn directions(self) -> &'static [Direction] {
        let count = match self {
            Self::Four => 4,
            Self::Six => 6,
            Self::Eight => 8,
        };
        Direction::ALL.split_at(count).0
    }

    /// The metric that counts steps between neighbours.
    pub const fn metric(self) -> Metric {
        match self {
            Self::Four => Metric::Manhattan,
            Self::Six => Metric::Hexagonal,
            Self::Eight => Metric::Chebyshev,
        }
    }
}

impl fmt::Display for Connectivity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.directions().len().fmt(f)
    }
}

impl FromStr for Connectivity {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        parse_name(text, &Self::ALL)
    }
}
