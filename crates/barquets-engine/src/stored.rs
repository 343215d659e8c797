//! Values as serde stores them. Each becomes the real type through its constructor, so loading validates.
//!
//! Each has the name of its real type, since some formats store that.

use grid_core::{Cell, Size};
use serde::{Deserialize, Serialize};

use crate::{DistanceTo, Draft, Fleet, Orientation, RulesError, ShotError, Touching, Violation};

#[derive(Deserialize)]
pub(crate) struct Rules {
    size: Size,
    fleet: Fleet,
    touching: Touching,
}

impl TryFrom<Rules> for crate::Rules {
    type Error = RulesError;

    fn try_from(stored: Rules) -> Result<Self, RulesError> {
        Self::new(stored.size, stored.fleet, stored.touching)
    }
}

#[derive(Deserialize)]
pub(crate) struct Ship {
    origin: Cell,
    length: u16,
    orientation: Orientation,
}

impl TryFrom<Ship> for crate::Ship {
    type Error = RulesError;

    fn try_from(stored: Ship) -> Result<Self, RulesError> {
        Self::new(stored.origin, stored.length, stored.orientation)
    }
}

#[derive(Deserialize)]
pub(crate) struct Setup {
    rules: crate::Rules,
    ships: Vec<crate::Ship>,
}

impl TryFrom<Setup> for crate::Setup {
    type Error = Violation;

    fn try_from(stored: Setup) -> Result<Self, Violation> {
        let mut setup = Self::new(stored.rules);
        stored.ships.into_iter().try_for_each(|ship| setup.place(ship))?;
        Ok(setup)
    }
}

#[derive(Deserialize)]
pub(crate) struct Layout {
    rules: crate::Rules,
    ships: Vec<crate::Ship>,
}

impl TryFrom<Layout> for crate::Layout {
    type Error = Violation;

    fn try_from(stored: Layout) -> Result<Self, Violation> {
        Draft::new(stored.rules, stored.ships).to_layout()
    }
}

/// A game is its shots, which are fired again on loading.
#[derive(Serialize, Deserialize)]
pub(crate) struct Game {
    layout: crate::Layout,
    distance_to: DistanceTo,
    shots: Vec<Cell>,
}

impl From<crate::Game> for Game {
    fn from(game: crate::Game) -> Self {
        Self { layout: game.layout().clone(), distance_to: game.distance_to(), shots: game.shots().to_vec() }
    }
}

impl TryFrom<Game> for crate::Game {
    type Error = ShotError;

    fn try_from(stored: Game) -> Result<Self, ShotError> {
        let mut game = Self::new(stored.layout, stored.distance_to);
        stored.shots.into_iter().try_for_each(|cell| game.shoot(cell).map(drop))?;
        Ok(game)
    }
}
