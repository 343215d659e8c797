//! A whole fleet, legally placed.

use std::cmp::Reverse;

use grid_core::{Cell, invariant};

use super::violation::Violation;
use crate::rules::{Rules, Ship};

/// A whole fleet, legally placed.
///
/// It comes from [`Setup::finish`](crate::Setup::finish), [`Draft::to_layout`](crate::Draft::to_layout) or a
/// [`Sampler`](crate::Sampler). The order of placing does not matter to equality.
///
/// ```
/// use barquets_engine::{Rules, Sampler};
///
/// let layout = Sampler::new(Rules::default()).sample_seeded(7)?;
/// let longest = layout.ships()[0];
/// assert_eq!(longest.length(), 5);
/// assert_eq!(layout.ship_at(longest.end()), Some(longest));
/// # Ok::<(), barquets_engine::SampleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "stored::Layout"))]
pub struct Layout {
    rules: Rules,
    ships: Vec<Ship>,
}

impl Layout {
    /// The layout of `ships`, or the first rule that they break.
    pub(super) fn checked(rules: &Rules, ships: &[Ship]) -> Result<Self, Violation> {
        match Violation::of_fleet(rules, ships).next() {
            Some(violation) => Err(violation),
            None => Ok(Self::trusted(rules.clone(), ships.to_vec())),
        }
    }

    /// For ships that are known to obey `rules`.
    pub(crate) fn trusted(rules: Rules, mut ships: Vec<Ship>) -> Self {
        invariant!(Violation::of_fleet(&rules, &ships).next().is_none(), "{ships:?} break {rules:?}");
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

/// What serde stores. Loading checks the ships against the rules.
/// The struct has the name of the real type, since some formats store that.
#[cfg(feature = "serde")]
mod stored {
    use super::{Rules, Ship, Violation};

    #[derive(serde::Deserialize)]
    pub(super) struct Layout {
        rules: Rules,
        ships: Vec<Ship>,
    }

    impl TryFrom<Layout> for super::Layout {
        type Error = Violation;

        fn try_from(stored: Layout) -> Result<Self, Violation> {
            Self::checked(&stored.rules, &stored.ships)
        }
    }
}
