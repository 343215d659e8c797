use std::cmp::Reverse;

use grid_core::Cell;

use crate::{Rules, Ship};

/// A whole fleet, legally placed.
///
/// It comes from [`Setup::finish`](crate::Setup::finish), [`Draft::to_layout`](crate::Draft::to_layout) or a
/// [`Sampler`](crate::Sampler). The order of placing does not matter to equality.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "crate::stored::Layout"))]
pub struct Layout {
    rules: Rules,
    ships: Vec<Ship>,
}

impl Layout {
    /// For ships that are known to obey `rules`.
    pub(crate) fn trusted(rules: Rules, mut ships: Vec<Ship>) -> Self {
        ships.sort_unstable_by_key(|ship| (Reverse(ship.length()), ship.origin()));
        Self { rules, ships }
    }

    /// The rules that it obeys.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The ships: longest first, then in reading order.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The ship that covers `cell`.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.ships.iter().copied().find(|ship| ship.contains(cell))
    }
}
