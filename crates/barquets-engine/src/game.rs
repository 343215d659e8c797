use grid_core::{Cell, Grid, Metric, Size};

use crate::{Layout, Ship, distance, text::cell_name, violation::last_cell};

/// The ships that a miss measures its distance to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum DistanceTo {
    /// Every ship, sunk or not, as the judge has it.
    #[default]
    AllShips,
    /// The ships not yet sunk, with their cells that are hit.
    ShipsAfloat,
}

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

/// One fleet under fire.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::stored::Game", into = "crate::stored::Game"))]
pub struct Game {
    layout: Layout,
    distance_to: DistanceTo,
    shots: Vec<Cell>,
    is_shot: Grid<bool>,
    afloat: Vec<Ship>,
    /// To the ships that count, or `None` if none does.
    distances: Option<Grid<u16>>,
}

impl Game {
    /// A game before its first shot.
    pub fn new(layout: Layout, distance_to: DistanceTo) -> Self {
        let size = layout.rules().size();
        let afloat = layout.ships().to_vec();
        let distances = distance::to_ships(size, &afloat).ok();
        Self { layout, distance_to, shots: Vec::new(), is_shot: Grid::filled(size, false), afloat, distances }
    }

    /// Fires at `cell`.
    ///
    /// # Errors
    /// If the cell is off the board or the game is over. Nothing changes then.
    pub fn shoot(&mut self, cell: Cell) -> Result<Outcome, ShotError> {
        let size = self.layout.rules().size();
        if self.is_over() {
            return Err(ShotError::GameOver);
        }
        if std::mem::replace(self.is_shot.get_mut(cell).ok_or(ShotError::OffBoard { cell, size })?, true) {
            return Ok(Outcome::Repeated {});
        }
        self.shots.push(cell);
        if let Some(distance @ 1..) = self.distance(cell) {
            return Ok(Outcome::Miss { distance });
        }
        let Some(sunk) = self.afloat.iter().position(|ship| ship.cells().all(|own| self.is_shot[own])) else {
            return Ok(Outcome::Hit {});
        };
        let ship = self.afloat.remove(sunk);
        if self.distance_to == DistanceTo::ShipsAfloat {
            self.distances = distance::to_ships(size, &self.afloat).ok();
        }
        Ok(Outcome::Sunk { ship })
    }

    /// Whether every ship is sunk.
    pub fn is_over(&self) -> bool {
        self.afloat.is_empty()
    }

    /// The whole fleet.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Which ships count for distances.
    pub fn distance_to(&self) -> DistanceTo {
        self.distance_to
    }

    /// The ships not yet sunk.
    pub fn afloat(&self) -> &[Ship] {
        &self.afloat
    }

    /// The cells shot so far, in order, without repeats.
    pub fn shots(&self) -> &[Cell] {
        &self.shots
    }

    /// Whether `cell` has been shot. One off the board never has.
    pub fn is_shot(&self, cell: Cell) -> bool {
        self.is_shot.get(cell) == Some(&true)
    }

    /// The distance from `cell` to the nearest ship that counts; `None` off the board or if no ship counts.
    pub fn distance(&self, cell: Cell) -> Option<u16> {
        self.distances.as_ref()?.get(cell).copied()
    }

    /// The ship cell at that distance; of several, the first in reading order.
    pub fn nearest_ship_cell(&self, cell: Cell) -> Option<Cell> {
        let ring = self.layout.rules().size().ring(cell, self.distance(cell)?, Metric::Chebyshev);
        ring.filter(|&near| self.distance(near) == Some(0)).min()
    }
}
