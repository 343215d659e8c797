//! The state of one game.

use std::{fmt, str::FromStr};

use grid_core::{Cell, Grid, Metric, SyntaxError, parse_name};

use super::shot::{Outcome, ShotError};
use crate::{
    placement::{Layout, distance_map},
    rules::Ship,
};

/// The ships that a miss measures its distance to. It prints and parses as `all-ships` or `ships-afloat`.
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

impl fmt::Display for DistanceTo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AllShips => "all-ships",
            Self::ShipsAfloat => "ships-afloat",
        })
    }
}

impl FromStr for DistanceTo {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        parse_name(text, &[Self::AllShips, Self::ShipsAfloat])
    }
}

/// One fleet under fire.
///
/// ```
/// use barquets_engine::{Cell, DistanceTo, Draft, Game, Outcome, Rules, Touching};
///
/// let rules = Rules::new("4x4".parse()?, "2".parse()?, Touching::Forbidden)?;
/// let mut game = Game::new(Draft::new(rules, ["a1 2 h".parse()?]).to_layout()?, DistanceTo::AllShips);
/// assert!(matches!(game.shoot(Cell { row: 3, col: 3 })?, Outcome::Miss { distance: 3, .. }));
/// assert!(matches!(game.shoot(Cell { row: 0, col: 0 })?, Outcome::Hit { .. }));
/// assert!(matches!(game.shoot(Cell { row: 0, col: 1 })?, Outcome::Sunk { .. }));
/// assert!(game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "stored::Game", into = "stored::Game"))]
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
        let distances = distance_map(size, &afloat).ok();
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
            self.distances = distance_map(size, &self.afloat).ok();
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

/// What serde stores. Loading fires the shots again, so it validates.
/// The struct has the name of the real type, since some formats store that.
#[cfg(feature = "serde")]
mod stored {
    use super::{Cell, DistanceTo, Layout, ShotError};

    #[derive(serde::Serialize, serde::Deserialize)]
    pub(super) struct Game {
        layout: Layout,
        distance_to: DistanceTo,
        shots: Vec<Cell>,
    }

    impl From<super::Game> for Game {
        fn from(game: super::Game) -> Self {
            Self { layout: game.layout, distance_to: game.distance_to, shots: game.shots }
        }
    }

    impl TryFrom<Game> for super::Game {
        type Error = ShotError;

        fn try_from(stored: Game) -> Result<Self, ShotError> {
            let mut game = Self::new(stored.layout, stored.distance_to);
            stored.shots.into_iter().try_for_each(|cell| game.shoot(cell).map(drop))?;
            Ok(game)
        }
    }
}
