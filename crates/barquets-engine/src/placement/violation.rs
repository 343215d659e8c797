//! Checking ships against the rules.

use std::fmt;

use grid_core::{Cell, Metric, Size, pad};

use crate::rules::{Rules, Ship, cell_name, last_cell};

/// A ship and its place in a list. It prints counted from one: `ship 2 (a1 3 h)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Listed {
    /// The place in the list, from zero.
    pub index: usize,
    /// The ship.
    pub ship: Ship,
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| write!(f, "ship {} ({})", self.index + 1, self.ship))
    }
}

/// One way in which ships break the rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub enum Violation {
    /// Some of a ship is off the board.
    #[error("{ship} does not fit on the board, which ends at {}", last_cell(*size))]
    #[non_exhaustive]
    OffBoard {
        /// The ship.
        ship: Listed,
        /// The size of the board.
        size: Size,
    },
    /// Two ships share cells.
    #[error("{ship} overlaps {other} at {}", names(cells))]
    #[non_exhaustive]
    Overlap {
        /// The later ship.
        ship: Listed,
        /// The earlier ship.
        other: Listed,
        /// The cells that they share.
        cells: Vec<Cell>,
    },
    /// Two ships touch, and the rules forbid it.
    #[error("{ship} touches {other} at {}", names(cells))]
    #[non_exhaustive]
    Touch {
        /// The later ship.
        ship: Listed,
        /// The earlier ship.
        other: Listed,
        /// The cells of the later ship that are next to the earlier one.
        cells: Vec<Cell>,
    },
    /// The fleet has no further ship of this length.
    #[error("{ship} is one too many: the fleet has {allowed} of length {}", ship.ship.length())]
    #[non_exhaustive]
    Surplus {
        /// The ship.
        ship: Listed,
        /// How many of its length the fleet has.
        allowed: usize,
    },
    /// A ship of the fleet is not placed.
    #[error("a ship of length {length} is missing")]
    #[non_exhaustive]
    Missing {
        /// Its length.
        length: u16,
    },
}

impl Violation {
    /// The ship to blame, which is the later one of a pair.
    pub fn ship(&self) -> Option<Listed> {
        match *self {
            Self::OffBoard { ship, .. }
            | Self::Overlap { ship, .. }
            | Self::Touch { ship, .. }
            | Self::Surplus { ship, .. } => Some(ship),
            Self::Missing { .. } => None,
        }
    }

    /// Everything that keeps `ships` from being a layout: ship by ship, and then each missing ship.
    pub(super) fn of_fleet(rules: &Rules, ships: &[Ship]) -> impl Iterator<Item = Self> {
        let missing = rules.fleet().without(ships.iter().map(|ship| ship.length()));
        (ships.iter().enumerate())
            .flat_map(|(index, &ship)| Self::of_adding(rules, &ships[..index], ship))
            .chain(missing.into_iter().map(|length| Self::Missing { length }))
    }

    /// Everything that is wrong with adding `ship` after `earlier`.
    pub(super) fn of_adding(rules: &Rules, earlier: &[Ship], ship: Ship) -> impl Iterator<Item = Self> {
        let size = rules.size();
        let margin = rules.touching().margin();
        let allowed = rules.fleet().count_of(ship.length());
        let same_length = earlier.iter().filter(|other| other.length() == ship.length()).count();
        let listed = Listed { index: earlier.len(), ship };

        let off_board = (!ship.fits(size)).then_some(Self::OffBoard { ship: listed, size });
        let surplus = (same_length >= allowed).then_some(Self::Surplus { ship: listed, allowed });
        let contacts = (earlier.iter().enumerate())
            .filter(move |(_, other)| other.distance_to(ship) <= margin)
            .map(move |(index, &other)| Self::contact(listed, Listed { index, ship: other }));
        off_board.into_iter().chain(surplus).chain(contacts)
    }

    fn contact(ship: Listed, other: Listed) -> Self {
        let gap = u32::from(ship.ship.distance_to(other.ship));
        let is_closest = |&cell: &Cell| other.ship.cells().any(|near| Metric::Chebyshev.distance(cell, near) == gap);
        let cells = ship.ship.cells().filter(is_closest).collect();
        if gap == 0 { Self::Overlap { ship, other, cells } } else { Self::Touch { ship, other, cells } }
    }
}

fn names(cells: &[Cell]) -> String {
    cells.iter().map(|&cell| cell_name(cell).to_string()).collect::<Vec<_>>().join(", ")
}
