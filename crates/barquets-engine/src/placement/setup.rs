//! Placing a fleet, one ship at a time.

use grid_core::Cell;

use super::{layout::Layout, violation::Violation};
use crate::rules::{Orientation, Rules, Ship};

/// A fleet while it is being placed. The ships on the board always obey the rules.
///
/// ```
/// use barquets_engine::{Cell, Orientation, Rules, Setup, Ship};
///
/// let mut setup = Setup::new(Rules::default());
/// assert_eq!(setup.placements(5).count(), 120);
/// setup.place(Ship::new(Cell { row: 0, col: 0 }, 5, Orientation::Horizontal)?)?;
/// assert_eq!(setup.remaining(), [4, 4, 3, 3, 3, 2, 2, 2, 2]);
///
/// let clash = setup.place(Ship::new(Cell { row: 1, col: 5 }, 2, Orientation::Vertical)?).unwrap_err();
/// assert_eq!(clash.to_string(), "ship 2 (b6 2 v) touches ship 1 (a1 5 h) at b6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "stored::Setup"))]
pub struct Setup {
    rules: Rules,
    ships: Vec<Ship>,
}

impl Setup {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, ships: Vec::new() }
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The ships on the board, in the order placed.
    pub fn ships(&self) -> &[Ship] {
        &self.ships
    }

    /// The lengths still to place, longest first.
    pub fn remaining(&self) -> Vec<u16> {
        self.rules.fleet().without(self.ships.iter().map(|ship| ship.length()))
    }

    /// Puts `ship` on the board.
    ///
    /// # Errors
    /// The first rule that it would break. Nothing changes then.
    pub fn place(&mut self, ship: Ship) -> Result<(), Violation> {
        if let Some(violation) = Violation::of_adding(&self.rules, &self.ships, ship).next() {
            return Err(violation);
        }
        self.ships.push(ship);
        Ok(())
    }

    /// Takes the ship that covers `cell` off the board.
    pub fn remove(&mut self, cell: Cell) -> Option<Ship> {
        let index = self.ships.iter().position(|ship| ship.contains(cell))?;
        Some(self.ships.remove(index))
    }

    /// Every ship of `length` that [`Self::place`] accepts now, in reading order, horizontal first.
    ///
    /// The rest of the fleet need not fit after it.
    pub fn placements(&self, length: u16) -> impl Iterator<Item = Ship> {
        let size = self.rules.size();
        let margin = self.rules.touching().margin();
        let orientations = if self.remaining().contains(&length) { Orientation::distinct(length) } else { &[] };
        size.cells()
            .flat_map(move |cell| orientations.iter().map(move |&orientation| Ship::trusted(cell, length, orientation)))
            .filter(move |ship| ship.fits(size) && self.ships.iter().all(|other| other.distance_to(*ship) > margin))
    }

    /// The finished layout.
    ///
    /// # Errors
    /// [`Violation::Missing`], if a ship remains.
    pub fn finish(&self) -> Result<Layout, Violation> {
        Layout::checked(&self.rules, &self.ships)
    }
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self::new(rules)
    }
}

impl From<Layout> for Setup {
    fn from(layout: Layout) -> Self {
        Self { rules: layout.rules().clone(), ships: layout.ships().to_vec() }
    }
}

/// As [`Setup::finish`].
impl TryFrom<Setup> for Layout {
    type Error = Violation;

    fn try_from(setup: Setup) -> Result<Self, Violation> {
        setup.finish()
    }
}

/// What serde stores. Loading places the ships again, so it validates.
/// The struct has the name of the real type, since some formats store that.
#[cfg(feature = "serde")]
mod stored {
    use super::{Rules, Ship, Violation};

    #[derive(serde::Deserialize)]
    pub(super) struct Setup {
        rules: Rules,
        ships: Vec<Ship>,
    }

    impl TryFrom<Setup> for super::Setup {
        type Error = Violation;

        fn try_from(stored: Setup) -> Result<Self, Violation> {
            let mut setup = Self::new(stored.rules);
            stored.ships.into_iter().try_for_each(|ship| setup.place(ship))?;
            Ok(setup)
        }
    }
}
