//! Ships that have yet to be checked.

use grid_core::Grid;

use super::{distance_map::distance_map, layout::Layout, setup::Setup, violation::Violation};
use crate::{
    distance::NoSource,
    rules::{Rules, Ship},
};

/// Ships as someone wrote them down, which may break the rules.
///
/// ```
/// use barquets_engine::{Draft, Rules, Touching};
///
/// let rules = Rules::new("4x4".parse()?, "2,2".parse()?, Touching::Forbidden)?;
/// let draft = Draft::new(rules, ["a1 2 h".parse()?, "b3 2 v".parse()?]);
/// let violations: Vec<_> = draft.violations().map(|violation| violation.to_string()).collect();
/// assert_eq!(violations, ["ship 2 (b3 2 v) touches ship 1 (a1 2 h) at b3"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

impl From<Setup> for Draft {
    fn from(setup: Setup) -> Self {
        Self::new(setup.rules().clone(), setup.ships().iter().copied())
    }
}

impl Extend<Ship> for Draft {
    fn extend<I: IntoIterator<Item = Ship>>(&mut self, ships: I) {
        self.ships.extend(ships);
    }
}

/// As [`Draft::to_layout`].
impl TryFrom<Draft> for Layout {
    type Error = Violation;

    fn try_from(draft: Draft) -> Result<Self, Violation> {
        draft.to_layout()
    }
}
