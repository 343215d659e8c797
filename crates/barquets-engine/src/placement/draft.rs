//! Ships that have yet to be checked.

use grid_core::Grid;

use super::{distance_map::distance_map, layout::Layout, violation::Violation};
use crate::{
    distance::NoSource,
    rules::{Rules, Ship},
};

/// Ships as someone wrote them down, which may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Draft {
    rules: Rules,
    ships: Vec<Ship>,
}

impl Draft {
    /// Takes any ships, to be judged by `rules`.
    pub fn new(rules: Rules, ships: impl IntoIterator<Item = Ship>) -> Self {
        Self { rules, ships: ships.into_iter().collect() }
    }

    /// The rules to judge by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The ships, in the order given.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// Every violation: ship by ship, and then each missing ship.
    pub fn violations(&self) -> impl Iterator<Item = Violation> {
        Violation::of_fleet(&self.rules, &self.ships)
    }

    /// The same ships as a legal layout.
    ///
    /// # Errors
    /// The first of [`Self::violations`].
    pub fn to_layout(&self) -> Result<Layout, Violation> {
        Layout::checked(&self.rules, &self.ships)
    }

    /// The Chebyshev distance from each cell to the nearest ship cell on the board; 0 on a ship.
    ///
    /// # Errors
    /// If no ship has a cell on the board.
    pub fn distances(&self) -> Result<Grid<u16>, NoSource> {
        distance_map(self.rules.size(), &self.ships)
    }
}

impl From<Layout> for Draft {
    fn from(layout: Layout) -> Self {
        Self::new(layout.rules().clone(), layout.ships().iter().copied())
    }
}
