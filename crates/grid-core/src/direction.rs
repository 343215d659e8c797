//! The compass directions, and the sets of them that make cells neighbours.

use crate::metric::Metric;

/// One of the eight compass directions. North leads to row 0 and west to column 0.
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
}

/// Which cells count as neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
